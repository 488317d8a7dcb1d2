// Pipes on other tilings, and separate pipes, in the app.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertPuzzle, openPuzzle, tap, untilText } from "./app-page.js";
import { inEachBrowser, PHONE, press } from "./browsers.js";

inEachBrowser((_, newPage) => {
  test("a tap near a side opens it, on an octagon and on the small square beside it", async (context) => {
    const board = (tiles) => ({ shape: "octagonal", pipes: { tiles } });
    const page = await openPuzzle(await newPage(context, PHONE), board("- -\n- -"));
    await tap(page, 0, [42, 42]);
    await tap(page, 1, [-14, -14]);
    await tap(page, 2, [0, -58]);
    await tap(page, 2);
    await assertPuzzle(page, board("SE NW\nNE -"));
  });

  test("the keys are those of the cursor's tile", async (context) => {
    const board = (tiles) => ({ shape: "triangular", pipes: { tiles } });
    const page = await openPuzzle(await newPage(context, PHONE), board("- -"));
    for (const piece of ["NE", "N SW"]) await press(page, piece);
    await assertPuzzle(page, board("NE N+SW"));
  });

  test("two taps make a cross a bridge", async (context) => {
    const page = await openPuzzle(await newPage(context, PHONE), { pipes: { tiles: "LURD R" } });
    for (const name of ["More", "Bridges"]) await press(page, name);
    for (const right of [-40, 40]) await tap(page, 0, [right, 0]);
    await assertPuzzle(page, { pipes: { tiles: "LR/UD R" } });
  });

  test("a route shows which pipe of a tile it takes, after that has turned", async (context) => {
    const pipes = { tiles: "LU/RD", rule: "path", terminals: "r1c1L r1c1D" };
    const page = await openPuzzle(await newPage(context, PHONE), { pipes });
    await press(page, "Play");
    await untilText(page, ".score", /par 1/);
    await tap(page, 0);
    const spare = await page.waitForSelector(".solved .strand.spare");
    // The bend that began as LU has turned to UR, which the water does not come to.
    assert.equal(await spare.evaluate((strand) => strand.dataset.sides), "3");
    assert.equal((await page.$$(".solved .strand:not(.spare)")).length, 1);
  });
});
