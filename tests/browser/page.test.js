// Drives the pages that `turnwise render` writes.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DESKTOP, LEAST_TEXT, PHONE, SIDEWAYS } from "./browsers.js";
import {
  inEachBrowser,
  assertInView,
  isInView,
  press,
  smallestText,
  textOf,
  untilRest,
} from "./browsers.js";
import { example, folder, turnwise } from "./program.js";

const EXAMPLES = readdirSync(new URL("../../examples", import.meta.url));

async function visit(page, puzzle) {
  const file = join(folder, "page.html");
  turnwise(["render", "-o", file], typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle));
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector(".turns");
  return page;
}

/** What is on screen: for each tile, where its ink, pipes, hand and characters are. */
const appearance = (page) =>
  page.$$eval(".view:not([hidden]) .turns", (tiles) =>
    tiles.map((tile) => {
      const origin = tile.parentNode.getScreenCTM().inverse();
      const place = (text) => {
        const { x, y, width, height } = text.getBBox();
        const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(
          origin.multiply(text.getScreenCTM()),
        );
        const isUpright = text.getScreenCTM().a > 0 && Math.abs(text.getScreenCTM().b) < 0.01;
        return [Math.round(centre.x / 12), Math.round(centre.y / 12), isUpright].join();
      };
      const covered = [];
      for (const shape of tile.querySelectorAll(".ink, .pipe, .hand")) {
        const toShape = origin.multiply(shape.getScreenCTM()).inverse();
        for (let cell = 0; cell < 400; cell++) {
          const point = new DOMPoint(
            4.9 * (cell % 20) - 46.3,
            4.9 * Math.floor(cell / 20) - 46.3,
          ).matrixTransform(toShape);
          if (shape.matches(".pipe") ? shape.isPointInStroke(point) : shape.isPointInFill(point)) {
            covered.push(cell);
          }
        }
      }
      const texts = [...tile.parentNode.querySelectorAll("text")];
      return [covered.join(), ...texts.map((text) => `${place(text)} ${text.textContent}`).sort()];
    }),
  );

/** The centres on screen of the board's shapes of one kind. */
const centres = (page, selector) =>
  page.$$eval(`.view:not([hidden]) ${selector}`, (shapes) =>
    shapes
      .map((shape) => new DOMPoint().matrixTransform(shape.getScreenCTM()))
      .map(({ x, y }) => [x, y]),
  );
const areNear = (points, others) =>
  points.every(([x, y], at) => Math.hypot(x - others[at][0], y - others[at][1]) < 1);
const untilSolved = (page) => page.waitForSelector(".view.solved");
const generated = (kind, size) => turnwise(["generate", kind, "--size", size, "--seed", "1"]);

const solvedAs = {
  rocket: (puzzle) => ({
    picture: { ...puzzle.picture, start: puzzle.picture.goal },
    gears: puzzle.gears,
  }),
  clocks: (puzzle) => ({ ...puzzle, dials: { ...puzzle.dials, start: "12 12 12\n".repeat(3) } }),
};

const cases = [
  ...Object.entries(solvedAs).map(([name, solve]) => {
    const puzzle = JSON.parse(turnwise(["example", name, "--json"]));
    return [name, puzzle, solve(puzzle)];
  }),
  [
    "sudoku",
    { sudoku: { grid: "2434\n1312\n2143\n4321" } },
    { sudoku: { grid: "1234\n3412\n2143\n4321" } },
  ],
  [
    "pipes",
    { turns: "either", pipes: { tiles: "UR RD\nL R" } },
    { pipes: { tiles: "RD LD\nU U" } },
  ],
  [
    "a hexagon",
    { shape: "hex", turns: "either", pipes: { tiles: "NW W+NW\nE _" } },
    { shape: "hex", pipes: { tiles: "E W+SW\nNE _" } },
  ],
];

