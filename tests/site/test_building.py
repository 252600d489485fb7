"""What `oop-games site` fetches, what it refuses, and what it puts in the folder."""

import hashlib
import json
import re
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement

from oop_games.cli import main
from oop_games.site import build, downloads
from oop_games.site.libraries import PACKAGE, own_files, unzipped
from tests.course.lesson_files import LESSONS, graded_cells, key_of, notebook, solutions

RIGHT = b"the pinned file"


def run_site(*arguments):
    return CliRunner().invoke(main, ["site", *map(str, arguments)])


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """One pinned package, an empty cache, and a stand-in for npm that runs the code you give it."""
    pins = tmp_path / "pins.toml"
    pin = f'{{ version = "1.0", sha256 = "{hashlib.sha256(RIGHT).hexdigest()}" }}'
    pins.write_text(f"[npm]\nthing = {pin}\n[PyPI]\n", encoding="utf-8")
    monkeypatch.setattr(downloads, "PINS", pins)
    monkeypatch.setattr(downloads, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def answer(code):
        monkeypatch.setattr(downloads, "_from_npm", lambda *_: [sys.executable, "-c", code])

    return answer


def serving(content):
    return f"open('thing-1.0.tgz', 'wb').write({content!r})"


def test_a_download_is_kept_so_that_the_next_build_needs_no_network(registry):
    registry(serving(RIGHT))
    downloads.download()
    registry("raise SystemExit('no network')")
    assert downloads.download()["thing"].read_bytes() == RIGHT


def test_a_damaged_file_in_the_cache_is_fetched_again(registry):
    registry(serving(RIGHT))
    downloads.download()["thing"].write_bytes(RIGHT[:5])
    assert downloads.download()["thing"].read_bytes() == RIGHT


def test_a_download_with_another_hash_is_refused_by_name(registry):
    registry(serving(b"something else"))
    with pytest.raises(downloads.OopGamesError, match=r"thing 1\.0 does not have the hash"):
        downloads.download()


def test_a_failed_download_names_the_registry_the_package_and_the_cause(registry):
    registry("raise SystemExit('no network')")
    with pytest.raises(downloads.OopGamesError, match=r"(?s)thing 1\.0 from npm.*no network"):
        downloads.download()


def test_a_long_complaint_is_shortened_and_keeps_its_start_and_its_end(registry):
    registry("raise SystemExit('ECONNREFUSED\\n' + ('x' * 9999 + '\\n') * 50 + 'See the log')")
    with pytest.raises(downloads.OopGamesError, match=r"(?s)ECONNREFUSED.{,2000}See the log"):
        downloads.download()


def test_a_missing_node_or_jupyterlite_is_named_and_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    result = run_site(tmp_path / "site")
    assert (result.exit_code, "Install Node.js" in result.stderr) == (2, True)
    monkeypatch.setattr(downloads, "find_spec", lambda _: None)
    result = run_site(tmp_path / "site")
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    assert result.exit_code == 2
    assert result.stderr.split()[-2:] == project["optional-dependencies"]["site"]
    assert not (tmp_path / "site").exists()


def test_a_jupyterlite_with_other_pages_is_not_used(tmp_path, monkeypatch):
    assert downloads.missing_requirements() == []
    (tmp_path / "jupyterlite-app-0.7.0.tgz").write_bytes(b"older")
    other = SimpleNamespace(origin=str(tmp_path / "__init__.py"))
    monkeypatch.setattr(downloads, "find_spec", lambda _: other)
    assert "install jupyterlite-core==" in run_site(tmp_path / "site").stderr


@pytest.mark.parametrize(("where", "cause"), [("", "not a site"), ("notes.txt", "is a file")])
def test_somebodys_own_files_are_never_replaced(tmp_path, where, cause):
    (tmp_path / "notes.txt").write_text("mine")
    result = run_site(tmp_path / where)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_new_build_replaces_the_last_and_keeps_what_was_put_beside_it(tmp_path, monkeypatch):
    def building(*names):
        def write_lite(site, *_):
            for name in names:
                (site / name).mkdir(parents=True)
                (site / name / "file").touch()
            if "broken" in names:
                raise build.OopGamesError("JupyterLite failed.")

        monkeypatch.setattr(build, "write_lite", write_lite)
        run_site(tmp_path)
        return {path.name for path in tmp_path.iterdir()} - {build.BUILT_LIST, ".nojekyll"}

    for step in ("node_program", "download", "write_runtime"):
        monkeypatch.setattr(build, step, lambda *_: None)
    (tmp_path / ".git").mkdir()
    first = building("lab", "python-1")
    (tmp_path / "CNAME").touch()
    assert building("broken") == first | {"CNAME"} > {".git", "lab", "python-1"}
    assert building("lab", "python-2") == first - {"python-1"} | {"CNAME", "python-2"}


def test_each_library_that_we_depend_on_is_pinned_within_our_bounds_or_known_to_be_absent():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text("utf-8"))["project"]
    pins = tomllib.loads(downloads.PINS.read_text("utf-8"))["PyPI"]
    needs = {need.name: need.specifier for need in map(Requirement, project["dependencies"])}
    absent = {"jupyterlab", "matplotlib", "nbformat", "psutil", "pygraphviz"}
    only_for_grading = {"python-dateutil", "pyyaml"}
    assert needs.keys() - pins.keys() == absent | only_for_grading
    for name in needs.keys() & pins.keys():
        assert needs[name].contains(pins[name]["version"], prereleases=True), name


def test_only_the_seam_knows_about_the_browser():
    asking = {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if re.search(
            "IN_BROWSER|SLOWDOWN|emscripten|oop_games_page", path.read_text(encoding="utf-8")
        )
    }
    outside_the_site = {name for name in asking if not name.startswith("site/")}
    assert outside_the_site == {
        "browser.py",
        "course/grading/kernel.py",
        "course/projects/running.py",
        "introspection/watchdog.py",
        "simulation/charts/kinds.py",
        "simulation/runner.py",
        "uml/render.py",
    }


def squeezed(text):
    return "".join(text.split())


def texts_in(name, data):
    """A file's text, the cells of a notebook, or those of every file in an archive."""
    if data.startswith(b"PK"):
        for inner, content in unzipped(data).items():
            yield from texts_in(inner, content)
    elif name.endswith(".ipynb"):
        yield from ("".join(cell["source"]) for cell in json.loads(data)["cells"])
    else:
        yield data.decode(errors="replace")


def test_the_sites_copy_of_the_package_holds_no_solution():
    files = own_files()
    assert "oop_games/lessons/projects/snakes/checks.py" in files
    assert [name for name in files if re.search("/(solutions?|instructor|hidden)/", name)] == []
    served = squeezed("".join(text for file in files.items() for text in texts_in(*file)))
    answers = {path: path.read_text("utf-8") for path in LESSONS.glob("projects/*/solution/*.py")}
    for key in map(key_of, (path.name for path in LESSONS.glob("solutions/*.py"))):
        assert solutions(key).keys() <= graded_cells(notebook(key)).keys()
        answers |= {Path(key, name): code for name, code in solutions(key).items()}
    assert len(answers) > 80
    assert [name for name, code in answers.items() if squeezed(code) in served] == []
