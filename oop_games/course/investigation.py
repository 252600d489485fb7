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
from oop_games.course.repair.search import PASSED, Repair, edits_to_try, find_repair, first_suspect
from oop_games.course.verdict import Clue, Mistake
from oop_games.introspection.attempt import attempt
from oop_games.introspection.origin import running_shell
from oop_games.introspection.watchdog import TimeLimit, TookTooLong

RUN_SECONDS = 0.15  # for each further run of the check


@dataclass(frozen=True)
class Run:
    """How a check ended, and how many expectations were met before that."""

    error: BaseException | None
    met: int

    @property
    def score(self) -> float:
        """The higher, the further the check got."""
        return PASSED if self.error is None else self.met


def investigate(
    check: Callable[..., object], answers: Sequence[object], limit: TimeLimit, is_explained: bool
) -> Clue | None:
    """Point to a line whose repair helps. Failing that, and any explanation, show what ran."""
    with _nothing_displayed():
        trace = Trace(answers)
        failed = _run(lambda: trace.follow(partial(check, *answers)), answers)
        if failed.error is None or not trace.calls:
            return None
        source = AnswerSource(answers)
        code = Code(source.editable, source.variables, trace.values, str(failed.error))
        edits = edits_to_try(code, [call.name for call in trace.calls])
        edits = [each for each in edits if not is_explained or each.needs < Evidence.LAST_RESORT]
        if repair := _search(check, source, edits, limit):
            return _pointer(repair, code, source)
    # A trace that was cut short would show lines that have nothing to do with the failure.
    is_cut = trace.overwhelmed or trace.interrupted or isinstance(failed.error, TookTooLong)
    if is_explained or is_cut or _is_about_structure(failed.error):
        return None
    return Clue("The last lines of yours that ran:", str(trace))


def _is_about_structure(error: BaseException) -> bool:
    frames = traceback.walk_tb(error.__traceback__)
    is_raised_there = any(frame.f_globals is vars(structure) for frame, _ in frames)
    return is_raised_there and isinstance(error, Mistake)


def _search(
    check: Callable[..., object], source: AnswerSource, edits: list[Edit], limit: TimeLimit
) -> Repair | None:
    before = source.snapshot()

    def run_copy(edit: Edit | None) -> Run:
        try:
            copy = attempt(partial(source.copy, edit), RUN_SECONDS)
            if copy.value is None:
                return Run(copy.error, -1)
            return _run(partial(check, *copy.value), copy.value)
        finally:
            before.restore()

    # If a copy with no edit passed, every edit would look like the repair.
    if source.can_be_copied() and not limit.is_up() and (unedited := run_copy(None)).error:
        return find_repair(edits, lambda edit: run_copy(edit).score, unedited.met, limit.is_up)
    return first_suspect(edits)


def _run(work: Callable[[], object], answers: Sequence[object]) -> Run:
    before = behaviour.tally.met
    with isolated(answers):
        error = attempt(work, RUN_SECONDS).error
    return Run(error, behaviour.tally.met - before)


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
