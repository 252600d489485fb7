"""From a click to the redraw, in real JupyterLab. It needs Chromium.

python -m benchmarks.redraw [--game snakes] [--clicks 1000]

The clock runs in the page: see redraw.js. The exit code is 1 if a target is missed.

It runs from the release of the button until the kernel has finished, the last change and the
X-ray's picture have been painted, and the next frame has begun. It does not wait for a token to
finish gliding. About one click in 25 is Undo. The X-ray is closed for 700 clicks and open on each
tab for 100. The last hundred repeat the first from a save, to show whether anything piles up.
"""

import argparse
import platform
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import psutil

from benchmarks.redraw_players import PLAYERS
from tests.browser.jupyter import JupyterLab

CLOSED, TABS = "closed", ("Calls", "Classes", "Objects")
TARGETS = {CLOSED: 100} | dict.fromkeys(TABS, 250)
# Shares of a run. Its last tenth repeats the clicks of its first, so that they can be compared.
WATCHED = [(tab, 0.05) for tab in TABS]
STRETCHES = [(CLOSED, 0.1), *WATCHED, (CLOSED, 0.5), *WATCHED, (CLOSED, 0.1)]
NOISE = 1.2  # a median moves in steps of one frame, so less than this is not "slower"
IN_KERNEL = {
    "Kernel widgets": "len(__import__('ipywidgets').widgets.widget._instances)",
    "Undo steps": "len(game.history._moments)",
    "Events": "len(game.events)",
}
MUST_NOT_GROW = ("Kernel widgets", "Page models")


class Clicker:
    """One game on the page, clicked with the mouse."""

    def __init__(self, new_notebook, player):
        self.player = player
        notebook = new_notebook(f"from oop_games import play\n{player.set_up}\nplay(game)")
        self.page = notebook.page
        notebook.cell(0).locator(".og-board > *").wait_for()
        self.page.locator(".og-frame").evaluate("frame => frame.scrollIntoView()")
        self.page.evaluate(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))
        self.view, self.tab = CLOSED, TABS[0]
        self.clicks = []

    def click(self, *targets):
        """Click the first of these (selector, words) that is on offer, and say which it was."""
        found = self.page.evaluate("targets => stopwatch.find(targets)", [*map(list, targets)])
        if found is None:
            raise RuntimeError(f"None of these can be clicked: {targets}")
        self.page.mouse.click(*found[:2])
        self.clicks.append(self.page.evaluate("stopwatch.read()"))
        return targets[found[2]]

    def show(self, view):
        if (view == CLOSED) != (self.view == CLOSED):
            self.click((".og-controls button", "X-ray"))
        if view not in (CLOSED, self.tab):
            self.click((".og-xray button", view))
            self.tab = view
        self.view = view


class Session(Clicker):
    """A game whose kernel and page are watched too."""

    def __init__(self, lab, player):
        super().__init__(lab.new_notebook, player)
        self.kernel = psutil.Process(self._ask("__import__('os').getpid()"))
        self.devtools = self.page.context.new_cdp_session(self.page)
        self.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def play(self, count):
        """For each click: milliseconds, messages, bytes, and the mean CPU time on each side."""
        self.clicks, before = [], self._cpu_seconds()
        for _ in range(count):
            self.player.click_once(self.click)
        used = [1000 * (b - a) / count for a, b in zip(before, self._cpu_seconds(), strict=True)]
        return [(*click, *used) for click in self.clicks]

    def census(self):
        self.devtools.send("HeapProfiler.collectGarbage")
        page = self._metrics()
        return {name: self._ask(question) for name, question in IN_KERNEL.items()} | {
            "Page models": self.page.evaluate("stopwatch.models()"),
            "Frame elements": self.page.locator(".og-frame *").count(),
            "Live DOM nodes": page["Nodes"],
            "Log lines": self.page.locator(".og-log li").count(),
            "Kernel MB": self.kernel.memory_info().rss / 1e6,
            "Page MB": page["JSHeapUsedSize"] / 1e6,
        }

    def _ask(self, expression):
        return int(self.page.evaluate("code => stopwatch.evaluate(code)", expression))

    def _metrics(self):
        metrics = self.devtools.send("Performance.getMetrics")["metrics"]
        return {metric["name"]: metric["value"] for metric in metrics}

    def _cpu_seconds(self):
        return sum(self.kernel.cpu_times()[:2]), self._metrics()["TaskDuration"]


