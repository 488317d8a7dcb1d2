// The first screen: a way in for files, the boards that were kept, and a gallery to start from.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { saveAllBoards } from "../keep/backup.ts";
import { entries } from "../keep/entries.ts";
import { attempt } from "../ui/notices.tsx";
import { KeptBoards } from "./boards.tsx";
import { Gallery } from "./gallery.tsx";
import { games } from "./games.ts";
import { takeFile } from "./intake.ts";
import { openLicences } from "./licences.tsx";
import { openPasteBox } from "./paste.tsx";

// Both outlast the screen, so that Back finds it as it was left.
const query = signal("");
let scrolled = 0;

/** How many boards there were when it was left. A new one is at the top, and is what to show. */
let boardsBefore = 0;

export function Start(): JSX.Element {
  const screen = useRef<HTMLElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const gallery = games.value;
  useLayoutEffect(() => {
    document.title = "Turnwise";
    screen.current?.scrollTo(0, entries.peek().length > boardsBefore ? 0 : scrolled);
    screen.current?.focus({ preventScroll: true });
  }, []);

  const pick = (accept: string): void => {
    if (!picker.current) return;
    picker.current.accept = accept;
    picker.current.click();
  };
  const takePicked = (input: HTMLInputElement): void => {
    const file = input.files?.item(0);
    if (file) attempt(takeFile(file));
    input.value = "";
  };
  return (
    <main
      class="start"
      tabIndex={-1}
      ref={screen}
      onScroll={({ currentTarget }) => {
        scrolled = currentTarget.scrollTop;
        boardsBefore = entries.peek().length;
      }}
    >
      <h1>Turnwise</h1>
      <p class="lead">
        Stuck on a puzzle whose tiles only turn? Get the shortest solution, proven, on this device.
      </p>
      <div class="row intake">
        <button class="primary" onClick={() => pick("image/*")}>
          Read a screenshot
        </button>
        <button onClick={() => openPasteBox()}>Paste a puzzle</button>
        <button onClick={() => pick("")}>Open a file</button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => takePicked(currentTarget)}
        />
      </div>
      <input
        type="search"
        name="Search"
        aria-label="Search"
        placeholder={
          entries.value.length > 0 ? "Search games and your boards" : "Search for your game"
        }
        autocomplete="off"
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      <KeptBoards query={query.value} />
      {gallery ? <Gallery games={gallery.examples} query={query.value} /> : <p>Loading…</p>}
      <footer>
        <div class="row">
          {entries.value.length > 0 && (
            <button onClick={() => attempt(saveAllBoards())}>Save all boards</button>
          )}
          <button onClick={() => pick(".json")}>Restore boards</button>
          <button onClick={openLicences}>Licences</button>
        </div>
        <p class="aside">
          Boards are kept in this browser alone. Turnwise is free software, under MIT or Apache 2.0.
        </p>
      </footer>
    </main>
  );
}
