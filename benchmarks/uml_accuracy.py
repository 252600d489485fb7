"""Score `oop-games uml` and pyreverse on the cases in tests/uml/cases, or on labelled projects.

    pip install . pylint
    python benchmarks/uml_accuracy.py
    python benchmarks/uml_accuracy.py benchmarks/coursework [--mistakes]

Prints an accuracy table of docs/measurements.md, which says how to get the projects.

In a project, a link is an owner class, other than a test, and a class that one of its attributes
can hold. In a case, a link is found if any arrow of the right family joins the two classes, in
either direction. pyreverse runs with `-f ALL`, and its inheritance counts for a realization. It
reads no notebooks, and draws neither multiplicities nor dependencies.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from oop_games import class_diagram
from oop_games.uml.classes.model import HAS_A, IS_A, ClassModel

CASES = Path(__file__).resolve().parents[1] / "tests" / "uml" / "cases"
PYREVERSE = [sys.executable, "-c", "import pylint; pylint.run_pyreverse()"]
KIND_OF_ARROWHEAD = {
    "empty": "inheritance",
    "diamond": "composition",
    "odiamond": "aggregation",
    "vee": "association",
}


class Arrow(NamedTuple):
    kind: str
    source: str
    target: str
    multiplicity: str | None = None

    @property
    def typed_link(self) -> tuple[str, frozenset[str]]:
        """pyreverse has no realization, and its direction depends on the kind: neither counts."""
        kind = self.kind.replace("realization", "inheritance")
        return kind, frozenset([self.source, self.target])

    @property
    def link(self) -> tuple[bool, frozenset[str]]:
        """Only whether it is is-a or has-a, and between which classes."""
        return self.typed_link[0] == "inheritance", self.typed_link[1]


Reading = tuple[set[str], set[Arrow]]


def from_json(text: str) -> Reading:
    model = json.loads(text)
    arrows = {Arrow(*(each[name] for name in Arrow._fields)) for each in model["relations"]}
    return set(model["classes"]), arrows


def from_pyreverse(source: Path, keys: set[str]) -> Reading:
    """It is given each top-level file and folder, since it finds none without `__init__.py`."""
    inputs = sorted(
        {
            next((up for up in reversed(file.parents[:-1]) if _is_package(source / up)), file)
            for file in (path.relative_to(source) for path in source.rglob("*.py"))
            if not file.parts[0].startswith(".")
        }
    )
    with tempfile.TemporaryDirectory() as folder:
        options = ["-f", "ALL", "-o", "dot", "-d", folder, "--source-roots", source]
        subprocess.run([*PYREVERSE, *options, *inputs], cwd=source, capture_output=True)
        dot = "".join(file.read_text("utf-8") for file in Path(folder).glob("classes*.dot"))

    def key(name: str) -> str:
        return max((k for k in keys if f".{name}".endswith(f".{k}")), key=len, default=name)

    edges = re.findall(r'^"(.+?)" -> "(.+?)" \[arrowhead="(\w+)"', dot, re.MULTILINE)
    arrows = {Arrow(KIND_OF_ARROWHEAD[head], key(one), key(other)) for one, other, head in edges}
    return set(map(key, re.findall(r'^"([^"]+)" \[', dot, re.MULTILINE))), arrows


def _is_package(folder: Path) -> bool:
    return (folder / "__init__.py").exists()


def score(expected: Reading, found: Reading) -> Counter[str]:
    wanted, drawn = ({a for a in r[1] if a.kind != "dependency"} for r in (expected, found))
    links, drawn_links = {a.link for a in wanted}, {a.link for a in drawn}
    return Counter(
        {
            "Classes found": len(expected[0] & found[0]),
            "Is-a and has-a links found": len(links & drawn_links),
            "With the right kind of arrow": len(
                {a.typed_link for a in wanted} & {a.typed_link for a in drawn}
            ),
            "Right multiplicities": sum(bool(a.multiplicity) for a in wanted & drawn),
            "Dependencies found": len((expected[1] - wanted) & found[1]),
            "Links that should not be there": len(drawn_links - links),
        }
    )


Link = tuple[str, str]  # the owner, and the class that it holds


class LabelledProject:
    """A real program, and the has-a links that were labelled in it."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.source = folder / "src"
        self.model: ClassModel = class_diagram(self.source).model
        labels = json.loads((folder / "labels.json").read_text("utf-8"))["has_a"]
        self.labelled = {(self._key(each["owner"]), self._key(each["held"])) for each in labels}

    def ours(self) -> set[Link]:
        return self._without_tests(
            (r.source, r.target) for r in self.model.relations if r.kind in HAS_A
        )

    def pyreverse(self) -> set[Link]:
        """Its diamonds point at the owner, and its plain arrows at the part."""
        _, arrows = from_pyreverse(self.source, set(self.model.classes))
        return self._without_tests(
            (a.source, a.target) if a.kind == "association" else (a.target, a.source)
            for a in arrows
            if a.kind in HAS_A
        )

    def mistakes(self, drawn: set[Link], is_exact: bool) -> tuple[set[Link], set[Link]]:
        """The labelled links that were missed, and the drawn ones that are false."""
        pairs = [
            (label, link)
            for label in self.labelled
            for link in drawn
            if label == link or (not is_exact and all(map(self._are_kin, label, link)))
        ]
        return self.labelled - {label for label, _ in pairs}, drawn - {link for _, link in pairs}

    def _key(self, name: str) -> str:
        boxes = self.model.classes.items()
        keys = [key for key, box in boxes if f".{box.module}.{box.qualname}".endswith(f".{name}")]
        return keys[0] if len(keys) == 1 else name

    def _lineage(self, key: str) -> list[str]:
        found = [key]
        for each in found:
            parents = (
                r.target for r in self.model.relations if r.kind in IS_A and r.source == each
            )
            found += [parent for parent in parents if parent not in found]
        return found

    def _are_kin(self, one: str, other: str) -> bool:
        return one in self._lineage(other) or other in self._lineage(one)

    def _without_tests(self, links: Iterable[Link]) -> set[Link]:
        """The labels leave out what test classes hold."""
        tests = {
            key
            for key, box in self.model.classes.items()
            if re.match("Test[A-Z_]", box.qualname) or "TestCase" in "".join(box.library_ancestors)
        }
        return {link for link in links if link[0] not in tests}


