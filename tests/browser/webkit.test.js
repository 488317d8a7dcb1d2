// The hosted app and a rendered page in WebKit, the engine of every browser on an iPhone.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { example, folder, turnwise } from "./program.js";
import { startHost } from "./site-host.js";
import * as user from "./site-user.js";
import { inWebKit, takeFaults, watched } from "./webkit.js";

const parOf = (puzzle) => JSON.parse(turnwise(["solve", "--json"], puzzle)).length;

const fitsWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

inWebKit((newPage) => {
  async function visit(context, fragment = "") {
    const host = await startHost(context);
    host.files.set("index.html", watched(host.files.get("index.html")));
    const page = await newPage(context);
    await page.goto(host.address + fragment);
    return { host, page };
  }

  test("a game from the gallery is solved and stepped, and a reload keeps the step", async (context) => {
    const { page } = await visit(context);
    await user.untilGallery(page, "Lights Out");
    assert.ok(await fitsWidth(page));
    await user.pick(page, "Lights Out");
    await user.solve(page);
    await user.untilProven(page, parOf(example("lights-out")));
    await user.step(page);
    await user.untilStep(page, 2);
    assert.ok(await fitsWidth(page));
    await page.reload();
    await user.untilStep(page, 2);
  });

  test("a tap edits, and the board is still there after a reload", async (context) => {
    const { page } = await visit(context);
    const sample = example("lights-out");
    const edited = sample.replace(". x x x .", ". x x x x").replace("x . x . x", "x . x . .");
    await user.pick(page, "Lights Out");
    await user.untilPar(page, parOf(sample));
    await user.tap(page, 4);
    await user.tap(page, 24);
    await user.untilPar(page, parOf(edited));
    await page.reload();
    await user.untilPar(page, parOf(edited));
  });

  test("a screenshot is read and solved", async (context) => {
    const { page } = await visit(context);
    await user.untilGallery(page, "Net");
    await user.choosePicture(page, fileURLToPath(new URL("../pictures/net.png", import.meta.url)));
    await user.untilSummary(page, /7×7/);
    await user.acceptReading(page);
    await user.untilProven(page, parOf(example("net")));
  });

  test("a link opens, and so does another with the host gone", async (context) => {
    const { host, page } = await visit(context, user.fragmentOf(example("net")));
    await user.untilBoard(page);
    assert.equal(await user.countTiles(page), 49);
    await user.untilKept(page);
    assert.deepEqual(host.missed, []);
    host.stop();
    await page.goto(`${host.address}?from=chat${user.fragmentOf(example("lights-out"))}`);
    await user.untilBoard(page);
    assert.equal(await user.countTiles(page), 25);
  });

  test("a rendered page is stepped", async (context) => {
    const file = join(folder, "page.html");
    turnwise(["render", "-o", file], example("rocket"));
    writeFileSync(file, watched(readFileSync(file)));
    const page = await newPage(context);
    await page.goto(pathToFileURL(file).href);
    await user.untilStep(page, 1);
    await user.step(page);
    await user.untilStep(page, 2);
    assert.ok(await fitsWidth(page));
  });

  test("a script's error would not go unseen", async (context) => {
    const { host, page } = await visit(context);
    host.files.set("slip.html", watched('<meta charset="utf-8"><script>slip()</script>'));
    await page.goto(`${host.address}slip.html`);
    assert.match(await takeFaults(page), /slip/);
  });
});
