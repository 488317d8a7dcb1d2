// The library, as WebAssembly.

import { decode } from "./base85.js";
import * as bindings from "./generated/bindings.js";

export type Engine = typeof bindings;

/** Starts the module. `packed` is its gzipped bytes, in base 85. */
export async function loadEngine(packed: string): Promise<Engine> {
  await bindings.default({ module_or_path: await unpack(packed) });
  return bindings;
}

function unpack(packed: string): Promise<ArrayBuffer> {
  const stream = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(decode(packed));
      controller.close();
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
