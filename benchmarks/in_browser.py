"""The site's speed: from its link to the first roll, and from a click to the redraw.

python -m benchmarks.in_browser [--site DIR] [--visits 5] [--clicks 200]

It needs Chromium, and Node.js unless a site is given. The exit code is 1 if a target is missed.

A visit opens the link, runs the first cell as soon as the notebook shows, and rolls as soon as
there is a button. It ends when the roll is in the log. A bare visit opens the same site, with a
start page that only prints one line, and ends when that line shows. The two kinds take turns.
A cold visit has a new profile. A cached one follows it after the browser has been restarted and the
student's files have been cleared, so that it does the same work.
The server is on this machine and compresses nothing. The megabytes include the next five seconds,
in which the first autosave fetches its library.

Clicks are timed as in redraw.py, with the X-ray closed, on the site and in JupyterLab in turns.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from pathlib import Path

import nbformat

from benchmarks.redraw import Clicker, median, print_table
from benchmarks.redraw_players import PLAYERS
from oop_games.course.folder import START_NOTEBOOK
from oop_games.site.build import build_site
from oop_games.site.contents import pack_contents
from tests.browser.jupyter import PANEL, JupyterLab
from tests.site.visitor import Host, Visitor

MOST_TIMES_BARE, MOST_MEGABYTES, MOST_TIMES_LOCAL = 1.5, 30, 3
TURNS = 2


def bare_copy(site, scratch):
    """The same site, whose only file is a start page that prints one line."""
    bare, lessons = shutil.copytree(site, scratch / "bare"), scratch / "lessons"
    lessons.mkdir()
    cells = [nbformat.v4.new_markdown_cell("# Bare"), nbformat.v4.new_code_cell("print(6 * 7)")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), lessons / START_NOTEBOOK)
    pack_contents(lessons, bare)
    return bare


def see_the_line(page):
    page.locator(".jp-OutputArea-output", has_text="42").wait_for()


def roll(page):
    page.get_by_role("button", name="Roll", exact=True).click()
    page.get_by_label("Game log").get_by_text("Dice gave").wait_for()


def visit(student, finish):
    """The seconds that it took, and the megabytes that were fetched."""
    student.host.sent.clear()
    began = time.perf_counter()
    notebook = student.open()
    notebook.page.evaluate(f"{PANEL}.content.activeCellIndex = 1")
    notebook.command("notebook:run-cell")
    finish(notebook.page)
    seconds = time.perf_counter() - began
    notebook.page.wait_for_timeout(5000)
    return seconds, sum(size for _, size in student.host.sent) / 1e6


def forget_the_work(student):
    student.restart()
    devtools = student.browser.new_cdp_session(student.browser.new_page())
    what = {"origin": student.host.origin, "storageTypes": "indexeddb,local_storage"}
    devtools.send("Storage.clearDataForOrigin", what)


def visit_rows(site, bare, visits, misses):
    seen = defaultdict(list)
    for number in range(1, visits + 1):
        print(f"Visit {number} of {visits}", file=sys.stderr)
        for folder, finish in [(bare, see_the_line), (site, roll)]:
            with Host(folder) as host, Visitor(host) as student:
                seen["Cold", folder].append(visit(student, finish))
                forget_the_work(student)
                seen["Cached", folder].append(visit(student, finish))
    for kind in ("Cold", "Cached"):
        seconds, megabytes = map(statistics.median, zip(*seen[kind, site], strict=True))
        bare_seconds, bare_megabytes = map(statistics.median, zip(*seen[kind, bare], strict=True))
        if seconds > MOST_TIMES_BARE * bare_seconds:
            misses.append(f"{kind}: the first roll takes over {MOST_TIMES_BARE} times as long.")
        if megabytes >= MOST_MEGABYTES:
            misses.append(f"{kind}: it is not under {MOST_MEGABYTES} MB.")
        yield {
            "Visit": kind,
            "First roll, s": f"{seconds:.1f}",
            "Bare, s": f"{bare_seconds:.1f}",
            "Ratio": f"{seconds / bare_seconds:.2f}",
            "MB": f"{megabytes:.1f}",
            "Bare, MB": f"{bare_megabytes:.1f}",
        }


def click(new_notebook, player, count):
    clicker = Clicker(new_notebook, player())
    for _ in range(count):
        clicker.player.click_once(clicker.click)
    return clicker.clicks


def click_rows(site, scratch, clicks, misses):
    here, there = defaultdict(list), defaultdict(list)
    for turn in range(TURNS):
        print(f"Clicks, turn {turn + 1} of {TURNS}", file=sys.stderr)
        with JupyterLab(tempfile.mkdtemp(dir=scratch)) as lab:
            for player in PLAYERS.values():
                here[player] += click(lab.new_notebook, player, clicks // TURNS)
                lab.close_notebooks()
        for player in PLAYERS.values():
            with Host(site) as host, Visitor(host) as student:
                new_notebook = partial(student.new_notebook, student.open().page)
                there[player] += click(new_notebook, player, clicks // TURNS)
    for player in PLAYERS.values():
        ratio = median(there[player]) / median(here[player])
        if ratio > MOST_TIMES_LOCAL:
            misses.append(f"{player.title}: a click takes over {MOST_TIMES_LOCAL} times as long.")
        yield {
            "Game": player.title,
            "Site, ms": median(there[player]),
            "JupyterLab, ms": median(here[player]),
            "Ratio": f"{ratio:.2f}",
            "Site's slowest, ms": max(there[player])[0],
        }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--site", type=Path, help="default: build one")
    parser.add_argument("--visits", type=int, default=5, help="of each kind; 0 for none")
    parser.add_argument("--clicks", type=int, default=200, help="for each game; 0 for none")
    options = parser.parse_args()
    misses = []
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        site = options.site or scratch / "site"
        if not options.site:
            build_site(site, None, partial(print, file=sys.stderr))
        if options.visits:
            print_table([*visit_rows(site, bare_copy(site, scratch), options.visits, misses)])
        if options.clicks:
            print_table([*click_rows(site, scratch, max(options.clicks, TURNS), misses)])
    print("\n".join(misses) or "Every target is met.")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
