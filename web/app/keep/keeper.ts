// Gets one board into the database, and holds on to it for as long as that fails.

import { computed, signal } from "@preact/signals";

import { writeBoard, writePicture } from "./database.ts";
import { freeNumber, noteStored, noteUnwritten } from "./entries.ts";
import { type Entry, type KeptBoard, newId, type Work } from "./records.ts";

/** Room may be made elsewhere, of which a page is not told. */
const RETRY_MS = 5000;

/** What the last try could not write. */
type Failure = "board" | "picture";

/** What a board has beyond what is in the database. */
export interface Unwritten {
  entry: Entry;
  /** Null for each that is there. */
  steps: (Work | null)[];
  /** The database's entry is the one that this builds on if it was `changed` at one of these times. */
  known: number[];
}

/** Those whose board is not yet in the database as it stands. */
export const busyKeepers = signal<readonly Keeper[]>([]);

export const failures = computed(() =>
  busyKeepers.value.flatMap(({ failure }) => failure.value ?? []),
);

export class Keeper {
  readonly board;
  readonly failure = signal<Failure | undefined>(undefined);
  /** Another page has changed the board, so this one goes on under a new id. */
  onFork: () => void = () => undefined;
  #written: KeptBoard | undefined;
  /** When the board that is being written was changed. */
  #attempted: number | undefined;
  #writing: Promise<void> = Promise.resolve();
  #retry = 0;

  constructor(board: KeptBoard, isStored: boolean) {
    this.board = signal(board);
    this.#written = isStored ? board : undefined;
  }

  get unwritten(): Unwritten {
    const { entry, steps } = this.board.peek();
    const known = [this.#written?.entry.changed, this.#attempted].filter(
      (time) => time !== undefined,
    );
    return {
      entry,
      known,
      steps: steps.map((step, index) => (step === this.#written?.steps[index] ? null : step)),
    };
  }

  keep(board: KeptBoard): Promise<void> {
    this.board.value = board;
    noteUnwritten(board.entry.id, board.entry);
    const busy = busyKeepers.peek();
    if (!busy.includes(this)) busyKeepers.value = [...busy, this];
    return this.flush();
  }

  flush(): Promise<void> {
    this.#writing = this.#writing.then(() => this.#write());
    return this.#writing;
  }

  /** For a board that is being removed. */
  async giveUp(): Promise<void> {
    this.#rest();
    await this.#writing;
  }

  #rest(): void {
    noteUnwritten(this.board.peek().entry.id);
    busyKeepers.value = busyKeepers.peek().filter((other) => other !== this);
  }

  async #write(): Promise<void> {
    clearTimeout(this.#retry);
    if (!busyKeepers.peek().includes(this)) return;
    const board = this.board.peek();
    this.#attempted = board.entry.changed;
    let atStake: Failure = "board";
    try {
      if (!(await writeBoard(board, this.#written))) return await this.#fork();
      this.#written = board;
      noteStored(board.entry);
      atStake = "picture";
      if (board.picture) await writePicture(board.entry.id, board.picture);
      this.failure.value = undefined;
      if (board === this.board.peek()) this.#rest();
    } catch {
      this.failure.value = atStake;
      this.#retry = window.setTimeout(() => void this.flush(), RETRY_MS);
    }
  }

  #fork(): Promise<void> {
    const board = this.board.peek();
    const entry = { ...board.entry, id: newId(), number: freeNumber(board.entry.title) };
    noteUnwritten(board.entry.id);
    noteUnwritten(entry.id, entry);
    this.board.value = { ...board, entry };
    this.#written = undefined;
    this.onFork();
    return this.#write();
  }
}

/** Resolves once every board has been written, or has failed once more. */
export async function flushAll(): Promise<void> {
  await Promise.all(busyKeepers.peek().map((keeper) => keeper.flush()));
}
