// The library, as WebAssembly.

import { decode } from "./base85.js";
import * as bindings from "./generated/bindings.js";

export type Engine = typeof bindings;

/** `packed` is the module's gzipped bytes, in base 85. */
export async function compile(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await unpack(packed));
}

export async function startEngine(module: WebAssembly.Module): Promise<Engine> {
  await bindings.default({ module_or_path: module });
  return bindings;
}

export const loadEngine = (packed: string): Promise<Engine> => compile(packed).then(startEngine);

function unpack(packed: string): Promise<ArrayBuffer> {
  const stream = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(decode(packed));
      controller.close();
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
