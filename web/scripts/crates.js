// Gathers the notices of the crates that are compiled into the module.
//
// Given the name of another package of the workspace, it prints those of a build for this machine.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { inWeb } from "./common.js";
import { CRATE_NOTICES, licenceTexts, textOf } from "./notices.js";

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

/**
 * @param {string} crate
 * @param {string} target
 * @returns {Crate[]}
 */
function cratesIn(crate, target) {
  // The metadata joins the features of the whole workspace, so only the tree tells what is linked.
  const edges = "--edges normal,no-proc-macro --prefix none";
  const tree = outputOf("cargo", `tree --locked --package ${crate} --target ${target} ${edges}`);
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const metadata = `metadata --locked --format-version 1 --filter-platform ${target}`;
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

/**
 * @param {string} crate
 * @param {string} target
 */
const noticesOf = (crate, target) => [...cratesIn(crate, target).map(noticeOf), standardLibrary()];

const [native] = process.argv.slice(2);
if (native === undefined) {
  writeFileSync(CRATE_NOTICES, JSON.stringify(noticesOf("turnwise-web", "wasm32-unknown-unknown")));
} else {
  const host = outputOf("rustc", "--print host-tuple").trim();
  process.stdout.write(textOf(noticesOf(native, host)));
}
