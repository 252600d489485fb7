"""How lesson 11 tries a student's cauldron out, as a design and as code."""

import ast
from collections.abc import Iterable
from types import SimpleNamespace
from typing import Any

from oop_games.core import IllegalAction
from oop_games.core.words import with_article
from oop_games.course import (
    Mistake,
    expect,
    expect_equal,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.collaborators import expect_told
from oop_games.course.syllabus.practice_maze import practice_game
from oop_games.course.syllabus.stand_ins import stand_in
from oop_games.maze import Bowl, Item, MazeGame
from oop_games.uml.design.skeletons.writer import skeleton

# The parameters that exercises 5 and 6 need, after `self`.
HEADINGS = {
    "Recipe.__init__": ["potion", "needs"],
    "Recipe.can_make": ["names"],
    "Cauldron.__init__": ["recipes"],
    "Cauldron.check_use": ["hero", "game"],
    "Cauldron.use": ["hero", "game"],
}


def is_helper(name: str) -> bool:
    """Is this a method of the student's own, and no try at one of the task's members?"""
    members = ["potion", "needs", "can_make", "check_use", "use"]
    return name.lstrip("_") not in members and not near_miss(name, members)


def expect_skeleton_fits(design: str) -> None:
    """The code that is made from the design can be filled in as the next two exercises say."""
    written = {
        f"{cls.name}.{method.name}": [each.arg for each in method.args.args[1:]]
        for cls in ast.parse(skeleton(design)).body
        if isinstance(cls, ast.ClassDef)
        for method in cls.body
        if isinstance(method, ast.FunctionDef)
    }
    for name, wanted in HEADINGS.items():
        expect(name in written, f"Other classes call `{name}`, so it has to be a public method.")
        given = written[name]
        is_swapped = wanted == ["hero", "game"] and given == ["game", "hero"]
        expect(
            len(given) == len(wanted) and not is_swapped,
            f"The code made from your design would have `{name}({', '.join(given)})`, but it will "
            f"be called as `{name}({', '.join(wanted)})`. Draw the same parameters.",
        )


def stand_in_recipe(potion: str, needs: list[str]) -> SimpleNamespace:
    """Plays the student's Recipe, so that a slip in that is not blamed on the cauldron."""
    wanted = set(needs)

    def can_make(names: Iterable[object]) -> bool:
        names = list(names)
        expect(
            not any(isinstance(name, Item) for name in names),
            "`can_make` was given Item objects. It needs a list of their names.",
        )
        return wanted.issubset(names)

    return stand_in("Recipe", potion=potion, needs=needs, can_make=can_make)


def game_carrying(things: str) -> tuple[MazeGame, str]:
    """A game whose hero carries these things, and the words that say so."""
    game = practice_game()
    game.hero.items += map(Item, things.split())
    carried = ", ".join(things.split()) or "nothing"
    return game, f"Tea needs leaf and dew, and soup needs bone and dew. The hero has {carried}"


def expect_allowed(pot: Any, carried: str) -> None:
    """`check_use` allows a brew from these things, and changes nothing."""
    game, start = game_carrying(carried)
    before = list(game.hero.items)
    with expect_no_error(IllegalAction, f"{start}, which is enough, but `check_use` refuses."):
        pot.check_use(game.hero, game)
    expect(
        game.hero.items == before,
        "`check_use` changed what the hero carries. It should only check, and leave that to `use`.",
    )


def expect_brew(pot: Any, carried: str, left: list[str], why: str = "") -> None:
    """Using the cauldron turns the things that are `carried` into those that are `left`."""
    game, start = game_carrying(carried)
    before, told = list(game.hero.items), len(game.events)
    pot.check_use(game.hero, game)
    pot.use(game.hero, game)
    potions = [item for item in game.hero.items if item not in before]
    expect(len(potions) < 2, f"{start}. One `use` brewed {len(potions)} potions, and not just one.")
    for potion in potions:
        if not isinstance(potion, Bowl):
            kind = "text" if isinstance(potion, str) else with_article(type(potion).__name__)
            raise Mistake(f"The hero was given {kind}, and a potion should be a `Bowl` object.")
        expect(isinstance(potion.name, str), "The potion's name should be `recipe.potion`.")
        expect_equal(potion.power, 10, "The `power` of the potion")
    names = sorted(item.name for item in game.hero.items)
    expect_equal(names, left, f"{start}. After `use`, what the hero has", why)
    expect_told(pot, len(game.events) > told, "game.say")
