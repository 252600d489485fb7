"""A student's work in Chromium: two tabs, a closed browser, a new release, and cleared storage."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from oop_games.site.contents import pack_contents, write_contents
from tests.browser.jupyter import PANEL
from tests.course.editions.people import BASKET, Instructor, replace_in
from tests.course.grading.handing_in import Notebook
from tests.site.visitor import Host, Visitor, notebook_in

pytestmark = pytest.mark.browser

CONTENTS = "window.jupyterapp.serviceManager.contents"
FILES = r"""
import os, shutil, time
from pathlib import Path
from oop_games.files.writing import write_atomically

for data in (b'{ "a" :1 }\r\n', bytes(range(256)), b"\xef\xbb\xbfcaf\xc3\xa9", b""):
    write_atomically(Path("a/b/100%20.json"), data)
    assert Path("a/b/100%20.json").read_bytes() == data
shutil.copytree("a", "c"), os.rename("c", "d")
assert os.listdir("d/b") == ["100%20.json"] and not os.path.exists("c")
shutil.rmtree("a"), shutil.rmtree("d"), os.remove("uml_notation.md")
assert not {"a", "d", "uml_notation.md"} & set(os.listdir())
assert os.environ["JPY_SESSION_NAME"] == "/drive/week3.ipynb"
Path("~/dice.py").expanduser().write_text("sides = 6")
try:
    Path("../lost.txt").write_text("outside the folder")
except PermissionError:
    print("files", "work")
"""
# Each waits until the other is ready, so that they write at the same time.
RACE = """
import os, time
from oop_games.course.progress import record_pass
from oop_games.storage.scores import ScoreRow, ScoreTable

open("{me}", "w").close()
while not os.path.exists("{other}"):
    time.sleep(0.05)
for n in range(6):
    ScoreTable().record(ScoreRow(f"{me}{{n}}", "Ada", "cave", 1, n, 0, 1, "won"))
    record_pass("99", f"{me}{{n}}")
os.remove("{other}")
print("race", "over")
"""
COUNT = """
import os
from oop_games.course import show_progress
from oop_games.storage.scores import ScoreTable
passes = os.listdir(".oop-games-data/progress/99")
print(len(ScoreTable().best(None)), "scores,", len(passes), "passes")
show_progress()
"""


def release(site, folder, course):
    """The built site with another course in it, as `--course` would give."""
    (folder / "site").mkdir(parents=True)
    for path in site.iterdir():
        if path.name != "course":
            (folder / "site" / path.name).symlink_to(path)
    write_contents(folder / "lessons", str(course))
    pack_contents(folder / "lessons", folder / "site")
    return folder / "site"


def stored(page, path):
    """The text of a file in the browser's storage, or None."""
    return page.evaluate(
        f"path => {CONTENTS}.get(path, {{content: true, format: 'text'}})"
        ".then(file => file.content, () => null)",
        path,
    )


def open_alone(student, name):
    """A tab that does not open the notebooks of earlier tabs, and start a kernel for each."""
    page = student.browser.new_page()
    page.goto(f"{student.host.url}lab/index.html?path={name}&workspace=only-{name[:2]}")
    return page


def shown(notebook):
    return notebook.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden)")


def download(page, folder):
    with page.expect_download() as event:
        page.get_by_role("button", name="Download my work").click()
    event.value.save_as(path := folder / event.value.suggested_filename)
    return path


def restore(page, path):
    page.get_by_role("menuitem", name="File", exact=True).click()
    with page.expect_file_chooser() as event:
        page.get_by_role("menuitem", name="Restore My Work").click()
    event.value.set_files(path)
    return dismiss(page)


def dismiss(page):
    """Wait for a dialog with an OK button, press that, and return what it said."""
    button = page.get_by_role("button", name="OK", exact=True)
    button.wait_for()
    said = page.locator(".jp-Dialog").inner_text()
    button.click()
    return said


