// Checks what a caller gave, who may have no compiler, and puts it as the module takes it.

import type * as types from "./types.js";

const DEFAULT_SECONDS = 10;

/** For each option, the kinds of value that it takes. The module judges the values. */
type Kinds<Options> = Record<Exclude<keyof Options, "timeLimit">, string[]>;

const FLAG = ["Boolean"];
const NUMBER = ["Number"];
const TEXT = ["String"];

const COMMON = {
  like: ["String", "Object"],
  turns: TEXT,
  goal: ["String", "Number", "Array"],
  symbols: ["String", "Array"],
};

const READING: Kinds<types.Options> = { ...COMMON, from: TEXT, case: NUMBER };

const OPTIONS = {
  solve: READING,
  hint: READING,
  render: READING,
  check: { ...READING, optimal: FLAG } satisfies Kinds<types.CheckOptions>,
  analyze: { ...READING, traps: FLAG, distances: FLAG } satisfies Kinds<types.AnalyzeOptions>,
  apply: { ...READING, arrays: FLAG } satisfies Kinds<types.ApplyOptions>,
  convert: { ...READING, arrays: FLAG } satisfies Kinds<types.ApplyOptions>,
  generate: {
    ...COMMON,
    size: ["String", "Number"],
    shape: TEXT,
    wrap: FLAG,
    par: ["Number", "String"],
    rule: TEXT,
    reasoning: TEXT,
    unique: FLAG,
    tricky: FLAG,
    positions: NUMBER,
    cases: NUMBER,
    seed: NUMBER,
    labels: FLAG,
  } satisfies Kinds<types.GenerateOptions>,
};

export type Command = keyof typeof OPTIONS;

/** A call's arguments, by their names. */
export interface Arguments {
  puzzle?: unknown;
  moves?: unknown;
  kind?: unknown;
  format?: unknown;
  options: unknown;
}

/** Such as "Null", "Array" or "Promise". Unlike `instanceof`, it holds for values from another frame. */
const kindOf = (value: unknown) =>
  Object.prototype.toString.call(value).slice("[object ".length, -1);

function wrongType(name: string, expected: string, value: unknown): TypeError {
  const found =
    typeof value === "object" && value !== null ? kindOf(value) : kindOf(value).toLowerCase();
  return new TypeError(`${name}: expected ${expected}, found ${found}`);
}

function puzzleText(puzzle: unknown): string {
  if (typeof puzzle === "string") return puzzle;
  if (["Object", "Array"].includes(kindOf(puzzle))) return JSON.stringify(puzzle, wellFormed);
  throw wrongType("puzzle", "text, or a puzzle file's JSON as an object", puzzle);
}

function movesText(moves: unknown): string {
  if (!Array.isArray(moves)) {
    throw wrongType("moves", 'an array of strings, such as ["r1c2"]', moves);
  }
  const index = moves.findIndex((move) => typeof move !== "string");
  if (index >= 0) throw wrongType(`moves[${index}]`, 'a string, such as "r1c2"', moves[index]);
  return moves.join(" ");
}

function textOf(name: string, example: string, value: unknown): string {
  if (typeof value !== "string") throw wrongType(name, `a string, such as "${example}"`, value);
  return value;
}

/** The time limit, or null for none. */
function secondsOf(timeLimit: unknown): number | null {
  const name = "options.timeLimit";
  const expected = "a number of seconds, such as 10 or 0.5";
  if (typeof timeLimit !== "number") throw wrongType(name, expected, timeLimit);
  if (Number.isNaN(timeLimit) || timeLimit < 0) {
    throw new RangeError(`${name}: expected ${expected}, found ${timeLimit}`);
  }
  return timeLimit === 0 || timeLimit === Infinity ? null : timeLimit;
}

function checkFlags(command: Command, flags: Record<string, unknown>): void {
  const known = new Map<string, string[]>(Object.entries(OPTIONS[command]));
  for (const [name, value] of Object.entries(flags)) {
    const kinds = known.get(name);
    if (!kinds) {
      const names = ["timeLimit", ...known.keys()].join(", ");
      throw new TypeError(`options: ${command} has no ${JSON.stringify(name)}. It takes ${names}`);
    }
    if (value !== undefined && !kinds.includes(kindOf(value))) {
      throw wrongType(`options.${name}`, kinds.join(" or ").toLowerCase(), value);
    }
    // JSON would make null of it, which is to leave the option out.
    if (typeof value === "number" && !Number.isFinite(value)) {
      throw new RangeError(`options.${name}: expected a whole number, found ${value}`);
    }
  }
}

/** Half of a surrogate pair, as `slice` can leave one, has no place in UTF-8. */
const wellFormed = (_key: string, value: unknown): unknown =>
  typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;

const randomSeed = (): number => Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);

/** The request in JSON. It is made at once, since a game goes on changing its board and its list of moves. */
export function requestOf(command: Command, given: Arguments): string {
  const { puzzle, moves = [], kind = null, format, options = {} } = given;
  if (kindOf(options) !== "Object") {
    throw wrongType("options", "an object, such as { timeLimit: 2 }", options);
  }
  const { timeLimit = DEFAULT_SECONDS, ...flags } = options as Record<string, unknown>;
  checkFlags(command, flags);
  if (command === "convert") flags.to = textOf("format", "toml", format);
  if (command === "generate") flags.seed ??= randomSeed();
  const subject =
    command === "generate"
      ? { kind: kind === null ? null : textOf("kind", "pipes", kind) }
      : { puzzle: puzzleText(puzzle), moves: movesText(moves) };
  return JSON.stringify({ ...subject, seconds: secondsOf(timeLimit), options: flags }, wellFormed);
}
