// One history holds all of a board: its edits, its picture's reading, its answer, its game and its tab.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import {
  assertPuzzle,
  choose,
  downloaded,
  openApp,
  openPuzzle,
  pick,
  restart,
} from "./app-page.js";
import { storedKeys, tap, untilText } from "./app-page.js";
import { inEachBrowser, PHONE, press, textOf } from "./browsers.js";
import { example, folder } from "./program.js";

const picture = (name) => fileURLToPath(new URL(`../pictures/${name}`, import.meta.url));
const back = (page) => page.evaluate(() => history.back());

async function step(page, times) {
  for (let done = 0; done < times; done++) await press(page, "Step");
}

/** Makes the next search of this name end as `change` has it, which runs in the page on the real reply. */
const alterNextReply = (page, name, change) =>
  page.evaluate(
    (name, changes) => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.name === name) {
          Worker.prototype.postMessage = postMessage;
          const { onmessage } = this;
          this.onmessage = ({ data }) => {
            if (data.id !== message.id) return onmessage({ data });
            if (!data.reply) return;
            this.onmessage = onmessage;
            onmessage({
              data: { ...data, reply: JSON.stringify({ ...JSON.parse(data.reply), ...changes }) },
            });
          };
        }
        postMessage.call(this, message);
      };
    },
    name,
    change,
  );

const TWO_DIALS = { dials: { start: "0 0\n0 0", goal: "1 1\n0 0" } };
const LONG_WAY = {
  status: "bounded",
  limit: "time",
  length: 6,
  lower_bound: 1,
  counts: "r1c1 r1c2 r2c1+4",
};

