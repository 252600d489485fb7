"""One exercise, and how an answer to it is judged."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from time import process_time
from types import TracebackType

from oop_games.core import OopGamesError
from oop_games.course.diagnosis.errors import advice_for, without_addresses, without_internals
from oop_games.course.diagnosis.outdated import why_outdated
from oop_games.course.diagnosis.slips import first_slip, unindented_method
from oop_games.course.expect.behaviour import NothingReturned
from oop_games.course.failed_cells import failed_cells
from oop_games.course.isolation import isolated
from oop_games.course.stubs import is_untouched
from oop_games.course.student_code import accepts, nested_code, reachable_functions
from oop_games.course.verdict import Mistake, Status, Verdict
from oop_games.introspection.attempt import attempt
from oop_games.introspection.failure import Failure, explain
from oop_games.introspection.origin import is_your_file
from oop_games.introspection.watchdog import TimeLimit

ANSWER_SECONDS = 0.8  # no further run of the check begins after this
NOT_STARTED = "Write your answer in the cell above and run that cell. Then run this one again."
PRINTED = " Your code prints, but `print` only shows a value. `return` hands it to the caller."


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A task and its check: a function that takes the answers and raises `Mistake`."""

    title: str
    check: Callable[..., object]
    hints: tuple[str, ...]
    starter: str
    praise: str
    seconds: float

    def is_started(self, answers: Sequence[object]) -> bool:
        """Has the student changed anything yet?"""
        if not accepts(self.check, *answers):
            wanted = len(inspect.signature(self.check).parameters)
            raise OopGamesError(
                f'"{self.title}" takes {wanted} of your answers after its name, not {len(answers)}.'
            )
        return not all(is_untouched(answer, self.starter) for answer in answers)

    def judge(self, answers: Sequence[object], patience: float = 1) -> Verdict:
        """Find the first thing wrong. `patience` multiplies the time allowed."""
        # This slip can leave the class empty, which would look like no answer at all.
        for slip in filter(None, map(unindented_method, answers)):
            return self._verdict("not yet", slip)
        if not self.is_started(answers):
            return self._verdict("not started", NOT_STARTED)
        if fault := _plain_fault(answers):
            return self._verdict("not yet", fault)
        seconds, used_before = self.seconds * patience, process_time()
        verdict = self._run(answers, seconds)
        if verdict._ran_out_of_time() and process_time() - used_before < seconds / 2:
            return self._run(answers, seconds)  # the computer may have been busy with other work
        return verdict

    def judge_and_explain(self, answers: Sequence[object]) -> Verdict:
        """Judge, and spend what is left of a second on looking for the cause of a failure."""
        if reason := failed_cells.why_stale(answers):
            return Verdict(title=self.title, status="not yet", message=reason)
        limit, halfway = TimeLimit(ANSWER_SECONDS), TimeLimit(ANSWER_SECONDS / 2)
        verdict = self.judge(answers)
        if verdict.status != "not yet" or limit.is_up() or _plain_fault(answers):
            return verdict
        if halfway.is_up() and not verdict._ran_out_of_time():
            return verdict  # the check is too slow to run again
        from oop_games.course.investigation import Investigation  # grading never needs it

        return replace(verdict, _clue=Investigation(self.check, answers, verdict).clue(limit))

    def _run(self, answers: Sequence[object], seconds: float) -> Verdict:
        with isolated(answers):
            tried = attempt(lambda: self.check(*answers), seconds)
            if tried.error is not None:
                return self._verdict_on(tried.error, answers, tried.printed)
        return Verdict(title=self.title, status="passed", message=self.praise)

    def _verdict_on(self, error: BaseException, answers: Sequence[object], printed: str) -> Verdict:
        if isinstance(error, Mistake):
            printed_instead = isinstance(error, NothingReturned) and printed
            message = without_addresses(str(error))
            return self._verdict("not yet", message.strip() + (PRINTED if printed_instead else ""))
        advice = advice_for(error)
        failure = explain(error.with_traceback(self._after_check(error.__traceback__, answers)))
        failure = replace(failure, message=without_internals(failure.message, error))
        if not failure.lines and not advice:
            return self._verdict("not yet", failure.message)
        return self._verdict("not yet", advice, failure)

    def _after_check(
        self, trace: TracebackType | None, answers: Sequence[object]
    ) -> TracebackType | None:
        """Skip the check's own lines. An instructor's file would pass for the student's."""
        theirs = {code for f in reachable_functions(answers) for code in nested_code(f.__code__)}
        check_file = getattr(getattr(self.check, "__code__", None), "co_filename", None)
        while trace is not None:
            code = trace.tb_frame.f_code
            if code in theirs or (
                is_your_file(code.co_filename) and code.co_filename != check_file
            ):
                break
            trace = trace.tb_next
        return trace

    def _verdict(self, status: Status, message: str, failure: Failure | None = None) -> Verdict:
        return Verdict(
            title=self.title, status=status, message=message, _failure=failure, _hints=self.hints
        )


def _plain_fault(answers: Sequence[object]) -> str:
    """What is wrong with an answer before any of it has run, or ""."""
    return next(filter(None, (why_outdated(each) or first_slip(each) for each in answers)), "")
