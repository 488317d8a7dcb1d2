import os
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[2]


def pytest_generate_tests(metafunc):
    if "example" in metafunc.fixturenames:
        paths = sorted((CHECKOUT / "examples").glob("*.toml"))
        metafunc.parametrize("example", paths, ids=[path.stem for path in paths])


@pytest.fixture
def checkout():
    return CHECKOUT


@pytest.fixture
def program(monkeypatch):
    """Runs the program that TURNWISE names, or else the release build."""
    monkeypatch.setenv("COLUMNS", "1000")
    path = os.environ.get("TURNWISE", CHECKOUT / "target/release/turnwise")

    def run(*arguments, text=""):
        command = [path, *arguments, "--threads=1"]
        return subprocess.run(
            command, input=text, capture_output=True, encoding="utf-8", check=False
        )

    return run


@pytest.fixture
def endless():
    """A puzzle that no search finishes."""
    return {
        "dials": {"positions": 2, "start": ["1" * 95] * 95, "goal": 0},
        "links": {"pattern": "cross"},
    }
