// The package's functions, beside the program's commands.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";

import { example, turnwise } from "../browser/program.js";
import { inCheckout, installed } from "./installed.js";

const { solve, hint, check, analyze, apply, generate, render, convert } = installed;

const LIGHTS = example("lights-out");

/**
 * What the program says, whatever its exit code. Of equally good answers, more threads might pick another.
 * @param {string} command
 * @param {string} text
 * @param {string[]} moves
 * @returns {{ stdout: string, stderr?: string }}
 */
function run(command, text, moves) {
  try {
    return { stdout: turnwise([command, "--json", "--threads=1", "-", ...moves], text) };
  } catch (failure) {
    return failure;
  }
}

/**
 * @param {string} command
 * @param {string} text
 * @param {string[]} [moves]
 */
async function assertSameReply(command, text, moves) {
  const reply = await installed[command](text, moves);
  assert.equal(JSON.stringify(reply), run(command, text, moves ?? []).stdout.trim());
  return reply;
}

/**
 * @param {number} side
 * @param {number} positions
 * @param {string} pattern
 */
const allAtOne = (side, positions, pattern) => ({
  dials: { positions, start: `${"1 ".repeat(side)}\n`.repeat(side), goal: 0 },
  ...(pattern && { links: { pattern } }),
});

describe("replies are the program's", () => {
  for (const file of readdirSync(inCheckout("examples"))) {
    test(file, async () => {
      const text = readFileSync(inCheckout(`examples/${file}`), "utf8");
      const solved = await assertSameReply("solve", text);
      assert.equal(solved.status, "optimal");
      await assertSameReply("analyze", text);
      for (const moves of [
        [],
        solved.moves.slice(0, 1),
        solved.moves,
        [...solved.moves, solved.moves[0]],
      ]) {
        await assertSameReply("check", text, moves);
        await assertSameReply("apply", text, moves);
      }
      for (const moves of [[], solved.moves.slice(0, 1), solved.moves]) {
        await assertSameReply("hint", text, moves);
      }
      assert.equal(await convert(text, "toml"), turnwise(["convert", "--to=toml"], text));
      assert.deepEqual(await solve(await render(text)), solved);
      assert.deepEqual(await solve(JSON.parse(turnwise(["convert", "--to=json"], text))), solved);
    });
  }

  test("in the other formats", async () => {
    for (const [kind, format] of Object.entries({
      gears: "zoj3814",
      sudoku: "hdu6341",
      pipes: "net",
      dials: "json",
    })) {
      await assertSameReply("solve", turnwise(["generate", kind, "--seed=1", `--to=${format}`]));
    }
  });

  test("for a puzzle without a solution", async () => {
    const text = JSON.stringify({
      dials: { positions: 2, start: "1 0", goal: 0 },
      links: { pattern: "cross" },
    });
    assert.equal((await assertSameReply("solve", text)).status, "unsolvable");
    await assertSameReply("analyze", text);
    await assertSameReply("hint", text, ["r1c1"]);
  });

  test("for a mistake and for an illegal move", async () => {
    const cubes = example("genshin-cubes");
    assert.equal((await assertSameReply("hint", cubes, ["r1c3", "r1c5", "r1c5"])).first_mistake, 3);
    assert.equal(
      (await assertSameReply("check", cubes, ["r1c3+3", "r1c4", "r1c5-1"])).illegal_move,
      5,
    );
  });
});

