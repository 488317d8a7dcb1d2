"""Times the installed module. The argument is the program, to compare it with."""

import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import turnwise
from turnwise.env import PuzzleEnv
from turnwise.types import Labelled, Moves

CASES = 10_000
STEPS = 100_000
EPISODE_STEPS = 100
ROUNDS = 9


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def median_seconds(work: Callable[[], object]) -> float:
    return statistics.median(seconds(work) for _ in range(ROUNDS))


def generate() -> list[Labelled]:
    return turnwise.generate(like="lights-out", cases=CASES, seed=1, labels=True)


def time_generating(program: str) -> None:
    command = [program, "generate", "--like=lights-out", f"--cases={CASES}", "--seed=1", "--labels"]
    run_program = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True)
    pairs = [(seconds(generate), seconds(run_program)) for _ in range(ROUNDS)]
    own = statistics.median(own for own, _ in pairs)
    ratio = statistics.median(own / other for own, other in pairs)
    print(f"| Generate and label {CASES:,} | {own:.3f} s, {ratio:.2f} of the program's time |")


def time_scoring() -> None:
    """Of every five answers one is right, one falls short, and three are nonsense of some kind."""
    rows = generate()
    puzzles = [row["puzzle"] for row in rows]
    answers: list[Moves] = []
    for index, row in enumerate(rows):
        moves = row["moves"] or []
        kinds: list[Moves] = [moves, moves[1:], ["r9c9"], "press the middle", ["r1c1", "?"]]
        answers.append(kinds[index % len(kinds)])

    def at_once() -> int:
        return sum(reply.get("solved") is True for reply in turnwise.check_many(puzzles, answers))

    def is_right(row: Labelled, moves: Moves) -> bool:
        try:
            return turnwise.check(row["puzzle"], moves)["solved"] is True
        except ValueError:
            return False

    def one_by_one() -> int:
        return sum(map(is_right, rows, answers))

    assert at_once() == one_by_one() == CASES // 5
    print(f"| Score {CASES:,} answers with `check_many` | {median_seconds(at_once):.3f} s |")
    print(f"| The same with `check` in a loop | {median_seconds(one_by_one):.3f} s |")


def time_stepping() -> None:
    env = PuzzleEnv("lights-out")
    actions = random.Random(1).choices(range(len(env.moves)), k=STEPS)

    def play() -> None:
        for number, action in enumerate(actions):
            if number % EPISODE_STEPS == 0:
                env.reset(seed=number)
            env.step(action)

    rate = STEPS / median_seconds(play)
    print(
        f"| Step the environment, with a reset every {EPISODE_STEPS} steps | {rate:,.0f} a second |"
    )


if __name__ == "__main__":
    print("| Lights of 5×5 | Result |\n|---|---|")
    time_generating(sys.argv[1])
    time_scoring()
    time_stepping()
