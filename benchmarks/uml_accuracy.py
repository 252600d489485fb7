"""Score `oop-games uml` and pyreverse on the cases in tests/uml/cases.

    pip install . pylint
    python benchmarks/uml_accuracy.py

Prints the accuracy table of docs/accuracy-and-speed.md.
"""

import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from oop_games import class_diagram

CASES = Path(__file__).resolve().parents[1] / "tests" / "uml" / "cases"
PYREVERSE = Path(sys.executable).with_name("pyreverse")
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
        subprocess.run([PYREVERSE, *options, *inputs], cwd=source, capture_output=True)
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


def main() -> None:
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


if __name__ == "__main__":
    main()
