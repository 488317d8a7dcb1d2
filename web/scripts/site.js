// Makes web/dist/site/: the app for a static host, which installs to a home screen and works offline.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

import { BROWSERS, fail, inWeb, size } from "./common.js";
import { filledIcon, plainIcon } from "./icons.js";
import { pageOf, TEMPLATE } from "./page.js";

/** @typedef {Record<string, string | Buffer>} Files */

const MANIFEST = "manifest.json";
const APPLE_ICON = "icon-180.png";

/** A mask may cut off a tenth on each side. */
const MASK_MARGIN = 0.1;

const ICONS = [
  { src: "icon-192.png", side: 192, purpose: "any" },
  { src: "icon-512.png", side: 512, purpose: "any" },
  { src: "icon-maskable-512.png", side: 512, purpose: "maskable" },
];

/** The colour behind the app, which the system's bars take on. */
function paperColours() {
  const theme = readFileSync(inWeb("../src/render/player/theme.css"), "utf8");
  const [light, dark] = theme.match(/(?<=--paper: )#\w+/g) ?? [];
  return light && dark ? { light, dark } : fail("theme.css has to hold a light and a dark --paper");
}

/** It has no `id`, which would be read from the host's root. The start's address then serves as one. */
function manifest() {
  return {
    name: "Turnwise",
    description: /<meta name="description" content="([^"]+)"/.exec(TEMPLATE)?.[1],
    lang: "en",
    start_url: "./",
    scope: "./",
    display: "standalone",
    theme_color: paperColours().light,
    background_color: paperColours().light,
    icons: ICONS.map(({ src, side, purpose }) => ({
      src,
      sizes: `${side}x${side}`,
      type: "image/png",
      purpose,
    })),
  };
}

async function filesBesideThePage() {
  /** @type {Files} */
  const files = {
    [MANIFEST]: `${JSON.stringify(manifest(), null, 2)}\n`,
    [APPLE_ICON]: await filledIcon(180),
  };
  for (const { src, side, purpose } of ICONS) {
    files[src] = await (purpose === "maskable" ? filledIcon(side, MASK_MARGIN) : plainIcon(side));
  }
  return files;
}

/** @param {string} release */
const tagsFor = (release) => [
  `<meta name="release" content="${release}">`,
  ...Object.entries(paperColours()).map(
    ([scheme, colour]) =>
      `<meta name="theme-color" content="${colour}" media="(prefers-color-scheme: ${scheme})">`,
  ),
  `<link rel="manifest" href="${MANIFEST}">`,
  `<link rel="apple-touch-icon" href="${APPLE_ICON}">`,
];

/**
 * @param {string} entry
 * @param {Record<string, string>} [define]
 */
async function compile(entry, define) {
  const { outputFiles } = await build({
    entryPoints: [inWeb(entry)],
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    target: BROWSERS,
    define,
  }).catch(() => fail(`${entry} could not be bundled`));
  return outputFiles[0].text.trim();
}

/**
 * @param {import("./page.js").App} app
 * @param {Files} others
 * @param {string} release
 * @returns {Promise<Files>}
 */
async function siteOf(app, others, release) {
  const script = await compile("site/register.ts");
  return {
    ...others,
    "index.html": pageOf(app, { tags: tagsFor(release), script }),
    "service-worker.js": await compile("site/worker/offline.ts", {
      RELEASE: JSON.stringify(release),
      FILES: JSON.stringify(Object.keys(others)),
    }),
  };
}

/** @param {import("./page.js").App} app */
export async function makeSite(app) {
  const others = await filesBesideThePage();
  // A release is named after all that it holds, but for that name.
  const unnamed = JSON.stringify(await siteOf(app, others, ""));
  const release = createHash("sha256").update(unnamed).digest("hex").slice(0, 16);

  rmSync(inWeb("dist/site"), { recursive: true, force: true });
  mkdirSync(inWeb("dist/site"), { recursive: true });
  let bytes = 0;
  for (const [name, content] of Object.entries(await siteOf(app, others, release))) {
    writeFileSync(inWeb(`dist/site/${name}`), content);
    bytes += Buffer.byteLength(content);
  }
  console.log(`web/dist/site/: ${size(bytes)}`);
}
