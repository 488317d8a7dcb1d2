// The licence notices of other people's code in the app and the package, from that code's own files.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { fail, inWeb } from "./common.js";

/**
 * @typedef {object} Notice
 * @property {string} name with its version
 * @property {string} licence as an SPDX expression
 * @property {string[]} authors
 * @property {string[]} texts its licences and copyright lines
 */

/** Where `crates.js` leaves the notices of the module. */
export const CRATE_NOTICES = inWeb("generated/crates.json");

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const NPM_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RULE = "-".repeat(32);

/**
 * @param {string} folder of a crate or an npm package
 * @param {string} licence
 * @returns {string[]}
 */
export function licenceTexts(folder, licence) {
  const files = readdirSync(folder).filter((file) => LICENCE_FILE.test(file));
  if (files.length === 0) fail(`${folder} has no licence file`);
  // Of a choice between the two we take MIT, whose text is a tenth as long.
  const offersChoice = /MIT OR Apache|Apache-2\.0 OR MIT/.test(licence);
  const takesMit = offersChoice && files.includes("LICENSE-MIT");
  const needed = files.filter((file) => !(takesMit && file === "LICENSE-APACHE"));
  return needed.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
}

/**
 * @param {string} folder
 * @returns {Notice}
 */
function npmNotice(folder) {
  const manifest = readFileSync(join(folder, "package.json"), "utf8");
  const { name, version, license, author } = JSON.parse(manifest);
  return {
    name: `${name} ${version}`,
    licence: license,
    authors: author ? [author.name ?? author] : [],
    texts: licenceTexts(folder, license),
  };
}

/**
 * Each text once, below the names of all that have it.
 * @param {Notice[]} notices
 * @returns {string[]}
 */
function sharedTexts(notices) {
  /** @type {Map<string, string[]>} */
  const namesByText = new Map();
  for (const { name, texts } of notices) {
    for (const text of texts) namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
  }
  return [...namesByText].map(([text, names]) => [RULE, ...names, RULE, "", text].join("\n"));
}

/** @param {Notice} notice */
function summaryOf({ name, licence, authors }) {
  const credit = authors.length > 0 ? `, by ${authors.join(", ")}` : "";
  return `- ${name} (${licence})${credit}`;
}

/**
 * The notices of the module, and of the npm packages among the files that were bundled.
 * @param {string[]} bundled paths from web/
 * @returns {string}
 */
export function noticesFor(bundled) {
  /** @type {Notice[]} */
  const crates = JSON.parse(readFileSync(CRATE_NOTICES, "utf8"));
  const folders = new Set(bundled.flatMap((path) => NPM_FOLDER.exec(path)?.[0] ?? []));
  return textOf([...crates, ...[...folders].sort().map(inWeb).map(npmNotice)]);
}

/** @param {Notice[]} notices */
export function textOf(notices) {
  const paragraphs = [
    "Turnwise holds this code by other people. Their licences follow the list.",
    notices.map(summaryOf).join("\n"),
    ...sharedTexts(notices),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
