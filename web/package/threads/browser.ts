// Threads in a browser. Their script is a blob, so that no bundler or server has to be told of it.

import type { Outcome, Thread } from "./protocol.ts";

let address: string | undefined;

export const cores = (): number => navigator.hardwareConcurrency;

export function spawn(script: string): Thread {
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  return {
    run: (job) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
        worker.onerror = ({ message }) =>
          resolve({ crash: message || "the page's policy has to allow worker-src blob:" });
        worker.postMessage(job);
      }),
    end: () => worker.terminate(),
  };
}
