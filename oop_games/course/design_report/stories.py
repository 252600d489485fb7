"""A student's stories.py: its stories, how their scenarios go, and its sequence diagram."""

import ast
import inspect
import sys
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import FunctionType, ModuleType

from oop_games.course.design_report.importing import attempt, is_from
from oop_games.course.verdict import Mistake
from oop_games.designs.design import Story
from oop_games.uml.sequence import SequenceDiagram, sequence_diagram


@dataclass(frozen=True)
class Played:
    """A story whose scenario has been run. `problem` is "" if it went as it should."""

    story: Story
    code: str
    problem: str


def stories_in(module: ModuleType) -> list[Story]:
    """Its STORIES."""
    listed = getattr(module, "STORIES", None)
    if not isinstance(listed, list | tuple):
        raise Mistake("stories.py needs a list of your stories, such as `STORIES = [walk, take]`.")
    for story in listed:
        if not isinstance(story, Story):
            raise Mistake(f"`STORIES` should hold only `Story` objects, but it has {story!r}.")
        if not isinstance(story.story, str):
            raise Mistake(f'The `story` of "{story.name}" should be one string.')
    return list(listed)


def play(story: Story, folder: Path) -> Played:
    """Run a story's scenario. It must use the student's classes, and assert something."""
    code = _source(story.scenario)
    if not callable(story.scenario):
        return Played(story, "", "Its `scenario` should be a function's name, with no brackets.")
    try:
        classes = attempt(lambda: _classes_used(story.scenario), folder)
    except Mistake as mistake:
        return Played(story, code, str(mistake))
    if not any(is_program_class(cls, folder) for cls in classes):
        return Played(story, code, "Its scenario runs no method of any class of your program.")
    if not _asserts(story.scenario, set()):
        return Played(story, code, "Its scenario has no `assert` on what happened.")
    return Played(story, code, "")


def sequence_in(module: ModuleType, folder: Path) -> SequenceDiagram:
    """The diagram that its function `sequence` records."""
    function = getattr(module, "sequence", None)
    if not callable(function):
        raise Mistake("stories.py has no function `sequence`, to record a sequence diagram.")
    diagram = attempt(function, folder)
    if not isinstance(diagram, SequenceDiagram):
        raise Mistake(
            "`sequence()` should return the `calls` of `with sequence_diagram() as calls:`, "
            f"but it returned {type(diagram).__name__.replace('NoneType', 'nothing')}."
        )
    return diagram


def is_program_class(cls: type, folder: Path) -> bool:
    """Is the class in one of the student's files, other than stories.py?"""
    return cls.__module__ != "stories" and is_from(sys.modules.get(cls.__module__), folder)


def _classes_used(scenario: Callable[[], None]) -> list[type]:
    with sequence_diagram(limit=200) as calls:
        scenario()
    return calls.classes


def _asserts(function: object, seen: set[object]) -> bool:
    """Can it fail an assertion, or does it call a function of the same file that can?"""
    function = getattr(function, "func", function)  # a `partial`
    if not isinstance(function, FunctionType) or function in seen:
        return False
    seen.add(function)
    try:
        nodes = list(ast.walk(ast.parse(_source(function))))
    except SyntaxError:  # a lambda in the middle of a call
        nodes = []
    if any(isinstance(n, ast.Assert) and not isinstance(n.test, ast.Constant) for n in nodes):
        return True
    names = function.__code__.co_names
    helpers = [function.__globals__.get(name) for name in names]
    return "raises" in names or any(
        _asserts(each, seen)
        for each in helpers
        if getattr(each, "__module__", None) == function.__module__
    )


def _source(function: Callable[..., object]) -> str:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except (OSError, TypeError):
        return ""
