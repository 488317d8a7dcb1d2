// All that the tests of the site and of WebKit know of the app's screens. A page is Puppeteer's, or the
// likeness of one from webkit.js.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";

const PATIENCE_MS = 30_000;

/** Waits until `probe` returns something true in the page, and returns that. */
export async function until(page, probe, ...args) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = await page.evaluate(probe, ...args);
    if (found) return found;
  }
  assert.fail(`Waited in vain for ${args.join(" ") || probe}`);
}

/** Runs in the page: the centre of what is shown of this kind, and has this name if one is given. */
function centreOf(selector, name) {
  const nameOf = (found) =>
    found.ariaLabel ?? (found.querySelector("strong") ?? found).textContent.trim();
  const found = [...document.querySelectorAll(selector)].find(
    (each) => each.getBoundingClientRect().width > 0 && (!name || nameOf(each) === name),
  );
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}

const click = async (page, ...what) => page.mouse.click(...(await until(page, centreOf, ...what)));

const untilText = (page, selector, pattern) =>
  until(
    page,
    (selector, source) =>
      [...document.querySelectorAll(selector)]
        .map((found) => found.textContent)
        .find((text) => new RegExp(source).test(text)),
    selector,
    pattern.source,
  );

export const press = (page, name) => click(page, "button:enabled", name);
export const tap = (page, place) => click(page, `.editor [data-place="${place}"]`);

export const untilGallery = (page, title) => untilText(page, ".card strong", new RegExp(title));
export const untilBoard = (page) => until(page, centreOf, "[data-place]");
export const untilSummary = (page, pattern) => untilText(page, ".summary", pattern);
export const untilPar = (page, par) => untilSummary(page, new RegExp(`Par ${par}\\b`));
export const untilStep = (page, step) =>
  untilText(page, ".counter", new RegExp(`^(Step|Move) ${step} `));
export const untilProven = (page, length) =>
  untilText(page, ".verdict", new RegExp(`Optimal: ${length} `));

/** Opens a game's sample from the gallery. */
export async function pick(page, title) {
  await click(page, ".card", title);
  await until(page, () => Boolean(document.querySelector(".editor .turns, dialog[open]")));
  if (await page.evaluate(() => Boolean(document.querySelector("dialog[open]")))) {
    await press(page, "Open the sample");
  }
  await until(page, centreOf, ".editor .turns");
}

export const solve = (page) => press(page, "Solve it");
export const step = (page) => press(page, "Step");
export const acceptReading = (page) => press(page, "Yes, solve it");
export const choosePicture = async (page, path) =>
  (await page.$("input[type=file]")).uploadFile(path);

export const fragmentOf = (puzzle) => `#p1.${deflateSync(puzzle).toString("base64url")}`;

export const countTiles = (page) =>
  page.evaluate(
    () =>
      new Set([...document.querySelectorAll("[data-place]")].map((tile) => tile.dataset.place))
        .size,
  );

/** Waits until the app is kept for offline use. */
export const untilKept = (page) =>
  until(page, async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    return registration?.active?.state === "activated";
  });
