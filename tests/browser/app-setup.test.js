// Setting up one's own game in the app, and finding it again.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";

import { asJson, assertPuzzle, choose, openApp, openPuzzle, paste, pick } from "./app-page.js";
import { puzzleText, storedKeys, tap, typeInto, untilText } from "./app-page.js";
import { inEachBrowser, assertInView, PHONE, press, textOf } from "./browsers.js";
import { example, folder } from "./program.js";

const textsOf = (page, selector) =>
  page.$$eval(selector, (all) => all.map((each) => each.textContent));
const puzzleOf = async (page) => JSON.parse(asJson(await puzzleText(page)));

/** Two taps on one spot, with time between them for the screen to change. */
async function doubleTap(page, selector) {
  const target = await page.waitForSelector(selector);
  await target.scrollIntoView();
  const { x, y } = await target.clickablePoint();
  await page.mouse.click(x, y);
  await sleep(150);
  await page.mouse.click(x, y);
}

/** Puts boards into the browser as version 1 kept them. */
async function withBoards(page, count) {
  await openApp(page);
  await page.evaluate((count) => {
    for (let number = 1; number <= count; number++) {
      const text = `title = "Door ${number}"\n[dials]\npositions = 40\nstart = "${number} 0"\ngoal = 0`;
      const board = {
        version: 1,
        text,
        title: `Door ${number}`,
        rules: "",
        changed: number,
        played: [],
        undo: [],
        redo: [],
      };
      localStorage.setItem(`turnwise.board.${number}`, JSON.stringify(board));
    }
  }, count);
  await page.reload();
  await page.waitForSelector(".entry");
  return page;
}

const square = (side, row) => `${row.repeat(side)}\n`.repeat(side);

