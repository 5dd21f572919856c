// Calls the judge's function of a solution for each puzzle, in a worker for the sake of its stack.
// usage: solve_driver.cjs STACK_MB strings|cells NAME CALLEE HOME
'use strict';

const fs = require('fs');
const path = require('path');
const util = require('util');
const vm = require('vm');
const { createRequire } = require('module');
const { Worker, isMainThread, workerData } = require('worker_threads');

const COPY = 'solution_as_saved.js';
const exit = process.exit.bind(process);

/**
 * Prints an error without the frames that are not the solution's, and ends the process.
 * @param {unknown} error
 */
function fail(error) {
  const lines = String(error instanceof Error ? error.stack : error).split('\n');
  fs.writeSync(2, lines.filter((line) => !/^\s+at /.test(line) || line.includes(COPY)).join('\n') + '\n');
  exit(1);
}

/** A worker's prints would wait for the event loop, and be lost in a crash. */
function printAtOnce() {
  for (const [stream, fd] of /** @type {const} */ ([[process.stdout, 1], [process.stderr, 2]])) {
    stream.write = (text) => fs.writeSync(fd, String(text)) >= 0;
  }
}

/**
 * The statements of the top level, functions first, so that a test that throws stops only itself.
 * @param {string} text
 */
function statements(text) {
  const strictly = /^\s*(['"])use strict\1/m.test(text) ? "'use strict';" : '';
  const lines = text.split('\n');
  /** @type {vm.Script[][]} */
  const [functions, others] = [[], []];
  for (let from = 0, to = 1; to <= lines.length; to++) {
    const code = lines.slice(from, to).join('\n');
    if (to === lines.length || /^\s*(?!else|catch|finally|while)[a-zA-Z_$]/.test(lines[to])) {
      try {
        const script = new vm.Script(strictly + code, { filename: COPY, lineOffset: from });
        (/^\s*function\b/.test(code) ? functions : others).push(script);
        from = to;
      } catch {
        continue; // The statement goes on.
      }
    }
  }
  return [...functions, ...others];
}

/** What solutions use of the queue that LeetCode supplies. */
class Queue {
  #head = 0;
  /** @param {unknown[]} items */
  constructor(items = []) {
    this.items = items;
  }
  enqueue = (/** @type {unknown} */ item) => this.items.push(item);
  dequeue = () => this.items[this.#head++];
  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.items[this.#head];
  size = () => this.items.length - this.#head;
  isEmpty = () => this.size() === 0;
}

/**
 * Runs the top level, whose tests may throw or exit.
 * @param {string} home the folder of the solution's own modules
 * @returns {unknown} the first thing that it threw, if any
 */
function load(home) {
  const text = fs.readFileSync(COPY, 'utf8').replace(/^#!/, '//');
  new vm.Script(text, { filename: COPY }); // A syntax error is thrown from here.
  const strict = createRequire(path.join(home, COPY));
  /** @param {string} name */
  const lenient = (name) => {
    try {
      return strict(name);
    } catch {
      return {};
    }
  };
  const exported = {};
  Object.assign(globalThis, { require: lenient, module: { exports: exported }, exports: exported, Queue });
  process.exit = () => {
    throw new Error('it called process.exit');
  };
  let thrown;
  for (const statement of statements(text)) {
    try {
      statement.runInThisContext({ displayErrors: false });
    } catch (error) {
      thrown ??= error;
    }
  }
  return thrown;
}

/**
 * Any kind of sequence as a list.
 * @param {unknown} answer
 * @returns {string}
 */
function plain(answer) {
  if (typeof answer === 'object' && answer !== null && Symbol.iterator in answer) {
    return `[${Array.from(/** @type {Iterable<unknown>} */ (answer), plain).join(',')}]`;
  }
  return typeof answer === 'bigint' ? String(answer) : util.inspect(answer).replace(/\n/g, ' ');
}

/** @param {string[]} args */
function callForEach([, form, name, callee, home]) {
  printAtOnce();
  const thrown = load(home);
  const exported = `(module.exports.${name} ?? module.exports)`;
  const target = callee === name && vm.runInThisContext(`typeof ${name}`) === 'undefined' ? exported : callee;
  if (vm.runInThisContext(`typeof ${target}`) !== 'function') {
    fail(thrown ?? `it defines no function ${name}`);
  }
  /** @type {(...args: unknown[]) => unknown} */
  const call = vm.runInThisContext(`(...args) => ${target}(...args)`);
  const lines = fs.readFileSync('puzzles', 'latin1').split('\n');
  const answers = fs.openSync('answers', 'a');
  fs.writeSync(answers, 'ready\n');
  for (let at = 0; lines[at]; ) {
    const [count, ...numbers] = lines[at].split(' ').map(Number);
    const rows = lines.slice(at + 1, at + 1 + count);
    const grid = form === 'cells' ? rows.map((row) => row.split('')) : rows;
    const start = process.hrtime.bigint();
    const answer = call(...numbers, grid);
    fs.writeSync(answers, `${(process.hrtime.bigint() - start) / 1000n} ${plain(answer)}\n`);
    at += 1 + count;
  }
}

if (isMainThread) {
  const args = process.argv.slice(2);
  const resourceLimits = { stackSizeMb: Number(args[0]) || 1, maxOldGenerationSizeMb: 4096 };
  new Worker(__filename, { workerData: args, resourceLimits }).on('error', fail).on('exit', exit);
} else {
  try {
    callForEach(workerData);
    exit(0);
  } catch (error) {
    fail(error);
  }
}
