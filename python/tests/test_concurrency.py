"""Many puzzles, threads, processes and Ctrl-C."""

import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import turnwise

BAD_PUZZLES = ["no puzzle", None, {"dials": {"start": object()}}, "\ud83d"]


@pytest.mark.parametrize("name", ["solve", "analyze", "render"])
def test_a_bad_puzzle_among_many_spoils_no_other(name):
    good = turnwise.generate("pipes", cases=20, seed=1)
    replies = getattr(turnwise, f"{name}_many")(iter(good[:10] + BAD_PUZZLES + good[10:]))
    assert [reply.keys() for reply in replies[10:-10]] == [{"error"}] * len(BAD_PUZZLES)
    assert replies[:10] + replies[-10:] == [getattr(turnwise, name)(puzzle) for puzzle in good]


def test_answers_are_scored_whatever_they_hold():
    answers = [["r1c1"], "r1c1, r1c2", "r9c9", "I give up", None, ["r1c1+99999999999999999999"], ""]
    right, wrong, illegal, *nonsense, empty = turnwise.check_many(["2x1:24"] * 7, answers)
    assert [reply["solved"] for reply in (right, wrong, illegal, empty)] == [
        True,
        False,
        False,
        False,
    ]
    assert illegal["illegal_move"] == 1
    assert [reply.keys() for reply in nonsense] == [{"error"}] * 3


def test_moves_go_with_their_own_puzzles():
    puzzles, moves = ["2x1:24", "2x1:44"], [["r1c1"], []]
    assert [reply["solved"] for reply in turnwise.apply_many(puzzles, moves)] == [True, False]
    assert [reply["remaining"] for reply in turnwise.hint_many(puzzles, moves)] == [0, 2]
    assert turnwise.solve_many([]) == []
    with pytest.raises(ValueError, match="2 puzzles, but moves for 1"):
        turnwise.check_many(puzzles, moves[:1])
    with pytest.raises(TypeError, match="expected a list"):
        turnwise.solve_many("2x1:24")


def test_other_threads_run_during_a_search(endless):
    with ThreadPoolExecutor() as pool:
        search = pool.submit(turnwise.solve, endless, time_limit=2, threads=1)
        # With the lock held, a wait would end only with the search.
        waits = 0
        while not search.done():
            threading.Event().wait(0.01)
            waits += 1
    assert search.result()["limit"] == "time"
    assert waits > 5


@pytest.mark.parametrize(
    "search",
    [
        lambda endless: turnwise.solve(endless, time_limit=0),
        lambda endless: turnwise.solve_many([endless] * 100, time_limit=0),
        lambda endless: turnwise.generate(like=endless, time_limit=0),
        lambda _: turnwise.generate("pipes", size="30x30", cases=10**9),
    ],
)
def test_ctrl_c_ends_a_search(endless, search):
    # A process that a script starts in the background begins with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search(endless)
    assert turnwise.solve("2x1:24")["length"] == 1


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_puzzles_and_replies_cross_processes(method):
    puzzles = turnwise.generate("pipes", cases=4, seed=1)
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map(turnwise.solve, puzzles) == turnwise.solve_many(puzzles)
