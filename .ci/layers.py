#!/usr/bin/env python3
"""Check that imports in src/ run downwards only, and in no circle between files.

Each name in a `use` is followed through re-exports to the file that defines it. Tests are exempt.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent / "src"

# What each folder may import besides itself. The longest folder that fits a file is its layer.
ENGINE = ["solve/search", "solve/budget", "puzzle"]
SOLVE = ["solve", "solve/drives", "solve/faces", *ENGINE]
LAYERS: dict[str, list[str]] = {
    "puzzle": [],
    "formats": ["puzzle"],
    "render": ["puzzle"],
    "solve/budget": ["puzzle"],
    "solve/search": ENGINE,
    "solve/drives": ENGINE,
    "solve/faces": ENGINE,
    "solve": SOLVE,
    "tools": SOLVE,
    "scan": SOLVE,
    "batch": ["formats", *SOLVE],
    "games": ["formats", "puzzle"],
    "service": ["batch", "games", "tools", "scan", "formats", "render", *SOLVE],
    "bin": [],
}

Module = tuple[str, ...]


def is_test(path: Path) -> bool:
    return bool({"tests", "tests.rs", "testing"} & set(path.relative_to(SOURCE).parts))


def code_of(path: Path) -> str:
    code = re.split(r"#\[cfg\(test\)\]\s*mod tests \{", path.read_text(encoding="utf-8"))[0]
    return re.sub(r"//.*", "", code)


def module_of(path: Path) -> Module:
    parts = path.relative_to(SOURCE).with_suffix("").parts
    return parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts


def paths_in(tree: str) -> Iterator[list[str]]:
    """Spell out `a::{b, c::d}`."""
    group = re.search(r"([\w:]*)\{([^{}]*)\}", tree)
    if group:
        items = (group[1] + item.strip() for item in group[2].split(",") if item.strip())
        yield from paths_in(tree[: group.start()] + ",".join(items) + tree[group.end() :])
    else:
        for item in tree.split(","):
            yield [name for name in item.split(" as ")[0].strip().split("::") if name != "self"]


FILES = {module_of(path): path for path in sorted(SOURCE.rglob("*.rs")) if not is_test(path)}


def imports_of(module: Module) -> Iterator[list[str]]:
    code = code_of(FILES[module])
    for tree in re.findall(r"\buse ([\w:{][^;]*);", code):
        yield from paths_in(tree)
    for path in re.findall(
        r"\b(?:crate|super)(?:::\w+)+", re.sub(r"\buse [^;]*;|\(in [\w:]+\)", "", code)
    ):
        yield path.split("::")


def home_of(module: Module, path: list[str]) -> Module | None:
    """The module that defines what `path` names, or None for another crate's."""
    if path[0] not in ("crate", "super") and (*module, path[0]) not in FILES:
        return None
    for name in path:
        if name == "crate":
            module = module[:2] if module[:1] == ("bin",) else ()
        elif name == "super":
            module = module[:-1]
        elif (*module, name) in FILES:
            module = (*module, name)
        else:
            passed_on = (own for own in imports_of(module) if own[-1] == name)
            return next((home_of(module, own) for own in passed_on), module)
    return module


def layer_of(module: Module) -> str:
    return max(
        (layer for layer in LAYERS if "/".join(module + ("",)).startswith(layer + "/")),
        key=len,
        default="",
    )


def main() -> int:
    graph = {
        module: {home_of(module, path) for path in imports_of(module) if path} - {None, module}
        for module in FILES
    }
    faults = []
    for module, homes in graph.items():
        layer = layer_of(module)
        for home in homes:
            if layer and home is not None and layer_of(home) not in [layer, *LAYERS[layer]]:
                faults.append(f"{FILES[module]} may not import {FILES[home]}")
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        faults.append("a circle: " + " <- ".join("::".join(module) for module in error.args[1]))
    print("\n".join(faults) or f"ok: {len(FILES)} files")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
