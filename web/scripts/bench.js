// Times a warm `solve` of the package beside the program's, on one thread: `npm run bench`. It needs a full
// web/build, and a release build of the program, which TURNWISE may name.
//
// Both get the same boards, and take turns. Each side's time covers reading, solving and replying. The program
// gets them in one process, and the time of a process that solves next to nothing is taken off.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { solve } from "../generated/package/index.js";
import { inWeb } from "./common.js";

const ROUNDS = 9;

const program = process.env.TURNWISE ?? inWeb("../target/release/turnwise");

/**
 * The lines that the program prints.
 * @param {string} command
 * @param {string} [input]
 */
const run = (command, input) =>
  execFileSync(program, command.split(" "), {
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: Infinity,
  })
    .trim()
    .split("\n");

/** @param {string} request */
const generated = (request) => run(`generate ${request} --seed 1 --to json`);

/** @param {number} side */
const allOn = (side) =>
  JSON.stringify({
    dials: { positions: 2, start: `${"1".repeat(side)}\n`.repeat(side), goal: 0 },
    links: { pattern: "cross" },
  });

/** @type {Record<string, () => string[]>} */
const WORKLOADS = {
  "3×3 gears": () => generated("gears --cases 500"),
  "4×4 gears": () => generated("gears --size 4x4 --cases 8"),
  "5×5 Lights Out": () => generated("--like lights-out --cases 2000"),
  "39×39 Lights Out, all on": () => [allOn(39)],
  "65×65 Lights Out, all on": () => [allOn(65)],
};

/** @param {string[]} boards */
function timeProgram(boards) {
  const input = boards.join("\n");
  const started = performance.now();
  const lines = run("solve --json --threads 1 --time-limit 0", input);
  return {
    time: performance.now() - started,
    replies: lines.map((line) => ({ ...JSON.parse(line), case: 1 })),
  };
}

/** @param {string[]} boards */
async function timePackage(boards) {
  const replies = [];
  const started = performance.now();
  for (const board of boards) replies.push(await solve(board, { timeLimit: 0 }));
  return { time: performance.now() - started, replies };
}

/**
 * Milliseconds for each board.
 * @param {string[]} boards
 */
async function timeBoth(boards) {
  const startUp = timeProgram([allOn(1)]).time;
  const native = timeProgram(boards);
  const web = await timePackage(boards);
  assert.deepEqual(web.replies, native.replies);
  return { native: (native.time - startUp) / boards.length, web: web.time / boards.length };
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

const [filter = ""] = process.argv.slice(2);
console.log(
  "| Workload | Boards | Native, ms a board | WebAssembly | Ratio |\n|---|--:|--:|--:|--:|",
);
for (const [name, make] of Object.entries(WORKLOADS).filter(([name]) => name.includes(filter))) {
  const boards = make();
  // The first round lets the engine optimise the module.
  await timeBoth(boards);
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await timeBoth(boards));
  const columns = [
    rounds.map(({ native }) => native),
    rounds.map(({ web }) => web),
    rounds.map(({ native, web }) => web / native),
  ];
  console.log(
    `| ${name} | ${boards.length} | ${columns.map((column) => median(column).toPrecision(3)).join(" | ")} |`,
  );
}
