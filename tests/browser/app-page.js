// What the app's tests share: opening it from disk, and acting on it as a user does.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

import { press } from "./browsers.js";
import { folder, turnwise } from "./program.js";

export const APP = new URL("../../web/dist/turnwise.html", import.meta.url).href;

export const untilText = (page, selector, pattern) =>
  page.waitForFunction(
    (selector, source) =>
      new RegExp(source).test(document.querySelector(selector)?.textContent ?? ""),
    {},
    selector,
    pattern.source,
  );

export async function openApp(page, fragment = "") {
  await page.goto(APP + fragment);
  await page.waitForSelector(".card, .turns, .notice");
  return page;
}

export async function pick(page, title, way = "Open the sample") {
  await press(page, title);
  await press(page, way);
  await page.waitForSelector(".editor .turns");
}

export async function typeInto(page, selector, text) {
  await page.waitForSelector(selector);
  await page.$eval(
    selector,
    (box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
    },
    text,
  );
}

export async function paste(page, text) {
  await press(page, "Paste a puzzle");
  await typeInto(page, "dialog textarea", text);
  await press(page, "Open");
}

/** Opens the app on this puzzle, in the editor. */
export async function openPuzzle(page, puzzle) {
  await paste(await openApp(page), typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  await page.waitForSelector(".editor .turns");
  return page;
}

/** Runs in the page. A board is fitted to its room a frame after that changes, so this waits until the point stays. */
async function restingPointOf(tile, x, y) {
  const pointNow = () =>
    new DOMPoint(x, y).matrixTransform(document.querySelector(tile).getScreenCTM());
  // A tab in the background gets no frames.
  const nextFrame = () =>
    new Promise((resolve) => {
      requestAnimationFrame(resolve);
      setTimeout(resolve, 250);
    });
  for (;;) {
    const before = pointNow();
    await nextFrame();
    await nextFrame();
    const after = pointNow();
    if (before.x === after.x && before.y === after.y) return after.toJSON();
  }
}

/** Clicks a place, at an offset from its centre in hundredths of a tile. */
export async function tap(page, place, [right, down] = [0, 0]) {
  const tile = `.view:not([hidden]) svg > [data-place="${place}"]`;
  const { x, y } = await page.evaluate(restingPointOf, tile, right, down);
  await page.mouse.click(x, y);
}

export async function openText(page) {
  await press(page, "Size and rules");
  const more = await page.waitForSelector(".more summary");
  // On a small screen it may lie under the dialog's last button.
  await more.scrollIntoView();
  await more.click();
  await press(page, "Text");
  await page.waitForSelector("dialog textarea");
}

export const choose = async (page, path) => (await page.$("input[type=file]")).uploadFile(path);

/** The same browser, opened again: with its storage, and without its history. */
export async function restart(page) {
  const viewport = page.viewport();
  await page.goto("about:blank");
  await page.setViewport(viewport);
  return openApp(page);
}

/** Presses a button, and gives the file that it hands the user. */
export async function downloaded(page, name) {
  await page.evaluate(() => {
    const blobs = new Map();
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      const address = createObjectURL(blob);
      blobs.set(address, blob);
      return address;
    };
    window.handedOver = undefined;
    HTMLAnchorElement.prototype.click = async function () {
      window.handedOver = { name: this.download, text: await blobs.get(this.href).text() };
    };
  });
  await press(page, name);
  const file = await (await page.waitForFunction("window.handedOver")).jsonValue();
  const path = join(folder, file.name);
  writeFileSync(path, file.text);
  return path;
}

/** The keys that a store of the app's database has. */
export const storedKeys = (page, store) =>
  page.evaluate(async (store) => {
    const settled = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open("turnwise"));
    return settled(database.transaction(store).objectStore(store).getAllKeys());
  }, store);

export const asJson = (puzzle) =>
  turnwise(
    ["convert", "--to", "json"],
    typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle),
  );

/** Retries, since edits take a moment to get through. */
export async function assertPuzzle(page, expected) {
  for (let tries = 0; tries < 3 && asJson(await puzzleText(page)) !== asJson(expected); tries++);
  assert.equal(asJson(await puzzleText(page)), asJson(expected));
}

/** The puzzle in the editor, as its text view has it once all edits are through. */
export async function puzzleText(page) {
  await untilText(page, ".summary", /\w/);
  await openText(page);
  const text = await page.$eval("dialog textarea", (box) => box.value);
  await press(page, "Close");
  return text;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe finds on the screen that is serious or worse. */
export async function seriousFindings(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(AXE);
  const { violations } = await page.evaluate("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
