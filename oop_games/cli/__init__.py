"""The `oop-games` command. Each subcommand has a module of its own.

Exit 0 is success, 1 is a check that found differences, and 2 is bad input.
"""

import atexit
import gc
import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from oop_games.cli.expansion import expanded
from oop_games.core import OopGamesError

__all__ = ["main"]

COMMANDS = [
    "lab",
    "doctor",
    "project",
    "check",
    "report",
    "play",
    "scores",
    "uml",
    "review",
    "diagrams",
    "simulate",
    "hand-in",
    "course",
    "site",
    "grade",
    "nbgrader",
]
IS_WINDOWS = sys.platform == "win32"


class BadInput(click.ClickException):
    """Ends the command with a message on standard error, and no traceback."""

    exit_code = 2


class BrokenInstall(BadInput):
    """A library that the command needs is missing or damaged."""

    def __init__(self, error: ImportError) -> None:
        super().__init__(f"{error}. To see how to mend the installation, run: oop-games doctor")


class Commands(click.Group):
    """Imports only the subcommand that was asked for."""

    def main(self, args: Sequence[str] | None = None, *more: Any, **options: Any) -> Any:
        if args is None and sys.argv[1:2] in (["uml"], ["review"]):
            # It ends soon after it has read the code, so any search for garbage would be wasted.
            gc.disable()
            atexit.register(gc.freeze)
        if args is None and IS_WINDOWS:  # click would expand patterns as well as paths
            try:
                args = list(expanded(self, sys.argv[1:]))
            except BrokenInstall:
                args = sys.argv[1:]  # running the command will report it
        return super().main(args, *more, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        name = cmd_name.replace("-", "_")
        try:
            command: click.Command = getattr(import_module(f"{__name__}.{name}"), name)
        except ImportError as error:
            raise BrokenInstall(error) from error
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OopGamesError as error:
            raise BadInput(str(error)) from error
        except ImportError as error:
            raise BrokenInstall(error) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader of our output has gone
        except OSError as error:
            raise BadInput(f"{error.filename or 'A file'}: {error.strerror or error}") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="oop-games")
def main() -> None:
    """Learn and teach object-oriented design with games and diagrams."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # on Windows, a pipe cannot take every letter
        sys.stdout.reconfigure(errors="backslashreplace")
