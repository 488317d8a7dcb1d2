// What a thread runs.

import { type Engine, startEngine } from "../../engine.ts";
import type { Job, Outcome } from "./protocol.ts";

let engine: Engine | undefined;

async function outcomeOf({ module, command, request }: Job): Promise<Outcome> {
  try {
    engine ??= await startEngine(module);
    return { reply: engine.command(command, request) };
  } catch (thrown) {
    // The library throws strings. Anything else is a trap, after which its memory cannot be trusted.
    return typeof thrown === "string" ? { refusal: thrown } : { crash: String(thrown) };
  }
}

self.onmessage = async ({ data }: MessageEvent<Job>): Promise<void> => {
  self.postMessage(await outcomeOf(data));
};