inEachBrowser((_, newPage) => {
  test("the gallery begins with the common games and the contests', and has a search", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const first = ["Lights Out", "Sliding lock", "Net", "Rotating cubes", "Rocket", "Turned boxes"];
    assert.deepEqual((await textsOf(page, ".card strong")).slice(0, 6), first);
    await assertInView(page, ".contest");
    await page.type("[name=Search]", "GENSHIN");
    await page.waitForSelector(".found");
    assert.deepEqual(await textsOf(page, ".card strong"), ["Rotating cubes"]);
  });

  test("lights are entered with a tap each, and ask nothing of dials", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Lights Out", "Enter my board");
    for (const place of [0, 1, 5]) await tap(page, place);
    await press(page, "Size and rules");
    const shown = await (
      await page.waitForSelector("dialog")
    ).evaluate((dialog) => dialog.innerText);
    assert.doesNotMatch(shown, /clockwise|positions/i);
    for (const name of ["Done", "Solve it"]) await press(page, name);
    await untilText(page, ".instruction", /Press light r1c1/);
  });

  test("cubes are entered at their own number, with a key each", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    for (const name of [
      "Rotating cubes",
      "Cubes: less",
      "Enter my board",
      "Next: cubes",
      "W",
      "W",
      "N",
      "N",
      "Solve it",
    ]) {
      await press(page, name);
    }
    await untilText(page, ".instruction", /Hit cube 1 once/);
  });

  test("a lock takes its links, and then its pins by their holes", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Sliding lock", "Enter my board");
    assert.equal((await puzzleOf(page)).links, undefined);
    await untilText(page, ".advice", /plate 1 right once/);
    await tap(page, 2, [-80, 0]);
    await press(page, "Plate 2");
    await tap(page, 3, [80, 0]);
    await page.waitForSelector(".mark.reached[data-place='3']");
    await press(page, "Next: plates");
    await tap(page, 0, [-155, 0]);
    await tap(page, 4, [50, 0]);
    const { dials, links } = await puzzleOf(page);
    assert.equal(dials.start, "1\n4\n4\n4\n5");
    assert.deepEqual([links.moves.r1c1, links.moves.r2c1], ["r1c1 r3c1-1", "r2c1 r4c1"]);
  });

  test("a tap clears a link that was assumed, and a stepper sets its amount", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Rotating cubes", "Enter my board");
    await untilText(page, ".advice", /Hit cube 1 once/);
    await tap(page, 1);
    await tap(page, 2);
    await untilText(page, ".stepper", /Steps of cube 3/);
    await page.waitForSelector(".mark.reached[data-place='2']");
    await press(page, "Steps of cube 3: more");
    await untilText(page, ".mark.reached[data-place='2']", /2/);
    assert.equal((await puzzleOf(page)).links.moves.r1c1, "r1c1 r1c3+2");
  });

  test("Rubik's Clock is entered one side after the other", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Rubik's Clock", "Enter my board");
    for (const hours of "4 9 1 11 2 6 8 12 3  7 3 10 5 1".split(/ +/)) await press(page, hours);
    await assertPuzzle(page, example("rubiks-clock"));
  });

  test("a picture is drawn once, and its tiles are then turned", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Rocket", "Enter my board");
    await tap(page, 4, [-38, -38]);
    await press(page, "Next: turn");
    await tap(page, 4);
    await press(page, "Next: teeth");
    await press(page, "Solve it");
    await untilText(page, ".instruction", /r2c2 clockwise 3 times/);
  });

  test("a slip far down in a file is in view, with its line's number, and can be corrected", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const file = join(folder, "door.toml");
    writeFileSync(
      file,
      `${"# a line\n".repeat(60)}[dials]\nstart = "1 x"\ngoal = 0\n${"# a line\n".repeat(60)}`,
    );
    await choose(page, file);
    await untilText(page, ".slip", /^62$/);
    await assertInView(page, ".slip");
    await page.keyboard.type("2");
    await press(page, "Open");
    await assertPuzzle(page, { title: "door", dials: { start: "1 2", goal: 0 } });
  });

  test("one bad case does not block the others", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const lines = Array.from({ length: 40 }, (_, index) => (index === 6 ? "2x1:2" : "2x1:24"));
    await paste(page, lines.join("\n"));
    await press(page, "Case 7");
    await untilText(page, ".slip", /^7$/);
    await press(page, "Open");
    await press(page, "Case 40");
    await assertPuzzle(page, "2x1:24");
  });

  test("a link is found inside a message", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const packed = deflateSync(example("compass")).toString("base64url");
    await paste(page, `Try this one (https://example.org/app/#p1.${packed}). I gave up!\nSee you`);
    await untilText(page, "h1", /Compass rings/);
  });

  test("one of 35 boards is found, renamed, and come back to", async (context) => {
    const page = await withBoards(await newPage(context, PHONE), 35);
    await press(page, "Show all 35");
    await page.waitForFunction(() => document.querySelectorAll(".entry img").length === 35);
    assert.equal(
      new Set(await page.$$eval(".entry img", (all) => all.map(({ src }) => src))).size,
      35,
    );
    await press(page, "Door 7");
    await page.waitForSelector(".editor");
    await page.evaluate(() => history.back());
    await page.waitForSelector(".kept");
    await assertInView(page, "[aria-label='Rename Door 7']");

    await press(page, "Rename Door 7");
    await typeInto(page, "dialog input", "Cellar");
    await press(page, "Done");
    await page.type("[name=Search]", "cell");
    await page.waitForFunction(() => document.querySelectorAll(".entry").length === 1);
    assert.match(await textOf(page, ".entry"), /^CellarBeing set up/);
  });

  test("a double tap is one action", async (context) => {
    const page = await withBoards(await newPage(context, PHONE), 3);
    await doubleTap(page, "[aria-label='Remove Door 3']");
    await untilText(page, ".notice", /Door 3 is removed/);
    await sleep(500);
    assert.deepEqual(await storedKeys(page, "boards"), ["1", "2"]);
    await press(page, "Remove Door 2");
    await untilText(page, ".notice", /2 boards are removed/);
    await press(page, "Undo");
    await untilText(page, ".kept", /Door 3.*Door 2.*Door 1/);

    await doubleTap(page, ".card");
    await doubleTap(page, "dialog .once");
    await assertPuzzle(page, example("lights-out"));

    for (const name of ["Play", "New level"]) await press(page, name);
    await doubleTap(page, "dialog .primary");
    await untilText(page, "h1", /Lights Out \(2\)/);
    await sleep(500);
    assert.equal(await textOf(page, "nav [aria-current=page]"), "Play");
    assert.equal((await storedKeys(page, "boards")).length, 5);
  });

  test("a double tap on Stop starts no longer search", async (context) => {
    const lights = {
      dials: { positions: 2, start: square(95, "1"), goal: 0 },
      links: { pattern: "cross" },
    };
    const page = await openPuzzle(await newPage(context, PHONE), lights);
    await press(page, "Solve it");
    await untilText(page, ".progress", /Best so far/);
    await doubleTap(page, ".verdict-row .primary");
    await sleep(500);
    assert.match(await textOf(page, ".verdict"), /The search was stopped/);
  });

  for (const [width, height] of [
    [375, 553],
    [320, 568],
    [568, 320],
    [667, 375],
  ]) {
    test(`a 5×5 board, the advice and the main button are all in ${width}×${height}`, async (context) => {
      const boards = [
        example("lights-out"),
        { dials: { start: square(5, "1"), goal: 0 } },
        {
          turns: "either",
          pipes: { tiles: square(5, "RD "), rule: "path", terminals: "r1c1L r1c2" },
        },
      ];
      for (const puzzle of boards) {
        const page = await openPuzzle(await newPage(context, { width, height }), puzzle);
        for (const [tab, advice] of [
          ["Edit", ".advice"],
          ["Solve", ".instruction"],
          ["Play", ".game"],
        ]) {
          await press(page, tab);
          await untilText(page, advice, /\w/);
          await page.waitForFunction(
            () => !document.querySelector(".view:not([hidden]) .beyond :not([hidden])"),
            { timeout: 3000 },
          );
          for (const part of [
            advice,
            ".dock .primary",
            ".view:not([hidden]) svg > [data-place='24']",
          ]) {
            await assertInView(page, part, { message: `${tab}: ${part}` });
          }
        }
      }
    });
  }

  test("a 10×10 board is whole, or shows that it goes on", async (context) => {
    const small = { width: 320, height: 568 };
    const page = await openPuzzle(await newPage(context, small), {
      pipes: { tiles: square(10, "RD ") },
    });
    await assertInView(page, "svg > [data-place='9']");
    const dials = await openPuzzle(await newPage(context, small), {
      dials: { start: square(10, "1"), goal: 0 },
    });
    await dials.waitForSelector(".beyond .right:not([hidden])");
  });

  test("a wrong tile and the tile to press differ in shape", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      dials: { start: "0 0\n0 0", goal: "1 0\n0 0" },
    });
    await press(page, "Play");
    await untilText(page, ".score", /par 1/);
    await tap(page, 3);
    await press(page, "Hint");
    await page.waitForSelector(".mark.wrong");
    const shapeOf = (mark) =>
      page.$$eval(`${mark} > path`, (paths) =>
        paths
          .filter((path) => getComputedStyle(path).display !== "none")
          .map((path) => path.getAttribute("d")),
      );
    const [ring] = await shapeOf(".mark.next");
    assert.equal((await shapeOf(".mark.wrong")).filter((path) => path !== ring).length, 1);
    assert.ok(!(await shapeOf(".mark.wrong")).includes(ring));
  });
});
