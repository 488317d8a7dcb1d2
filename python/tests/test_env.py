"""The Gymnasium environment."""

import copy
import json
import math
import pickle
import warnings

import gymnasium
import pytest
import turnwise
from gymnasium.utils.env_checker import check_env
from turnwise.env import PuzzleEnv


def test_the_checker_has_no_complaint(example):
    env = gymnasium.make("turnwise/Puzzle-v0", like=example.stem)
    with warnings.catch_warnings(action="error"):
        check_env(env.unwrapped)


def test_each_best_move_takes_one_off_the_distance(example):
    env = PuzzleEnv(example.stem)
    env.reset(seed=1)
    moves = turnwise.solve(env.puzzle())["moves"]
    for left, move in zip(range(len(moves), 0, -1), moves, strict=True):
        assert env.distance() == left
        assert env.action_masks()[env.moves.index(move)]
        observation, reward, is_solved, is_cut, info = env.step(env.moves.index(move))
        assert observation in env.observation_space
        assert (reward, is_solved, is_cut, info) == (-1, left == 1, False, {"legal": True})
    assert env.distance() == 0


def test_an_observation_is_of_the_position_and_not_of_the_way_there(example):
    env, other = PuzzleEnv(example.stem), PuzzleEnv(example.stem)
    env.reset(seed=2)
    env.action_space.seed(2)
    for _ in range(20):
        observation, *_ = env.step(env.action_space.sample())
        assert (other.reset(options={"puzzle": env.puzzle()})[0] == observation).all()


def test_lights_are_observed_as_they_stand():
    env = PuzzleEnv(par=3)
    observation, _ = env.reset(seed=1)
    assert env.distance() == 3
    shown = json.loads(turnwise.convert(env.puzzle(), "json", arrays=True))["dials"]
    assert [shown["symbols"][value] for value in observation] == [
        light for row in shown["start"] for light in row
    ]
    env.render_mode = "ansi"
    assert env.render().count("x") == observation.sum()
    env.reset(options={"par": 5})
    assert env.distance() == 5


def test_an_illegal_action_changes_nothing_and_a_dead_end_is_infinitely_far():
    slider = {
        "dials": {"positions": 3, "start": "1", "goal": "1", "stops": True},
        "turns": "clockwise",
    }
    env = PuzzleEnv(slider)
    assert env.step(0)[4] == {"legal": True}
    assert env.distance() == math.inf
    assert not env.action_masks().any()
    observation, *_, info = env.step(0)
    assert (list(observation), info) == ([2], {"legal": False})


def test_bad_input_is_refused():
    env = PuzzleEnv()
    with pytest.raises(ValueError, match="render_mode"):
        PuzzleEnv(render_mode="rgb_array")
    with pytest.raises(ValueError, match="no action -1"):
        env.step(-1)
    with pytest.raises(ValueError, match="not the game's own"):
        env.reset(options={"puzzle": "2x1:24"})


def test_an_unproven_distance_is_no_number(endless):
    with pytest.raises(TimeoutError):
        PuzzleEnv(endless, time_limit=0.1).distance()


def test_a_copy_goes_its_own_way():
    env = PuzzleEnv("rocket")
    env.reset(seed=1)
    for twin in [copy.deepcopy(env), pickle.loads(pickle.dumps(env))]:
        assert twin.puzzle() == env.puzzle()
        twin.step(0)
        assert twin.puzzle() != env.puzzle()
