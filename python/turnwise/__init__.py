"""Finds and proves the fewest moves for puzzles whose tiles only turn.

Each function gives what its command prints under --json, as plain data, and takes the command's
flags as keywords. Bad input raises a ValueError with the program's message.
"""

from . import types
from ._functions import analyze, apply, check, convert, generate, hint, render, solve
from ._many import analyze_many, apply_many, check_many, hint_many, render_many, solve_many
from ._native import VERSION

__version__ = VERSION

__all__ = [
    "analyze",
    "analyze_many",
    "apply",
    "apply_many",
    "check",
    "check_many",
    "convert",
    "generate",
    "hint",
    "hint_many",
    "render",
    "render_many",
    "solve",
    "solve_many",
    "types",
]
