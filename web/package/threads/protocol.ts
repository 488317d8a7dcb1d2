// What passes between the pool and its threads, in a browser or in Node.

export interface Job {
  module: WebAssembly.Module;
  command: string;
  request: string;
}

/** A reply in JSON, what is wrong with the input, or why the thread is of no more use. */
export type Outcome = { reply: string } | { refusal: string } | { crash: unknown };

export interface Thread {
  /** One job at a time. */
  run(job: Job): Promise<Outcome>;
  end(): void;
}
