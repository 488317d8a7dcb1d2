// One call into the module on the caller's thread. The module starts when it is first needed.

import { compile, type Engine, startEngine } from "../engine.ts";
import { type Arguments, type Command, requestOf } from "./arguments.ts";
import { crashed, notStarted } from "./errors.ts";

/** The bundler fills this in. */
declare const PACKED_MODULE: string;

/** Keeps what `start` gives. After a failure, the next call tries again. */
function once<T>(start: () => Promise<T>): () => Promise<T> {
  let started: Promise<T> | undefined;
  return () => {
    started ??= start().catch((cause: unknown) => {
      started = undefined;
      throw cause;
    });
    return started;
  };
}

export const compiledModule: () => Promise<WebAssembly.Module> = once(() => compile(PACKED_MODULE));

const startedEngine = once(async (): Promise<Engine> => startEngine(await compiledModule()));

/** A trap leaves the module's stack and heap as they were at that moment. */
let hasTrapped = false;

export async function call<Reply>(command: Command, given: Arguments): Promise<Reply> {
  const request = requestOf(command, given);
  const engine = await startedEngine().catch((cause: unknown) => {
    throw notStarted(cause);
  });
  try {
    if (hasTrapped) engine.__wbg_reset_state();
    hasTrapped = false;
    return JSON.parse(engine.command(command, request)) as Reply;
  } catch (cause) {
    if (typeof cause === "string") throw new Error(cause);
    hasTrapped = true;
    throw crashed(cause);
  }
}
