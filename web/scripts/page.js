// The app's page: the template, with everything that the app needs inside it.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { fail, inWeb } from "./common.js";

/** @typedef {Record<"script" | "style" | "worker" | "module" | "notices", string>} App */

/**
 * What only a hosted page has.
 * @typedef {object} Hosting
 * @property {string[]} tags for its head
 * @property {string} script
 */

export const TEMPLATE = readFileSync(inWeb("app/index.html"), "utf8");

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/**
 * @param {App} app
 * @param {Hosting} [hosting]
 */
function policyFor({ script, style }, hosting) {
  // The host's own files are the service worker, the icons and the manifest. No connection is allowed.
  const ownFiles = hosting ? " 'self'" : "";
  const scripts = hosting ? [script, hosting.script] : [script];
  return [
    "default-src 'none'",
    `script-src ${scripts.map(hash).join(" ")} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    `worker-src blob:${ownFiles}`,
    `img-src blob: data:${ownFiles}`,
    ...(hosting ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/**
 * Fills all placeholders in one pass, so that none is looked for in what was filled in.
 * @param {Record<string, string>} parts
 */
function fill(parts) {
  // A hash covers all of an element's text, so these two have to be alone in theirs.
  const expected = [
    ...Object.keys(parts).map((name) => `{${name}}`),
    ">{script}</script>",
    ">{style}</style>",
  ];
  const missing = expected.find((text) => TEMPLATE.split(text).length !== 2);
  if (missing) fail(`app/index.html has to hold ${missing} once`);
  return TEMPLATE.replace(
    /\{(\w+)\}/g,
    (whole, /** @type {string} */ name) => parts[name] ?? whole,
  );
}

/**
 * @param {App} app
 * @param {Hosting} [hosting]
 */
export function pageOf(app, hosting) {
  return fill({
    ...app,
    notices: app.notices.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    policy: policyFor(app, hosting),
    hosting: hosting ? [...hosting.tags, `<script>${hosting.script}</script>`].join("\n") : "",
  });
}
