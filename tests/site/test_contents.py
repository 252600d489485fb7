"""The lessons that a site hands out, and what a new release does to a student's folder."""

import base64
import json

import pytest

from oop_games.site.contents import pack_contents, write_contents
from oop_games.site.kernel import tasks
from tests.course.editions.conftest import instructor, website  # noqa: F401
from tests.course.editions.people import run
from tests.course.grading.handing_in import Notebook
from tests.site.test_building import squeezed, texts_in


def packed(folder, course):
    folder.mkdir()
    write_contents(folder / "lessons", course and str(course))
    pack_contents(folder / "lessons", folder)
    return json.loads((folder / "course/files.json").read_bytes())


def test_an_editions_site_has_no_solution_hidden_test_or_path(instructor, website, tmp_path):  # noqa: F811
    run("course", "add", instructor.folder, "shop", "--project")
    hidden_test = 'twice.put("plum")'
    assert any(hidden_test in cell["source"] for cell in Notebook(instructor.notebook).cells)
    sources = [instructor.folder, instructor.releases(), f"{website.address}/oop.course"]
    first, *others = (packed(tmp_path / str(n), source) for n, source in enumerate(sources))
    assert others == [first, first]

    served = ""
    for name, file in first["files"].items():
        as_bytes = base64.b64decode if file["format"] == "base64" else str.encode
        served += squeezed(name + "".join(texts_in(name, as_bytes(file["content"]))))
    assert "week3_checks.py" in served
    answers = [*instructor.folder.glob("*/solution*/*.py"), *instructor.folder.glob("*/hidden*.py")]
    assert len(answers) >= 2
    secrets = [str(tmp_path), website.address, hidden_test, "self.items.append(item)"]
    secrets += [path.read_text("utf-8") for path in answers]
    assert [secret for secret in secrets if squeezed(secret) in served] == []


@pytest.mark.parametrize("is_edited", [False, True])
def test_a_new_release_refreshes_a_lesson_that_was_only_run(tmp_path, is_edited):
    before, _ = (packed(tmp_path / name, None) for name in ("browser", "release"))
    mine, new = (tmp_path / n / "lessons/04_inheritance.ipynb" for n in ("browser", "release"))
    lesson = Notebook(mine).add("# mine" if is_edited else "", execution_count=3)
    mine.write_text(json.dumps(lesson.json))
    new.write_bytes(bytes(Notebook(new).add("# new")))
    pack_contents(new.parent, tmp_path)
    assert (
        json.loads((tmp_path / "course/release.json").read_bytes())["release"] != before["release"]
    )

    [line] = json.loads(tasks.run("update", str(mine.parent), str(new.parent)))["lines"]
    assert line.startswith("Kept your edited 04" if is_edited else "Refreshed 04")
    assert Notebook(mine).cells[-1]["source"] == ("# mine" if is_edited else "# new")


def test_a_site_that_goes_back_to_the_bundled_course_forgets_the_edition(instructor, tmp_path):  # noqa: F811
    packed(tmp_path / "browser", instructor.folder)
    wanted = packed(tmp_path / "release", None)["files"]
    folder = tmp_path / "browser/lessons"
    tasks.run("update", str(folder), str(tmp_path / "release/lessons"))
    assert {p.relative_to(folder).as_posix() for p in folder.rglob("*.*")} == wanted.keys()
