"""The commands, for many puzzles on all cores.

The replies are in the puzzles' order. A bad puzzle or move gets `{"error": message}` in its place.
A bad option raises a ValueError.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from . import types
from ._requests import Call


def listed(name: str, items: Iterable[Any]) -> list[Any]:
    # These can be iterated too, but are one item.
    if isinstance(items, str | Mapping):
        raise TypeError(f"{name}: expected a list, found {type(items).__name__}")
    return list(items)


def replies(
    call: Call, puzzles: Iterable[types.Puzzle], moves: Iterable[types.Moves] | None = None
) -> list[Any]:
    call.validate()
    puzzles = listed("puzzles", puzzles)
    moves = [""] * len(puzzles) if moves is None else listed("moves", moves)
    if len(moves) != len(puzzles):
        raise ValueError(f"there are {len(puzzles)} puzzles, but moves for {len(moves)}")

    found: list[Any] = [None] * len(puzzles)
    requests = {}
    for index, subject in enumerate(zip(puzzles, moves, strict=True)):
        try:
            requests[index] = call.request_about(*subject)
        except (TypeError, ValueError, OSError) as error:
            found[index] = {"error": str(error)}

    for index, (is_answered, text) in zip(requests, call.outcomes(requests.values()), strict=True):
        reply = json.loads(text) if is_answered else {"error": text}
        # It had only its share of the memory, so it gets another try with all of it.
        was_crowded = isinstance(reply, dict) and reply.get("limit") == "memory"
        found[index] = call.answer(requests[index]) if was_crowded else reply
    return found


def solve_many(
    puzzles: Iterable[types.Puzzle], **options: Unpack[types.Options]
) -> list[types.SolveReply | types.Failed]:
    """`solve` for each puzzle."""
    return replies(Call("solve", options), puzzles)


def hint_many(
    puzzles: Iterable[types.Puzzle], moves: Iterable[types.Moves], **options: Unpack[types.Options]
) -> list[types.HintReply | types.Failed]:
    """`hint` for each puzzle, with its own moves."""
    return replies(Call("hint", options), puzzles, moves)


def check_many(
    puzzles: Iterable[types.Puzzle],
    moves: Iterable[types.Moves],
    **options: Unpack[types.CheckOptions],
) -> list[types.CheckReply | types.Failed]:
    """`check` for each puzzle, with its own moves."""
    return replies(Call("check", options), puzzles, moves)


def analyze_many(
    puzzles: Iterable[types.Puzzle], **options: Unpack[types.AnalyzeOptions]
) -> list[types.AnalyzeReply | types.Failed]:
    """`analyze` for each puzzle."""
    return replies(Call("analyze", options), puzzles)


def apply_many(
    puzzles: Iterable[types.Puzzle],
    moves: Iterable[types.Moves],
    **options: Unpack[types.ApplyOptions],
) -> list[types.ApplyReply | types.Failed]:
    """`apply` for each puzzle, with its own moves."""
    return replies(Call("apply", options), puzzles, moves)


def render_many(
    puzzles: Iterable[types.Puzzle], **options: Unpack[types.Options]
) -> list[types.Svg | types.Failed]:
    """`render` for each puzzle."""
    drawings = replies(Call("render", options), puzzles)
    return [types.Svg(drawing) if isinstance(drawing, str) else drawing for drawing in drawings]
