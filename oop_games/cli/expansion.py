"""On Windows the shell expands no `*.py` and no `~`, so the command does, but only in paths."""

import glob
import os
from collections.abc import Iterator
from itertools import islice

import click


def expanded(command: click.Command, arguments: list[str]) -> Iterator[str]:
    """The arguments, with the values of options such as `--exclude "test*"` left as they are."""
    context = click.Context(command)
    words = iter(arguments)
    for word in words:
        option = next(
            (each for each in command.params if word in each.opts and word[0] == "-"), None
        )
        if isinstance(option, click.Option) and not option.is_flag:
            yield word
            for value in islice(words, option.nargs):
                yield from _paths(value) if isinstance(option.type, click.Path) else [value]
        elif isinstance(command, click.Group) and (inner := command.get_command(context, word)):
            yield word
            command = inner
        else:
            yield from _paths(word) if any(map(_is_path_argument, command.params)) else [word]


def _is_path_argument(parameter: click.Parameter) -> bool:
    return isinstance(parameter, click.Argument) and isinstance(parameter.type, click.Path)


def _paths(pattern: str) -> list[str]:
    path = os.path.expandvars(os.path.expanduser(pattern))  # noqa: PTH111 (see typed_path)
    return sorted(glob.glob(path, recursive=True)) or [path]  # noqa: PTH207 (it may be absolute)