def score_projects(folder: Path, list_mistakes: bool) -> None:
    projects = [LabelledProject(path.parent) for path in sorted(folder.glob("*/labels.json"))]
    total = sum(len(project.labelled) for project in projects)
    if not total:
        sys.exit(f"No links are labelled in {folder / '*' / 'labels.json'}")
    title = f"{total} has-a links in {len(projects)} projects"
    print(f"| {title} | Found | False | Found, exactly | False, exactly |")
    print("| --- |" + " ---: |" * 4)
    for tool, read in (
        ("oop-games", LabelledProject.ours),
        (f"pyreverse {version('pylint')}", LabelledProject.pyreverse),
    ):
        drawings = {project: read(project) for project in projects}
        drawn = sum(map(len, drawings.values()))
        cells = []
        for is_exact in (False, True):
            mistakes = [project.mistakes(links, is_exact) for project, links in drawings.items()]
            missed, false = (sum(map(len, column)) for column in zip(*mistakes, strict=True))
            cells.append(f"{total - missed} ({1 - missed / total:.1%})")
            cells.append(f"{false} of {drawn} ({false / max(drawn, 1):.1%})")
        print(f"| {tool} | {' | '.join(cells)} |", flush=True)
    for project in projects if list_mistakes else ():
        mistakes_of_ours = project.mistakes(project.ours(), is_exact=True)
        for kind, links in zip(("missed", "false"), mistakes_of_ours, strict=True):
            for owner, held in sorted(links):
                print(f"{project.name}: {kind}, exactly: {owner} has {held}")


def score_cases() -> None:
    cases = sorted(path.parent for path in CASES.glob("*/expected.json"))
    possible, ours, theirs = (Counter[str]() for _ in range(3))
    for case in cases:
        expected = from_json((case / "expected.json").read_text("utf-8"))
        possible.update(score(expected, expected))
        ours.update(score(expected, from_json(class_diagram(case / "src").to_json())))
        theirs.update(score(expected, from_pyreverse(case / "src", expected[0])))
    print(f"| On {len(cases)} cases | Expected | oop-games | pyreverse {version('pylint')} |")
    print("| --- | ---: | ---: | ---: |")
    for measure, total in possible.items():
        counts = (tool[measure] for tool in (ours, theirs))
        cells = [f"{count} ({count / total:.0%})" if total else str(count) for count in counts]
        print(f"| {measure} | {total} | {' | '.join(cells)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Score oop-games uml and pyreverse.")
    parser.add_argument("projects", nargs="?", type=Path, help="a folder of labelled projects")
    parser.add_argument("--mistakes", action="store_true", help="list ours in those projects")
    options = parser.parse_args()
    if options.projects:
        score_projects(options.projects, options.mistakes)
    else:
        score_cases()


if __name__ == "__main__":
    main()
