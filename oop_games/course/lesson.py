"""A lesson: the exercises and questions that one notebook refers to by name."""

import os
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from inspect import cleandoc
from typing import TypeVar

from oop_games.core import OopGamesError
from oop_games.course.cards import Note
from oop_games.course.exercise import Exercise
from oop_games.course.progress import count_effort, effort_on, record_pass
from oop_games.course.questions.answers import clear_answers
from oop_games.course.questions.prediction import Prediction
from oop_games.course.questions.reordering import Reordering
from oop_games.course.records import RecordError
from oop_games.course.verdict import NotPassed, Passed, Verdict

Check = TypeVar("Check", bound=Callable[..., object])
Part = TypeVar("Part")

# A machine that grades is often busy, and a slow moment must not cost marks.
GRADING_PATIENCE = 10


class Lesson:
    """An author calls `exercise`, `prediction` and `reordering`. A student calls the rest."""

    def __init__(self, key: str, title: str) -> None:
        self.key = _valid_name(key)
        self.title = title
        self._exercises: dict[str, Exercise] = {}
        self._questions: dict[str, Prediction | Reordering] = {}
        self._hints_given: Counter[str] = Counter()

    @property
    def exercises(self) -> dict[str, str]:
        """The title of each exercise, by name, in order."""
        return {name: exercise.title for name, exercise in self._exercises.items()}

    @property
    def starters(self) -> dict[str, str]:
        """The starter code of each exercise, by name. It is "" where none was given."""
        return {name: exercise.starter for name, exercise in self._exercises.items()}

    def check(self, name: str, /, *answers: object) -> Verdict:
        """Say whether an answer is right. Under nbgrader, raise `Mistake` unless it is."""
        exercise = self._find(name, self._exercises, "exercise")
        if os.environ.get("NBGRADER_EXECUTION"):
            verdict = exercise.judge(answers, GRADING_PATIENCE)
            if not verdict:
                raise NotPassed(verdict)
            return Passed(**vars(verdict))
        verdict = exercise.judge_and_explain(answers)
        if verdict.status != "not started":
            count_effort(self.key, name, "attempts")
        if verdict:
            try:
                record_pass(self.key, name)
            except RecordError as error:
                return replace(verdict, _footnote=f"This pass was not recorded. {error}")
        return verdict

    def started(self, name: str, /, *answers: object) -> bool:
        """Has anything been written for this exercise yet, right or wrong?"""
        return self._find(name, self._exercises, "exercise").is_started(answers)

    def hint(self, name: str, /) -> object:
        """Show the next hint. After the last one comes the first again."""
        hints = self._find(name, self._exercises, "exercise").hints
        if not hints:
            return Note("No hints", "This exercise has none.")
        index = self._hints_given[name] % len(hints)
        self._hints_given[name] += 1
        if effort_on(self.key, name)["hints"] <= index:
            count_effort(self.key, name, "hints")
        return Note(f"Hint {index + 1} of {len(hints)}", hints[index])

    def ask(self, name: str, /) -> object:
        """Show a prediction, or lines to put in order."""
        from oop_games.course.questions.widgets import PredictionBox, ReorderingBox

        question = self._find(name, self._questions, "question")
        if isinstance(question, Prediction):
            return PredictionBox(self.key, question)
        return ReorderingBox(self.key, question)

    def clear_answers(self) -> object:
        """Forget the answers to this lesson's questions. Passed exercises are kept."""
        clear_answers(self.key)
        return Note("Answers cleared", "Run the questions' cells again to see them blank.")

    def exercise(
        self,
        title: str,
        *,
        hints: Sequence[str] = (),
        starter: str = "",
        praise: str = "Well done.",
        seconds: float = 0.6,
    ) -> Callable[[Check], Check]:
        """Decorate a function to make it the check of an exercise, named after the function."""
        if not isinstance(title, str):
            raise OopGamesError('An exercise needs a title, as in @lesson.exercise("A coin").')

        def add(check: Check) -> Check:
            self._exercises[_valid_name(check.__name__)] = Exercise(
                title=title,
                check=check,
                hints=(hints,) if isinstance(hints, str) else tuple(hints),
                starter=cleandoc(starter),
                praise=praise,
                seconds=seconds,
            )
            return check

        return add

    def prediction(
        self,
        name: str,
        *,
        code: str,
        choices: Mapping[str, str],
        answer: str,
        question: str = "What does this print?",
    ) -> None:
        """Add a question about some code. `choices` gives each choice its explanation."""
        self._questions[name] = Prediction(question, cleandoc(code), dict(choices), answer)

    def reordering(
        self, name: str, *, question: str, lines: str, rules: Mapping[tuple[int, int], str]
    ) -> None:
        """Add lines to sort. `rules` says why one line comes before another, counting from 1."""
        in_order = tuple(line for line in cleandoc(lines).splitlines() if line)
        self._questions[name] = Reordering(question, in_order, dict(rules))

    def _find(self, name: str, parts: Mapping[str, Part], kind: str) -> Part:
        if not isinstance(name, str) or name not in parts:
            known = ", ".join(f'"{known}"' for known in parts) or "none"
            raise OopGamesError(f"Lesson {self.key} has no {kind} {name!r}. It has {known}.")
        return parts[name]

    def __repr__(self) -> str:
        return f"Lesson {self.key}: {self.title}"


def _valid_name(name: str) -> str:
    """These names become the names of files, on any system."""
    if not isinstance(name, str) or not re.fullmatch(r"[\w-]{1,60}", name):
        raise OopGamesError(f"{name!r} cannot be a name. Use up to 60 letters, digits, - and _.")
    return name
