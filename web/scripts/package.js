// Makes web/dist/turnwise.tgz, from files that it lays out in web/generated/package/.

import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";

import { build } from "esbuild";
import typescript from "typescript";

import { BROWSERS, fail, inWeb, packedModule, size } from "./common.js";
import { noticesFor } from "./notices.js";

const LEAST_NODE = 20;

const folder = inWeb("generated/package");

/** @type {import("esbuild").BuildOptions} */
const BUNDLING = {
  absWorkingDir: inWeb(""),
  bundle: true,
  format: "esm",
  target: [...BROWSERS, `node${LEAST_NODE}`],
  // Its paths are for the type checker.
  tsconfigRaw: {},
};

/**
 * The module is inside the script, so that no bundler or server has to be told of a second file.
 * @returns {Promise<string[]>} the files that went into it
 */
async function bundleIndex() {
  const { metafile } = await build({
    ...BUNDLING,
    entryPoints: [inWeb("package/index.ts")],
    outfile: join(folder, "index.js"),
    metafile: true,
    define: { PACKED_MODULE: JSON.stringify(packedModule()) },
  }).catch(() => fail("package/index.ts could not be bundled"));
  return Object.keys(metafile.inputs);
}

/** @type {import("esbuild").Plugin} */
const IMPORTS_INDEX = {
  name: "imports-index",
  setup: (builder) =>
    builder.onResolve({ filter: /^turnwise$/ }, () => ({ path: "./index.js", external: true })),
};

/**
 * @param {string} name of the file to make
 * @param {string} threads the script that starts threads where it is to run
 */
async function bundleWorker(name, threads) {
  const { outputFiles } = await build({
    ...BUNDLING,
    entryPoints: [inWeb("package/threads/script.ts")],
    format: "iife",
    write: false,
  }).catch(() => fail("package/threads/script.ts could not be bundled"));
  await build({
    ...BUNDLING,
    entryPoints: [inWeb("package/worker.ts")],
    outfile: join(folder, name),
    alias: { "#threads": inWeb(threads) },
    external: ["node:*"],
    plugins: [IMPORTS_INDEX],
    define: { THREAD_SCRIPT: JSON.stringify(outputFiles[0].text) },
  }).catch(() => fail("package/worker.ts could not be bundled"));
}

/** @param {string} name of a script in web/package/ */
function declareTypes(name) {
  const source = readFileSync(inWeb(`package/${name}.ts`), "utf8");
  const { outputText, diagnostics = [] } = typescript.transpileDeclaration(source, {
    reportDiagnostics: true,
    compilerOptions: { stripInternal: true },
  });
  if (diagnostics[0]) {
    fail(
      `package/${name}.ts: ${typescript.flattenDiagnosticMessageText(diagnostics[0].messageText, "\n")}`,
    );
  }
  writeFileSync(join(folder, `${name}.d.ts`), outputText);
}

function manifest() {
  const crate = readFileSync(inWeb("../Cargo.toml"), "utf8");
  const ofCrate = (/** @type {string} */ key) =>
    crate.match(`\n${key} = "(.*)"`)?.[1] ?? fail(`Cargo.toml has no ${key}`);
  return {
    name: "turnwise",
    version: ofCrate("version"),
    description: ofCrate("description"),
    license: `(${ofCrate("license")})`,
    type: "module",
    main: "./index.js",
    types: "./index.d.ts",
    exports: {
      ".": { types: "./index.d.ts", default: "./index.js" },
      "./worker": { types: "./worker.d.ts", node: "./worker.node.js", default: "./worker.js" },
      "./package.json": "./package.json",
    },
    sideEffects: false,
    engines: { node: `>=${LEAST_NODE}` },
  };
}

rmSync(folder, { recursive: true, force: true });
const sources = await bundleIndex();
await bundleWorker("worker.js", "package/threads/browser.ts");
await bundleWorker("worker.node.js", "package/threads/node/index.ts");
writeFileSync(join(folder, "THIRD-PARTY-NOTICES.txt"), noticesFor(sources));
["index", "worker", "types", "puzzle", "replies"].forEach(declareTypes);
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest(), null, 2)}\n`);
for (const path of ["package/README.md", "../LICENSE-APACHE", "../LICENSE-MIT"]) {
  copyFileSync(inWeb(path), join(folder, basename(path)));
}

const packed = execFileSync("npm", ["pack", "--loglevel=error"], {
  cwd: folder,
  encoding: "utf8",
}).trim();
mkdirSync(inWeb("dist"), { recursive: true });
renameSync(join(folder, packed), inWeb("dist/turnwise.tgz"));
console.log(`web/dist/turnwise.tgz: ${size(statSync(inWeb("dist/turnwise.tgz")).size)}`);
