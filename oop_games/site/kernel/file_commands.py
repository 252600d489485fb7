"""The terminal's commands for files. Each takes the names that were typed after it."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.files.text import decode


def ls(names: list[str], flags: str) -> None:
    """list the files in a folder"""
    for path in map(_existing, names or ["."]):
        if path.is_dir():
            shown = (p for p in path.iterdir() if "a" in flags or not p.name.startswith("."))
            for each in sorted(shown, key=lambda each: each.name.lower()):
                print(f"{each.name}/" if each.is_dir() else each.name)
        else:
            print(path)


def cd(names: list[str], flags: str) -> None:
    """go into a folder, or back out of it with cd .."""
    os.chdir(_existing(" ".join(names)))


def pwd(names: list[str], flags: str) -> None:
    """say which folder you are in"""
    print(Path.cwd())


def cat(names: list[str], flags: str) -> None:
    """show what is in a file"""
    for path in map(_existing, _at_least_one(names)):
        print(decode(path.read_bytes()), end="")


def mkdir(names: list[str], flags: str) -> None:
    """make a folder"""
    for name in _at_least_one(names):
        Path(name).mkdir(parents="p" in flags, exist_ok="p" in flags)


def touch(names: list[str], flags: str) -> None:
    """make an empty file"""
    for path in map(Path, _at_least_one(names)):
        if not path.exists():
            path.write_bytes(b"")


def cp(names: list[str], flags: str) -> None:
    """copy a file, or a folder with cp -r"""
    for source, target in _journeys(names):
        if source.is_dir():
            _need_r(source, flags)
            shutil.copytree(source, target, copy_function=shutil.copyfile, dirs_exist_ok=True)
        else:
            shutil.copyfile(source, target)


def mv(names: list[str], flags: str) -> None:
    """move or rename a file or a folder"""
    for source, target in _journeys(names):
        _stay_outside(source)
        if target.exists() and (source.is_dir() or target.is_dir()):
            raise OopGamesError(f"{target} is there already.")
        source.replace(target)


def rm(names: list[str], flags: str) -> None:
    """delete a file for good, or a folder with rm -r"""
    for path in [_existing(name) for name in _at_least_one(names)]:
        if path.is_dir():
            _need_r(path, flags)
            _stay_outside(path)
            shutil.rmtree(path)
        else:
            path.unlink()


FILE_COMMANDS = {each.__name__: each for each in (ls, cd, pwd, cat, mkdir, touch, cp, mv, rm)}


def _existing(name: str) -> Path:
    if not Path(name).exists():
        raise OopGamesError(f"There is no file or folder called {name}. Look with ls.")
    return Path(name)


def _at_least_one(names: list[str]) -> list[str]:
    if not names or "" in names:
        raise OopGamesError("Type a name after it.")
    return names


def _journeys(names: list[str]) -> Iterator[tuple[Path, Path]]:
    """Each source with its target. The last name is a new name, or a folder to put them in."""
    if len(names) < 2:
        raise OopGamesError("Type two names after it: the old one, and then the new one.")
    *sources, last = _at_least_one(names)
    is_into = Path(last).is_dir()
    if not is_into and (len(sources) > 1 or (last.endswith("/") and Path(sources[0]).is_file())):
        raise OopGamesError(f"{last} is not a folder.")
    for source in [_existing(name) for name in sources]:
        target = Path(last, source.name) if is_into else Path(last)
        if target.resolve().is_relative_to(source.resolve()):
            raise OopGamesError(f"{source} cannot go in its own place, or inside itself.")
        yield source, target


def _need_r(folder: Path, flags: str) -> None:
    if "r" not in flags.lower():
        raise OopGamesError(f"{folder} is a folder. Add -r if you mean all that is in it.")


def _stay_outside(path: Path) -> None:
    if Path.cwd().is_relative_to(path.resolve()):
        raise OopGamesError(f"You are inside {path.resolve()}, so it has to stay.")
