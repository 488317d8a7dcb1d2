// `turnwise/worker`, in Node.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { example } from "../browser/program.js";
import { ENDLESS, inProject, installed, inWorker } from "./installed.js";

const ROCKET = example("rocket");

const searchForEver = (signal) => inWorker.solve(ENDLESS, { timeLimit: 0, signal });

test("each function gives what it gives without a worker", async () => {
  const calls = {
    solve: [ROCKET],
    hint: [ROCKET, ["r1c1"]],
    check: [ROCKET, ["r1c1"]],
    analyze: [ROCKET],
    apply: [ROCKET, ["r1c1"]],
    generate: ["pipes", { seed: 1, labels: true }],
    render: [ROCKET],
    convert: [ROCKET, "json"],
  };
  assert.deepEqual(Object.keys(inWorker).sort(), Object.keys(calls).sort());
  for (const [name, given] of Object.entries(calls)) {
    assert.deepEqual(await inWorker[name](...given), await installed[name](...given), name);
  }
  const refusal = await installed.solve("no puzzle").catch((error) => error);
  await assert.rejects(inWorker.solve("no puzzle"), refusal);
  await assert.rejects(inWorker.solve(ROCKET, { signal: 1 }), /^TypeError: options.signal/);
});

test("a signal ends its own search, and no other", async () => {
  const controller = new AbortController();
  const endless = searchForEver(controller.signal);
  assert.equal((await inWorker.solve(ROCKET)).length, 9);
  const other = inWorker.solve(ROCKET);
  controller.abort();
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal((await other).length, 9);
  await assert.rejects(searchForEver(AbortSignal.timeout(100)), { name: "TimeoutError" });
  await assert.rejects(inWorker.apply(ROCKET, [], { signal: controller.signal }), {
    name: "AbortError",
  });
});

test("while every thread is taken, apply answers and a search waits for its turn", async () => {
  const controller = new AbortController();
  const endless = Array.from({ length: availableParallelism() + 2 }, () =>
    assert.rejects(searchForEver(controller.signal), { name: "AbortError" }),
  );
  const waiting = inWorker.solve(ROCKET);
  await sleep(200);
  assert.equal((await inWorker.apply("2x1:24", ["r1c1"])).solved, true);
  await assert.rejects(searchForEver(AbortSignal.timeout(10)), { name: "TimeoutError" });
  controller.abort();
  await Promise.all(endless);
  assert.equal((await waiting).length, 9);
});

test("many calls on one signal each get their own reply, and no warning", async (context) => {
  const warn = context.mock.method(process, "emitWarning");
  const { signal } = new AbortController();
  const starts = Array.from({ length: 50 }, (_, index) => index);
  const dial = (start) => ({ dials: { positions: 50, start: [[start]], goal: 0 } });
  const replies = await Promise.all(starts.map((start) => inWorker.solve(dial(start), { signal })));
  assert.equal(warn.mock.callCount(), 0);
  assert.deepEqual(
    replies.map(({ length }) => length),
    starts.map((start) => (50 - start) % 50),
  );
});

test("a script waits for its searches, and then ends by itself", () => {
  const script = `import { solve } from "turnwise/worker";
    for (const id of ["2x1:24", "2x1:44"]) console.log((await solve(id)).length);`;
  const options = { cwd: inProject(""), encoding: "utf8", timeout: 60_000 };
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], options),
    "1\n2\n",
  );
});
