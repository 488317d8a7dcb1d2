// Gathers the notices of the crates that are compiled into the module.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { inWeb } from "./common.js";
import { CRATE_NOTICES, licenceTexts } from "./notices.js";

/** @typedef {import("./notices.js").Notice} Notice */

/**
 * As `cargo metadata` has it. The workspace's own crates have no source.
 * @typedef {object} Crate
 * @property {string} name
 * @property {string} version
 * @property {string | null} source
 * @property {string} license
 * @property {string[]} authors
 * @property {string} manifest_path
 */

const TARGET = "wasm32-unknown-unknown";

/**
 * @param {string} program
 * @param {string} words
 */
function outputOf(program, words) {
  return execFileSync(program, words.split(" "), {
    cwd: inWeb(""),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

/** @returns {Crate[]} */
function cratesInModule() {
  // The metadata joins the features of the whole workspace, so only the tree tells what is linked.
  const edges = "--edges normal,no-proc-macro --prefix none";
  const tree = outputOf(
    "cargo",
    `tree --locked --package turnwise-web --target ${TARGET} ${edges}`,
  );
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = `metadata --locked --format-version 1 --filter-platform ${TARGET}`;
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(outputOf("cargo", metadata));
  return packages.filter(
    ({ name, version, source }) => source && linked.has(`${name} v${version}`),
  );
}

/**
 * @param {Crate} crate
 * @returns {Notice}
 */
function noticeOf({ name, version, license, authors, manifest_path: manifest }) {
  return {
    name: `${name} ${version}`,
    licence: license,
    authors: authors.map((author) => author.replace(/ <.*>/, "")),
    texts: licenceTexts(dirname(manifest), license),
  };
}

/**
 * Cargo does not list the standard library, nor the allocator and the tables of characters in it.
 * @returns {Notice}
 */
function standardLibrary() {
  const sysroot = outputOf("rustc", "--print sysroot").trim();
  // A Linux distribution's Rust may keep this text elsewhere.
  const unicode = join(sysroot, "share/doc/rust/licenses/Unicode-3.0.txt");
  const files = [inWeb("../LICENSE-APACHE"), unicode].filter(existsSync);
  return {
    name: "The Rust standard library",
    licence: "(MIT OR Apache-2.0) AND Unicode-3.0",
    authors: ["The Rust Project Developers", "Alex Crichton", "Unicode, Inc."],
    texts: files.map((file) => readFileSync(file, "utf8").trim()),
  };
}

const notices = [...cratesInModule().map(noticeOf), standardLibrary()];
writeFileSync(CRATE_NOTICES, JSON.stringify(notices));
