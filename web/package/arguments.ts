// Checks what a caller gave, who may have no compiler, and puts it as the module takes it.

const DEFAULT_SECONDS = 10;

/** Such as "Null", "Array" or "Promise". Unlike `instanceof`, it holds for values from another frame. */
const kindOf = (value: unknown) =>
  Object.prototype.toString.call(value).slice("[object ".length, -1);

function wrongType(name: string, expected: string, value: unknown): TypeError {
  const found =
    typeof value === "object" && value !== null ? kindOf(value) : kindOf(value).toLowerCase();
  return new TypeError(`${name}: expected ${expected}, found ${found}`);
}

export function puzzleText(puzzle: unknown): string {
  if (typeof puzzle === "string") return puzzle;
  if (kindOf(puzzle) === "Object") return JSON.stringify(puzzle);
  throw wrongType("puzzle", "text, or a puzzle file's JSON as an object", puzzle);
}

export function movesText(moves: unknown): string {
  if (!Array.isArray(moves)) {
    throw wrongType("moves", 'an array of strings, such as ["r1c2"]', moves);
  }
  const index = moves.findIndex((move) => typeof move !== "string");
  if (index >= 0) throw wrongType(`moves[${index}]`, 'a string, such as "r1c2"', moves[index]);
  return moves.join(" ");
}

/** The time limit, or null for none. */
export function secondsOf(options: unknown = {}): number | null {
  if (kindOf(options) !== "Object") {
    throw wrongType("options", "an object, such as { timeLimit: 2 }", options);
  }
  const { timeLimit = DEFAULT_SECONDS, ...others } = options as Record<string, unknown>;
  const [stray] = Object.keys(others);
  if (stray !== undefined) {
    throw new TypeError(`options: expected timeLimit, found ${JSON.stringify(stray)}`);
  }

  const name = "options.timeLimit";
  const expected = "a number of seconds, such as 10 or 0.5";
  if (typeof timeLimit !== "number") throw wrongType(name, expected, timeLimit);
  if (Number.isNaN(timeLimit) || timeLimit < 0) {
    throw new RangeError(`${name}: expected ${expected}, found ${timeLimit}`);
  }
  return timeLimit === 0 || timeLimit === Infinity ? null : timeLimit;
}
