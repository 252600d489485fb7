"""What a check finds, and the commands that it prescribes."""

import os
import re
import shlex
import sys
from dataclasses import dataclass
from enum import Enum
from importlib.util import find_spec
from pathlib import Path


class Health(Enum):
    OK = "ok"
    NOTE = "note"  # the course works, but this could trip you up
    PROBLEM = "PROBLEM"


@dataclass(frozen=True)
class Finding:
    health: Health
    text: str
    fix: str = ""


def python_command(*arguments: str) -> str:
    """A line to paste that runs this very Python, whichever one comes first on PATH."""
    return _typed(sys.executable, *arguments)


def install_command(*requirements: str, again: bool = False) -> str:
    """A line to paste that installs here. `again` is for a package that is there, but broken."""
    if find_spec("pip"):
        force = ["--force-reinstall"] if again else []
        return python_command("-m", "pip", "install", *force, *requirements)
    force = ["--reinstall"] if again else []
    return _typed("uv", "pip", "install", "--python", sys.executable, *force, *requirements)


def is_in_this_environment(path: str | Path) -> bool:
    return Path(path).resolve().is_relative_to(Path(sys.prefix).resolve())


def _typed(*words: str) -> str:
    if os.name != "nt":
        return shlex.join(words)
    return " ".join(word if re.fullmatch(r"[\w.:\\/=-]+", word) else f'"{word}"' for word in words)
