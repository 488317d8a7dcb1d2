"""What the functions take and give. At run time the replies are plain dicts."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, NotRequired, Protocol, TypeAlias, TypedDict


class Array(Protocol):
    """Such as NumPy's or PyTorch's."""

    def tolist(self) -> Any: ...


PuzzleFile: TypeAlias = dict[str, Any]
"""A puzzle file's JSON."""

Grid: TypeAlias = str | Sequence[Any] | Array

Puzzle: TypeAlias = Mapping[str, Any] | PathLike[str] | Grid
"""Text in any format, a puzzle file's JSON, or a path. With the option `like`, just its grid."""

Moves: TypeAlias = str | Iterable[str]
"""Moves such as `r1c2`, `r1c2+3` or a move's name: in a list, or in one text."""

Kind: TypeAlias = Literal["sudoku", "gears", "dials", "pipes"]
Limit: TypeAlias = Literal["time", "memory", "interrupt", "work", "bug"]
Reasoning: TypeAlias = Literal["edges", "connectivity", "search"]
Status: TypeAlias = Literal["optimal", "bounded", "unsolvable", "unknown"]
Turns: TypeAlias = Literal["clockwise", "counterclockwise", "either", "any"]


class Svg(str):
    """The text of a drawing. A notebook shows it as the picture."""

    def _repr_svg_(self) -> str:
        return str(self)


class CommonOptions(TypedDict, total=False):
    time_limit: float | None
    """In seconds, for each puzzle. The default is 10, and 0 or None is no limit."""
    memory_limit: int
    """In MiB, for the whole call. The default is 1024."""
    threads: int | None
    """The default is all cores."""
    like: Puzzle | None
    """An example's name, or a puzzle. It gives all but the start."""
    turns: Turns | None
    goal: Grid | int | None
    symbols: Grid | None


class Options(CommonOptions, total=False):
    from_: str | None
    """The format of the text, if its content does not tell."""
    case: int | None
    """Which of several cases to take, from 1."""


class CheckOptions(Options, total=False):
    optimal: bool


class AnalyzeOptions(Options, total=False):
    traps: bool
    distances: bool


class ApplyOptions(Options, total=False):
    arrays: bool
    """Give the grids and lists of a puzzle's JSON as lists."""


class GenerateOptions(CommonOptions, total=False):
    size: str | None
    """Rows and columns, as in `5x5`, or a range of growing boards, as in `4x4..8x8`."""
    shape: str | None
    wrap: bool
    par: int | str | None
    """An exact par, a range such as `3..9`, or `max`."""
    rule: str | None
    reasoning: Reasoning | None
    unique: bool
    tricky: bool
    positions: int | None
    cases: int | None
    seed: int | None
    """The same seed gives the same puzzles as in the program. The default is random."""


class SolveReply(TypedDict):
    case: int
    status: Status
    length: NotRequired[int]
    lower_bound: NotRequired[int]
    reason: NotRequired[str]
    tiles: NotRequired[list[str]]
    limit: NotRequired[Limit]
    moves: NotRequired[list[str]]
    cut_off: NotRequired[Limit]


class HintReply(TypedDict):
    status: Status
    next: str | None
    remaining: int | None
    first_mistake: int | None
    undo: NotRequired[int]
    astray: list[str] | None
    reason: str | None
    tiles: NotRequired[list[str]]
    limit: Limit | None
    moves: NotRequired[list[str]]
    cut_off: NotRequired[Limit]


class CheckReply(TypedDict):
    solved: bool | None
    length: int
    par: int | None
    wrong: list[str] | None
    illegal_move: int | None
    limit: Limit | None
    accepted: NotRequired[bool | None]


class AnalyzeReply(TypedDict):
    case: int
    solvable: bool | None
    par: int | None
    solutions: int
    solutions_exact: bool
    ambiguous: list[str]
    reasoning: Reasoning | None
    reason: str | None
    tiles: NotRequired[list[str]]
    limit: Limit | None
    distances: NotRequired[list[int] | None]
    farthest: NotRequired[PuzzleFile | None]
    traps: NotRequired[list[str] | None]


class ApplyReply(TypedDict):
    puzzle: PuzzleFile
    solved: bool
    length: int
    wrong: list[str]
    illegal_move: int | None
    legal_moves: list[str] | None
    limit: NotRequired[Limit]


class Labelled(TypedDict):
    puzzle: PuzzleFile
    par: int | None
    moves: list[str] | None


class Failed(TypedDict):
    """Stands for the reply to a bad input among many."""

    error: str
