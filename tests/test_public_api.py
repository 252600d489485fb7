import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.public_api import PACKAGES, breaks, broken_promises, line, promises, read_listing

ROOT = Path(__file__).parents[1]
TAUGHT_FROM = [
    path
    for pattern in ("README.md", "docs/*.md", "lessons/**/*.*")
    for path in sorted(ROOT.glob(pattern))
    if path.suffix in (".md", ".py", ".ipynb") and ".ipynb_checkpoints" not in path.parts
    if path.name != "architecture.md"  # which is for those who work inside the package
]


def test_every_promise_in_the_listing_is_kept():
    broken = broken_promises()
    advice = "BREAK: users' code relies on these. Put them back, and add a new name beside them."
    assert not broken, "\n".join([advice, *broken])


def test_the_listing_has_everything_that_is_public():
    listed, broken = read_listing(), broken_promises()
    added = [
        line(name, promise)
        for name, promise in promises().items()
        if listed.get(name) != promise and not any(f" {name} " in f"{each} " for each in broken)
    ]
    advice = (
        "ADDITION: this breaks nothing. If it is meant to be public for good, run "
        "`python tests/public_api.py`. If not, start its name with an underscore."
    )
    assert not added, "\n".join([advice, *added])


@pytest.mark.parametrize(
    ("change", "is_break"),
    [
        ({"Die.roll": "(times=1, *, loud=False, fast=True)"}, False),
        ({"Die.spin": "()"}, False),
        ({"Coin": "()", "Coin.toss": "() abstract"}, False),
        ({"play --fast": "flag"}, False),
        ({"Die.roll": None}, True),
        ({"Die.roll": "(count=1, *, loud=False)"}, True),
        ({"Die.roll": "(times=2, *, loud=False)"}, True),
        ({"Die.roll": "(*, times=1, loud=False)"}, True),
        ({"Die.roll": "(times=1, *, loud=True)"}, True),
        ({"Die.roll": "(times=1, *, loud=False, fast)"}, True),
        ({"Die.roll": "(times=1, *, loud=False) abstract"}, True),
        ({"Die.faces": "read-only"}, True),
        ({"Die.spin": "() abstract"}, True),
        ({"play --name": "value, required"}, True),
        ({"play argument 1": "value, required"}, True),
    ],
)
def test_a_break_is_told_from_an_addition(change, is_break):
    old = {"Die": "()", "Die.faces": "", "Die.roll": "(times=1, *, loud=False)", "play": ""}
    new = {name: promise for name, promise in (old | change).items() if promise is not None}
    assert bool(breaks(old, new)) is is_break


def names_used(text):
    """Each name that the text imports from us, or reaches through one of our packages."""
    imports = re.findall(r"from (oop_games[\w.]*) import (\([^)]*\)|[\w, ]+)", text)
    for module, names in imports:
        for name in re.findall(r"(\w+)(?: as \w+)?", names):
            yield f"{module}.{name}"
            if f"{module}.{name}" in PACKAGES:
                reached = re.findall(rf"(?<![\w./]){name}\.([A-Z]\w*|\w+(?=\())", text)
                yield from (f"{module}.{name}.{inner}" for inner in reached)
    yield from re.findall(r"import (oop_games[\w.]*)", text)


def code_in(path):
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".ipynb":
        return "\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    return text


def test_lessons_solutions_and_docs_use_only_public_names():
    public = {*PACKAGES, *(f"{p}.{name}" for p in PACKAGES for name in import_module(p).__all__)}
    used = {(path.name, name) for path in TAUGHT_FROM for name in names_used(code_in(path))}
    assert ("04_inheritance.ipynb", "oop_games.snakes.Floor") in used
    assert sorted((file, name) for file, name in used if name not in public) == []


@pytest.mark.parametrize("package", PACKAGES)
def test_the_api_page_lists_exactly_the_public_names(package):
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    section = page.partition(f"## `{package}`\n")[2].partition("\n## ")[0]
    first_column = " ".join(re.findall(r"^\|([^|]*)\|", section, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", first_column)) == sorted(import_module(package).__all__)
