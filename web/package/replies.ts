// The objects that the program prints under --json. Later releases may add keys.

/** `optimal` and `unsolvable` are proven. `bounded` has a solution that may not be best. */
export type Status = "optimal" | "unsolvable" | "bounded" | "unknown";

/** What came before a proof. `bug`: a result failed Turnwise's own check, and was dropped. */
export type Limit = "time" | "memory" | "bug";

export interface SolveReply {
  case: number;
  status: Status;
  /** The length of the best solution found. */
  length?: number;
  /** No solution is shorter. */
  lower_bound?: number;
  /** Why it is unsolvable. */
  reason?: string;
  /** The tiles that the reason is about. */
  tiles?: string[];
  limit?: Limit;
  /** The best solution found, with one entry for each move. */
  moves?: string[];
  /** The limit that left `moves` just a beginning. */
  cut_off?: Limit;
}

export interface HintReply {
  /** As for `solve`, from where the moves end. */
  status: Status;
  /** The move to play, unless the board is solved or no solution is known. */
  next: string | null;
  /** The fewest moves left. */
  remaining: number | null;
  /** The number, from 1, of the first move after which the fewest moves left did not drop by one. */
  first_mistake: number | null;
  /** The tiles that stand turned from the start, in a way that no solution has. */
  astray: string[] | null;
  /** Why it is unsolvable. */
  reason: string | null;
  /** The tiles that the reason is about. */
  tiles?: string[];
  limit: Limit | null;
  /** The rest of the solution. */
  moves?: string[];
  /** The limit that left `moves` just a beginning. */
  cut_off?: Limit;
}

export interface CheckReply {
  /** Whether all moves are legal and end on a solved board. Null if a limit ended the replay. */
  solved: boolean | null;
  /** The moves played before any illegal one. */
  length: number;
  /** The fewest moves possible. */
  par: number | null;
  /** The tiles that do not fit at the end. */
  wrong: string[] | null;
  /** The number, from 1, of a move that breaks a rule. */
  illegal_move: number | null;
  limit: Limit | null;
}

export interface AnalyzeReply {
  case: number;
  solvable: boolean | null;
  /** The fewest moves possible. */
  par: number | null;
  /** The solved boards that can be reached and look different. */
  solutions: number;
  /** False if there may be more. */
  solutions_exact: boolean;
  /** The tiles that differ between solutions. */
  ambiguous: string[];
  /** For solvable pipes that turn alone, under any rule but `path`: the least that settles every tile. */
  reasoning: "edges" | "connectivity" | "search" | null;
  /** Why it is unsolvable. */
  reason: string | null;
  /** The tiles that the reason is about. */
  tiles?: string[];
  limit: Limit | null;
}
