// The app with a screenshot: reading it, putting the reading right, and following the answer on it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import {
  choose,
  openApp,
  puzzleText,
  restart,
  seriousFindings,
  tap,
  untilText,
} from "./app-page.js";
import { inEachBrowser, assertInView, PHONE, press, textOf } from "./browsers.js";
import { example, folder, turnwise } from "./program.js";

const picture = (name) => fileURLToPath(new URL(`../pictures/${name}`, import.meta.url));
const asJson = (puzzle) => JSON.parse(turnwise(["convert", "--to", "json"], puzzle));

async function read(page, name) {
  await choose(await openApp(page), picture(name));
  await page.waitForSelector(".confirm .guess");
  return page;
}

const chosenLooks = (page) =>
  page.$$eval(".goal-question [aria-pressed=true]", (buttons) =>
    buttons.map((button) => button.textContent),
  );

async function chooseLook(page, name) {
  await press(page, name);
  await page.waitForFunction(
    (name) => document.querySelector(".goal-question [aria-pressed=true]")?.textContent === name,
    {},
    name,
  );
}

/** The lights of `lights-out.png` with the first switched by a tap, for the goal "Dark" and for "Bright". */
function mendedLights() {
  const toDark = asJson(example("lights-out")).dials.start.replace(".", "x");
  return { toDark, toBright: toDark.replace(/[.x]/g, (light) => (light === "x" ? "." : "x")) };
}

/** Opens the picture on show again, as the app of version 1 kept it, with these notes. */
async function reopenWith(page, name) {
  const notes = readFileSync(new URL(`version-1/${name}`, import.meta.url), "utf8");
  await page.evaluate(async (notes) => {
    const image = new Image();
    image.src = document.querySelector("image").getAttribute("href");
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), {
      width: image.width,
      height: image.height,
    });
    canvas.getContext("2d").drawImage(image, 0, 0);
    const id = Date.now() + 1000;
    localStorage.setItem(`turnwise.picture.${id}`, canvas.toDataURL("image/jpeg", 0.9));
    localStorage.setItem(`turnwise.picture-notes.${id}`, notes);
  }, notes);
  await restart(page);
  await page.click(".entry");
  await page.waitForSelector(".goal-question image");
}

/** Pastes a picture of 5×5 dark lights. */
async function pasteLightsAlike(page) {
  await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 320, height: 320 });
    const pen = canvas.getContext("2d");
    pen.fillRect(0, 0, 320, 320);
    pen.fillStyle = "#304060";
    for (let place = 0; place < 25; place++) {
      pen.fillRect(38 + 50 * (place % 5), 38 + 50 * Math.floor(place / 5), 44, 44);
    }
    const blob = await new Promise((resolve) => canvas.toBlob(resolve));
    const data = new DataTransfer();
    data.items.add(new File([blob], "alike.png", { type: "image/png" }));
    dispatchEvent(Object.assign(new Event("paste"), { clipboardData: data }));
  });
  await page.waitForSelector(".goal-question image");
}

async function confirmed(page) {
  await press(page, "Edit");
  await page.waitForSelector(".editor .turns");
  return asJson(await puzzleText(page));
}

/** The box around the board, and a tile's pitch on the screen. Lengths but that are in tiles of `net.png`. */
const frameOf = (page) =>
  page.evaluate(() => {
    const [image, frame] = [".crop img", ".frame"].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    const pitch = (image.width * 50) / 390;
    return { pitch, width: frame.width / pitch, height: frame.height / pitch };
  });

async function drag(page, corner, [right, down]) {
  const { pitch } = await frameOf(page);
  const { x, y, width, height } = await (await page.$(`[aria-label='${corner}']`)).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + right * pitch, y + height / 2 + down * pitch, { steps: 3 });
  await page.mouse.up();
}

