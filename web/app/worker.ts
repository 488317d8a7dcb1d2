// Runs the library off the page's thread. The first message brings the module, and each later one a request.

import { loadEngine } from "../engine.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

let engine: ReturnType<typeof loadEngine> | undefined;

const send = (message: FromWorker): void => self.postMessage(message);

async function answer(id: number, name: string, request: string, bytes: Uint8Array): Promise<void> {
  try {
    if (!engine) throw new Error("the module has not come");
    const listener = { hear: (news: string) => send({ id, news }) };
    const library = await engine;
    const reply = library.app(name, request, bytes, listener);
    send({ id, reply });
  } catch (thrown) {
    // The library throws strings. Anything else is a trap, after which its memory cannot be trusted.
    send(typeof thrown === "string" ? { id, failure: thrown } : { id, crash: String(thrown) });
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if ("module" in data) engine = loadEngine(data.module);
  else void answer(data.id, data.name, data.request, data.bytes ?? new Uint8Array());
};
