// The app's links and stored boards, and what it does when things go wrong. Add to version-1/, but change
// nothing in it: every later release has to open it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { openApp, openPuzzle, pick, puzzleText, tap, untilText } from "./app-page.js";
import { inEachBrowser, press, textOf } from "./browsers.js";

const saved = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8").trim();
const fragmentOf = (text) => `#p1.${deflateSync(text).toString("base64url")}`;
const follow = (page, fragment) => page.evaluate((hash) => (location.hash = hash), fragment);

inEachBrowser((_, newPage) => {
  test("a link of version 1 opens", async (context) => {
    const page = await openApp(await newPage(context), saved("link.txt"));
    assert.equal(await textOf(page, "h1"), "Tür");
    await untilText(page, ".score", /par 4/);
  });

  test("a stored board of version 1 opens whole, and one of a later version is left alone", async (context) => {
    const page = await openApp(await newPage(context));
    const later = ["turnwise.board.3-4", '{"version":99}'];
    await page.evaluate(
      (entries) => entries.forEach((entry) => localStorage.setItem(...entry)),
      [...Object.entries(JSON.parse(saved("storage.json"))), later],
    );
    await page.reload();
    await untilText(page, ".kept", /1 board cannot be read/);
    assert.equal(await page.evaluate(() => localStorage.getItem("turnwise.board.1-2")), null);
    await page.reload();
    await untilText(page, ".entry", /^TürAt step 2 of 3/);
    await page.click(".entry");
    await untilText(page, ".instruction", /Turn r1c2 clockwise twice/);
    await press(page, "Play");
    await untilText(page, ".score", /1 move/);
    await press(page, "Edit");
    assert.equal(await puzzleText(page), "[dials");
    await press(page, "Undo");
    await untilText(page, ".summary", /Par 3/);
    assert.equal(await page.evaluate((key) => localStorage.getItem(key), later[0]), later[1]);
  });

  test("a reload, Back and another's link lose nothing", async (context) => {
    const page = await openApp(await newPage(context));
    await pick(page, "Rows and columns");
    await tap(page, 1);
    await press(page, "Solve it");
    await press(page, "Step");
    const counter = await textOf(page, ".counter");
    await page.reload();
    await untilText(page, ".counter", new RegExp(counter));
    await follow(page, saved("link.txt"));
    await untilText(page, "h1", /Tür/);
    await page.evaluate(() => history.back());
    await untilText(page, ".counter", new RegExp(counter));
    await press(page, "Edit");
    assert.match(await puzzleText(page), /x x \. x/);
  });

  test("two tabs on one board both keep their work", async (context) => {
    const page = await openApp(await newPage(context), saved("link.txt"));
    const other = await openApp(await page.browserContext().newPage(), saved("link.txt"));
    await press(other, "Edit");
    await other.waitForSelector(".editor .turns");
    await tap(other, 0);
    const edited = await puzzleText(other);
    await page.bringToFront();
    await tap(page, 0);
    await untilText(page, ".score", /1 move/);
    await page.reload();
    await untilText(page, ".score", /1 move/);
    await other.bringToFront();
    await other.reload();
    assert.equal(await puzzleText(other), edited);
  });

  test("a shared link holds the puzzle, and its words stay text", async (context) => {
    const title = "<img src=x onerror=alert(1)>";
    const symbol = "</text><script>alert(1)</script>";
    const page = await openPuzzle(await newPage(context), {
      title,
      dials: { symbols: `${symbol} b c`, start: symbol, goal: "b" },
    });
    await press(page, "Share and save");
    const link = await (await page.waitForSelector("[name=Link]")).evaluate((input) => input.value);
    const other = await openApp(await newPage(context), new URL(link).hash);
    assert.deepEqual([await textOf(other, "h1"), await textOf(other, ".value")], [title, symbol]);
    assert.match(
      await other.$eval("[http-equiv]", (meta) => meta.content),
      /^default-src 'none'; script-src 'sha256-/,
    );
  });

  test("a link that is damaged, huge or too new gets a message", async (context) => {
    const page = await openApp(await newPage(context));
    for (const [fragment, message] of [
      [saved("link.txt").slice(0, -9), /damaged/],
      [fragmentOf(" ".repeat(50_000_000)), /at most 2 MB/],
      ["#p2.AAAA", /newer Turnwise/],
      [fragmentOf("[dials]\nstart = 'x'\ngoal = 0"), /line 2/],
    ]) {
      await follow(page, fragment);
      await untilText(page, ".notice", message);
      await page.waitForSelector(".gallery");
    }
  });

  test("a worker that dies gets a message, and the next one works", async (context) => {
    const page = await openApp(await newPage(context));
    await pick(page, "Net");
    await page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message) {
        if (message.name !== "solveInWords") return postMessage.call(this, message);
        Worker.prototype.postMessage = postMessage;
        setTimeout(() => this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" })));
      };
    });
    await press(page, "Solve it");
    await untilText(page, ".verdict", /The solver stopped \(out of memory\)/);
    await press(page, "Keep going");
    await untilText(page, ".verdict", /Optimal/);
  });
});
