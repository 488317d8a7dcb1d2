// A whole game of pipes. Turnwise makes the levels, turns the tiles, draws the board and gives the hints.

import { apply, generate, hint, type Labelled, render } from "turnwise/worker";

const LARGEST_SIDE = 9;

let levelNumber = 0;
let level: Labelled;
let played: string[] = [];
let isWon = false;

/** Of the search for a hint, which is of no use once the board has changed. */
let hintSearch = new AbortController();

function element(selector: string): HTMLElement {
  const found = document.querySelector<HTMLElement>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

async function show(moves: string[]): Promise<void> {
  hintSearch.abort();
  const { puzzle, solved, length, illegal_move } = await apply(level.puzzle, moves);
  // These pipes have none, but a locked tile or an end stop makes a move illegal.
  if (illegal_move !== null) return;
  played = moves;
  isWon = solved;
  element("#board").innerHTML = await render(puzzle);
  element("h1").textContent = `Level ${levelNumber}`;
  element("#status").textContent = solved
    ? `Solved in ${length}. The par is ${level.par}.`
    : `Tap a tile to turn it, and join all pipes. Moves: ${length}. Par: ${level.par}.`;
}

async function nextLevel(): Promise<void> {
  levelNumber += 1;
  const side = Math.min(2 + levelNumber, LARGEST_SIDE);
  [level] = await generate("pipes", {
    size: `${side}x${side}`,
    turns: "clockwise",
    unique: true,
    seed: levelNumber,
    labels: true,
  });
  await show([]);
}

async function showHint(): Promise<void> {
  hintSearch.abort();
  hintSearch = new AbortController();
  const { signal } = hintSearch;
  try {
    const { next } = await hint(level.puzzle, played, { signal });
    // Where tiles turn either way, a move may have a count, as in r1c2-1.
    const tile = next?.split(/[+-]/)[0];
    if (tile) element(`[data-tile="${tile}"]`).classList.add("hinted");
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

await nextLevel();
element("#next").onclick = nextLevel;
element("#hint").onclick = showHint;
element("#undo").onclick = () => show(played.slice(0, -1));
element("#board").onclick = async ({ target }) => {
  const tile = target instanceof SVGElement ? target.dataset.tile : undefined;
  if (tile !== undefined && !isWon) await show([...played, tile]);
};
