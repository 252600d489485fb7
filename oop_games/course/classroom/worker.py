"""The program that runs students' bots: a game for each line of JSON in, and a line back."""

import json
import mmap
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from oop_games.course.classroom.clock import Clock
from oop_games.course.classroom.match import Match
from oop_games.introspection.monkey_patches import PatchDetector

MOST_MEMORY = 2 * 1024**3
LOADING_PATIENCE = 5  # a bot's imports may take this many times as long as a game


def serve(marker: Path, seconds: float) -> None:
    """Play games until the input ends. The one byte of `marker` says whose code is running."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    for stream in range(3):  # what a bot prints or reads must not get between the two programs
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is no fault of the bot that is playing
    time.sleep = lambda seconds: None  # as in a check, a pause for effect is skipped
    _limit_memory()
    with marker.open("r+b") as file:
        running = memoryview(mmap.mmap(file.fileno(), 1))
    rules, clock = PatchDetector("oop_games.core", "oop_games.monopoly"), Clock()
    rules.note_new_modules()
    replies.write(b"ready\n")
    for line in requests:
        request = json.loads(line)
        match = Match(request["seed"], running, rules, strict=request["strict"])
        reply = _outcome(match, request["bots"], clock, seconds)
        reply["tampered"] = bool(rules.first_patch())
        replies.write(json.dumps(reply).encode() + b"\n")


def _outcome(match: Match, bots: list[str | None], clock: Clock, seconds: float) -> dict[str, Any]:
    try:
        for code in bots:
            with clock.limit(seconds * LOADING_PATIENCE):
                match.seat(code)
        with clock.limit(seconds):
            return {"winner": match.play()}
    except BaseException as error:
        seat, reason = match.blame(error)
        return {"culprit": seat, "reason": reason}


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses, and so does a lower limit
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    serve(Path(sys.argv[1]), float(sys.argv[2]))
