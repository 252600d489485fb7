"""A finished review, in words, as JSON and as a page."""

import json
import textwrap
from typing import Any

from oop_games.review.code import Code
from oop_games.review.remarks import Evidence, Finding
from oop_games.review.wording import NOTHING_FOUND, count_of_findings, place

VERSION = 1
WIDTH = 88
MOST_EVIDENCE = 3  # for one concept, in words


class Review:
    """`findings` has the most important first. `problems` says what could not be read."""

    def __init__(
        self, findings: list[Finding], concepts: dict[str, list[Evidence]], code: Code
    ) -> None:
        self.findings = findings
        self.concepts = concepts
        self.problems = code.model.problems
        self._code = code

    def to_json(self) -> str:
        """The review, for other programs to read."""
        findings = [{"rule": f.rule, "class": f.class_name} | _fields(f) for f in self.findings]
        concepts = {name: list(map(_fields, found)) for name, found in self.concepts.items()}
        content = {"findings": findings, "concepts": concepts, "problems": self.problems}
        return json.dumps({"version": VERSION} | content, indent=2) + "\n"

    def to_html(self) -> str:
        """The review as a web page that needs no other file."""
        from oop_games.review.page import whole_page

        return whole_page(self._repr_html_())

    def __str__(self) -> str:
        lines = [f"Not read: {problem}" for problem in self.problems]
        lines += [""] * bool(lines) + ["What the program uses"]
        for name, evidence in self.concepts.items():
            lines += self._concept_in_words(name, evidence)
        nothing = NOTHING_FOUND if self._code.classes else "There are no classes to review yet."
        lines += ["", count_of_findings(len(self.findings)) if self.findings else nothing]
        for number, finding in enumerate(self.findings, start=1):
            lines += ["", f"{number}. {finding.rule}: {place(self._code, finding.excerpts[0])}"]
            lines.append(_wrapped(finding.message, "   "))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return str(self)

    def _repr_html_(self) -> str:
        from oop_games.review.page import fragment

        return fragment(self._code, self.concepts, self.findings)

    def _concept_in_words(self, name: str, evidence: list[Evidence]) -> list[str]:
        lines = [f"  {name.capitalize()}: {'yes' if evidence else 'no'}"]
        for each in evidence[:MOST_EVIDENCE]:
            lines.append(
                _wrapped(f"{place(self._code, each.excerpts[0])}: {each.message}", "    ", 2)
            )
        if len(evidence) > MOST_EVIDENCE:
            lines.append(f"    and {len(evidence) - MOST_EVIDENCE} more")
        return lines


def _fields(remark: Evidence) -> dict[str, Any]:
    cell = {"cell": remark.cell} if remark.cell else {}
    return {"file": remark.file, **cell, "line": remark.line, "message": remark.message}


def _wrapped(text: str, indent: str, hang: int = 0) -> str:
    return textwrap.fill(
        text,
        WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + " " * hang,
        break_long_words=False,
        break_on_hyphens=False,
    )
