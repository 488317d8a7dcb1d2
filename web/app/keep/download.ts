// Handing the user a file.

import { element } from "../../../src/render/player/dom.js";

/** A browser may ask where to save before it reads the content. */
const LIFETIME_MS = 60_000;

export function download(name: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), LIFETIME_MS);
}
