"""Are the packages there, and do they load? Each is tried in a new Python, which it may crash."""

import os
import subprocess
import sys
from collections.abc import Iterator
from importlib import metadata

from oop_games.cli.doctor.finding import Finding, Health, install_command

PATIENCE_SECONDS = 300
NO_ANSWER = f"no answer in {PATIENCE_SECONDS} seconds"
WIDGETS = {
    "ipywidgets": "import ipywidgets; ipywidgets.Button()",
    "anywidget": "import anywidget; anywidget.AnyWidget()",
}
CHECKED_ELSEWHERE = {*WIDGETS, "jupyterlab", "pygraphviz"}
MODULES = {  # where the two names differ
    "beautifulsoup4": "bs4",
    "python-dateutil": "dateutil",
    "pyyaml": "yaml",
    "tomli-w": "tomli_w",
}
DRAW = "from oop_games.uml.render import render; assert b'<svg' in render('digraph {a->b}', 'svg')"


def check_packages() -> Iterator[Finding]:
    try:
        names = [name for name in _requirements() if name not in CHECKED_ELSEWHERE]
    except metadata.PackageNotFoundError:
        fix = f"In the folder that holds pyproject.toml, run\n{install_command('.')}"
        yield Finding(Health.PROBLEM, "oop-games is not installed in this Python.", fix)
        return
    imports = {name: f"import {MODULES.get(name, name)}" for name in names}
    # One Python for all of them is quick. Only if that fails is each tried by itself.
    all_load = _failure_of("; ".join(imports.values())) is None
    problems = [package_problem(name, "" if all_load else code) for name, code in imports.items()]
    yield from filter(None, problems)
    if not any(problems):
        yield Finding(Health.OK, f"oop-games {metadata.version('oop-games')} has what it needs.")


def check_widgets() -> Iterator[Finding]:
    for name, code in WIDGETS.items():
        if problem := package_problem(name, code):
            yield problem
            return  # anywidget is built on ipywidgets, and would fail for the same reason
    yield Finding(Health.OK, " and ".join(f"{n} {metadata.version(n)}" for n in WIDGETS) + ".")


def check_renderer() -> Iterator[Finding]:
    bundled = package_problem("pygraphviz", "import pygraphviz")
    failure = _failure_of(DRAW)
    if failure is None:
        renderer = "`dot` on PATH" if bundled else f"pygraphviz {metadata.version('pygraphviz')}"
        yield Finding(Health.OK, f"{renderer} drew a diagram.")
        return
    if bundled:
        cause, fix = f"{bundled.text} No working `dot` is on PATH either.", bundled.fix
    else:
        cause, fix = failure, install_command(_wanted("pygraphviz"), again=True)
    fix += "\nOr install Graphviz from https://graphviz.org/download/, so that `dot` is on PATH."
    yield Finding(Health.PROBLEM, f"no renderer works. {cause}", fix)


def package_problem(name: str, code: str) -> Finding | None:
    """Why a package is of no use: it is missing, it is too old, or `code` fails."""
    from packaging.requirements import Requirement

    wanted = _wanted(name)
    try:
        version = metadata.version(name)
    except metadata.PackageNotFoundError:
        return Finding(Health.PROBLEM, f"{name} is not installed.", install_command(wanted))
    if not Requirement(wanted).specifier.contains(version, prereleases=True):
        return Finding(Health.PROBLEM, f"{name} {version} is too old.", install_command(wanted))
    if code and (failure := _failure_of(code)):
        fix = install_command(wanted, again=True)
        if failure == NO_ANSWER:
            fix = f"If this computer is very busy, try again later. Or else run\n{fix}"
        elif "cannot open shared object file" in failure:
            fix = f"Install that library with your system's package manager, or else run\n{fix}"
        return Finding(Health.PROBLEM, f"{name} does not load ({failure}).", fix)
    return None


def _requirements() -> dict[str, str]:
    """What oop-games needs on this system, without its extras: {"click": "click>=8.2", ...}."""
    from packaging.requirements import Requirement

    return {
        needed.name: f"{needed.name}{needed.specifier}"
        for needed in map(Requirement, metadata.requires("oop-games") or [])
        if needed.marker is None or needed.marker.evaluate({"extra": ""})
    }


def _wanted(name: str) -> str:
    try:
        return _requirements().get(name, name)
    except metadata.PackageNotFoundError:
        return name


def _failure_of(code: str) -> str | None:
    """The last line of the error that this code ends in, or None if it runs."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", code],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHON_COLORS": "0"},
            timeout=PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return NO_ANSWER
    if done.returncode == 0:
        return None
    return done.stderr.strip().rpartition("\n")[2] or f"Python stopped with code {done.returncode}"
