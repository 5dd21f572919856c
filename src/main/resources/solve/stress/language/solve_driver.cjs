// Calls the judge's function of a solution for each puzzle, in a worker for the sake of its stack.
// It can also run a whole program there.
// usage: solve_driver.cjs HEAP_MB YOUNG_MB STACK_MB (strings|cells)[-leetcode]|program NAME EXPRESSION
// A stack of 0 is the default.
'use strict';

const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');
const { pathToFileURL } = require('url');
const { Worker, isMainThread, workerData } = require('worker_threads');

const COPY = 'solution_as_saved.js';
const ours = (/** @type {string[]} */ ...names) => path.join(__dirname, ...names);
// The solution may define these names anew.
const { process, setImmediate, Array, Error, Number, Object, Promise, String } = globalThis;
const exit = process.exit.bind(process);

/**
 * Prints an error without the frames that are not the solution's, and ends the process.
 * @param {unknown} error
 * @param {boolean} loading whether to say in which statement of the top level it came up
 * @returns {never}
 */
function fail(error, loading = false) {
  const all = String(error instanceof Error ? error.stack : error).split('\n');
  const lines = all.filter((line) => !/^\s+at /.test(line) || line.includes(COPY));
  const outermost = /\.js:(\d+):\d+\)?$/.exec(lines[lines.length - 1]);
  if (loading && outermost && all.length <= Error.stackTraceLimit) {
    lines.push(`its top level stopped at line ${outermost[1]}`);
  }
  fs.writeSync(2, `\n${lines.join('\n')}\n`);
  return exit(1);
}

/** A worker's prints would wait for the event loop, and be lost in a crash. */
function printAtOnce() {
  for (const [stream, fd] of /** @type {const} */ ([[process.stdout, 1], [process.stderr, 2]])) {
    stream.write = (text) => fs.writeSync(fd, String(text)) >= 0;
  }
}

/** The queue that LeetCode supplies. */
class Queue {
  #head = 0;
  /** @param {unknown[]} items */
  constructor(items = []) {
    this.items = items;
  }
  static fromArray = (/** @type {unknown[]} */ items) => new Queue(items);
  enqueue = (/** @type {unknown} */ item) => (this.items.push(item), this);
  dequeue = () => (this.isEmpty() ? null : this.items[this.#head++]);
  push = this.enqueue;
  pop = this.dequeue;
  front = () => (this.isEmpty() ? null : this.items[this.#head]);
  back = () => (this.isEmpty() ? null : this.items[this.items.length - 1]);
  size = () => this.items.length - this.#head;
  isEmpty = () => this.size() === 0;
  toArray = () => this.items.slice(this.#head);
  clone = () => new Queue(this.toArray());
  clear = () => void (this.#head = this.items.length);
}

/**
 * Runs the file as Node would, but not as the main module.
 * @param {string} target an expression for the function, in the scope of the file
 * @returns {Promise<() => Function>} what gives the function
 */
async function load(target) {
  const exports = {};
  Object.assign(globalThis, { require, module: { exports }, exports, __dirname: process.cwd(), __filename: COPY });
  const text = fs.readFileSync(ours(COPY), 'utf8').replace(/^#!/, '//');
  if (!fs.readFileSync(ours('package.json'), 'utf8').includes('module')) {
    return vm.compileFunction(`${text}\n;return () => ${target};`, [], { filename: COPY }).call(exports);
  }
  return (await import(pathToFileURL(ours('module', COPY)).href)).solveTarget;
}

/**
 * Only arrays and numbers have the judge's types.
 * @param {unknown} answer
 * @returns {string}
 */
function plain(answer) {
  if (Array.isArray(answer)) {
    return `[${Array.from(answer, plain).join(',')}]`;
  }
  const number = typeof answer === 'number' || typeof answer === 'bigint';
  return number ? String(answer) : util.inspect(answer).replace(/\n/g, ' ');
}

/** @param {string[]} args */
async function callForEach([, , , form, name, target]) {
  Object.assign(globalThis, form.endsWith('-leetcode') ? { Queue } : {});
  printAtOnce();
  Error.stackTraceLimit = 50;
  const call = await load(target).then((give) => give(), (error) => fail(error, true));
  if (!form.endsWith('-leetcode')) {
    // One turn of the event loop lets an async main that has failed end the process, as it would in Node.
    await new Promise(setImmediate);
  }
  if (typeof call !== 'function') {
    fail(`it defines no function ${name}`);
  }
  const lines = fs.readFileSync(ours('solve.puzzles'), 'latin1').split('\n');
  const answers = fs.openSync(ours('solve.answers'), 'a');
  fs.writeSync(answers, 'ready\n');
  for (let at = 0; lines[at]; ) {
    const [count, ...numbers] = lines[at].split(' ').map(Number);
    const rows = lines.slice(at + 1, at + 1 + count);
    const grid = form.startsWith('cells') ? rows.map((row) => row.split('')) : rows;
    const start = process.hrtime.bigint();
    const answer = call(...numbers, grid);
    fs.writeSync(answers, `${(process.hrtime.bigint() - start) / 1000n} ${plain(answer)}\n`);
    at += 1 + count;
  }
}

if (isMainThread) {
  const args = process.argv.slice(2);
  const [maxOldGenerationSizeMb, maxYoungGenerationSizeMb, stack] = args.map(Number);
  // Node's main thread has 984 KB of stack, and a worker keeps 192 KB of its own back.
  const stackSizeMb = stack || (984 + 192) / 1024;
  const resourceLimits = { maxOldGenerationSizeMb, maxYoungGenerationSizeMb, stackSizeMb };
  const whole = args[3] === 'program';
  const worker = new Worker(whole ? ours(COPY) : __filename, { workerData: args, resourceLimits, stdin: whole });
  // A worker's process.stdin is not descriptor 0, which stays unread for a program that uses that.
  worker.stdin?.end(fs.readFileSync(ours('solve.in')));
  worker.on('error', fail).on('exit', (code) => (process.exitCode = code));
} else {
  callForEach(workerData).then(() => exit(0), fail);
}
