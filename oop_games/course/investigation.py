"""Looking for the cause of a failed check in the student's own code."""

import ast
import linecache
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial

from oop_games.course.diagnosis.trace import Trace
from oop_games.course.expect import behaviour, structure
from oop_games.course.isolation import isolated
from oop_games.course.repair.copies import AnswerSource
from oop_games.course.repair.edits import Code, Edit, Evidence
from oop_games.course.repair.search import (
    PASSED,
    PASSES,
    Repair,
    Search,
    edits_to_try,
    first_suspect,
)
from oop_games.course.verdict import Clue, Mistake, Verdict
from oop_games.introspection.attempt import attempt
from oop_games.introspection.origin import running_shell
from oop_games.introspection.watchdog import TimeLimit, TookTooLong

RUN_SECONDS = 0.15  # for each further run of the check
LOOP_SECONDS = 0.02  # the same, when the first never ended
CEILING_SECONDS = 3  # for the whole search, should anything in it go wrong


@dataclass(frozen=True)
class Run:
    """How a check ended, and how many expectations were met before that."""

    error: BaseException | None
    met: int

    @property
    def score(self) -> float:
        """The higher, the further the check got."""
        return PASSED if self.error is None else self.met


class Investigation:
    """Runs a failed check again: once to trace it, and then on edited copies of the answers."""

    def __init__(
        self, check: Callable[..., object], answers: Sequence[object], verdict: Verdict
    ) -> None:
        self._check = check
        self._answers = answers
        self._complaint = (
            f"{verdict._failure.message if verdict._failure else ''} {verdict.message}"
        )
        self._is_endless = verdict._ran_out_of_time()
        self._is_explained = bool(verdict._failure and verdict._failure.lines and verdict.message)

    def clue(self, limit: TimeLimit) -> Clue | None:
        """Point to a line whose repair helps. Failing that, and any explanation, show what ran."""
        # A clue is an extra, so odd code that trips the search up only goes without one.
        with _nothing_displayed():
            return attempt(partial(self._find_clue, limit), CEILING_SECONDS).value

    def _find_clue(self, limit: TimeLimit) -> Clue | None:
        trace = Trace(self._answers)
        traced = self._run(partial(trace.follow, self._check), self._answers, patience=2)
        error = traced.error
        if error is None or not trace.calls:
            return None
        source = AnswerSource(self._answers)
        code = Code(source.editable, source.variables, trace.values, self._complaint)
        if repair := self._search(source, code, trace, traced.met, limit):
            return _pointer(repair, code, source)
        # A trace that was cut short would show lines that have nothing to do with the failure.
        is_cut = trace.overwhelmed or trace.interrupted or isinstance(error, TookTooLong)
        if self._is_explained or (is_cut and not self._is_endless) or _is_about_structure(error):
            return None
        if not self._is_endless and not trace.bears_on(self._complaint):
            return None
        return Clue("The last lines of yours that ran:", str(trace), trace.unused_value())

    def _search(
        self, source: AnswerSource, code: Code, trace: Trace, met: int, limit: TimeLimit
    ) -> Repair | None:
        edits, unreached = edits_to_try(code, trace.suspicion())
        if self._is_explained:
            edits = [edit for edit in edits if edit.needs < Evidence.LAST_RESORT]
        before = source.snapshot()

        def run_copy(edit: Edit | None) -> Run:
            try:
                copy = attempt(partial(source.copy, edit), RUN_SECONDS)
                return self._run(self._check, copy.value) if copy.value else Run(copy.error, -1)
            finally:
                before.restore()

        if not source.can_be_copied() or limit.is_up():
            return first_suspect(edits)
        unedited = run_copy(None)
        # A copy that does not fail as the answer does would say nothing about the answer.
        if unedited.error is None or unedited.met < met:
            return first_suspect(edits)
        search = Search(lambda edit: run_copy(edit).score, limit.is_up)
        repair = search.find(edits, unreached, unedited.met)
        # Beside an explanation, an edit that may have helped by luck would only confuse.
        is_doubtful = repair and repair.effect != PASSES and repair.edit.needs > Evidence.NONE
        return None if self._is_explained and is_doubtful else repair

    def _run(
        self, check: Callable[..., object], answers: Sequence[object], patience: int = 1
    ) -> Run:
        before = behaviour.tally.met
        with isolated(answers):
            seconds = LOOP_SECONDS if self._is_endless else RUN_SECONDS
            error = attempt(partial(check, *answers), seconds * patience).error
        return Run(error, behaviour.tally.met - before)


def _is_about_structure(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    is_raised_there = any(frame.f_globals is vars(structure) for frame, _ in frames)
    return is_raised_there and isinstance(error, Mistake)


def _pointer(repair: Repair, code: Code, source: AnswerSource) -> Clue:
    node = repair.edit.node
    [file] = [file for tree, file in source.files.items() if node in ast.walk(tree)]
    function = code.function_name(node)
    place = f"Look at line {node.lineno}" + (f", in `{function}`:" if function else ":")
    line = linecache.getline(file, node.lineno).strip()
    return Clue(place, line, f"{repair.edit.message} {repair.effect}")


@contextmanager
def _nothing_displayed() -> Iterator[None]:
    """Keep what the further runs display out of the notebook, and close the widgets they make."""
    with ExitStack() as undo:
        if running_shell() is not None:
            from IPython.utils.capture import capture_output

            undo.enter_context(capture_output(stdout=False, stderr=False))
        if widgets := sys.modules.get("ipywidgets"):
            listen = widgets.Widget.on_widget_constructed
            undo.callback(listen, widgets.Widget._widget_construction_callback)
            listen(lambda widget: undo.callback(widget.close))
        yield
