// The library, as WebAssembly.

import * as bindings from "./generated/bindings.js";

export type Engine = typeof bindings;

/** Starts the module. `packed` is its gzipped bytes, in base64. */
export async function loadEngine(packed: string): Promise<Engine> {
  await bindings.default({ module_or_path: await unpack(packed) });
  return bindings;
}

function unpack(packed: string): Promise<ArrayBuffer> {
  const characters = atob(packed);
  const zipped = new Uint8Array(characters.length);
  for (let index = 0; index < zipped.length; index++) {
    zipped[index] = characters.charCodeAt(index);
  }
  const stream = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(zipped);
      controller.close();
    },
  });
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
