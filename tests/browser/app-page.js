// What the app's tests share: opening it from disk, and acting on it as a user does.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import { press } from "./browsers.js";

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

export async function pick(page, title) {
  await press(page, title);
  await page.waitForSelector(".editor .turns");
}

export async function typeInto(page, selector, text) {
  await page.waitForSelector(selector);
  await page.$eval(
    selector,
    (box, text) => {
      box.value = text;
      box.dispatchEvent(new Event("input"));
      box.dispatchEvent(new Event("change"));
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

/** Clicks a place, at an offset from its centre in hundredths of a tile. */
export async function tap(page, place, [right, down] = [0, 0]) {
  // In one call, since the board may be drawn anew between two.
  const pointOf = (tile, x, y) =>
    new DOMPoint(x, y).matrixTransform(document.querySelector(tile).getScreenCTM()).toJSON();
  const { x, y } = await page.evaluate(
    pointOf,
    `.view:not([hidden]) svg > [data-place="${place}"]`,
    right,
    down,
  );
  await page.mouse.click(x, y);
}

/** The puzzle in the editor, as its text view has it once all edits are through. */
export async function puzzleText(page) {
  await untilText(page, ".summary", /\w/);
  await press(page, "Text");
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
