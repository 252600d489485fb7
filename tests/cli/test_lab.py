import json

from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.folder import START_NOTEBOOK, bundled_lessons


def lab(folder):
    return CliRunner().invoke(main, ["lab", str(folder), "--no-start"])


def test_lessons_arrive_without_outputs_or_solutions(tmp_path):
    folder = tmp_path / "mes leçons"
    assert lab(folder).exit_code == 0
    notebooks = sorted(folder.glob("*.ipynb"))
    assert [n.name for n in notebooks] == sorted(n.name for n in bundled_lessons().glob("*.ipynb"))
    cells = [cell for n in notebooks for cell in json.loads(n.read_bytes())["cells"]]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    assert not list(folder.rglob("solutions"))


def test_a_students_work_is_kept_and_a_deleted_lesson_comes_back(tmp_path):
    lab(tmp_path)
    (tmp_path / START_NOTEBOOK).write_text("my work")
    (tmp_path / "snakes_play.ipynb").unlink()
    assert "1 new" in lab(tmp_path).stdout
    assert (tmp_path / START_NOTEBOOK).read_text() == "my work"
    assert (tmp_path / "snakes_play.ipynb").exists()


def test_a_file_or_the_original_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    for folder, cause in [(tmp_path / "file", "is a file"), (bundled_lessons(), "original")]:
        result = lab(folder)
        assert result.exit_code == 2
        assert cause in result.stderr
