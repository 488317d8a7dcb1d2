// The errors that are no fault of the caller's input.

export const notStarted = (cause: unknown): Error =>
  new Error(`Turnwise's WebAssembly module could not be started: ${String(cause)}`, { cause });

export const crashed = (cause: unknown): Error =>
  new Error(`Turnwise ran out of memory, or met a bug of its own: ${String(cause)}`, { cause });
