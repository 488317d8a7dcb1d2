"""The functions, beside the program's commands."""

import json
import pickle
import re
import typing

import numpy as np
import pytest
import turnwise
from turnwise import types

PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def assert_has_type(reply, kind):
    assert kind.__required_keys__ <= reply.keys() <= typing.get_type_hints(kind).keys()


def test_replies_are_the_programs(program, example):
    text = example.read_text(encoding="utf-8")
    moves = turnwise.solve(example, threads=1)["moves"]
    calls = [("solve", []), ("analyze", [])]
    calls += [(name, [some]) for name in ("hint", "check", "apply") for some in (moves[:1], moves)]
    for name, arguments in calls:
        reply = getattr(turnwise, name)(text, *arguments, threads=1)
        words = arguments[0] if arguments else []
        assert reply == json.loads(program(name, "--json", "-", *words, text=text).stdout)
        assert_has_type(reply, getattr(types, f"{name.title()}Reply"))
    assert turnwise.convert(text, "toml") == program("convert", "--to=toml", text=text).stdout


def test_the_types_have_the_keys_that_the_library_declares(checkout):
    declarations = (checkout / "web/package/replies.ts").read_text(encoding="utf-8")
    for name in ["SolveReply", "HintReply", "CheckReply", "AnalyzeReply", "ApplyReply", "Labelled"]:
        body = declarations.split(f"export type {name} = {{")[1].split("};")[0]
        members = re.findall(r"(\w+)(\??):", re.sub(r"/\*.*?\*/", "", body, flags=re.DOTALL))
        kind = getattr(types, name)
        assert {key for key, mark in members if not mark} == kind.__required_keys__ - {"case"}
        assert {key for key, mark in members if mark} <= kind.__optional_keys__


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("pipes", {"size": "3x3..5x5", "unique": True, "cases": 3}),
        ("dials", {"positions": 3, "par": "2..4", "labels": True}),
        (None, {"like": "lights-out", "size": "4x6", "cases": 2, "labels": True}),
    ],
)
def test_a_seed_gives_the_puzzles_that_it_gives_the_program(program, kind, options):
    flags = [f"--{name}" if it is True else f"--{name}={it}" for name, it in options.items()]
    lines = program("generate", *filter(None, [kind]), *flags, "--seed=7", "--json").stdout
    made = turnwise.generate(kind, seed=7, threads=1, **options)
    assert made == [json.loads(line) for line in lines.splitlines()] != []


def test_without_a_seed_the_puzzles_differ():
    assert turnwise.generate("pipes") != turnwise.generate("pipes")


def test_a_puzzle_may_come_as_its_users_hold_it():
    for grid in [
        PLUS,
        np.array(PLUS),
        np.array(PLUS) > 0,
        "010\n111\n010",
        list(np.array(PLUS)),
        ("010", "111", "010"),
    ]:
        assert turnwise.solve(grid, like="lights-out")["moves"] == ["r2c2"]
    from_arrow = {
        "dials": {"start": np.array([[1]]), "goal": np.int64(0), "stops": None},
        "pipes": None,
    }
    assert turnwise.solve(from_arrow)["length"] == 3


def test_flags_are_keywords():
    assert turnwise.solve("E S N W S", like="genshin-cubes", goal="N")["length"] == 8
    assert turnwise.solve("2x1:24\n2x1:44", case=2, from_="net")["length"] == 2
    assert turnwise.check(PLUS, "r2c2", like="lights-out", optimal=True)["accepted"]
    dial = {"dials": {"start": "1", "goal": 0}}
    assert turnwise.solve(dial, turns="either")["length"] == 1
    assert turnwise.analyze(dial, distances=True)["distances"] == [1, 1, 1, 1]
    assert turnwise.apply(dial, ["r1c1"], arrays=True)["puzzle"]["dials"]["start"] == [[2]]


@pytest.mark.parametrize(
    ("name", "text", "moves"),
    [
        ("solve", "no puzzle", []),
        ("solve", "{}", []),
        ("hint", "2x1:24", ["r9c9"]),
        ("check", "2x1:24", ["left"]),
    ],
)
def test_bad_input_gets_the_programs_message(program, name, text, moves):
    with pytest.raises(ValueError) as raised:
        getattr(turnwise, name)(text, *filter(None, [moves]))
    first_line = str(raised.value).splitlines()[0]
    assert first_line in program(name, "-", *moves, text=text).stderr


@pytest.mark.parametrize(
    ("error", "cause", "call"),
    [
        (TypeError, "puzzle", lambda: turnwise.solve(None)),
        (TypeError, "moves", lambda: turnwise.check("2x1:24", [1])),
        (TypeError, "no option 'timelimit'", lambda: turnwise.solve("2x1:24", timelimit=1)),
        (ValueError, "time_limit", lambda: turnwise.solve("2x1:24", time_limit=-1)),
        (TypeError, "time_limit", lambda: turnwise.solve("2x1:24", time_limit="2")),
        (ValueError, "turns", lambda: turnwise.solve_many(["2x1:24"], turns="up")),
        (ValueError, "cases", lambda: turnwise.generate("pipes", cases=0)),
        (ValueError, "not all moves", lambda: turnwise.solve(turnwise.apply("2x1:24", ["r9c9"]))),
        (ValueError, "threads", lambda: turnwise.solve("2x1:24", threads=0)),
        (ValueError, "turns", lambda: turnwise.solve("2x1:24", turns="up")),
        (ValueError, "one of the examples", lambda: turnwise.generate(like="nothing")),
    ],
)
def test_a_wrong_argument_is_named(error, cause, call):
    with pytest.raises(error, match=cause):
        call()


def test_a_notebook_shows_a_drawing_which_holds_its_puzzle():
    drawing = pickle.loads(pickle.dumps(turnwise.render("2x1:24")))
    assert drawing._repr_svg_().count("data-tile") == 2
    assert turnwise.solve(drawing) == turnwise.solve("2x1:24")
