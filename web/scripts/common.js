// What the app's build and the package's share.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { encode } from "../base85.js";

/** Browsers of 2023, the first that all had SIMD and DecompressionStream. */
export const BROWSERS = ["chrome111", "firefox114", "safari16.4"];

/** @param {string} path from web/ */
export const inWeb = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The module as `loadEngine` takes it. */
export const packedModule = () => encode(readFileSync(inWeb("generated/bindings_bg.wasm.gz")));

/** @param {number} bytes */
export const size = (bytes) => `${bytes.toLocaleString("en")} bytes`;

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`web/build: ${message}`);
  process.exit(1);
}
