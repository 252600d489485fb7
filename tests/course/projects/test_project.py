import json
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.core import OopGamesError
from oop_games.course.folder import bundled_lessons
from oop_games.course.folder.originals import originals
from oop_games.course.progress import passed_on
from oop_games.course.projects import BUNDLED, check_project, open_project, work

TEMPLATE = bundled_lessons() / "projects" / "template"
SAMPLES = Path(__file__).parent / "samples"
HEAD = 'version = 1\ntitle = "Pets"\nentry = "main.py"\n'
GREETING = {
    "project.toml": HEAD + '[parts.greets]\npoints = 4\ntranscripts = ["*.txt"]',
    "brief.md": "Greet.",
    "transcripts/ada.txt": "Name? <<Ada>>\nHello Ada",
    "transcripts/bo.txt": "Name? <<Bo>>\nHello Bo".encode("utf-16"),
}


def command(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def project(write):
    def project(parts, **files):
        named = {f"{name}.py": text for name, text in files.items()}
        return open_project(write("pets", {"project.toml": HEAD + parts, "brief.md": ""} | named))

    return project


def test_a_bundled_project_is_handed_out_without_its_solution_or_outputs(tmp_path):
    assert command("project", "Snakes", tmp_path).exit_code == 0
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {".oop-games-project.json", "brief.md", "guide.ipynb", "main.py"}
    cells = json.loads((tmp_path / "guide.ipynb").read_bytes())["cells"]
    assert not any(cell.get("outputs") for cell in cells)


def test_the_lessons_come_without_the_projects():
    assert not [name for name in originals() if name.startswith("projects")]


def test_handing_out_again_keeps_work_and_brings_back_what_is_missing(tmp_path, monkeypatch):
    command("project", "snakes", tmp_path)
    (tmp_path / "main.py").write_text("mine")
    (tmp_path / "brief.md").unlink()
    monkeypatch.chdir(tmp_path)
    said = command("project", "snakes").output
    assert "Added brief.md." in said
    assert "Kept your main.py." in said
    assert (tmp_path / "main.py").read_text() == "mine"


def test_a_project_goes_among_the_students_lessons_if_they_have_any(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command("project", "snakes")
    assert (tmp_path / "snakes-project" / "main.py").exists()
    command("lab", "--no-start")
    command("project", TEMPLATE)
    assert (tmp_path / "my-lessons" / "template-project" / "main.py").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["project", "snake"], f"no project 'snake'. Choose {', '.join(BUNDLED)}"),
        (["project", TEMPLATE, "mine"], "holds your snakes project"),
        (["project", "snakes", "mine/main.py"], "is a file"),
        (["project", TEMPLATE, TEMPLATE / "starter"], "holds the project itself"),
        (["check"], "was not handed out as a project"),
        (["check", "nowhere", "--project", "snakes"], "no folder called nowhere"),
        (["check", "mine/main.py"], "is a file"),
        (["project"], "snakes|monopoly|maze"),
        (["check", "mine", "--project", "mine"], "mine has no project.toml"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_project("snakes").hand_out("mine")
    result = command(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr


def test_a_folder_knows_its_project_and_is_judged_as_it_is_now(write, tmp_path, monkeypatch):
    open_project(write("greeting", GREETING)).hand_out(tmp_path / "mine")
    shutil.rmtree(tmp_path / "greeting")
    monkeypatch.chdir(write("mine", {"main.py": "input('Name?')\nprint('Hello Ada')"}))
    result = command("check", "--json")
    marks = json.loads(result.stdout)
    assert (result.exit_code, marks["version"], marks["score"], marks["max_score"]) == (1, 1, 2, 4)
    part = marks["parts"]["greets"]
    assert (part["passed"], part["score"], part["max_score"]) == (False, 2, 4)
    assert "“bo”, which types `Bo`" in part["message"]
    assert not passed_on("project-greeting", "greets")
    write("mine", {"main.py": "print('Hello', input('Name?'))\nopen('brief.md', 'w')"})
    assert command("check").exit_code == 0
    assert passed_on("project-greeting", "greets")
    assert Path("brief.md").read_text() == "Greet."


def test_a_folder_that_version_1_handed_out_is_still_checked():
    report = check_project(SAMPLES / "handed-out-v1")
    assert (report.score, report.max_score) == (3, 3)


def test_the_example_in_the_docs_is_a_whole_project(write):
    page = (Path(__file__).parents[3] / "docs" / "writing-projects.md").read_text("utf-8")
    files = dict(re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    animal = "class {}:\n    def sound(self): return {!r}\n"
    files["solution/animals.py"] = animal.format("Cat", "Meow") + animal.format("Dog", "Woof")
    report = check_project(write("zoo", files) / "solution")
    assert (report.score, report.max_score) == (10, 10)


def test_the_template_gives_its_solution_full_marks():
    report = check_project(TEMPLATE / "solution")
    assert (report.score, report.passed, report.review.findings) == (10, True, [])


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({}, "It has no Python files at all."),
        ({"game.py": ""}, "It has `game.py`."),
        ({"main.py.txt": ""}, "there is `main.py.txt`. Rename it."),
        ({"lab3/main.py": ""}, "there is `lab3/main.py`. Move your files up from there."),
    ],
)
def test_a_missing_entry_point_is_named(write, files, said):
    report = open_project("snakes").check(write("mine", files))
    assert report.score == 0
    assert "There is no `main.py`" in report.parts["behaviour"].message
    assert said in report.parts["behaviour"].message
    assert str(report).count("There is no `main.py`") == 1


def test_checks_can_import_run_and_give_partial_marks_and_survive_anything(project, write):
    checks = """
        import pets as helper
        from oop_games.course.projects import Marks, NotAttempted

        def imports(program):
            pets = program.load("pets")
            pets.ALL.append(helper.NAME)
            assert pets.ALL == ["Rex"], "It was not imported afresh."
            return program.part

        def runs(program):
            return Marks(1, out_of=3, message=program.run(7, arguments=["<b>"]).output)

        def asserts(program):
            assert program.read("main.py") == "", "Too long."

        def skips(program):
            raise NotAttempted("Not claimed.")

        def calls(program):
            getattr(program.load("pets"), program.part)()
    """
    pets = """
        import os
        ALL = []
        def crash(): return ALL[3]
        def loop():
            while True: pass
        def die(): os._exit(3)
    """
    parts = "".join(
        f'[parts.{name}]\npoints = 3\ncheck = "{check}"\n{more}\n'
        for name, check, more in [
            ("first", "imports", ""),
            ("again", "imports", ""),
            *((name, name, "") for name in ("runs", "asserts", "skips")),
            ("crash", "calls", ""),
            ("loop", "calls", "seconds = 0.2"),
            ("die", "calls", ""),
            ("waits", "imports", 'needs = ["runs"]'),
            ("last", "imports", 'needs = ["first"]'),
        ]
    )
    mine = write("mine", {"pets.py": pets, "main.py": "import sys\nprint(input(), sys.argv[1])"})
    report = project(parts, checks=checks, pets="NAME = 'Rex'").check(mine)
    said = {name: part.message for name, part in report.parts.items()}
    assert [part.score for part in report.parts.values()] == [3, 3, 1, 0, 0, 0, 0, 0, 0, 3]
    assert (said["again"], said["runs"], said["asserts"]) == ("again", "\n7 <b>\n", "Too long.")
    assert report.parts["skips"].status == "not started"
    assert "In crash (pets.py, line 4)" in said["crash"]
    assert "checks.py" not in said["crash"]
    assert "loop that never ends" in said["loop"]
    assert "ended Python" in said["die"]
    assert said["waits"] == "This is checked once “Runs” passes."
    assert report.next_step.startswith("Work on “Runs”")
    assert "7 &lt;b&gt;" in report.marks_html()
    assert sorted(path.name for path in mine.iterdir()) == ["main.py", "pets.py"]


def test_the_letter_case_of_the_entry_point_makes_no_difference(write):
    mine = write("mine", {"Main.py": "print('Hello', input('Name?'))"})
    assert open_project(write("greeting", GREETING)).check(mine).passed


def test_hidden_parts_are_only_for_marking(write, tmp_path):
    hidden = '\n[parts.secret]\npoints = 6\nhidden = true\ntranscripts = "cy.txt"'
    more = {"hidden/transcripts/cy.txt": "Name? <<Cy>>\nHello Cy", "solution/main.py": ""}
    files = GREETING | more | {"project.toml": GREETING["project.toml"] + hidden}
    whole = open_project(write("greeting", files))
    mine = write("mine", {"main.py": "print('Hello', input('Name?'))"})
    assert whole.check(mine, marking=True).score == whole.max_score == 10
    assert list(whole.check(whole.folder / "solution").parts) == ["greets", "secret"]
    assert not passed_on("project-greeting", "greets")
    assert set(whole.public_files()) == set(GREETING)
    whole.hand_out(mine)
    report = check_project(mine)
    assert (list(report.parts), report.score, report.passed) == (["greets"], 4, True)
    assert "Marked after you hand in: Secret (6)." in str(report)
    with pytest.raises(OopGamesError, match="Mark with the whole project"):
        open_project(mine / ".project" / "greeting").check(mine, marking=True)


def test_concepts_share_the_points_and_tests_do_not_count(project, write):
    parts = '[parts.a]\npoints = 6\nrequires = ["Classes", "inheritance"]\nforbids = "interfaces"'
    shape = "from typing import Protocol\nclass Shape(Protocol):\n    def area(self): ..."
    mine = write("mine", {"main.py": shape, "test_it.py": "class A: pass\nclass B(A): pass"})
    part = project(parts).check(mine).parts["a"]
    assert part.score == 2
    assert "Not used yet: inheritance." in part.message
    assert "Not allowed in this project: interfaces. See line 2 of main.py" in part.message


def test_the_score_stops_at_max_score(project, write):
    parts = "".join(f'[parts.{name}]\npoints = 5\nrequires = ["classes"]\n' for name in "ab")
    report = project(f"max_score = 7\n{parts}").check(write("mine", {"main.py": "class A: pass"}))
    assert (report.score, report.max_score, report.passed) == (7, 7, True)


def test_a_folder_that_is_too_big_is_refused(write, monkeypatch):
    monkeypatch.setattr(work, "MAX_FILES", 2)
    mine = write("mine", dict.fromkeys(["a", "b", ".git/c", "env/pyvenv.cfg"], ""))
    assert len(work.files_in(mine)) == 2
    with pytest.raises(OopGamesError, match="more than 2 files"):
        open_project("snakes").check(write("mine", {"c": ""}))


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        ("", "there are no parts"),
        ("[parts.a]\npoint = 1", "`point` is not a key. The nearest is `points`"),
        ("[parts.a]\ntitle = 'A'", r"\[parts.a\] of .*, `points` is missing"),
        ("[parts.a]\npoints = '1'", "must be a number"),
        ("[parts.a]\npoints = nan", "must be above 0"),
        ("[[parts]]\npoints = 1", "must be tables"),
        ("[parts.'../a']\npoints = 1", "only letters"),
        ("[parts.a]\npoints = 1\nrequires = ['interface']", "The nearest is `interfaces`"),
        ("[parts.a]\npoints = 1\nrequires = 'classes'\nforbids = 'classes'", "both required"),
        ("[parts.a]\npoints = 1\nrequires = 'classes'\ncheck = 'a'", "only one of the three"),
        ("[parts.a]\npoints = 1\nneeds = ['a']", "only earlier parts"),
        ("[parts.a]\npoints = 1\ntranscripts = ['*.txt']", "matches '\\*.txt'"),
        ("[parts.a]\npoints = 1", "no .*checks.py, to check the part `a`"),
        ("[parts.a]\ntitle = Hello", "project.toml.*quotes"),
    ],
)
def test_a_mistake_in_the_projects_file_is_named(project, parts, said):
    with pytest.raises(OopGamesError, match=f"(?s){said}"):
        project(parts)


def test_an_empty_transcript_is_refused(write):
    with pytest.raises(OopGamesError, match=r"bo\.txt is empty"):
        open_project(write("greeting", GREETING | {"transcripts/bo.txt": ""}))


def test_a_newer_project_is_refused(write):
    with pytest.raises(OopGamesError, match="newer oop-games"):
        open_project(write("pets", {"project.toml": "version = 2\nnovelty = 1"}))


@pytest.mark.parametrize(
    ("checks", "said"),
    [
        ("def b(program): pass", "no function `a`"),
        ("def a(program): return False", "returned False"),
    ],
)
def test_a_broken_check_is_not_blamed_on_the_student(project, write, checks, said):
    with pytest.raises(OopGamesError, match=said):
        project("[parts.a]\npoints = 1", checks=checks).check(write("mine", {"main.py": ""}))
