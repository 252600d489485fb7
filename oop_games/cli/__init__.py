"""The `oop-games` command. Each subcommand has a module of its own.

Exit 0 is success, 1 is a check that found differences, and 2 is bad input.
"""

from importlib import import_module

import click

from oop_games.core import OopGamesError

__all__ = ["main"]

COMMANDS = ["lab", "play", "scores", "uml", "diagrams", "simulate"]


class BadInput(click.ClickException):
    """Ends the command with a message on standard error, and no traceback."""

    exit_code = 2


class Commands(click.Group):
    """Imports only the subcommand that was asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except OopGamesError as error:
            raise BadInput(str(error)) from error
        except BrokenPipeError:
            raise  # click ends quietly when the reader of our output has gone
        except OSError as error:
            raise BadInput(f"{error.filename or 'A file'}: {error.strerror or error}") from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="oop-games")
def main() -> None:
    """Learn and teach object-oriented design with games and diagrams."""