def measure(lab, player, clicks):
    """Each stretch's clicks, and a census after the first and after the last."""
    session = Session(lab, player)
    session.click((".og-file button", "Save"))
    stretches, censuses = [], []
    for number, (view, share) in enumerate(STRETCHES, 1):
        print(f"{player.title}: {number} of {len(STRETCHES)}", file=sys.stderr)
        session.show(view)
        if number == len(STRETCHES):
            session.click((".og-file button", "Load"))
            if session.page.locator(".og-asking").count():  # there are unfinished games too
                session.click((".og-prompt button", "Open"))
            session.player = type(player)()
        stretches.append((view, session.play(round(clicks * share))))
        if number in (1, len(STRETCHES)):
            censuses.append(session.census())
    lab.close_notebooks()
    return stretches, censuses


def median(clicks):
    return statistics.median(click[0] for click in clicks)


def speed_rows(title, stretches, misses):
    by_view = defaultdict(list)
    for view, clicks in stretches:
        by_view[view] += clicks
    for view, clicks in by_view.items():
        times, *others = zip(*clicks, strict=True)
        messages, size, kernel, page = map(statistics.mean, others)
        if median(clicks) >= TARGETS[view]:
            misses.append(f"{title}, X-ray {view}: the median is not under {TARGETS[view]} ms.")
        yield {
            "Game": title,
            "X-ray": view,
            "Clicks": len(times),
            "Median, ms": median(clicks),
            "95%, ms": sorted(times)[len(times) * 95 // 100],
            "Slowest, ms": max(times),
            "Kernel CPU, ms": kernel,
            "Page CPU, ms": page,
            "Messages": messages,
            "kB": size / 1000,
        }


def wear_rows(title, stretches, censuses, misses):
    first, last = stretches[0][1], stretches[-1][1]
    if median(last) > NOISE * median(first):
        misses.append(f"{title}: the last clicks are slower than the first.")
    for name in MUST_NOT_GROW:
        if censuses[1][name] > censuses[0][name]:
            misses.append(f"{title}: {name.lower()} have piled up.")
    for end, clicks, census in zip(("first", "last"), (first, last), censuses, strict=True):
        yield {
            "Game": title,
            "Clicks": f"{end} {len(clicks)}",
            "Median, ms": median(clicks),
        } | census


def print_table(rows):
    cells = [[v if isinstance(v, str) else f"{v:,.0f}" for v in row.values()] for row in rows]
    for line in [rows[0], ["---"] * len(rows[0]), *cells]:
        print(f"| {' | '.join(line)} |")
    print()


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=PLAYERS, action="append", help="default: all three")
    parser.add_argument("--clicks", type=int, default=1000, help="for each game; at least 20")
    options = parser.parse_args()
    if options.clicks < 20:
        parser.error("--clicks must be at least 20, to give each tab a click.")
    speed, wear, misses = [], [], []
    with tempfile.TemporaryDirectory() as folder, JupyterLab(folder) as lab:
        for name in options.game or PLAYERS:
            player = PLAYERS[name]()
            stretches, censuses = measure(lab, player, options.clicks)
            speed += speed_rows(player.title, stretches, misses)
            wear += wear_rows(player.title, stretches, censuses, misses)
        machine = f"{psutil.cpu_count()} cores, {platform.system()}"
        print(f"{machine}, Python {platform.python_version()}, Chromium {lab.browser.version}\n")
    print_table(speed)
    print_table(wear)
    print("\n".join(misses) or "Every target is met.")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