test("a seed gives the puzzles that it gives the program", async () => {
  const requests = [
    ["pipes", { size: "3x3..5x5", unique: true, cases: 3 }],
    ["dials", { positions: 3, par: "2..4", labels: true }],
    [null, { like: "lights-out", size: "4x6", cases: 2, labels: true }],
  ];
  for (const [kind, options] of requests) {
    const flag = ([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`);
    const flags = [...Object.entries(options).map(flag), "--seed=7", "--json", "--threads=1"];
    const lines = turnwise(["generate", ...(kind ? [kind] : []), ...flags]).trim();
    assert.deepEqual(
      await generate(kind, { ...options, seed: 7 }),
      lines.split("\n").map(JSON.parse),
    );
  }
  assert.notDeepEqual(await generate("pipes"), await generate("pipes"));
});

test("flags are options", async () => {
  const grid = [
    [0, 1, 0],
    [1, 1, 1],
    [0, 1, 0],
  ];
  assert.deepEqual((await solve(grid, { like: "lights-out" })).moves, ["r2c2"]);
  assert.equal((await solve("E S N W S", { like: "genshin-cubes", goal: "N" })).length, 8);
  assert.equal((await solve("2x1:24\n2x1:44\n", { case: 2 })).length, 2);
  assert.equal((await check(grid, ["r2c2"], { like: "lights-out", optimal: true })).accepted, true);
  for (const goal of [grid, [".x.", "xxx", ".x."]]) {
    assert.equal((await solve(grid, { like: "lights-out", goal })).length, 0);
  }
  const dial = { dials: { start: "1", goal: 0 } };
  assert.equal((await solve(dial, { turns: "either" })).length, 1);
  assert.deepEqual((await analyze(dial, { distances: true })).distances, [1, 1, 1, 1]);
  assert.deepEqual((await apply(dial, ["r1c1"], { arrays: true })).puzzle.dials.start, [[2]]);
});

test("apply does not search, even on a board that no search finishes", async () => {
  const reply = await apply(allAtOne(95, 2, "cross"), ["r1c1"], { timeLimit: 0 });
  assert.deepEqual([reply.solved, reply.length, reply.legal_moves.length], [false, 1, 95 * 95]);
});

test("bad input gets the program's message, less the file's name", async () => {
  const calls = [
    ["solve", ""],
    ["solve", "no puzzle"],
    ["solve", "{}"],
    ["analyze", LIGHTS.replace("pattern", "patern")],
    ["check", LIGHTS.replace(". x x x .", ". x é x ."), []],
    ["check", LIGHTS, ["r1c1", "c9"]],
    ["hint", LIGHTS, ["left"]],
    ["hint", example("genshin-cubes"), ["r1c5-1"]],
  ];
  for (const [command, text, moves] of calls) {
    const said = run(command, text, moves ?? []).stderr.trimEnd();
    const message = said
      .replace(/^error: /, "")
      .replace(/standard input, |\n {2}--> standard input$/m, "");
    await assert.rejects(installed[command](text, moves), { name: "Error", message });
  }
});

test("text with several cases is refused", async () => {
  await assert.rejects(solve("2x1:24\n1x2:11\n"), {
    name: "Error",
    message: "expected one puzzle, found several",
  });
});

test("an argument of the wrong kind is named", async () => {
  const calls = [
    [() => solve(), /^TypeError: puzzle: .* found undefined$/],
    [() => solve(null), /^TypeError: puzzle: .* found null$/],
    [() => solve(Buffer.from(LIGHTS)), /^TypeError: puzzle: .* found Uint8Array$/],
    [() => analyze(Promise.resolve(LIGHTS)), /^TypeError: puzzle: .* found Promise$/],
    [() => hint(LIGHTS, "r1c1"), /^TypeError: moves: .* found string$/],
    [() => check(LIGHTS, ["r1c1", 2]), /^TypeError: moves\[1\]: .* found number$/],
    [() => solve(LIGHTS, 5), /^TypeError: options: .* found number$/],
    [
      () => solve(LIGHTS, { timelimit: 5 }),
      /^TypeError: options: solve has no "timelimit". It takes timeLimit, /,
    ],
    [() => solve(LIGHTS, { traps: true }), /^TypeError: options: solve has no "traps"/],
    [
      () => generate("pipes", { size: [5, 5] }),
      /^TypeError: options.size: expected string or number, found Array$/,
    ],
    [() => generate("pipes", { seed: NaN }), /^RangeError: options.seed: .* found NaN$/],
    [() => generate({ like: "net" }), /^TypeError: kind: .* found Object$/],
    [() => convert(LIGHTS), /^TypeError: format: .* found undefined$/],
    [() => solve(LIGHTS, { timeLimit: "5" }), /^TypeError: options.timeLimit: .* found string$/],
    [() => solve(LIGHTS, { timeLimit: -1 }), /^RangeError: options.timeLimit: .* found -1$/],
    [() => solve(LIGHTS, { timeLimit: NaN }), /^RangeError: options.timeLimit: .* found NaN$/],
  ];
  for (const [call, expected] of calls) await assert.rejects(call, expected);
});

test("a call takes its arguments as they are when it is made", async () => {
  const played = ["r1c1"];
  const promised = check(LIGHTS, played);
  played.push("r1c2");
  assert.equal((await promised).length, 1);
});

test("the time limit ends a search", async () => {
  const started = performance.now();
  assert.equal((await solve(allAtOne(79, 2, "cross"), { timeLimit: 0.2 })).limit, "time");
  assert.ok(performance.now() - started < 3000);
});

test("a time limit of 0, or a vast one, is none", async () => {
  for (const timeLimit of [0, 1e19, 1e300, Infinity]) {
    assert.equal((await solve(allAtOne(19, 2, "cross"), { timeLimit })).status, "optimal");
  }
});

test("a list of moves that is too long is cut off", async () => {
  const reply = await solve(allAtOne(300, 360, ""), { timeLimit: 1 });
  assert.equal(reply.length, 300 * 300 * 359);
  assert.match(reply.cut_off, /^(time|memory)$/);
  assert.ok(reply.moves.length > 0 && reply.moves.length < reply.length);
});

test("calls that break off inside the module do not harm later ones", async (context) => {
  // Each leaves its frames on the module's stack, which this many would fill without a fresh start.
  const BREAKS = 1000;
  const before = await solve(LIGHTS);
  const fault = new WebAssembly.RuntimeError("unreachable");
  const clock = context.mock.method(performance, "now", () => {
    throw fault;
  });
  for (let count = 0; count < BREAKS; count++) {
    await assert.rejects(solve("2x1:24"), { name: "Error", cause: fault });
  }
  clock.mock.restore();
  assert.deepEqual(await solve(LIGHTS), before);
});

test("a title that was cut through an emoji does not keep a puzzle from being solved", async () => {
  const title = "🔔".slice(0, 1);
  const reply = await solve(`title = "${title}"\ndials = { start = "3", goal = "0" }`);
  assert.equal(reply.length, 1);
});
