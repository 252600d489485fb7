"""What a check has to say about an answer."""

from dataclasses import dataclass
from textwrap import indent
from typing import Literal

from oop_games.core import OopGamesError
from oop_games.course.cards import Tone, annotated_listing, card, folded_hints, listing, paragraph
from oop_games.introspection.failure import Failure
from oop_games.introspection.watchdog import TookTooLong

Status = Literal["passed", "not yet", "not started"]
TONE_OF: dict[Status, Tone] = {"passed": "good", "not yet": "bad", "not started": "quiet"}


class Mistake(OopGamesError):
    """The first thing wrong with an answer, in a sentence for the student."""


@dataclass(frozen=True)
class Clue:
    """Some of the student's own lines that bear on a failure, with words before and after."""

    lead: str
    code: str
    remark: str = ""

    def __str__(self) -> str:
        return "\n".join([self.lead, indent(self.code, "    "), self.remark]).rstrip()

    def html(self) -> str:
        """As a part of a card."""
        remark = paragraph(self.remark) if self.remark else ""
        return paragraph(self.lead) + annotated_listing(self.code) + remark


@dataclass(frozen=True, kw_only=True, repr=False)
class Verdict:
    """The result of one check. It is true if the answer passed."""

    title: str
    status: Status
    message: str
    _failure: Failure | None = None
    _clue: Clue | None = None
    _hints: tuple[str, ...] = ()
    _footnote: str = ""

    def __bool__(self) -> bool:
        return self.status == "passed"

    def __repr__(self) -> str:
        parts = [self._heading(), self._failure, self.message, self._clue, self._footnote]
        return "\n".join(str(part) for part in parts if part)

    def _repr_html_(self) -> str:
        parts = [listing(str(self._failure))] if self._failure else []
        parts += [paragraph(text) for text in (self.message, self._footnote) if text]
        parts += [self._clue.html()] if self._clue else []
        return card(TONE_OF[self.status], self._heading(), *parts, folded_hints(self._hints))

    def _ran_out_of_time(self) -> bool:
        return str(TookTooLong()) in str(self)

    def _heading(self) -> str:
        return f"{self.status.capitalize()}: {self.title}"


class NotPassed(Mistake):
    """A verdict as an exception, because nbgrader marks a cell by whether it raises one."""

    def __init__(self, verdict: Verdict) -> None:
        super().__init__(str(verdict))
        self.verdict = verdict


class Passed(Verdict):
    """A pass that shows itself, because nbgrader tries to read a cell's value as a mark."""

    def _ipython_display_(self) -> None:
        from IPython.display import display

        forms = {"text/plain": repr(self), "text/html": self._repr_html_()}
        display(forms, raw=True)  # type: ignore[no-untyped-call]
