// The app from file://: starting, editing, solving and playing.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  asJson,
  assertPuzzle,
  openApp,
  openText,
  openPuzzle,
  paste,
  pick,
  puzzleText,
  seriousFindings,
  tap,
  typeInto,
  untilText,
} from "./app-page.js";
import {
  DESKTOP,
  inEachBrowser,
  isInView,
  LEAST_TEXT,
  PHONE,
  press,
  smallestText,
  textOf,
} from "./browsers.js";
import { assertNoticesOfModule } from "./notices.js";
import { example, folder, turnwise } from "./program.js";

inEachBrowser((browser, newPage) => {
  test("every example in the gallery gets the program's answer", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    for (const line of turnwise(["example", "--json"]).trim().split("\n")) {
      const { name, title } = JSON.parse(line);
      await pick(page, title);
      await press(page, "Solve it");
      await page.waitForSelector(".mark.next, .mark.reached");
      const { length } = JSON.parse(turnwise(["solve", "--json"], example(name)));
      assert.equal(await textOf(page, ".verdict"), `Proven Optimal: ${length} moves.`);
      assert.ok((await isInView(page, ".now")) && (await smallestText(page)) >= LEAST_TEXT, name);
      await press(page, "All boards");
    }
  });

  test("the first screen leads to the licences, which fit a phone", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await press(page, "Licences");
    const notices = await page.$eval(".licences", (text) => text.textContent);
    assertNoticesOfModule(notices);
    assert.match(notices, /^- dequal \S+ \(MIT\)/m);
    assert.match(notices, /Copyright \(c\) Luke Edwards </);
    assert.ok(await page.$eval(".licences", (text) => text.scrollWidth <= text.clientWidth));
    assert.deepEqual(await seriousFindings(page), []);
  });

  test("pipes are set up on the board, with undo", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), { pipes: { tiles: "- -\n- -" } });
    for (const piece of ["Right Down", "Left Down", "Up", "Left"]) await press(page, piece);
    await tap(page, 3);
    await press(page, "More");
    await press(page, "Walls");
    await tap(page, 2, [42, 0]);
    await press(page, "Ends");
    await tap(page, 0, [-42, 0]);
    await press(page, "Locks");
    await tap(page, 1);
    const pipes = { tiles: "RD LD\nU U", walls: "r2c1R", terminals: "r1c1L" };
    await assertPuzzle(page, { locked: "r1c2", pipes });
    await press(page, "Undo");
    await assertPuzzle(page, { pipes });
  });

  test("dials are wired by marking what moved", async (context) => {
    const page = await openPuzzle(await newPage(context), { dials: { start: "0 0 0", goal: 0 } });
    await tap(page, 1);
    await press(page, "Links");
    for (const place of [1, 2]) await tap(page, place);
    await page.waitForSelector(".mark.reached[data-place='2']");
    for (let times = 0; times < 2; times++) await page.click(".stepper button");
    const moves = { r1c1: "r1c1 r1c2 r1c3-1", r1c2: "r1c2", r1c3: "r1c3" };
    await assertPuzzle(page, { dials: { start: "0 1 0", goal: 0 }, links: { moves } });
    await untilText(page, ".summary", /Par 3 · unique solution/);
  });

  test("dials of many positions are typed in order, and all are set like one", async (context) => {
    const page = await openPuzzle(await newPage(context), {
      dials: { positions: 36, start: "5 7 9", goal: 0 },
    });
    await page.type("[name=Value]", "20\n20\n");
    await assertPuzzle(page, { dials: { positions: 36, start: "20 20 9", goal: 0 } });
    for (const name of ["More", "Fill"]) await press(page, name);
    await tap(page, 0);
    await assertPuzzle(page, { dials: { positions: 36, start: "20 20 20", goal: 0 } });
  });

  test("text that was left unfinished does not undo later edits", async (context) => {
    const page = await openPuzzle(await newPage(context), { dials: { start: "0 0", goal: 0 } });
    await openText(page);
    await typeInto(page, "dialog textarea", "zz");
    await press(page, "Close");
    await tap(page, 1);
    await untilText(page, ".summary", /Par 3/);
    await assertPuzzle(page, { dials: { start: "0 1", goal: 0 } });
    await openText(page);
    await press(page, "Bring back my unfinished text");
    assert.equal(await page.$eval("textarea", (box) => box.value), "zz");
  });

  test("a sudoku is typed, solved and followed with the keyboard alone", async (context) => {
    const page = await openPuzzle(await newPage(context), {
      sudoku: { grid: "1234\n3412\n2143\n4321" },
    });
    await page.focus(".scroller");
    await page.keyboard.type("243413");
    await assertPuzzle(page, { sudoku: { grid: "2434\n1312\n2143\n4321" } });
    await page.focus(".actions .primary");
    await page.keyboard.press("Enter");
    await untilText(page, ".instruction", /Turn r1c1/);
    await page.keyboard.press("ArrowRight");
    await untilText(page, ".instruction", /Solved/);
  });

  test("an error points at its place, and a case is picked from a file of many", async (context) => {
    const page = await openApp(await newPage(context));
    await paste(page, '[dials]\nstart = "1 x"\ngoal = 0');
    await untilText(page, ".problem", /line 2, column 12/);
    await page.waitForFunction(() => document.activeElement.selectionEnd === 20);
    assert.equal(
      await page.$eval("textarea", (box) => box.value.slice(box.selectionStart, box.selectionEnd)),
      "x",
    );
    await press(page, "Close");

    const file = join(folder, "many.txt");
    writeFileSync(file, Buffer.from("\ufeff2x1:24\r\n1x2:11\r\n", "utf16le"));
    await (await page.$("input[type=file]")).uploadFile(file);
    await (await page.waitForSelector(".cases li:nth-child(2) button")).click();
    await assertPuzzle(page, { title: "many, case 2", ...JSON.parse(asJson("1x2:11")) });
  });

  test("a paste owes nothing to the one before it", async (context) => {
    const page = await openApp(await newPage(context));
    const pasteLights = async (grid) => {
      await press(page, "Paste a puzzle");
      assert.equal(await page.$eval("dialog select", (select) => select.selectedIndex), 0);
      await page.keyboard.type(grid);
      await page.select("dialog select", "Lights Out");
      await press(page, "Open");
      await untilText(page, ".editor .heading", /3×3 lights/);
    };
    await pasteLights("x..\n...\n...\n");
    await press(page, "All boards");
    await pasteLights("...\n...\n..x\n");
    assert.equal(JSON.parse(asJson(await puzzleText(page))).dials.start, ". . .\n. . .\n. . x");
  });

  test("a board takes over neither the cursor nor the zoom of the last", async (context) => {
    const page = await openApp(await newPage(context));
    const width = () => page.$eval(".editor .sheet", (sheet) => sheet.offsetWidth);
    await pick(page, "Linked pillars");
    const fitted = await width();
    await tap(page, 3);
    await press(page, "Zoom in");
    await press(page, "All boards");
    await pick(page, "Rotating cubes");
    assert.equal(await width(), fitted);
    await page.keyboard.type("NNESW");
    await assertPuzzle(page, example("genshin-cubes").replace("E S N W S", "N N E S W"));
  });

  test("notes are shown as text on every screen of their board, and of no other", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      notes: "Face the <b>door</b>.",
      dials: { start: "1 0", goal: 0 },
    });
    await tap(page, 1);
    for (const [tab, part] of [
      ["Solve", ".verdict"],
      ["Play", ".game"],
      ["Edit", ".editor"],
    ]) {
      await press(page, tab);
      await page.waitForSelector(part);
      assert.match(await textOf(page, ".notes summary"), /Face the <b>door<\/b>\.$/);
    }
    await press(page, "All boards");
    await pick(page, "Net");
    assert.doesNotMatch(await textOf(page, ".notes"), /door/);
  });

  test("an edit that takes more than was asked waits for a yes", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const wrapping = "[name='Pipes join across opposite edges']";
    await pick(page, "Plumber");
    await press(page, "Size and rules");
    await (await page.waitForSelector(wrapping)).click();
    await untilText(page, ".losses", /^The inlets at r1c1 and r5c6$/);
    assert.deepEqual(await seriousFindings(page), []);
    await press(page, "Leave it as it is");
    await page.waitForSelector(`${wrapping}:not(:checked)`);
    await press(page, "Done");
    await assertPuzzle(page, example("plumber"));

    await press(page, "Size and rules");
    await (await page.waitForSelector(wrapping)).click();
    await press(page, "Change it");
    await untilText(page, ".heading", /wrapping pipes/);
  });

  test("four cubes of three positions are solved on the cubes that there are", async (context) => {
    const page = await openApp(await newPage(context));
    await pick(page, "Rotating cubes");
    for (const name of ["Size and rules", "Cubes: less", "Change it"]) await press(page, name);
    await untilText(page, ".heading", /4 cubes/);
    for (const name of ["Positions: less", "Change it"]) await press(page, name);
    await untilText(page, ".heading", /3 positions/);
    for (const name of ["Done", "0", "0", "0", "2", "Solve it"]) await press(page, name);
    await untilText(page, ".instruction", /Hit cube 2 twice/);
    assert.equal(await textOf(page, ".verdict"), "Proven Optimal: 2 moves.");
  });

  test("an unsolvable board marks its tiles, and its answer ends with the next edit", async (context) => {
    const page = await openPuzzle(await newPage(context), {
      dials: { positions: 2, start: "1 0", goal: 0 },
      links: { pattern: "cross" },
    });
    await press(page, "Solve");
    await page.waitForSelector(".verdict.unsolvable");
    await page.waitForSelector(".mark.wrong");
    assert.match(await textOf(page, ".verdict details:not([open])"), /\(mod 2\)/);
    await press(page, "Play");
    await untilText(page, ".game", /Check .*r1c1/);
    await page.waitForSelector(".mark.wrong");
    await press(page, "Solve");
    await press(page, "Check the board");
    await page.waitForSelector(".editor .mark.wrong");
    await tap(page, 1);
    await press(page, "Solve it");
    await untilText(page, ".verdict", /Optimal: 1 move/);
  });

  test("Stop keeps the best solution so far", async (context) => {
    const lights = {
      dials: { positions: 2, start: `${"1".repeat(95)}\n`.repeat(95), goal: 0 },
      links: { pattern: "cross" },
    };
    const page = await openPuzzle(await newPage(context), lights);
    await press(page, "Solve it");
    await untilText(page, ".progress", /Best so far: \d+ moves · at least \d+/);
    await press(page, "Stop");
    await page.waitForSelector(".verdict.bounded");
    await untilText(page, ".instruction", /Press r/);
    await press(page, "Keep going");
    await untilText(page, ".progress", /Best so far.* of 60 s/);
  });

  test("a game is played against the par, with a hint and a warning at a dead end", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      dials: { stops: true, start: "0 0", goal: "1 0" },
    });
    await press(page, "Hint");
    await untilText(page, ".game", /Slide r1c1 once/);
    await tap(page, 1);
    await untilText(page, ".game", /1 move · par 1A dead end/);
    await tap(page, 0);
    await press(page, "Hint");
    await untilText(page, ".game", /A dead end.*Undo 2 moves/);
    await press(page, "Undo 2 moves");
    await untilText(page, ".score", /^0 moves/);
    await tap(page, 0);
    await untilText(page, ".game", /Solved in the fewest moves/);
  });

  test("a player who has moved is told that the solution begins at the start", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      dials: { start: "0 0", goal: "1 2" },
    });
    await press(page, "Play");
    await untilText(page, ".score", /par 3/);
    await tap(page, 0);
    await untilText(page, ".score", /^1 move/);
    await press(page, "Solution");
    await press(page, "Show it");
    await untilText(page, ".verdict", /3 moves/);
  });

  test("a game shows its goal, and a full turn under any is no move", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      turns: "any",
      dials: { positions: 3, start: "0 0", goal: "1 2" },
    });
    await press(page, "Play");
    await untilText(page, ".score", /par 2/);
    for (const score of [/^1 move/, /^1 move/, /^0 moves/]) {
      await tap(page, 0);
      await untilText(page, ".score", score);
    }
    await press(page, "Goal");
    await untilText(page, ".view:not([hidden]) .sheet", /^12$/);
  });

  test("a new level has the size and the par that were asked for", async (context) => {
    const page = await openApp(await newPage(context));
    await pick(page, "Lights Out");
    await press(page, "Play");
    await press(page, "New level");
    await press(page, "Rows: more");
    await typeInto(page, "[name=Par]", "4");
    await press(page, "Make it");
    await untilText(page, ".heading", /6×5 lights/);
    await untilText(page, ".score", /0 moves · par 4/);
  });

  // axe judges the markup, which is the same in both.
  if (browser !== "chromium") return;

  test("axe finds nothing serious on any screen, in light or dark", async (context) => {
    const screens = [
      ["Paste a puzzle"],
      ["Close", "Net"],
      ["Open the sample"],
      ["Size and rules"],
      ["Close", "Solve it", "Step"],
      ["Share and save"],
      ["Close", "Play"],
      ["New level"],
      ["Close", "All boards"],
    ];
    for (const [value, viewport] of [
      ["light", PHONE],
      ["dark", DESKTOP],
    ]) {
      const page = await newPage(context, viewport);
      await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
      await openApp(page);
      for (const names of screens) {
        for (const name of names) await press(page, name);
        await page.waitForSelector("dialog, .card, .turns");
        assert.deepEqual(await seriousFindings(page), [], names.join());
      }
    }
  });
});
