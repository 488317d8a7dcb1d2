// The program under test. TURNWISE names it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const program =
  process.env.TURNWISE ?? fileURLToPath(new URL("../../target/release/turnwise", import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "turnwise-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export const turnwise = (args, input) =>
  execFileSync(program, args, { input, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });
export const example = (name) => turnwise(["example", name]);
