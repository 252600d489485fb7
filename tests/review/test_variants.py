"""Each fault in many shapes, and its look-alikes, from the files in `variants/`.

A variant begins with `==== VERDICT: what it shows`. The verdict is the class of the one finding, or
`clean`. It follows the file's `==== shared` code in main.py, and `---- x.py` begins another file.
"""

import ast
import re
from pathlib import Path

import pytest

from oop_games.review import review

FILES = sorted(Path(__file__).with_name("variants").glob("*.txt"))


def variants(file):
    _, *parts = re.split(r"^==== (.*)\n", file.read_text(encoding="utf-8"), flags=re.M)
    texts = dict(zip(parts[::2], parts[1::2], strict=True))
    shared = texts.pop("shared", "")
    for title, text in texts.items():
        yield pytest.param(file.stem, title.split(":")[0], shared + text, id=f"{file.stem} {title}")


FAULTS = [each for file in FILES if file.stem != "concepts" for each in variants(file)]
CONCEPTS = [each for file in FILES if file.stem == "concepts" for each in variants(file)]


def reviewed(text, folder):
    parts = ["main.py", *re.split(r"^---- (.*)\n", text, flags=re.M)]
    for name, code in zip(parts[::2], parts[1::2], strict=True):
        ast.parse(code)
        (folder / name).write_text(code, encoding="utf-8")
    return review(folder)


@pytest.mark.parametrize(("rule", "verdict", "text"), FAULTS)
def test_a_fault_is_found_and_a_look_alike_is_not(rule, verdict, text, tmp_path):
    result = reviewed(text, tmp_path)
    found = [(each.rule, str(each.class_name)) for each in result.findings]
    assert found == ([] if verdict == "clean" else [(rule, verdict)])
    assert all(re.search(r"See lesson \d\d\w?\.$", each.message) for each in result.findings)


@pytest.mark.parametrize(("_", "verdict", "text"), CONCEPTS)
def test_a_concept_counts_only_when_it_is_really_used(_, verdict, text, tmp_path):
    used = [name for name, evidence in reviewed(text, tmp_path).concepts.items() if evidence]
    assert used == ["classes", *verdict.removeprefix("none").split()]