def test_work_outlives_two_tabs_a_closed_browser_a_release_and_cleared_storage(site, tmp_path):
    instructor = Instructor(tmp_path / "oop")
    instructor.lists("week3 = {}\n01 = {}\n04 = {}\n")
    with Host(release(site, tmp_path / "1", instructor.folder)) as host, Visitor(host) as student:
        lesson = student.open("week3.ipynb")
        page = lesson.page
        cells = Notebook(tmp_path / "1/lessons/week3.ipynb")
        place = cells.cells.index(cells.cell("basket"))
        page.evaluate(
            f"([n, code]) => {PANEL}.content.model.sharedModel.cells[n].setSource(code)",
            [place, BASKET],
        )
        lesson.run_all()
        expect(shown(lesson)).to_contain_text("Passed")
        expect(lesson.add_cell(FILES)).to_contain_text("files work")

        # A module is imported as it was typed a moment ago, and an editor shows what a cell wrote.
        lesson.command("docmanager:open", path="dice.py")
        page.wait_for_function(f"{PANEL}.context.model.toString() === 'sides = 6'")
        page.evaluate(
            f"""async () => {{
                const text = (window.editor = {PANEL}).context.model.sharedModel;
                await jupyterapp.commands.execute("docmanager:open", {{path: "week3.ipynb"}});
                text.updateSource(8, 9, "8");
            }}"""
        )
        notebook_in(page, "week3.ipynb")
        code = "import dice; print(dice.sides, 'sides'); Path('dice.py').write_text('sides = 20')"
        expect(lesson.add_cell(code)).to_contain_text("8 sides")
        page.wait_for_function("editor.context.model.toString() === 'sides = 20'")
        page.evaluate("editor.close()")

        other = notebook_in(open_alone(student, "01_classes_and_objects.ipynb"))
        other.add_cell("import oop_games.course.progress, oop_games.storage.scores")
        other.start_cell(RACE.format(me="left", other="right"))
        lesson.start_cell(RACE.format(me="right", other="left"))
        for notebook in (other, lesson):
            expect(shown(notebook)).to_contain_text("race over")
        other.page.close()

        lesson.start_cell("while True:\n    pass  # stuck")
        backup = download(page, tmp_path)
        assert page.locator(".jp-Dialog").count() == 0
        with zipfile.ZipFile(backup) as archive:
            assert b"# stuck" in archive.read("week3.ipynb")
            assert "04_inheritance.ipynb" not in archive.namelist()
        page.evaluate(f"{PANEL}.sessionContext.shutdown().then(() => {PANEL}.context.save())")
        page.evaluate(f"{PANEL}.dispose()")

        student.browser.new_cdp_session(page).send("Network.clearBrowserCache")
        host.cut_short = ("pyodide.asm.bin",)
        lesson.command("docmanager:open", path="04_inheritance.ipynb")
        expect(page.locator(".og-warning")).to_contain_text("Python could not start")
        host.cut_short = ()

        # Lesson 04 is saved but not written in. It is open when the next release withdraws it.
        notebook_in(page, "04_inheritance.ipynb")
        page.evaluate(f"{PANEL}.content.model.setMetadata('opened', true)")
        page.wait_for_function(f"!{PANEL}.context.model.dirty")
        assert '"opened"' in stored(page, "04_inheritance.ipynb")

        instructor.lists("week3 = {}\n01 = {}\n02 = {}\n")
        replace_in(instructor.notebook, "class Basket", "class  Basket")
        replace_in(instructor.folder / "week3/week3_checks.py", "A basket", "A bag")
        host.folder = release(site, tmp_path / "2", instructor.releases())
        student.restart()
        page = open_alone(student, "04_inheritance.ipynb")
        news = dismiss(page)
        assert "Added 02_references_and_identity.ipynb" in news
        assert "Refreshed week3_checks.py" in news
        assert "Kept your edited week3.ipynb" in news
        assert "!oop-games lab --fresh week3" in news
        assert "removed: 04_inheritance.ipynb" in news
        assert "# stuck" in stored(page, "week3.ipynb")
        expect(page.get_by_role("tab", name="04_inheritance.ipynb")).to_have_count(0)
        assert stored(page, "04_inheritance.ipynb") is None
        assert stored(page, ".oop-games-data/scores.sqlite").startswith("SQLite")

        student.browser.new_cdp_session(page).send(
            "Storage.clearDataForOrigin", {"origin": host.origin, "storageTypes": "indexeddb"}
        )
        page.close()
        lesson = student.open("week3.ipynb")
        assert "# stuck" not in stored(lesson.page, "week3.ipynb")
        assert "dice.py, week3.ipynb" in restore(lesson.page, backup)
        lesson.page.wait_for_function(f"{PANEL}.context.model.toString().includes('# stuck')")
        counted = lesson.add_cell(COUNT)
        expect(counted).to_contain_text("12 scores, 12 passes")
        expect(counted).to_contain_text("Baskets: 1 of 1")
        fresh = lesson.add_cell("!oop-games lab --fresh week3")
        expect(fresh).to_contain_text("Your fresh copy is week3_fresh.ipynb")
        assert json.loads(stored(lesson.page, "week3_fresh.ipynb"))["cells"]


