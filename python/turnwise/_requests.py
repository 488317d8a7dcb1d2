"""Puts a call's arguments as the native module takes them, and reads its replies."""

import json
import math
from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from . import _native, types

DEFAULT_SECONDS = 10
DEFAULT_MEBIBYTES = 1024

OPTIONS = {
    "solve": types.Options.__optional_keys__,
    "hint": types.Options.__optional_keys__,
    "render": types.Options.__optional_keys__,
    "check": types.CheckOptions.__optional_keys__,
    "analyze": types.AnalyzeOptions.__optional_keys__,
    "apply": types.ApplyOptions.__optional_keys__,
    "convert": types.ApplyOptions.__optional_keys__,
    "generate": types.GenerateOptions.__optional_keys__,
}


def plain(value: Any) -> Any:
    """For what `json` does not know by itself."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"expected text, numbers, lists and dicts, found {type(value).__name__}")


to_json = json.JSONEncoder(default=plain, ensure_ascii=False, allow_nan=False).encode


def without_nones(table: Mapping[str, Any]) -> dict[str, Any]:
    """Arrow, and so `datasets`, gives each row the keys of all others, with None for their values."""
    return {
        key: without_nones(value) if isinstance(value, dict) else value
        for key, value in table.items()
        if value is not None
    }


def puzzle_text(puzzle: Any) -> str:
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, Mapping):
        return to_json(without_nones(puzzle))
    if isinstance(puzzle, list | tuple):
        return to_json(puzzle)
    if hasattr(puzzle, "tolist"):
        # Lights are often held as an array of truth values.
        return to_json(puzzle * 1 if getattr(puzzle, "dtype", None) == "bool" else puzzle)
    if isinstance(puzzle, PathLike):
        return Path(puzzle).read_text(encoding="utf-8")
    raise TypeError(f"puzzle: expected text, a dict or a path, found {type(puzzle).__name__}")


def moves_text(moves: Any) -> str:
    if isinstance(moves, str):
        return moves
    try:
        return " ".join(moves)
    except TypeError:
        raise TypeError('moves: expected text, or a list of strings such as ["r1c2"]') from None


def seconds_of(time_limit: float | None) -> float | None:
    if not isinstance(time_limit, int | float | None):
        raise TypeError(f"time_limit: expected a number, found {type(time_limit).__name__}")
    if time_limit is None or time_limit in (0, math.inf):
        return None
    if not time_limit > 0:
        raise ValueError(f"time_limit: expected a number of seconds, found {time_limit}")
    return time_limit


def positive(name: str, count: int) -> int:
    if not isinstance(count, int):
        raise TypeError(f"{name}: expected a whole number, found {type(count).__name__}")
    if count < 1:
        raise ValueError(f"{name}: expected at least 1, found {count}")
    return count


class Call:
    """A command with its options. `own_flags` are those that its function takes as arguments."""

    def __init__(self, command: str, options: Mapping[str, Any], **own_flags: Any) -> None:
        for name in options.keys() - OPTIONS[command]:
            known = ", ".join(sorted(OPTIONS[command]))
            raise TypeError(f"{command} has no option {name!r}. It takes {known}")
        flags = dict(options)
        threads = flags.pop("threads", None)
        self.command = command
        self.threads = None if threads is None else positive("threads", threads)
        self.mebibytes = positive("memory_limit", flags.pop("memory_limit", DEFAULT_MEBIBYTES))
        self.seconds = seconds_of(flags.pop("time_limit", DEFAULT_SECONDS))
        flags["from"] = flags.pop("from_", None)
        if flags.get("like") is not None:
            flags["like"] = puzzle_text(flags["like"])
        self.flags = flags | own_flags

    def request(self, **subject: str | None) -> str:
        return to_json({**subject, "seconds": self.seconds, "options": self.flags})

    def request_about(self, puzzle: types.Puzzle, moves: types.Moves = "") -> str:
        request = self.request(puzzle=puzzle_text(puzzle), moves=moves_text(moves))
        # Half of a surrogate pair has no place in UTF-8.
        return request.encode(errors="replace").decode()

    def outcomes(self, requests: Iterable[str]) -> list[tuple[bool, str]]:
        return _native.answer_all(self.command, list(requests), self.threads, self.mebibytes)

    def validate(self) -> None:
        [(is_valid, why)] = _native.answer_all(
            "validateOptions", [self.request()], 1, self.mebibytes
        )
        if not is_valid:
            raise ValueError(why)

    def answer(self, request: str) -> Any:
        [(is_answered, text)] = self.outcomes([request])
        if not is_answered:
            raise ValueError(text)
        return json.loads(text)

    def about(self, puzzle: types.Puzzle, moves: types.Moves = "") -> Any:
        return self.answer(self.request_about(puzzle, moves))
