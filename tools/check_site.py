"""Run the notebooks of a site in Chromium, each lesson with its solutions filled in.

python -m tools.check_site [LESSON...] [--site FOLDER] [--unsolved] [--jobs N]

It exits with 1 at any error, anything written to stderr, or any check that is not passed.
"""

import argparse
import os
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from difflib import unified_diff
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory

import nbformat
from playwright.sync_api import Error as BrowserError

from oop_games.core import OopGamesError
from oop_games.course.catalogue import KEYS
from oop_games.course.folder.originals import find_lesson
from oop_games.site.build import BUILT_LIST, build_site
from tests.browser.jupyter import PANEL, Notebook, find_browser
from tests.course.lesson_files import LESSONS, key_of, solved
from tests.site.visitor import Host, Visitor, notebook_in

SECONDS_ALLOWED = 600  # for one notebook
ALERT = re.compile(r'<p role="alert">([^<]*)')  # in place of a diagram that cannot be drawn
NOTEBOOKS = sorted(path.name for path in LESSONS.glob("*.ipynb"))


def run_notebook(page, name, book):
    """Run All on a copy of `book`, in a kernel of its own. Return the copy, with its outputs."""
    name = f"checked-{name}"
    page.evaluate(
        "([name, content]) => window.jupyterapp.serviceManager.contents"
        ".save(name, {type: 'notebook', format: 'json', content})",
        [name, without_outputs(book)],
    )
    Notebook(page, name).command("docmanager:open", path=name)
    notebook_in(page, name)
    page.evaluate(
        """() => {
            window.hasRun = false;
            window.jupyterapp.commands.execute("notebook:run-all-cells")
                .finally(() => { window.hasRun = true; });
        }"""
    )
    try:
        page.wait_for_function("window.hasRun", polling=200, timeout=SECONDS_ALLOWED * 1000)
        return contents_of(page)
    finally:
        page.evaluate(
            f"async () => {{ const panel = {PANEL};"
            " await panel.sessionContext.shutdown(); await panel.context.save(); panel.dispose(); }"
        )


def contents_of(page):
    """The notebook in front."""
    return nbformat.v4.reads(page.evaluate(f"{PANEL}.content.model.toString()"))


def without_outputs(book):
    blank = {"outputs": [], "execution_count": None}
    return book | {"cells": [cell | blank if "outputs" in cell else cell for cell in book.cells]}


def text_of(cell):
    """What a cell printed and showed, without its progress bars."""
    texts = [
        output.get("text") or output.get("data", {}).get("text/plain", "") + "\n"
        for output in cell.get("outputs", [])
    ]
    return "\n".join(filter(None, "".join(texts).splitlines()))


def problems_in(book, must_pass):
    """Everything that went wrong in a notebook that has been run."""
    for number, cell in enumerate(book.cells, start=1):
        if cell.cell_type != "code" or not cell.source.strip():
            continue
        if cell.execution_count is None:
            yield f"Cell {number} was not run."
            return
        for output in cell.outputs:
            if output.output_type == "error":
                yield f"Cell {number} failed. {output.ename}: {output.evalue}"
            elif output.get("name") == "stderr":
                yield f"Cell {number} wrote to stderr: {output.text}"
            elif alert := ALERT.search(output.get("data", {}).get("text/html", "")):
                yield f"Cell {number} could not show something. {alert[1]}"
        is_check = cell.metadata.get("nbgrader", {}).get("grade")
        if must_pass and is_check and not text_of(cell).startswith("Passed: "):
            yield f"Cell {number} did not pass its check. {text_of(cell)}"


def differences(saved, book):
    """Where the outputs are not those that the notebook was saved with, by the rules of nbval."""
    for number, (before, cell) in enumerate(zip(saved.cells, book.cells, strict=False), start=1):
        lines = [text_of(each).splitlines() for each in (before, cell)]
        if lines[0] != lines[1] and "nbval-ignore-output" not in cell.metadata.get("tags", []):
            changes = list(unified_diff(*lines, n=0, lineterm=""))[2:]
            yield "\n".join([f"Cell {number} differs from its saved output.", *changes])


def check(page, name, unsolved):
    """Run one notebook, report on it, and return whether all was well."""
    is_solved = key_of(name) in KEYS and not unsolved
    given = solved(key_of(name)) if is_solved else nbformat.read(LESSONS / name, as_version=4)
    started = time.monotonic()
    try:
        book = run_notebook(page, name, given)
        problems = [*problems_in(book, is_solved), *([] if is_solved else differences(given, book))]
    except BrowserError as error:
        problems = [f"It did not finish. {error.message}"]
    heading = f"{'FAILED' if problems else 'ok':7}{time.monotonic() - started:4.0f} s  {name}"
    print("\n".join([heading, *problems]).replace("\n", "\n    "), flush=True)
    return not problems


def check_site(site, names, unsolved, jobs):
    """Share the notebooks out among some browsers. Return how many of them failed."""
    waiting = SimpleQueue()
    for name in names:
        waiting.put(name)

    def visit(host):
        failures = 0
        with Visitor(host) as student:
            page = student.open().page
            page.evaluate(f"{PANEL}.sessionContext.ready")
            while True:
                try:
                    failures += not check(page, waiting.get_nowait(), unsolved)
                except Empty:
                    return failures

    with Host(site) as host, ThreadPoolExecutor(jobs) as browsers:
        return sum(browsers.map(visit, [host] * min(jobs, len(names))))


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.check_site", description=__doc__)
    parser.add_argument("lessons", nargs="*", help="numbers or names; all of them by default")
    parser.add_argument("--site", type=Path, help="a site that is built already")
    parser.add_argument(
        "--unsolved",
        action="store_true",
        help="run the lessons as they are handed out, and compare with their saved outputs",
    )
    parser.add_argument("--jobs", type=int, default=min(4, os.cpu_count()), help="browsers at once")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be at least 1.")
    if options.site and not (options.site / BUILT_LIST).is_file():
        parser.error(f"{options.site} holds no site. Build one with `oop-games site`.")
    if not find_browser():
        parser.error("This needs Chromium, on PATH or named in OOP_GAMES_BROWSER.")
    with TemporaryDirectory() as scratch:
        try:
            names = [find_lesson(typed, NOTEBOOKS) for typed in options.lessons] or NOTEBOOKS
            if not options.site:
                build_site(Path(scratch), None, print)
        except OopGamesError as error:
            parser.error(str(error))
        names = list(dict.fromkeys(names))
        failures = check_site(options.site or scratch, names, options.unsolved, options.jobs)
    print(f"{len(names) - failures} of {len(names)} notebooks ran well.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
