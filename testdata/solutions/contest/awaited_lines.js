const rl = require("readline").createInterface({ input: process.stdin });
const iter = rl[Symbol.asyncIterator]();
const next = async () => (await iter.next()).value;

void async function () {
const size = await next();
const [n, m] = size.split(" ").map(Number);
const g = [];
while (g.length < n) g.push([...await next()]);
const free = (r, c, way) => way.includes(g[r]?.[c])
  ? (g[r][c] = "#", 1 + free(r + 1, c, ".U") + free(r - 1, c, ".D") + free(r, c + 1, ".L") + free(r, c - 1, ".R"))
  : 0;
const r = g.findIndex((row) => row.includes("O"));
console.log(n * m - free(r, g[r].indexOf("O"), "O"));
}();
