"""A Gymnasium environment, which importing this registers as `turnwise/Puzzle-v0`.

It needs the extra `gymnasium`.
"""

import json
import math
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native, types
from ._functions import generate, render, solve
from ._requests import DEFAULT_SECONDS, puzzle_text

Observation = NDArray[np.int64]

# A generated start can be solved already, if the puzzle has few positions.
MOST_DRAWS = 100


class PuzzleEnv(gymnasium.Env[Observation, int | np.integer[Any]]):
    """New starts of one puzzle, to be solved in the fewest moves.

    An action is an index into `moves`. An observation has a number for each tile, in reading order:
    a dial's position, or else the tile's clockwise steps from how it stands in `like`. Every step
    has the reward -1, also an illegal one, which changes nothing. So the best return is minus the
    `distance()` of the start.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (as gymnasium declares it)

    def __init__(
        self,
        like: types.Puzzle = "lights-out",
        par: int | None = None,
        time_limit: float | None = DEFAULT_SECONDS,
        render_mode: str | None = None,
    ) -> None:
        """`like` is an example's name or a puzzle. With `par`, each start needs so many moves."""
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode: expected 'ansi' or None, found {render_mode!r}")
        self.like = puzzle_text(like)
        self.par = par
        self.time_limit = time_limit
        self.render_mode = render_mode
        self._episode = _native.Episode(self.like)
        self.moves = self._episode.moves()
        self.action_space = gymnasium.spaces.Discrete(len(self.moves))
        self.observation_space = gymnasium.spaces.MultiDiscrete(self._episode.ranges())

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Begin at a new start. The options may give its `par`, or the `puzzle` itself."""
        super().reset(seed=seed)
        options = options or {}
        for name in options.keys() - {"par", "puzzle"}:
            raise TypeError(f"reset has no option {name!r}. It takes par, puzzle")
        if "puzzle" in options:
            self._episode.restart(puzzle_text(options["puzzle"]))
        else:
            self._deal(options.get("par", self.par))
        return self._observe(), {}

    def _deal(self, par: int | None) -> None:
        for _ in range(MOST_DRAWS):
            seed = int(self.np_random.integers(1 << 63))
            [start] = generate(
                like=self.like, par=par, cases=1, seed=seed, time_limit=self.time_limit
            )
            self._episode.restart(puzzle_text(start))
            if not self._episode.is_solved():
                return
        raise ValueError("every start that was made is solved already")

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play a move. `info["legal"]` tells whether the rules allowed it."""
        if not 0 <= action < len(self.moves):
            raise ValueError(f"there is no action {action}: the last is {len(self.moves) - 1}")
        is_legal = self._episode.play(int(action))
        return self._observe(), -1.0, self._episode.is_solved(), False, {"legal": is_legal}

    def _observe(self) -> Observation:
        return np.array(self._episode.observe(), dtype=np.int64)

    def action_masks(self) -> NDArray[np.bool_]:
        """For each action, whether it is legal now."""
        return np.array(self._episode.mask())

    def puzzle(self) -> types.PuzzleFile:
        """The puzzle as it stands, for any of the module's functions."""
        puzzle: types.PuzzleFile = json.loads(self._episode.puzzle())
        return puzzle

    def distance(self) -> float:
        """The fewest moves to the goal, proven: a whole number, or infinity at a dead end.

        It searches, and raises a TimeoutError if a limit comes before the proof.
        """
        reply = solve(self._episode.puzzle(), time_limit=self.time_limit)
        if reply["status"] == "unsolvable":
            return math.inf
        if reply["status"] != "optimal":
            raise TimeoutError(f"the limit on {reply['limit']} came before a proof of the distance")
        return reply["length"]

    def render(self) -> Any:
        """Under the mode `ansi`, the board as the program draws it in a terminal."""
        return self._episode.drawing() if self.render_mode == "ansi" else None

    def _repr_svg_(self) -> str:
        return render(self._episode.puzzle())

    # Copies and pickles hold the position as text.
    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_episode": self._episode.puzzle()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _episode=_native.Episode(state["like"]))
        self._episode.restart(state["_episode"])


gymnasium.register("turnwise/Puzzle-v0", entry_point="turnwise.env:PuzzleEnv")
