// Bundles the app, and makes web/dist/turnwise.html and web/dist/site/ of it.

import { mkdirSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { BROWSERS, fail, inWeb, packedModule, size } from "./common.js";
import { noticesFor } from "./notices.js";
import { pageOf } from "./page.js";
import { makeSite } from "./site.js";

const MOST_BYTES = 2_000_000;

/**
 * One classic script, the styles that it imports, and the files that went into them.
 * @param {string} entry
 */
async function bundle(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [inWeb(entry)],
    absWorkingDir: inWeb(""),
    outdir: inWeb("dist"),
    metafile: true,
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    loader: { ".svg": "dataurl", ".png": "dataurl" },
    banner: { js: '"use strict";' },
  }).catch(() => fail(`${entry} could not be bundled`));
  const textOf = (/** @type {string} */ ending) =>
    outputFiles.find((file) => file.path.endsWith(ending))?.text.trim() ?? "";
  const script = textOf(".js");
  // esbuild escapes end tags. After this sequence, though, HTML would overlook the real one.
  if (/<!--.*<script/is.test(script)) {
    fail(`${entry} holds "<!--" and then "<script", which cannot stand in a page`);
  }
  return { script, style: textOf(".css"), sources: Object.keys(metafile.inputs) };
}

const main = await bundle("app/main.tsx");
const worker = await bundle("app/worker.ts");
const app = {
  script: main.script,
  style: main.style,
  worker: worker.script,
  module: packedModule(),
  notices: noticesFor([...main.sources, ...worker.sources]),
};
const page = pageOf(app);

const bytes = Buffer.byteLength(page);
if (process.argv.includes("--check-size") && bytes > MOST_BYTES) {
  fail(`the app has ${size(bytes)}, and may have ${size(MOST_BYTES)}`);
}
mkdirSync(inWeb("dist"), { recursive: true });
writeFileSync(inWeb("dist/turnwise.html"), page);
console.log(`web/dist/turnwise.html: ${size(bytes)}`);

await makeSite(app);
