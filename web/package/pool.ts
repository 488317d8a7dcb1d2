// Runs searches on threads: as many at once as there are cores, and the rest in their turn.
//
// WebAssembly cannot be interrupted, so a search is cancelled by ending its thread.

import { cores, spawn } from "#threads";
import { _compiledModule } from "turnwise";

import { unlessAborted } from "./abort.ts";
import { crashed, notStarted } from "./errors.ts";
import type { Job, Thread } from "./threads/protocol.ts";

/** The bundler fills this in. */
declare const THREAD_SCRIPT: string;

/** Even on one core, a hint should not wait for a long search. */
const LEAST_THREADS = 2;

/** Each starts a job, in the order of the calls. */
const waiting = new Set<() => void>();
let busy = 0;

/** Only one is kept, since a thread holds on to the memory of its searches. */
let idle: Thread | undefined;

function startWaitingJobs(): void {
  for (const start of waiting) {
    if (busy >= Math.max(LEAST_THREADS, cores())) return;
    waiting.delete(start);
    busy += 1;
    start();
  }
}

async function run(job: Job, signal: AbortSignal | undefined): Promise<string> {
  const thread = idle ?? spawn(THREAD_SCRIPT);
  idle = undefined;
  let isReusable = false;
  try {
    const outcome = await unlessAborted(thread.run(job), signal);
    if ("crash" in outcome) throw crashed(outcome.crash);
    isReusable = true;
    if ("refusal" in outcome) throw new Error(outcome.refusal);
    return outcome.reply;
  } finally {
    if (isReusable && idle === undefined) idle = thread;
    else thread.end();
  }
}

/** Answers a request in JSON. */
export async function inWorker(
  command: string,
  request: string,
  signal: AbortSignal | undefined,
): Promise<string> {
  const module = await _compiledModule().catch((cause: unknown) => {
    throw notStarted(cause);
  });
  let start = (): void => {};
  const turn = new Promise<void>((resolve) => (start = resolve));
  waiting.add(start);
  startWaitingJobs();
  try {
    await unlessAborted(turn, signal);
    return await run({ module, command, request }, signal);
  } finally {
    const hadItsTurn = !waiting.delete(start);
    if (hadItsTurn) busy -= 1;
    startWaitingJobs();
  }
}
