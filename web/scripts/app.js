// Makes web/dist/turnwise.html: the template, with everything that the app needs inside it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { BROWSERS, fail, inWeb, packedModule, size } from "./common.js";
import { noticesFor } from "./notices.js";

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

/** @param {{ script: string, style: string }} allowed */
function policyFor({ script, style }) {
  const hash = (/** @type {string} */ text) =>
    `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
  return [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Fills all placeholders in one pass, so that none is looked for in what was filled in.
 * @param {string} template
 * @param {Record<string, string>} parts
 */
function fill(template, parts) {
  // A hash covers all of an element's text, so these two have to be alone in theirs.
  const expected = [
    ...Object.keys(parts).map((name) => `{${name}}`),
    ">{script}</script>",
    ">{style}</style>",
  ];
  const missing = expected.find((text) => template.split(text).length !== 2);
  if (missing) fail(`app/index.html has to hold ${missing} once`);
  return template.replace(
    /\{(\w+)\}/g,
    (whole, /** @type {string} */ name) => parts[name] ?? whole,
  );
}

const main = await bundle("app/main.ts");
const worker = await bundle("app/worker.ts");
const template = readFileSync(inWeb("app/index.html"), "utf8");
const notices = noticesFor([...main.sources, ...worker.sources]);
const page = fill(template, {
  policy: policyFor(main),
  script: main.script,
  style: main.style,
  worker: worker.script,
  module: packedModule(),
  notices: notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
});

const bytes = Buffer.byteLength(page);
if (process.argv.includes("--check-size") && bytes > MOST_BYTES) {
  fail(`the app has ${size(bytes)}, and may have ${size(MOST_BYTES)}`);
}
mkdirSync(inWeb("dist"), { recursive: true });
writeFileSync(inWeb("dist/turnwise.html"), page);
console.log(`web/dist/turnwise.html: ${size(bytes)}`);
