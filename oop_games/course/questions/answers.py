"""Remembering a student's answers to questions from one kernel to the next."""

import os
import re
from hashlib import sha256
from pathlib import Path

from oop_games.course.questions.prediction import Prediction
from oop_games.course.questions.reordering import Reordering
from oop_games.course.records import Record, RecordError
from oop_games.files.paths import data_folder


class SavedAnswer:
    """The lines of one answer. Its file is named by the wording, so a changed question is new."""

    def __init__(self, lesson: str, question: Prediction | Reordering) -> None:
        self._question = question
        name = sha256(str(question).encode()).hexdigest()[:16]
        self._record = Record(_folder(lesson) / f"{name}.json", "oop-games answer", "answer")

    def load(self) -> list[str] | None:
        return self._record.read(self._checked)

    def save(self, answer: list[str]) -> None:
        self.load()  # which refuses a damaged or newer file
        self._record.write(answer)

    def clear(self) -> None:
        _delete(self._record.path)

    def _checked(self, answer: list[str]) -> list[str]:
        if not self._question.is_possible(answer):
            raise ValueError
        return answer


def clear_answers(lesson: str, notebook: str | None = None) -> None:
    """Forget the answers that a notebook shows, by default the one that is running."""
    for path in _folder(lesson, notebook).glob("*.json"):
        _delete(path)


def _folder(lesson: str, notebook: str | None = None) -> Path:
    """Each fresh copy of a lesson has answers of its own. Any other notebook has the usual ones."""
    notebook = notebook or os.environ.get("JPY_SESSION_NAME", "")
    fresh = re.search(r"_(fresh\d*)\.ipynb$", notebook)
    return data_folder() / "answers" / lesson / (fresh[1] if fresh else "")


def _delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(f"{path} cannot be deleted: {error.strerror}.") from error