inEachBrowser((browser, newPage) => {
  const open = async (context, puzzle, viewport) => visit(await newPage(context, viewport), puzzle);

  for (const [name, puzzle, solved] of cases) {
    test(`${name} plays to the solved board and steps back to the start`, async (context) => {
      const page = await open(context, solved);
      const goal = await appearance(page);
      const start = await appearance(await visit(page, puzzle));
      assert.notDeepEqual(start, goal);
      const moves = JSON.parse(await textOf(page, "#scene")).solution.steps.map(([move]) => move);
      assert.ok(
        JSON.parse(turnwise(["check", "-", "--json", "--", ...moves], JSON.stringify(puzzle)))
          .solved,
      );

      await page.select("select", "16");
      await press(page, "Play");
      await untilSolved(page);
      assert.equal(await textOf(page, ".instruction"), "Solved");
      assert.deepEqual(await appearance(page), goal);
      for (const _ of moves) await page.keyboard.press("ArrowLeft");
      assert.deepEqual(await appearance(page), start);
    });
  }

  test("every example has its instruction and controls in view, and legible text", async (context) => {
    const page = await newPage(context);
    for (const name of EXAMPLES) {
      await visit(page, example(name));
      await page.select("select", "16");
      for (const viewport of [SIDEWAYS, DESKTOP, PHONE]) {
        await page.setViewport(viewport);
        await press(page, "To the start");
        await press(page, "Step");
        const where = `${name} at ${viewport.width}`;
        for (const part of [".now", ".controls"]) {
          await assertInView(page, part, { message: `${part} of ${where}` });
        }
        assert.ok(
          await page.$eval("header", (header) => header.offsetHeight > 40),
          `the title of ${where}`,
        );
        assert.ok((await smallestText(page)) >= LEAST_TEXT, where);
      }
    }
  });

  test("the instruction, the mark, the list and the counter agree", async (context) => {
    const page = await open(context, { dials: { start: "1 2\n0 3", goal: "0" } }, PHONE);
    const shown = () =>
      page.evaluate(() => [
        ...[".instruction", ".counter", ".steps [aria-current]"].map(
          (part) => document.querySelector(part).textContent,
        ),
        ...[...document.querySelectorAll(".mark.next")].map(
          (mark) => `${mark.dataset.place}: ${mark.textContent}`,
        ),
      ]);
    const first = ["Turn r1c1 clockwise 3 times", "Step 1 of 3 · moves 1–3 of 6", "r1c1+3", "0: 3"];
    const second = ["Turn r1c2 clockwise twice", "Step 2 of 3 · moves 4–5 of 6", "r1c2+2", "1: 2"];
    const last = ["Turn r2c2 clockwise once", "Step 3 of 3 · move 6 of 6", "r2c2", "3: 1"];
    const solved = ["Solved", "All 6 done", "Solved"];
    assert.deepEqual(await shown(), first);
    assert.equal((await page.$$(".mark.later")).length, 2);
    for (const [name, expected] of [
      ["Step", second],
      ["r2c2", last],
      ["Step", solved],
      ["Back", last],
      ["To the start", first],
    ]) {
      await press(page, name);
      assert.deepEqual(await shown(), expected);
    }
  });

  test("a move on a tile rings that tile, and a named move singles out none", async (context) => {
    const stressed = (page) =>
      page.$$eval(".numbers .current", (numbers) => numbers.map((number) => number.textContent));
    const page = await open(context, example("genshin-cubes"));
    assert.equal(await page.$eval(".mark.next", (mark) => mark.dataset.place), "2");
    assert.deepEqual(await stressed(page), ["3"]);

    await visit(page, {
      dials: { start: "0 3 3", goal: 0 },
      links: { moves: { lever: "r1c2 r1c3" } },
    });
    assert.deepEqual(
      await page.$$eval(".mark", (marks) =>
        marks.map((mark) => mark.matches(".reached") && mark.dataset.place),
      ),
      ["1", "2"],
    );
    assert.deepEqual(await stressed(page), []);
    assert.equal(await textOf(page, ".ringed"), "lever×1");
  });

  test("notes are shown as text", async (context) => {
    const notes = "Face the <b>door</b> & wait.\nThen {title}.";
    const page = await open(context, { notes, dials: { start: "1", goal: 0 } });
    assert.ok((await page.$eval(".notes", (shown) => shown.innerText)).includes(notes));
  });

  test("the arrow keys step after a speed was picked", async (context) => {
    const page = await open(context, example("arrow-puzzle"));
    await page.focus("select");
    await page.select("select", "2");
    await press(page, "Step");
    await page.keyboard.press("ArrowRight");
    assert.match(await textOf(page, ".counter"), /^Step 3 of/);
    assert.equal(await page.$eval("select", (speed) => speed.value), "2");
    await page.keyboard.press(" ");
    assert.match(await textOf(page, ".controls"), /Pause/);
  });

  for (const [layout, start] of [
    ["a row", "0 6"],
    ["a column", "0\n6"],
    ["a grid", "0 6\n5 1"],
  ]) {
    test(`the knobs of ${layout} of sliders reach their goals and come back`, async (context) => {
      const page = await open(context, {
        turns: "any",
        dials: { positions: 7, stops: true, start, goal: "2" },
      });
      const knobs = await centres(page, ".disc");
      const goals = await centres(page, ".goal");
      assert.ok(!areNear(knobs, goals));
      await page.keyboard.press("End");
      assert.ok(areNear(await centres(page, ".disc"), goals));
      const labels = await page.$$eval(".view:not([hidden]) .value", (all) =>
        all.map((label) => label.textContent),
      );
      assert.deepEqual(
        labels,
        goals.map(() => "2"),
      );
      await page.keyboard.press("Home");
      assert.ok(areNear(await centres(page, ".disc"), knobs));
    });
  }

  test("only the route lights up, and only once it is whole", async (context) => {
    const page = await open(context, {
      pipes: { tiles: "UD LR\nLR LR", rule: "path", terminals: "r1c1L r1c2R" },
    });
    const likeTheFirst = async () => {
      const strokes = await page.$$eval(".pipe", (pipes) =>
        pipes.map((pipe) => getComputedStyle(pipe).stroke),
      );
      return strokes.map((stroke) => stroke === strokes[0]);
    };
    assert.deepEqual(await likeTheFirst(), [true, true, true, true]);
    await page.keyboard.press("End");
    await untilSolved(page);
    assert.deepEqual(await likeTheFirst(), [true, true, false, false]);
  });

  for (const [kind, size] of [
    ["pipes", "25x25"],
    ["pipes", "100x100"],
    ["sudoku", "8x8"],
    ["sudoku", "16x16"],
  ]) {
    test(`the view follows the move on ${kind} of ${size}, and zooms`, async (context) => {
      const page = await open(context, generated(kind, size), PHONE);
      const tileWidth = () =>
        page.$eval(".mark.next", (mark) => mark.getBoundingClientRect().width);
      await page.keyboard.press("End");
      await page.keyboard.press("ArrowLeft");
      await untilRest(page);
      if (kind === "pipes") await assertInView(page, ".mark.next");
      for (const ruler of [".r", ".c"]) {
        await assertInView(page, `.numbers${ruler} .current`);
      }
      assert.ok((await smallestText(page)) >= LEAST_TEXT);
      assert.ok((await page.$$(".sheet *")).length < 10_000, "only what is in view is drawn");

      const before = await tileWidth();
      await press(page, "Whole board");
      assert.ok((await tileWidth()) < before && (await isInView(page, ".sheet")));
      assert.ok((await smallestText(page)) >= LEAST_TEXT);
    });
  }

  test("words are legible, and a long title leaves the controls in view", async (context) => {
    const dials = {
      symbols: "butterfly grasshopper ant",
      start: "ant butterfly ant ant grasshopper",
      goal: "ant",
    };
    for (const viewport of [PHONE, SIDEWAYS]) {
      const page = await open(
        context,
        { title: "A title that goes on and on ".repeat(12), dials },
        viewport,
      );
      assert.equal(await textOf(page, ".value"), "ant");
      assert.ok((await smallestText(page)) >= LEAST_TEXT);
      for (const part of [".now", ".controls", ".mark.next"]) {
        await assertInView(page, part);
      }
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
  });

  test("an unsolvable puzzle shows its reason, and markup stays text", async (context) => {
    const title = "</title><script>alert(1)</script>";
    const symbol = "<img/src=x>";
    const grid = "1 1 3 4\n3 4 1 2\n2 1 4 3\n4 3 2 1".replaceAll("1", symbol);
    const page = await open(context, { title, sudoku: { grid } });
    assert.equal(await textOf(page, "h1"), title);
    assert.match(await textOf(page, "#verdict"), /box r1c1 holds <img\/src=x> twice.*typing slip/s);
    assert.equal(await textOf(page, ".sheet text"), symbol);
    assert.deepEqual(
      await page.$$eval(".mark.wrong", (marks) => marks.map((mark) => mark.dataset.place)),
      ["0"],
    );
    assert.ok(!(await isInView(page, ".controls")));
  });

  // Firefox cannot be made to emulate these.
  if (browser !== "chromium") return;

  test("a tile is seen between its turns, unless motion is reduced", async (context) => {
    const page = await open(context, "2x1:24");
    for (const [value, isSeen] of [
      ["no-preference", true],
      ["reduce", false],
    ]) {
      await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value }]);
      await page.keyboard.press("Home");
      await untilRest(page);
      const step = () => {
        document.querySelector(".primary").click();
        return document.querySelector(".driven") !== null;
      };
      assert.equal(await page.evaluate(step), isSeen);
    }
  });

  test("two fingers zoom the board", async (context) => {
    const page = await open(context, generated("pipes", "25x25"), { ...PHONE, hasTouch: true });
    const width = () => page.$eval(".sheet", (sheet) => sheet.offsetWidth);
    const before = await width();
    const session = await page.createCDPSession();
    for (const [type, spread] of [
      ["touchStart", 30],
      ["touchMove", 50],
      ["touchMove", 75],
    ]) {
      const touchPoints = [200 - spread, 200 + spread].map((x) => ({ x, y: 300 }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await page.waitForFunction(
      (least) => document.querySelector(".sheet").offsetWidth > least,
      {},
      2 * before,
    );
  });
});
