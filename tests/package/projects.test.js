// The package in a user's project: under TypeScript, in a page, and as the manual shows it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { buildSync } from "esbuild";

import { untilText } from "../browser/app-page.js";
import { inEachBrowser, PHONE, press, textOf } from "../browser/browsers.js";
import { assertNoticesOfModule } from "../browser/notices.js";
import { example } from "../browser/program.js";
import { ENDLESS, inCheckout, inProject, installed, save } from "./installed.js";

/**
 * A page's first script, and what the comment at its end says that it prints.
 * @param {string} path
 */
function shownIn(path) {
  const [, script] = readFileSync(path, "utf8").match(/```js\n(.*?)\n```/s);
  return { script, output: script.split("// ").at(-1) };
}

/** As a script element, with all that it imports from the project. */
function bundled(name, source) {
  const options = { entryPoints: [save(name, source)], bundle: true, format: "esm", write: false };
  return `<script type="module">${buildSync(options).outputFiles[0].text}</script>`;
}

const manual = shownIn(inCheckout("docs/javascript.md"));

test("the manual's five lines and the README's example print what they show", () => {
  assert.equal(manual.script.split("\n").length, 5);
  for (const { script, output } of [
    manual,
    shownIn(inProject("node_modules/turnwise/README.md")),
  ]) {
    assert.equal(
      execFileSync(process.execPath, [save("shown.js", script)], { encoding: "utf8" }),
      `${output}\n`,
    );
  }
});

test("the package has the notices of the crates inside it, and of no others", () => {
  const notices = readFileSync(inProject("node_modules/turnwise/THIRD-PARTY-NOTICES.txt"), "utf8");
  assertNoticesOfModule(notices);
  assert.doesNotMatch(notices, /^- dequal /m);
});

