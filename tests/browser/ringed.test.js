// Every example is solved, on a phone, by someone who only presses what is ringed.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { openPuzzle } from "./app-page.js";
import { PHONE, inEachBrowser, assertInView, press, textOf, untilRest } from "./browsers.js";
import { folder, turnwise } from "./program.js";

const EXAMPLES = readdirSync(new URL("../../examples", import.meta.url));

/** A plate that goes against its own move, and a lever that moves another. */
const CROSSED_SLIDERS = JSON.stringify({
  turns: "either",
  dials: { start: "0\n3\n1", goal: "2\n1\n1", stops: true },
  links: { moves: { r1c1: "r1c1-1", r3c1: "r2c1" } },
});

const RING = ".ringed, .mark.next > .outline";

async function pressRinged(page) {
  assert.equal((await page.$$(RING)).length, 1);
  // Firefox counts the whole width of a stroke into a shape's box.
  await assertInView(page, RING, { slack: 3 });
  const { x, y, width, height } = await page.$eval(RING, (ring) =>
    ring.getBoundingClientRect().toJSON(),
  );
  await page.mouse.click(x + width / 2, y + height / 2);
}

const ringedCount = async (page) =>
  Number((await textOf(page, ".ringed .count, .mark.next .badge")).match(/\d+$/));

inEachBrowser((_, openTab) => {
  const puzzles = EXAMPLES.map((name) => [name, () => turnwise(["example", name])]);
  for (const [name, text] of [...puzzles, ["crossed sliders", () => CROSSED_SLIDERS]]) {
    test(`the page of ${name}`, async (context) => {
      const page = await openTab(context, PHONE);
      const file = join(folder, "ringed.html");
      turnwise(["render", "-o", file], text());
      await page.goto(pathToFileURL(file).href);
      await page.select(
        ".controls select",
        await page.$eval("option:last-child", (it) => it.value),
      );
      const steps = JSON.parse(await textOf(page, "#scene")).solution.steps.length;
      for (let step = 0; step < steps; step++) {
        await pressRinged(page);
        await untilRest(page);
      }
      await page.waitForSelector(".view.solved");
    });

    test(`the game of ${name}, by hints`, async (context) => {
      const page = await openPuzzle(await openTab(context, PHONE), text());
      await press(page, "Play");
      await page.waitForSelector(".now.game");
      while (!(await page.$(".view.solved"))) {
        await press(page, "Hint");
        await page.waitForSelector(RING);
        for (let count = await ringedCount(page); count > 0; count--) {
          await pressRinged(page);
          const hasCountedDown = (left) =>
            Number(
              document
                .querySelector(".ringed .count, .mark.next .badge")
                ?.textContent.match(/\d+$/) ?? 0,
            ) === left;
          await page.waitForFunction(hasCountedDown, {}, count - 1);
        }
      }
      await page.waitForFunction(() =>
        /fewest moves/.test(document.querySelector(".now").textContent),
      );
    });
  }
});
