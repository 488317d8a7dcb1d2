"""The scripts in the manual run, and print what their comments show."""

import json
import re

import pytest
import turnwise


def run_scripts_of(page):
    names = {}
    scripts = re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    for script in scripts:
        exec(script, names)  # noqa: S102 (the project's own text)
    return re.findall(r"^\s*print\(.*  # (.*)$", "".join(scripts), re.MULTILINE)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", ["python/README.md", "docs/python.md"])
def test_a_page_prints_what_it_shows(checkout, capsys, page):
    shown = run_scripts_of(checkout / page)
    assert capsys.readouterr().out.splitlines() == shown != []


def test_the_recipe_makes_a_labelled_data_set(checkout, tmp_path):
    run_scripts_of(checkout / "docs/python.md")
    rows = [json.loads(line) for line in (tmp_path / "data/metadata.jsonl").open()]
    assert len(rows) == 100
    for row in rows:
        assert (tmp_path / "data" / row["file_name"]).read_bytes().startswith(b"\x89PNG")
        assert turnwise.check(row["puzzle"], row["moves"], optimal=True)["accepted"]