inEachBrowser((_, newPage) => {
  test("undo brings back an answer, and the place in it", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Net");
    await press(page, "Solve it");
    await step(page, 11);
    await untilText(page, ".counter", /^Step 12 /);
    await press(page, "Edit");
    await untilText(page, ".summary", /Par/);
    await tap(page, 0);
    await page.waitForSelector("[aria-label=Undo]:not([aria-disabled=true])");
    await page.reload();
    await press(page, "Undo");
    await press(page, "Solve");
    await untilText(page, ".counter", /^Step 12 /);
  });

  test("a shorter answer does not replace one that is being followed, unless that is chosen", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), TWO_DIALS);
    await alterNextReply(page, "solveInWords", LONG_WAY);
    await press(page, "Solve it");
    await step(page, 1);
    await press(page, "Keep going");
    await untilText(page, ".choice", /2 moves will do, which is the fewest/);
    await page.reload();
    await untilText(page, ".counter", /^Step 2 of 3/);
    await press(page, "Start that one");
    await untilText(page, ".counter", /^Move 1 of 2/);
    for (const name of ["Edit", "Undo"]) await press(page, name);
    await untilText(page, ".counter", /^Step 2 of 3/);
  });

  test("a proof of the answer that is being followed keeps its moves and the place", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), TWO_DIALS);
    await alterNextReply(page, "solveInWords", { ...LONG_WAY, length: 2, counts: "r1c2 r1c1" });
    await press(page, "Solve it");
    await step(page, 1);
    await press(page, "Keep going");
    await untilText(page, ".verdict", /Optimal: 2 moves/);
    await untilText(page, ".now", /Turn r1c1.*Move 2 of 2/);
  });

  test("a par that Solve has proven is the par everywhere", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await alterNextReply(page, "survey", {
      status: "unknown",
      length: null,
      solutions: 0,
      solutions_exact: false,
    });
    await pick(page, "Net");
    await untilText(page, ".summary", /Too hard/);
    await press(page, "Solve it");
    await untilText(page, ".verdict", /41 moves/);
    await press(page, "Edit");
    await untilText(page, ".summary", /^Par 41$/);
    await press(page, "Play");
    await untilText(page, ".score", /· par 41$/);
  });

  test("a game is resumed, though its solution was looked at", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Lights Out");
    await press(page, "Solve it");
    await untilText(page, ".verdict", /Optimal/);
    await press(page, "Play");
    await untilText(page, ".score", /^0 moves/);
    await tap(page, 0);
    await untilText(page, ".score", /^1 move/);
    await restart(page);
    await untilText(page, ".entry", /1 move played/);
    await page.click(".entry");
    await untilText(page, ".score", /^1 move/);
  });

  test("a mended reading is among the boards, with its undo", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await choose(page, picture("net.png"));
    await page.waitForSelector(".guess");
    await tap(page, 1);
    await press(page, "Up");
    await untilText(page, ".heading", /Unsolvable as read/);
    await back(page);
    await untilText(page, ".entry", /Picture to check/);
    await restart(page);
    await page.click(".entry");
    await untilText(page, ".heading", /Unsolvable as read/);
    assert.ok((await page.$$(".surroundings image")).length > 0);
    for (const name of ["Undo", "Edit"]) await press(page, name);
    await assertPuzzle(page, example("net"));
  });

  test("no picture gives way to another, and each goes with its board", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    for (const name of ["net.png", "net.jpg", "net.webp", "lights-out.png"]) {
      await choose(page, picture(name));
      await page.waitForSelector(".confirm image");
      await press(page, "All boards");
      await page.waitForSelector(".kept");
    }
    assert.equal((await storedKeys(page, "pictures")).length, 4);
    await press(page, "Remove Lights Out");
    await untilText(page, ".notice", /removed/);
    assert.equal((await storedKeys(page, "pictures")).length, 3);
    assert.equal(new Set((await storedKeys(page, "steps")).map(([id]) => id)).size, 3);
    await page.click(".notice button");
    await untilText(page, ".entry", /Lights Out/);
    await press(page, "Lights Out");
    await page.waitForSelector(".goal-question image");
    assert.equal((await storedKeys(page, "pictures")).length, 4);
  });

  test("Back closes a dialog before it leaves a board", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Plumber");
    await press(page, "Size and rules");
    await press(page, "Rows: less");
    await page.waitForSelector(".losses");
    for (const left of [1, 0]) {
      await back(page);
      await page.waitForFunction(
        (left) => document.querySelectorAll("dialog").length === left,
        {},
        left,
      );
    }
    await assertPuzzle(page, example("plumber"));
    await back(page);
    await page.waitForSelector(".gallery");
  });

  test("what was typed in a field and the click that ends it both count", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      dials: { start: "0", goal: 0 },
    });
    await press(page, "Size and rules");
    await (await page.waitForSelector("[name=Positions]")).click({ count: 3 });
    await page.keyboard.type("7");
    await (await page.$("[aria-label='Positions: more']")).click({ delay: 300 });
    await untilText(page, ".notes", /8 positions/);
    await page.type("[name=Title]", "My door");
    await untilText(page, "h1", /My door/);
    await page.reload();
    await untilText(page, "h1", /^My door$/);
    await press(page, "Undo");
    await untilText(page, "h1", /Untitled/);
  });

  test("a drawing that the app saved opens as its puzzle", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Sliding lock");
    await press(page, "Share and save");
    const drawing = await downloaded(page, "Drawing");
    const other = await openApp(await newPage(context, PHONE));
    await choose(other, drawing);
    await assertPuzzle(other, example("lock"));
  });

  test("all boards go to another browser in one file, whole", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await choose(page, picture("net.png"));
    await press(page, "Yes, solve it");
    await step(page, 2);
    await press(page, "All boards");
    await pick(page, "Lights Out");
    await tap(page, 0);
    await press(page, "All boards");
    const file = await downloaded(page, "Save all boards");

    const other = await openApp(await newPage(context, PHONE));
    await choose(other, file);
    await untilText(other, ".notice", /^2 boards restored\.$/);
    await choose(other, file);
    await untilText(other, ".notice", /Already here: 2/);
    await press(other, "Dismiss");
    await press(other, "Net");
    await untilText(other, ".counter", /^Step 3 /);
    await other.waitForSelector(".turns image");
    for (const name of ["All boards", "Lights Out", "Undo"]) await press(other, name);
    await assertPuzzle(other, example("lights-out"));
  });

  test("a file of boards of version 2 opens", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await choose(page, fileURLToPath(new URL("version-2/boards.json", import.meta.url)));
    await press(page, "Dismiss");
    await press(page, "Tür");
    await untilText(page, ".instruction", /Turn r1c2 clockwise twice/);
    for (const name of ["Edit", "Undo"]) await press(page, name);
    await untilText(page, ".summary", /Par 3/);
  });

  test("a board of version 1 keeps its picture", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const text = example("net");
    const origin = { picture: "17", frame: [20, 160, 350, 350], size: [7, 7], text };
    const board = {
      version: 1,
      text,
      title: "Net",
      rules: "",
      changed: 1,
      played: [],
      undo: [],
      redo: [],
      origin,
    };
    await page.evaluate(
      (board, jpeg) => {
        localStorage.setItem("turnwise.board.5-6", board);
        localStorage.setItem("turnwise.picture.17", `data:image/jpeg;base64,${jpeg}`);
      },
      JSON.stringify(board),
      readFileSync(picture("net.jpg"), "base64"),
    );
    await page.reload();
    await (await page.waitForSelector(".entry")).click();
    await press(page, "Solve it");
    await page.waitForSelector(".turns image");
    assert.deepEqual(await storedKeys(page, "boards"), ["5-6"]);
    assert.equal(await page.evaluate("localStorage.length"), 0);
  });

  test("what cannot be kept is said on every screen, and is kept once there is room", async (context) => {
    const page = await openApp(await newPage(context, { width: 320, height: 568 }));
    const fillUp = (stores) =>
      page.evaluate((stores) => {
        window.realPut ??= IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...record) {
          if (stores.includes(this.name)) throw new DOMException("", "QuotaExceededError");
          return window.realPut.apply(this, record);
        };
      }, stores);
    await fillUp(["pictures"]);
    await choose(page, picture("net.png"));
    await untilText(page, ".unkept", /^Not kept: 1 picture\./);
    await fillUp(["pictures", "steps"]);
    await press(page, "All boards");
    await pick(page, "Lights Out");
    await tap(page, 0);
    await untilText(page, ".unkept", /work on .*board/);
    const [warning, ...buttons] = await page.$$eval(".unkept, nav button", (all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    assert.ok(buttons.every(({ top }) => top >= warning.bottom));
    assert.ok(buttons.slice(1).every(({ left }, index) => left >= buttons[index].right));
    await press(page, "All boards");
    await untilText(page, ".kept", /Lights Out.*Net/);
    assert.match(await textOf(page, ".unkept"), /Not kept/);

    await fillUp([]);
    await page.waitForSelector(".unkept", { hidden: true });
    assert.match(await textOf(page, ".kept"), /Lights Out.*Net/);
    await restart(page);
    await press(page, "Net");
    await page.waitForSelector(".guess");
    for (const name of ["All boards", "Lights Out", "Undo"]) await press(page, name);
    await assertPuzzle(page, example("lights-out"));
  });

  test("a damaged file of boards changes nothing", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const whole = readFileSync(new URL("version-2/boards.json", import.meta.url), "utf8");
    for (const text of [whole.slice(0, -9), whole.replaceAll('"verdict"', '"other"')]) {
      writeFileSync(join(folder, "boards.json"), text);
      await choose(page, join(folder, "boards.json"));
      await untilText(page, ".notice", /damaged/);
      await press(page, "Dismiss");
    }
    assert.deepEqual(await storedKeys(page, "boards"), []);
  });

  test("a board that cannot be read is neither removed nor left out of a file unsaid", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pick(page, "Net");
    await press(page, "All boards");
    await page.waitForSelector(".entry");
    await page.evaluate(() => {
      IDBObjectStore.prototype.get = () => {
        throw new DOMException("", "UnknownError");
      };
    });
    await press(page, "Remove Net");
    await untilText(page, ".notice", /Nothing was changed/);
    await downloaded(page, "Save all boards");
    await untilText(page, ".notice", /has only 0/);
    assert.equal((await storedKeys(page, "boards")).length, 1);
  });

  test("a new title, and its undo, keep the place in the answer", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), TWO_DIALS);
    await press(page, "Size and rules");
    await (await page.waitForSelector("[name=Title]")).type("Door");
    for (const name of ["Done", "Solve it", "Step", "Edit", "Undo"]) await press(page, name);
    await untilText(page, "h1", /Untitled/);
    await press(page, "Solve");
    await untilText(page, ".counter", /^Move 2 of 2/);
  });

  test("a change that the database has not yet taken outlasts the page", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), {
      dials: { start: "0 0", goal: 0 },
    });
    // A transaction that never ends keeps all others waiting.
    await page.evaluate(() => {
      indexedDB.open("turnwise").onsuccess = ({ target }) => {
        const boards = target.result.transaction("boards", "readwrite").objectStore("boards");
        const spin = () => (boards.count().onsuccess = spin);
        spin();
      };
    });
    await tap(page, 1);
    await untilText(page, ".summary", /Par 3/);
    await page.reload();
    await untilText(page, ".summary", /Par 3/);
  });
});
