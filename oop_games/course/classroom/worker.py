"""The program that runs students' bots: a game for each line of JSON in, and a line back."""

import faulthandler
import json
import mmap
import os
import signal
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from oop_games.course.classroom.match import Match
from oop_games.course.environment import limit_resource
from oop_games.introspection.monkey_patches import PatchDetector
from oop_games.introspection.watchdog import supervise

MOST_MEMORY = 2 * 1024**3
LOADING_PATIENCE = 5  # a bot's imports may take this many times as long as a game
WALL_PATIENCE = 10  # times the limit, after which a step that cannot be stopped ends the process


def serve(marker: Path, seconds: float) -> None:
    """Play games until the input ends. The one byte of `marker` says whose code is running."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    for stream in range(3):  # what a bot prints or reads must not get between the two programs
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is no fault of the bot that is playing
    time.sleep = lambda seconds: None  # as in a check, a pause for effect is skipped
    limit_resource("RLIMIT_DATA", MOST_MEMORY)
    with marker.open("r+b") as file:
        running = memoryview(mmap.mmap(file.fileno(), 1))
    rules = PatchDetector("oop_games.core", "oop_games.monopoly")
    rules.note_new_modules()
    replies.write(b"ready\n")
    for line in requests:
        request = json.loads(line)
        match = Match(request["seed"], running, rules, strict=request["strict"])
        reply = _outcome(match, request["bots"], seconds)
        reply["tampered"] = bool(rules.first_patch())
        replies.write(json.dumps(reply).encode() + b"\n")


def _outcome(match: Match, bots: list[str | None], seconds: float) -> dict[str, Any]:
    try:
        for code in bots:
            _within(seconds * LOADING_PATIENCE, partial(match.seat, code))
        return {"winner": _within(seconds, match.play)}
    except BaseException as error:
        seat, reason = match.blame(error)
        return {"culprit": seat, "reason": reason}


def _within(seconds: float, work: Callable[[], object]) -> object:
    faulthandler.dump_traceback_later(WALL_PATIENCE * seconds, exit=True, file=2)
    try:
        return supervise(work, seconds)
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    serve(Path(sys.argv[1]), float(sys.argv[2]))
