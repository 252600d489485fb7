"""The attempts and hints that a student's own machine counted, as `hand-in.json` gives them."""

import json
from dataclasses import dataclass

from oop_games.files.errors import UnreadableFile
from oop_games.files.text import decode

EFFORT_FILE = "hand-in.json"
VERSION = 1


@dataclass(frozen=True, order=True)
class Effort:
    """What one exercise took. It costs no marks."""

    attempts: int
    hints: int

    def __str__(self) -> str:
        counts = [(self.attempts, "attempt"), (self.hints, "hint")]
        return ", ".join(f"{n:,} {noun}{'s' * (n != 1)}" for n, noun in counts if n)


def read_effort(data: bytes) -> dict[tuple[str, str], Effort]:
    """The counts, by the key of a lesson and the name of an exercise."""
    try:
        record = json.loads(decode(data))
        if record["version"] > VERSION:
            raise UnreadableFile("is from a newer oop-games")
        return {
            (key, exercise): Effort(int(counts.get("attempts", 0)), int(counts.get("hints", 0)))
            for key, exercises in record["effort"].items()
            for exercise, counts in exercises.items()
        }
    except (
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise UnreadableFile("is damaged") from error
