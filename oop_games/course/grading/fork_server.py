"""Starting kernels quickly, as copies of one process that has done the imports and nothing else."""

import atexit
import os
import socket
import subprocess
import sys
import threading
from typing import IO, Any

ENVIRONMENT = {
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",
    "PYTHONBREAKPOINT": "0",
    "PYTHONHASHSEED": "0",
    "PYTHONOPTIMIZE": "",  # which would turn off every assert
    "PYTHONSTARTUP": "",
}


def start_worker(call: str, **streams: Any) -> subprocess.Popen[bytes]:
    """Call a function of `worker` in this environment's Python, out of the reach of Ctrl+C."""
    code = f"from {__package__} import worker; worker.{call}"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code],
        env=os.environ | ENVIRONMENT,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        **streams,
    )


class ForkServer:
    """It ends, with every kernel, when its socket closes, and so even if we are killed."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._running: tuple[subprocess.Popen[bytes], socket.socket] | None = None

    def fork(self, module: str) -> tuple[IO[bytes], IO[bytes]]:
        """The pipes to and from a new kernel, which is ready for a module of this package."""
        with self._lock:
            if not self._running or self._running[0].poll() is not None:
                self.stop()
                self._running = self._start()
            (their_input, requests), (replies, their_output) = os.pipe(), os.pipe()
            pipes = os.fdopen(requests, "wb"), os.fdopen(replies, "rb")
            try:
                socket.send_fds(self._running[1], [module.encode()], [their_input, their_output])
            finally:
                os.close(their_input)
                os.close(their_output)
            return pipes

    def stop(self) -> None:
        """End the server, and whatever students' code has left running."""
        with self._lock:
            if self._running:
                process, channel = self._running
                self._running = None
                channel.close()
                process.wait()

    def _start(self) -> tuple[subprocess.Popen[bytes], socket.socket]:
        ours, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            return start_worker("fork_on_request()", stdin=theirs, stdout=subprocess.DEVNULL), ours


fork_server = ForkServer()
atexit.register(fork_server.stop)
