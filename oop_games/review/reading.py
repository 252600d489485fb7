"""From whatever was asked for to the code to review. Tests are left out."""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from oop_games.core.errors import OopGamesError
from oop_games.review.code import Code
from oop_games.review.routines import Routine
from oop_games.uml.classes.read.build import Builder
from oop_games.uml.classes.read.listing import Script
from oop_games.uml.classes.read.live_objects import is_a
from oop_games.uml.classes.read.modules import Module
from oop_games.uml.classes.read.names import FunctionNode
from oop_games.uml.classes.sources import as_path, flattened, read_with
from oop_games.uml.classes.unit_tests import TEST_FILE, TEST_PLACE, classes_of_tests

DEPTH = 4  # how many has-a arrows are followed from a live class


def read_code(sources: tuple[object, ...]) -> Code:
    """Read paths and live things. With none, read the notebook that is running."""
    given = flattened(sources or sys.modules["__main__"])
    paths = [path for path in map(as_path, given) if path]
    builder = Builder()
    code = Code(builder, read_with(builder, given, relatives=True, depth=DEPTH, plumbing=False))
    if not builder.scripts and not builder.definitions:
        if paths:
            raise OopGamesError(f"There is no Python file in {', '.join(map(str, paths))}.")
        raise OopGamesError('No classes were found. Name some, or a folder: review("my_game").')
    listings = [
        *map(code.listing, code.program.classes),
        *(script.listing for script in builder.scripts),
    ]
    code.short_names = {each.file: _short_name(each.file, paths) for each in listings}
    _choose_classes(code, given)
    is_module_given = any(is_a(each, ModuleType) for each in given)
    for script in builder.scripts:
        if _is_test(script, code):
            continue
        if isinstance(script.scope.namespace, Module):
            code.files.append(script.listing)
        is_judged = is_module_given or script.listing in code.files
        (code.functions if is_judged else code.callers).extend(_routines_in(script))
    return code


def _choose_classes(code: Code, given: list[object]) -> None:
    tests = classes_of_tests(code.model)
    if len(tests) == len(code.keys):  # then they are what was asked for
        tests = set()
    for cls, key in code.keys.items():
        if key in tests or (cls.live and not _was_asked_for(cls.live, given)):
            continue
        if code.listing(cls).lines:
            code.classes.append(cls)
        else:
            code.model.problems.append(f"{key}: Python has not kept the source of this class")


def _routines_in(script: Script) -> Iterator[Routine]:
    """Of two functions with one name, as a notebook may have, the later counts."""
    top = Routine(script.body, script.scope, script.listing)
    nested = [node for statement in top.statements for node in ast.iter_child_nodes(statement)]
    functions = {n.name: n for n in (*script.body, *nested) if isinstance(n, FunctionNode)}
    for name, node in functions.items():
        if not name.startswith("test_"):
            yield Routine(node, script.scope, script.listing)
    yield top


def _is_test(script: Script, code: Code) -> bool:
    dotted = ".".join(Path(code.short_names[script.listing.file]).with_suffix("").parts)
    is_named = TEST_FILE.search(dotted) or TEST_PLACE.search(dotted)
    return bool(is_named) and all(code.listing(cls) is not script.listing for cls in code.classes)


def _was_asked_for(cls: type, given: list[object]) -> bool:
    """A class of ours that came along as a parent or a part is not the student's to answer for."""
    from oop_games.introspection.origin import is_yours

    modules = tuple(f"{each.__name__}." for each in given if is_a(each, ModuleType))
    is_named = any(each is cls or type(each) is cls for each in given)
    return is_yours(cls) or is_named or f"{cls.__module__}.".startswith(modules)


def _short_name(file: str, paths: list[Path]) -> str:
    """A file's name from the folder that was given, or a cell's as Jupyter shows it."""
    folders = [path for path in paths if path.is_dir() and Path(file).is_relative_to(path)]
    if folders:
        return Path(file).relative_to(folders[0].parent if paths[1:] else folders[0]).as_posix()
    if Path(file) in paths:  # beside main.py, game/rules.py keeps its folder
        around = [path.parent for path in paths if Path(file).is_relative_to(path.parent)]
        return Path(file).relative_to(min(around)).as_posix()
    from oop_games.introspection.source import place_name

    return place_name(file) or "?"
