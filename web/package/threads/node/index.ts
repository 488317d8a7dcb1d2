// Threads in Node. One that has no job does not keep the process alive.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

import type { Outcome, Thread } from "../protocol.ts";

export const cores = availableParallelism;

export function spawn(script: string): Thread {
  const withPort = `const self = require("node:worker_threads").parentPort; ${script}`;
  // A flag of the process, such as --input-type, would change how the script is read.
  const worker = new Worker(withPort, { eval: true, execArgv: [] });
  return {
    async run(job) {
      worker.ref();
      worker.postMessage(job);
      try {
        const [outcome] = (await once(worker, "message")) as [Outcome];
        return outcome;
      } catch (crash) {
        return { crash };
      } finally {
        worker.unref();
      }
    },
    end: () => void worker.terminate(),
  };
}