def test_the_page_keeps_work_with_no_python_and_says_what_the_browser_lacks(student, tmp_path):
    student.browser.add_init_script("delete Navigator.prototype.serviceWorker")
    student.browser.add_init_script("delete Promise.withResolvers")  # as before Chrome 119
    lesson = student.open("01_classes_and_objects.ipynb")
    page, warning = lesson.page, lesson.page.locator(".og-warning")
    expect(warning).to_contain_text("does not allow service workers")

    # Two tabs that show one notebook take turns to edit it, and neither is asked about a conflict.
    other = student.open(lesson.name).page
    page.evaluate(  # they meet under the site's address, which is the same in every release
        "site => { new BroadcastChannel(site).onmessage = ({data}) => (window.heard = data); }",
        student.host.url,
    )
    for writer, reader, words in ((other, page, "# second tab"), (page, other, "# first tab")):
        writer.evaluate(f"w => {PANEL}.content.model.sharedModel.cells[1].setSource(w)", words)
        reader.wait_for_function(f"w => {PANEL}.context.model.toString().includes(w)", arg=words)
    assert [tab.locator(".jp-Dialog").count() for tab in (page, other)] == [0, 0]
    assert page.evaluate("window.heard") == lesson.name

    page.evaluate(f"{CONTENTS}.save('untitled.py', {{format: 'text', content: '# restored'}})")
    new = page.evaluate(f"{CONTENTS}.newUntitled({{type: 'file', ext: 'py'}})")
    assert (new["path"], stored(page, "untitled.py")) == ("untitled1.py", "# restored")

    copy = page.evaluate(f"{CONTENTS}.copy('pictures', '')")["path"]
    assert "</svg>" in stored(page, f"{copy}/use_cases.svg")

    page.evaluate(f"{CONTENTS}.save('a.zip', {{format: 'base64', content: 'UEv/'}})")
    lesson.command("docmanager:open", path="a.zip")
    expect(page.locator(".jp-Dialog")).to_contain_text("a.zip is not UTF-8 text")
    close = page.locator(".jp-Dialog").get_by_role("button", name="Close")
    page.evaluate("() => { navigator.storage.persist = () => (window.askedToPersist = true); }")
    close.click()
    assert page.evaluate("window.askedToPersist")
    notebook_in(page, lesson.name)
    commands = page.evaluate("jupyterapp.commands.listCommands()")
    assert not {"application:clear-browser-data", "filebrowser:share-main"} & set(commands)

    other.evaluate(f"{CONTENTS}.rename('pictures/use_cases.svg', 'pictures/cas é.svg')")
    other.evaluate(
        f"""() => {{
            const cell = {PANEL}.content.widgets[0];
            cell.model.sharedModel.setSource("![mine](pictures/cas%20é.svg)");
            cell.rendered = false;
            cell.rendered = true;
        }}"""
    )
    other.wait_for_function("document.querySelector('img[alt=mine]')?.naturalWidth > 100")
    page.wait_for_function(f"{PANEL}.context.model.toString().includes('![mine]')")
    other.close()

    page.evaluate(
        """() => {
            const full = new DOMException("", "QuotaExceededError");
            window.put = IDBObjectStore.prototype.put;
            IDBObjectStore.prototype.put = () => { throw full; };
        }"""
    )
    page.evaluate(f"{PANEL}.content.model.sharedModel.cells[1].setSource('# not stored')")
    expect(warning).to_contain_text("storage is full")
    close.click()
    # Another save fails during the download, and its dialog waits behind that one's.
    page.evaluate(
        f"""() => document.querySelector(".og-download")
            .addEventListener("click", () => {PANEL}.context.save().catch(() => {{}}))"""
    )
    with zipfile.ZipFile(download(page, tmp_path)) as archive:
        assert b"# not stored" in archive.read(lesson.name)
    close.click()

    # There is room again, and a minute has passed.
    page.evaluate(
        """() => {
            IDBObjectStore.prototype.put = put;
            const now = Date.now;
            Date.now = () => now() + 60_000;
        }"""
    )
    page.wait_for_function(f"!{PANEL}.context.model.dirty", timeout=20_000)
    assert "# not stored" in stored(page, lesson.name)

    page = student.browser.new_page()
    page.add_init_script("Object.defineProperty(window, 'indexedDB', {value: undefined})")
    page.goto(student.host.url)
    expect(page.locator(".og-warning")).to_contain_text("does not let the course store anything")
