// The built-in games, and the formats that can be read.

import { signal } from "@preact/signals";

import { quickWorker } from "../library.ts";
import type { Gallery } from "../protocol.ts";

export const games = signal<Gallery | undefined>(undefined);

export async function loadGames(): Promise<void> {
  games.value = await quickWorker.ask("gallery", {});
}
