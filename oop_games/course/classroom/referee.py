"""Having games played in another process, which a bot may hang or crash at no cost to us."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from oop_games.core import OopGamesError

WORKER = "oop_games.course.classroom.worker"


@dataclass(frozen=True)
class MatchResult:
    """The seat that won, or the seat that spoilt the game and why. A draw has neither."""

    winner: int | None = None
    culprit: int | None = None
    reason: str = ""


class Referee:
    """Keeps one worker, and gets a new one whenever a bot may have damaged it."""

    def __init__(self, folder: Path, seconds: float) -> None:
        folder.mkdir()
        self._folder = folder
        self._marker = folder / "running"
        self._marker.write_bytes(b"\0")
        self._seconds = seconds
        self._worker: subprocess.Popen[bytes] | None = None

    def play(self, seed: int, bots: Sequence[str | None], *, strict: bool = False) -> MatchResult:
        """Play one game, given each seat's code. None stands for a plain Bot."""
        worker = self._worker or self._start()
        assert worker.stdin and worker.stdout
        request = {"seed": seed, "bots": bots, "strict": strict}
        with suppress(OSError):  # if the worker has gone, there will be no reply either
            worker.stdin.write(json.dumps(request).encode() + b"\n")
            worker.stdin.flush()
        line = worker.stdout.readline()
        if not line.endswith(b"\n"):
            self.stop()
            reason = "It shut Python down, or ran out of time and could not be interrupted."
            return MatchResult(culprit=self._marker.read_bytes()[0], reason=reason)
        reply = json.loads(line)
        tampered, outcome = reply.pop("tampered"), MatchResult(**reply)
        if tampered or outcome.culprit is not None:
            self.stop()
        # Somebody changed the rules' own code. Watching the same game closely shows who.
        return self.play(seed, bots, strict=True) if tampered and not strict else outcome

    def interrupt(self) -> None:
        """Make `play` return at once, from another thread."""
        if worker := self._worker:
            worker.kill()

    def stop(self) -> None:
        """End the worker. The next game starts another."""
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                worker.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        self._worker = worker = subprocess.Popen(
            [sys.executable, "-P", "-m", WORKER, self._marker, str(self._seconds)],
            cwd=self._folder,
            # The order of a set must not change a game, nor numpy's threads use up the memory.
            env=os.environ | {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
        assert worker.stdout
        said = []
        for line in worker.stdout:
            if line == b"ready\n":
                return worker
            said.append(line.decode(errors="replace"))
        raise OopGamesError(f"The program that plays the bots did not start.\n{''.join(said)}")
