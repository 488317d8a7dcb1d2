"""The commands, for one puzzle."""

import secrets
from typing import Any, Literal, Unpack, cast, overload

from . import types
from ._requests import Call


def solve(puzzle: types.Puzzle, **options: Unpack[types.Options]) -> types.SolveReply:
    """Find the fewest moves, or prove that there is no solution."""
    return cast(types.SolveReply, Call("solve", options).about(puzzle))


def hint(
    puzzle: types.Puzzle, moves: types.Moves = (), **options: Unpack[types.Options]
) -> types.HintReply:
    """Give a best next move after those played. An illegal move among them is an error."""
    return cast(types.HintReply, Call("hint", options).about(puzzle, moves))


def check(
    puzzle: types.Puzzle, moves: types.Moves = (), **options: Unpack[types.CheckOptions]
) -> types.CheckReply:
    """Replay the moves, and search for the par. With no moves, only validate the puzzle."""
    return cast(types.CheckReply, Call("check", options).about(puzzle, moves))


def analyze(puzzle: types.Puzzle, **options: Unpack[types.AnalyzeOptions]) -> types.AnalyzeReply:
    """Tell whether a level is solvable, its par, and how many solutions it has."""
    return cast(types.AnalyzeReply, Call("analyze", options).about(puzzle))


def apply(
    puzzle: types.Puzzle, moves: types.Moves = (), **options: Unpack[types.ApplyOptions]
) -> types.ApplyReply:
    """Give the puzzle as it stands after the moves, and whether it is solved. Never search."""
    return cast(types.ApplyReply, Call("apply", options).about(puzzle, moves))


def render(puzzle: types.Puzzle, **options: Unpack[types.Options]) -> types.Svg:
    """Draw the board."""
    return types.Svg(Call("render", options).about(puzzle))


def convert(puzzle: types.Puzzle, format: str, **options: Unpack[types.ApplyOptions]) -> str:
    """Write the puzzle in a format such as `toml`, `json` or `net`."""
    return cast(str, Call("convert", options, to=format).about(puzzle))


@overload
def generate(
    kind: types.Kind | None = None,
    *,
    labels: Literal[False] = False,
    **options: Unpack[types.GenerateOptions],
) -> list[types.PuzzleFile]: ...
@overload
def generate(
    kind: types.Kind | None = None,
    *,
    labels: Literal[True],
    **options: Unpack[types.GenerateOptions],
) -> list[types.Labelled]: ...
@overload
def generate(
    kind: types.Kind | None = None, *, labels: bool, **options: Unpack[types.GenerateOptions]
) -> list[Any]: ...
def generate(
    kind: types.Kind | None = None,
    *,
    labels: bool = False,
    **options: Unpack[types.GenerateOptions],
) -> list[Any]:
    """Make solvable puzzles of a kind, or new starts for the puzzle `like`.

    With `labels`, each comes with its par and its moves. They repeat only if few such exist.
    """
    if options.get("seed") is None:
        options["seed"] = secrets.randbits(64)
    call = Call("generate", options, labels=labels)
    return cast(list[Any], call.answer(call.request(kind=kind)))