test("the types fit real replies under strict TypeScript, and refuse misuse", async () => {
  const lock = example("lock");
  const stuck = { dials: { positions: 2, start: "1 0", goal: 0 }, links: { pattern: "cross" } };
  const types = {
    solve: "SolveReply",
    hint: "HintReply",
    check: "CheckReply",
    analyze: "AnalyzeReply",
    apply: "ApplyReply",
  };
  const lines = [
    'import * as turnwise from "turnwise";',
    'import * as worker from "turnwise/worker";',
  ];
  for (const [command, type] of Object.entries(types)) {
    const replies = [await installed[command](lock), await installed[command](stuck)];
    lines.push(`export const ${command}: turnwise.${type}[] = ${JSON.stringify(replies)};`);
  }
  const files = readdirSync(inCheckout("examples")).map((name) =>
    example(name.replace(".toml", "")),
  );
  for (const arrays of [false, true]) {
    const puzzles = await Promise.all(
      files.map((text) => installed.convert(text, "json", { arrays })),
    );
    lines.push(`export const with${arrays}: turnwise.Puzzle[] = [${puzzles}];`);
  }
  const misuses = [
    "turnwise.solve({ pipe: { tile: 42 } })",
    "turnwise.solve({ pipes: { tiles: 42 } })",
    "turnwise.solve({})",
    'turnwise.solve({ pipes: { tiles: "R L" }, dials: { start: "1", goal: 0 } })',
    'turnwise.solve({ pipes: { tiles: "R L", rule: "loop" } })',
    'turnwise.generate("pipes", { seed: 1, sizes: "5x5" })',
    '(await turnwise.generate("pipes", { seed: 1 }))[0].par',
    'worker.solve("", { signal: true })',
  ];
  lines.push(
    ...misuses.map((misuse) => `// @ts-expect-error\n${misuse};`),
    'export const par: number | null = (await worker.generate("pipes", { labels: true }))[0].par;',
    'await turnwise.solve((await turnwise.generate(null, { like: "net" }))[0]);',
    'await turnwise.solve((await turnwise.apply([[1, 0]], [], { like: "lights-out" })).puzzle);',
    'export const next: string | null = (await turnwise.hint("", ["r1c1"] as const, { timeLimit: 1 })).next;',
    "// @ts-expect-error",
    'await turnwise.check("", "r1c1");',
    "// @ts-expect-error",
    '(await turnwise.solve("")).status === "best";',
  );
  const file = save("game.ts", lines.join("\n"));
  for (const module of ["nodenext", "preserve"]) {
    const flags = [
      "--strict",
      "--noEmit",
      "--target",
      "es2022",
      "--lib",
      "es2022,dom",
      "--module",
      module,
    ];
    const compiler = inCheckout("node_modules/typescript/bin/tsc");
    const { status, stdout } = spawnSync(process.execPath, [compiler, ...flags, file], {
      cwd: inProject(""),
      encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
  }
});

inEachBrowser((_browser, openTab) => {
  /**
   * Opens a page, and gives the first line that it logs.
   * @param {import("node:test").TestContext} context
   * @param {string} html
   */
  async function loggedBy(context, html) {
    const page = await openTab(context);
    const keepsLog = "<script>console.log = (line) => (window.logged = line);</script>";
    await page.goto(
      pathToFileURL(save("game.html", `<!doctype html><meta charset="utf-8">${keepsLog}${html}`))
        .href,
    );
    return (await page.waitForFunction(() => window.logged)).jsonValue();
  }

  test("the manual's five lines run through an import map", async (context) => {
    // A page that is opened as a file may not import other files.
    const address = `data:text/javascript;base64,${readFileSync(inProject("node_modules/turnwise/index.js"), "base64")}`;
    const map = `<script type="importmap">${JSON.stringify({ imports: { turnwise: address } })}</script>`;
    assert.equal(
      await loggedBy(context, `${map}<script type="module">${manual.script}\n</script>`),
      manual.output,
    );
  });

  test("a bundled game gets the replies that Node gets", async (context) => {
    const rocket = example("rocket");
    const moves = ["r1c1"];
    const game = `import { solve, hint, check, analyze } from "turnwise";
      const [rocket, moves] = ${JSON.stringify([rocket, moves])};
      const replies = await Promise.all([solve(rocket), hint(rocket, moves), check(rocket, moves), analyze(rocket)]);
      console.log(JSON.stringify(replies));`;
    const { solve, hint, check, analyze } = installed;
    const expected = await Promise.all([
      solve(rocket),
      hint(rocket, moves),
      check(rocket, moves),
      analyze(rocket),
    ]);
    assert.deepEqual(JSON.parse(await loggedBy(context, bundled("game.js", game))), expected);
  });

  test("a signal ends a search in a worker, and the next one is answered", async (context) => {
    const game = `import { solve } from "turnwise/worker";
      const options = { timeLimit: 0, signal: AbortSignal.timeout(500) };
      const ended = await solve(${JSON.stringify(ENDLESS)}, options).catch((error) => error.name);
      console.log(ended + " " + (await solve("2x1:24")).moves);`;
    assert.equal(await loggedBy(context, bundled("game.js", game)), "TimeoutError r1c1");
  });

  test("the example game is won at par by its hints", async (context) => {
    const source = (name) => readFileSync(inCheckout(`web/example/${name}`), "utf8");
    const script = bundled("example.ts", source("game.ts"));
    const html = source("index.html").replace(/<script.*script>/, () => script);
    const page = await openTab(context, PHONE);
    await page.goto(pathToFileURL(save("example.html", html)).href);
    await untilText(page, "#status", /Moves: 0/);
    const par = Number((await textOf(page, "#status")).match(/Par: (\d+)/)[1]);

    await page.click("[data-tile=r1c1]");
    await untilText(page, "#status", /Moves: 1/);
    await press(page, "Undo");
    for (let played = 0; played < par; played++) {
      await untilText(page, "#status", new RegExp(`Moves: ${played}\\.`));
      await press(page, "Hint");
      await (await page.waitForSelector(".hinted")).click();
    }
    await untilText(page, "#status", new RegExp(`^Solved in ${par}\\.`));
    await press(page, "Next level");
    await untilText(page, "h1", /Level 2/);
    assert.equal((await page.$$("[data-tile]")).length, 16);
  });
});
