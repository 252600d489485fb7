import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.snakes import Floor, KingCobra

COMMITTED = Path(__file__).parents[2] / "diagrams"


def check(folder):
    return CliRunner().invoke(main, ["diagrams", str(folder), "--check"])


def test_the_committed_diagrams_are_fresh():
    class NotOurs(Floor):
        pass

    result = check(COMMITTED)
    assert result.exit_code == 0, result.output


def test_every_run_writes_the_same_files(tmp_path):
    runs = []
    for seed in ("1", "2"):
        subprocess.run(
            [sys.executable, "-m", "oop_games", "diagrams", tmp_path / seed],
            env=os.environ | {"PYTHONHASHSEED": seed},
            check=True,
        )
        runs.append({path.name: path.read_bytes() for path in (tmp_path / seed).iterdir()})
    assert runs[0] == runs[1]
    assert sorted(runs[0]) == sorted(path.name for path in COMMITTED.iterdir())


@pytest.mark.parametrize("name", ["snakes-turn.dot", "snakes-turn.svg", "gallery.md"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda p: p.write_bytes(b"x" + p.read_bytes())])
def test_check_names_only_the_file_that_is_stale(tmp_path, name, harm):
    folder = shutil.copytree(COMMITTED, tmp_path / "diagrams")
    harm(folder / name)
    result = check(folder)
    assert result.exit_code == 1
    assert [Path(line.split(": ")[1]).name for line in result.stdout.splitlines()[:-1]] == [name]


def test_a_change_to_the_rules_makes_a_diagram_stale(monkeypatch):
    monkeypatch.setattr(KingCobra, "points", lambda self: -5)
    assert "snakes-objects.svg" in check(COMMITTED).stdout
