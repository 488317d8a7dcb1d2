// The package as a user has it: web/dist/turnwise.tgz, installed in a project outside the checkout.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { folder } from "../browser/program.js";

/** @param {string} path */
export const inCheckout = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} path */
export const inProject = (path) => join(folder, path);

/**
 * Adds a file to the project, and gives its path.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  writeFileSync(inProject(name), text);
  return inProject(name);
}

const archive = inCheckout("web/dist/turnwise.tgz");
assert.ok(existsSync(archive), "there is no package to test. Run web/build first");
save("package.json", JSON.stringify({ private: true, type: "module" }));
execFileSync(
  "npm",
  ["install", "--prefix", folder, "--offline", "--no-audit", "--no-fund", archive],
  { cwd: folder },
);

export const installed = await import(
  pathToFileURL(save("imports.js", 'export * from "turnwise";')).href
);

export const inWorker = await import(
  pathToFileURL(save("worker-imports.js", 'export * from "turnwise/worker";')).href
);

/** No search finishes it. */
export const ENDLESS = {
  dials: { positions: 2, start: `${"1".repeat(95)}\n`.repeat(95), goal: 0 },
  links: { pattern: "cross" },
};
