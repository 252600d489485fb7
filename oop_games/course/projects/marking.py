"""Marking one student's folder, part by part."""

import json
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from oop_games.core import OopGamesError
from oop_games.course.grading.limits import Limits
from oop_games.course.projects.concepts import judge_concepts
from oop_games.course.projects.definition import BrokenProject, Part
from oop_games.course.projects.results import Outcome
from oop_games.course.projects.running import run_python
from oop_games.course.projects.transcripts import Mismatch, expect_transcript, typed_in
from oop_games.course.projects.work import copy_files, design_files, entries, files_in, why_no_entry
from oop_games.files.text import decode

if TYPE_CHECKING:
    from oop_games.review import Review

WORKER = "oop_games.course.projects.worker"
STARTUP_SECONDS = 30
TRANSCRIPT_SECONDS = 5


def checks_file(project: Path, part: Part) -> Path:
    """Where a part's check is."""
    return project / ("hidden" if part.hidden else "") / "checks.py"


def transcript_files(project: Path, part: Part) -> list[Path]:
    """The files that a part's patterns match."""
    folder = project / ("hidden" if part.hidden else "") / "transcripts"
    files = files_in(folder)
    for pattern in part.transcripts:
        if not pattern or not any(file.match(pattern) for file in files):
            raise BrokenProject(f"Nothing in {folder} matches {pattern!r}, for `{part.name}`.")
    matches = [folder / file for file in files if any(map(file.match, part.transcripts))]
    for path in matches:
        if not path.stat().st_size:
            raise BrokenProject(f"The transcript {path} is empty.")
    return matches


class Marker:
    """Judges the files in a folder, as they are when it is made."""

    def __init__(self, project: Path, entry: str, folder: Path, limits: Limits | None) -> None:
        self._project, self._entry, self._folder, self._limits = project, entry, folder, limits
        self._files = files_in(folder)
        self._outcomes: dict[str, Outcome] = {}
        self.review = self._review()

    def mark(self, parts: Sequence[Part]) -> dict[str, Outcome]:
        """The outcome of each of these parts."""
        no_entry = why_no_entry(self._entry, self._files)
        titles = {part.name: part.title for part in parts}
        with TemporaryDirectory(prefix="oop-games-", ignore_cleanup_errors=True) as scratch:
            copy = Path(scratch).resolve() / "work"
            copy_files(self._files, self._folder, copy)
            if not no_entry and not (copy / self._entry).exists():
                shutil.copyfile(copy / entries(self._entry, self._files)[0], copy / self._entry)
            for part, outcome in self._judge(parts, copy, no_entry):
                if (unmet := self._unmet(part)) and not no_entry:
                    outcome = Outcome(0, f"This is checked once “{titles[unmet]}” passes.", False)
                elif unmet:
                    outcome = Outcome(0, no_entry)
                self._outcomes[part.name] = outcome
        return self._outcomes

    def _review(self) -> "Review | None":
        from oop_games.review import review

        files = design_files(self._files)
        return review(*(self._folder / file for file in files)) if files else None

    def _unmet(self, part: Part) -> str | None:
        return next((name for name in part.needs if self._outcomes[name].share < 1), None)

    def _judge(
        self, parts: Sequence[Part], copy: Path, no_entry: str
    ) -> Iterator[tuple[Part, Outcome]]:
        for has_checks, neighbours in groupby(parts, lambda part: bool(part.check)):
            if has_checks and not no_entry:
                yield from self._by_checks(list(neighbours), copy)
                continue
            for part in neighbours:
                if part.requires or part.forbids:
                    yield part, judge_concepts(self.review, part.requires, part.forbids)
                elif no_entry or self._unmet(part):
                    yield part, Outcome(0, no_entry)
                else:
                    yield part, self._by_transcripts(part, copy)

    def _by_transcripts(self, part: Part, copy: Path) -> Outcome:
        files = transcript_files(self._project, part)
        matched, faults = 0, []
        for file in files:
            expected = decode(file.read_bytes())
            seconds, typed = min(part.seconds, TRANSCRIPT_SECONDS), typed_in(expected)
            run = run_python([self._entry], copy, typed=typed, seconds=seconds, limits=self._limits)
            try:
                expect_transcript(run, expected)
                matched += 1
            except Mismatch as mismatch:
                faults.append(f"The first that differs is {_described(file, typed)}. {mismatch}")
            if run.was_stopped:  # the others would most likely take as long
                break
        tally = f"Sample runs that match: {matched} of {len(files)}."
        return Outcome(matched / len(files), " ".join([tally, *faults[:1]]))

    def _by_checks(self, parts: list[Part], copy: Path) -> Iterator[tuple[Part, Outcome]]:
        """One worker judges them all. If a part ends it, a new one goes on from the next."""
        while parts:
            outcomes, problem = self._ask_worker(parts, copy)
            if len(outcomes) < len(parts):
                outcomes.append(Outcome(0, problem or "Your code ended Python, or was stuck."))
            yield from zip(parts, outcomes, strict=False)
            parts = parts[len(outcomes) :]

    def _ask_worker(self, parts: list[Part], copy: Path) -> tuple[list[Outcome], str]:
        request, replies = copy.with_name("request.json"), copy.with_name("replies.json")
        asked = {
            "folder": str(copy),
            "entry": self._entry,
            "passed": [name for name, outcome in self._outcomes.items() if outcome.share == 1],
            "parts": [asdict(p) | {"file": str(checks_file(self._project, p))} for p in parts],
        }
        request.write_text(json.dumps(asked))
        replies.write_text("")
        seconds = STARTUP_SECONDS + sum(part.seconds for part in parts)
        arguments = ["-m", WORKER, str(request), str(replies)]
        run = run_python(arguments, copy.parent, seconds=seconds, limits=self._limits)
        if self._limits and self._limits.cancelled.is_set():
            raise OopGamesError("The check was interrupted.")
        answers = list(_json_lines(replies))
        for answer in answers:
            if "broken" in answer:
                raise BrokenProject(answer["broken"])
        if not answers:
            raise OopGamesError(f"The checks did not start. {run.problem or run.errors[-1000:]}")
        return [Outcome(**answer) for answer in answers[1:]], run.problem


def _described(transcript: Path, typed: list[str]) -> str:
    shown = ", ".join(f"`{line}`" if line else "Enter" for line in typed[:12])
    keys = f", which types {shown}{' and more' * (len(typed) > 12)}" if typed else ""
    return f"“{transcript.stem}”{keys}"


def _json_lines(path: Path) -> Iterator[dict[str, Any]]:
    with suppress(OSError, ValueError):  # the last line may be cut short
        yield from map(json.loads, path.read_bytes().splitlines())
