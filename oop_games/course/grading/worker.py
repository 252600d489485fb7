"""The other end of a `Kernel` and of the `ForkServer`. This runs in processes of its own."""

import ctypes
import gc
import json
import os
import pkgutil
import signal
import socket
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import psutil

from oop_games.course.environment import limit_resource, private_folders

MAX_FILE_BYTES = 100_000_000
PR_SET_CHILD_SUBREAPER = 36


def fork_on_request() -> NoReturn:
    """Fork a kernel for each pair of pipes that comes through the socket on standard input.

    With the pipes comes the name of a module, whose `preload` does the imports for that kernel.
    """
    _adopt_orphans()
    signal.signal(signal.SIGCHLD, _reap)
    channel = socket.socket(fileno=os.dup(0))
    try:
        while True:
            module, pipes, _, _ = socket.recv_fds(channel, 100, 2)
            if not pipes:
                break
            pkgutil.resolve_name(f"{__package__}.{module.decode()}:preload")()
            gc.freeze()  # or each kernel would search, and so copy, all of that
            if os.fork() == 0:
                channel.close()
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                os.setsid()
                _adopt_orphans()
                _answer(*pipes)
            for pipe in pipes:
                os.close(pipe)
    finally:
        _end_with_children()


def serve(grader: int) -> NoReturn:
    """Be one kernel, on standard input and output, for as long as the grader lives."""

    def follow() -> None:
        with suppress(psutil.NoSuchProcess):
            psutil.Process(grader).wait()
        _end_with_children()

    threading.Thread(target=follow, daemon=True).start()
    _answer(os.dup(0), os.dup(1))


def move_into(folder: str) -> None:
    """Keep to this folder, and to files of a sensible size."""
    os.environ.update(private_folders(Path(folder)))
    tempfile.tempdir = None
    os.chdir(Path(folder, "work"))
    limit_resource("RLIMIT_FSIZE", MAX_FILE_BYTES)
    limit_resource("RLIMIT_CORE", 0)


def _answer(incoming: int, outgoing: int) -> NoReturn:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in range(3):  # what a student prints or reads must not get between us
        os.dup2(nowhere, stream)

    def hang_up() -> None:
        for pipe in (incoming, outgoing):
            os.dup2(nowhere, pipe)

    if sys.platform != "win32":  # nor may a program of theirs keep the pipes open
        os.register_at_fork(after_in_child=hang_up)
        os.set_inheritable(incoming, False)
        os.set_inheritable(outgoing, False)
    try:
        requests, replies = os.fdopen(incoming, "rb"), os.fdopen(outgoing, "wb")
        reply: object = os.getpid()
        while True:
            replies.write(json.dumps(reply).encode() + b"\n")
            replies.flush()
            function, arguments = json.loads(requests.readline())
            reply = pkgutil.resolve_name(f"{__package__}.{function}")(*arguments)
    finally:
        _end_with_children()


def _reap(*signalled: object) -> None:
    with suppress(ChildProcessError):
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass


def _adopt_orphans() -> None:
    """A program whose parent has ended now stays under this process, where it can be found."""
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _end_with_children() -> NoReturn:
    try:
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
    finally:
        os._exit(0)