inEachBrowser((browser, newPage) => {
  test("pipes are read, confirmed, and solved on the picture, which outlasts a reload", async (context) => {
    const page = await read(await newPage(context, PHONE), "net.jpg");
    assert.equal(await textOf(page, ".summary"), "7×7, no doubtful tile");
    await assertInView(page, ".actions");
    assert.deepEqual(await seriousFindings(page), []);
    await press(page, "Yes, solve it");
    const { length } = JSON.parse(turnwise(["solve", "--json"], example("net")));
    await untilText(page, ".verdict", new RegExp(`Optimal: ${length} moves`));
    await page.reload();
    await page.waitForSelector(".turns image");
    await press(page, "On my picture");
    await page.waitForSelector(".turns image", { hidden: true });
  });

  test("a mended tile stays mended, and the reading is never repaired", async (context) => {
    const page = await read(await newPage(context, PHONE), "net.png");
    await tap(page, 1);
    await press(page, "Up");
    await untilText(page, ".heading", /Unsolvable as read/);
    await page.reload();
    await (await page.waitForSelector("input[name=Wraps]")).click();
    const expected = asJson(
      example("net").replace("R    RD", "R U").replace("[pipes]", "[pipes]\nwrap = true"),
    );
    assert.deepEqual(await confirmed(page), expected);
  });

  test("lights are not opened until one of two tiles from the picture is chosen as the goal", async (context) => {
    const page = await read(await newPage(context, PHONE), "lights-out.png");
    assert.deepEqual(await chosenLooks(page), []);
    assert.equal(await page.$(".actions button:enabled"), null);
    const cutOuts = await page.$$eval(".goal-question svg svg", (tiles) =>
      tiles.map((tile) => tile.getAttribute("viewBox")),
    );
    const onBoard = (place) =>
      page.$eval(`[data-place="${place}"] > svg`, (tile) => tile.getAttribute("viewBox"));
    assert.deepEqual(cutOuts, [await onBoard(0), await onBoard(1)]);
    await assertInView(page, ".actions");
    assert.deepEqual(await seriousFindings(page), []);
    await tap(page, 0);
    await chooseLook(page, "Dark");
    assert.deepEqual(await confirmed(page), asJson(example("lights-out")));
  });

  test("a light that is switched by a tap stays so under the other goal", async (context) => {
    const page = await read(await newPage(context, PHONE), "lights-out.png");
    await chooseLook(page, "Dark");
    await tap(page, 0);
    await chooseLook(page, "Bright");
    await page.reload();
    assert.equal((await confirmed(page)).dials.start, mendedLights().toBright);
  });

  test("lights that are all alike offer their own look and the other", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pasteLightsAlike(page);
    await chooseLook(page, "The other");
    assert.equal((await page.$$(".goal-question image")).length, 1);
    assert.match((await confirmed(page)).dials.start, /^(x\s*){25}$/);
  });

  test("lights of version 1 open as they were mended, and ask for the goal", async (context) => {
    const page = await read(await newPage(context, PHONE), "lights-out.png");
    await reopenWith(page, "lights-mended.json");
    assert.deepEqual(await chosenLooks(page), []);
    await chooseLook(page, "Dark");
    assert.equal((await confirmed(page)).dials.start, mendedLights().toDark);
  });

  test("lights of version 1 that were swapped have to end bright", async (context) => {
    const page = await read(await newPage(context, PHONE), "lights-out.png");
    await reopenWith(page, "lights-swapped.json");
    assert.deepEqual(await chosenLooks(page), ["Bright"]);
    assert.equal((await confirmed(page)).dials.start, mendedLights().toBright);
  });

  test("lights of version 1 that are all alike are read anew", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pasteLightsAlike(page);
    await reopenWith(page, "lights-alike.json");
    await chooseLook(page, "The other");
    assert.match((await confirmed(page)).dials.start, /^(x\s*){25}$/);
  });

  test("lights of version 1 that looked alike keep what was tapped in", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await pasteLightsAlike(page);
    await reopenWith(page, "lights-alike-mended.json");
    await chooseLook(page, "The other");
    assert.match((await confirmed(page)).dials.start, /^(x \. x \. x|\. x \. x \.)/);
  });

  test("the box is dragged by whole tiles, snaps, and has steppers", async (context) => {
    const page = await read(await newPage(context, PHONE), "net.png");
    await press(page, "Box");
    assert.deepEqual(await seriousFindings(page), []);
    await drag(page, "Lower right corner", [-1.15, -1.9]);
    await untilText(page, ".heading", /5×6.*Unsolvable/);
    const { width, height } = await frameOf(page);
    assert.ok(Math.abs(width - 6) < 0.05 && Math.abs(height - 5) < 0.05, `${width} by ${height}`);
    await page.click("input[name='Keep tile size']");
    await press(page, "Rows: more");
    await untilText(page, ".heading", /6×6.*Unsolvable/);
    await drag(page, "Lower left corner", [0, 6 - (await frameOf(page)).height]);
    const rowsOf = ({ pipes }) =>
      pipes.tiles
        .trim()
        .split("\n")
        .map((row) => row.split(/ +/));
    const whole = rowsOf(asJson(example("net")));
    assert.deepEqual(
      rowsOf(await confirmed(page)),
      whole.slice(0, 6).map((row) => row.slice(0, 6)),
    );
  });

  test("a stepper or a key takes a whole row off a box that was found, and that can be undone", async (context) => {
    const page = await read(await newPage(context, PHONE), "net.png");
    await press(page, "Box");
    await page.focus("[aria-label='Lower right corner']");
    await page.keyboard.press("ArrowLeft");
    await untilText(page, ".summary", /7×6, no doubt/);
    await press(page, "Rows: less");
    await untilText(page, ".summary", /6×6, no doubt/);
    await press(page, "Columns: more");
    await untilText(page, ".summary", /6×7, no doubt/);
    await press(page, "Columns: more");
    await untilText(page, ".notice", /no room/);
    await press(page, "Dismiss");
    await press(page, "Undo");
    await untilText(page, ".summary", /6×6/);
    await press(page, "Columns: more");
    await untilText(page, ".summary", /6×7, no doubt/);
    assert.ok(Math.abs((await frameOf(page)).height - 6) < 0.05);
  });

  test("a tile that is edited afterwards is drawn, and not pictured", async (context) => {
    const page = await read(await newPage(context, PHONE), "net.png");
    await confirmed(page);
    await tap(page, 0);
    await press(page, "Solve it");
    await page.waitForSelector(".turns image");
    assert.equal((await page.$$(".turns image")).length, 48);
  });

  test("a pasted picture with no board says so", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    await page.evaluate(async () => {
      const blob = await new Promise((resolve) =>
        Object.assign(document.createElement("canvas"), { width: 300, height: 300 }).toBlob(
          resolve,
        ),
      );
      const data = new DataTransfer();
      data.items.add(new File([blob], "blank.png", { type: "image/png" }));
      dispatchEvent(Object.assign(new Event("paste"), { clipboardData: data }));
    });
    await untilText(page, ".heading", /no board was found/);
  });

  test("a picture that is cut short or too large is refused", async (context) => {
    const page = await openApp(await newPage(context, PHONE));
    const png = readFileSync(picture("net.png"));
    const jpeg = readFileSync(picture("net.jpg"));
    const vast = Buffer.from(jpeg);
    vast.writeUInt32BE(9000 * 0x10001, vast.indexOf(Buffer.from([0xff, 0xc0])) + 5);
    const cases = [
      ["cut.png", png.subarray(0, png.length / 2), /damaged/],
      ["cut.jpg", jpeg.subarray(0, jpeg.length / 2), /damaged/],
      ["vast.jpg", vast, /40 million/],
    ];
    for (const [name, bytes, cause] of cases) {
      writeFileSync(join(folder, name), bytes);
      await choose(page, join(folder, name));
      await untilText(page, ".notice.bad", cause);
      await press(page, "Dismiss");
    }
  });
});
