"""The games are the course's model code, so they keep the rule that lesson 03 teaches."""

import ast
from pathlib import Path

import pytest

import oop_games

PACKAGE = Path(oop_games.__file__).parent
BY_NAME = ("getattr", "setattr", "hasattr", "delattr")


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def is_itself(owner):
    return ast.unparse(owner) in ("self", "cls", "super()")


def private_reaches(source):
    """Each place where code uses a private name of another object, or of another module."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(owner, name):
                names = [] if is_itself(owner) else [name]
            case ast.Call(ast.Name(call), [owner, ast.Constant(str(name)), *_]) if call in BY_NAME:
                names = [] if is_itself(owner) else [name]
            case ast.ImportFrom(names=imported):
                names = [each.name for each in imported]
            case _:
                names = []
        yield from (f"line {node.lineno}: {name}" for name in names if is_private(name))


@pytest.mark.parametrize("part", ["core", "snakes", "monopoly", "maze"])
def test_no_class_of_a_game_reaches_into_anothers_private_names(part):
    files = sorted((PACKAGE / part).rglob("*.py"))
    assert files
    found = [(file.name, each) for file in files for each in private_reaches(file.read_bytes())]
    assert found == []


@pytest.mark.parametrize(
    ("code", "reaches"),
    [
        ("deed._owner", True),
        ("self.bank._houses -= 1", True),
        ("getattr(player, '_partners', {})", True),
        ("from rent import _after_cards", True),
        ("self._owner = super()._first(type(deed).__name__)", False),
    ],
)
def test_a_reach_is_told_from_an_objects_use_of_its_own(code, reaches):
    assert bool(list(private_reaches(code))) is reaches
