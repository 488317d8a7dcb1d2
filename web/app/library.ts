// The library, in workers: one for what takes no time, and three for searches, which can be cancelled.

import type { Failure, FromWorker, News, Requests, ToWorker } from "./protocol.ts";

/** A search reports many times a second, so a worker that says nothing for this long is gone. */
const SILENCE_MS = 20_000;

/** The library's word on bad input. */
export class Refusal extends Error {
  readonly place: [line: number, column: number] | null;

  constructor({ message, place }: Failure) {
    super(message);
    this.place = place;
  }
}

export class Cancelled extends Error {}

interface Pending {
  resolve: (json: string) => void;
  reject: (error: Error) => void;
  onNews: ((news: News) => void) | undefined;
}

const embedded = (id: string): string => document.getElementById(id)?.textContent ?? "";

let workerAddress: string | undefined;

class Channel {
  #worker: Worker | undefined;
  #pending = new Map<number, Pending>();
  #lastId = 0;
  #watchdog = 0;

  async ask<Name extends keyof Requests>(
    ask: Name,
    details: Requests[Name][0],
    { bytes, onNews }: { bytes?: Uint8Array; onNews?: (news: News) => void } = {},
  ): Promise<Requests[Name][1]> {
    const id = ++this.#lastId;
    const json = await new Promise<string>((resolve, reject) => {
      this.#worker ??= this.#start();
      this.#pending.set(id, { resolve, reject, onNews });
      this.#worker.postMessage({
        id,
        name: ask,
        request: JSON.stringify(details),
        bytes,
      } satisfies ToWorker);
      this.#watch();
    });
    return JSON.parse(json) as Requests[Name][1];
  }

  get #isBusy(): boolean {
    return this.#pending.size > 0;
  }

  /** A busy worker hears nothing, so it has to be ended. The next request starts another. */
  cancel(): void {
    if (this.#isBusy) this.#end(new Cancelled());
  }

  #start(): Worker {
    workerAddress ??= URL.createObjectURL(
      new Blob([embedded("worker")], { type: "text/javascript" }),
    );
    const worker = new Worker(workerAddress);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#die(event.message || "it could not start");
    };
    worker.postMessage({ module: embedded("module") } satisfies ToWorker);
    return worker;
  }

  #receive(message: FromWorker): void {
    const pending = this.#pending.get(message.id);
    if (!pending) return;
    if ("crash" in message) return this.#die(message.crash);
    if ("news" in message) {
      pending.onNews?.(JSON.parse(message.news) as News);
    } else {
      this.#pending.delete(message.id);
      if ("reply" in message) pending.resolve(message.reply);
      else pending.reject(new Refusal(JSON.parse(message.failure) as Failure));
    }
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (!this.#isBusy) return;
    // A phone may put the worker of a hidden page to sleep.
    const check = (): void => (document.hidden ? this.#watch() : this.#die("it no longer answers"));
    this.#watchdog = window.setTimeout(check, SILENCE_MS);
  }

  #die(cause: string): void {
    this.#end(
      new Error(
        `The solver stopped (${cause}), perhaps for want of memory. Your board is safe: try again.`,
      ),
    );
  }

  #end(error: Error): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
    clearTimeout(this.#watchdog);
  }
}

export const quickWorker = new Channel();

/** Looks for a board's answer. */
export const searcher = new Channel();

/** Finds the par. */
export const surveyor = new Channel();

/** Gives hints, looks out for dead ends, and makes new levels. */
export const adviser = new Channel();
