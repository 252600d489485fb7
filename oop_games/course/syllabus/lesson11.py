"""Lesson 11: from stories to design."""

import re
from typing import Any

from oop_games.core import IllegalAction
from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_error,
    expect_function,
    expect_method,
    expect_override,
    expect_returned,
    expect_super,
)
from oop_games.course.expect.analysis import expect_domain, expect_story
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.drawing import read_drawing
from oop_games.course.student_code import mentions
from oop_games.course.syllabus.cauldron_trials import (
    expect_allowed,
    expect_brew,
    expect_skeleton_fits,
    game_carrying,
    is_helper,
    stand_in_recipe,
)
from oop_games.maze import Item
from oop_games.uml.use_cases.model import describe_system

lesson = Lesson("11", "From stories to design")

# The many ways to name somebody who makes mazes, and does not just play them.
DESIGNER = (
    r"design|customi|creator|author|builder|architect|(build|mak|creat).*(maze|level|dungeon)"
    r"|^(?!.*(play|explor|hero|adventur|programm)).*(maze|level|dungeon)"
)

lesson.reordering(
    "brewing",
    question='Put the steps of "Brew a potion" in an order that keeps the game fair.',
    lines="""
        The player chooses to use the cauldron.
        The cauldron finds a recipe that the hero has everything for.
        The hero swaps the ingredients for the potion.
        The game tells the player what was brewed.
    """,
    rules={
        (1, 2): "A use case starts with its actor. Until the player acts, nothing happens.",
        (2, 3): "Check first and change afterwards, or a brew that fails would cost ingredients.",
        (3, 4): "The game can report only what has already happened.",
    },
)

lesson.prediction(
    "rule_class",
    code="""
        class RecipeRule:
            def check(self, recipe):
                if len(recipe.needs) < 2:
                    raise ValueError("Too few ingredients.")

        class Recipe:
            def __init__(self, needs):
                self.needs = needs

        print(len(Recipe(["moss"]).needs))
    """,
    choices={
        "ValueError": "That would need some line to make a `RecipeRule` and call its `check`. "
        "Can you find one?",
        "1": "No code refers to `RecipeRule`, so its method never runs. You could delete the "
        "class and nothing would change.",
        "0": '`needs` is the list that was passed in, and `"moss"` is still in it.',
    },
    answer="1",
)


@lesson.exercise(
    "Tell a story",
    starter="As a ..., I want ..., so that ...",
    hints=[
        "Read the last sentence of the request again. Who wants something there?",
        "Keep all three parts: who, what and why. What they want is about recipes.",
        'Start with "As a maze designer, I want to write my own recipes, so that", and say why.',
    ],
    praise="Your story says who wants what and why, and does not say how to program it.",
)
def story(text: Any) -> None:
    expect_story(
        text,
        role="maze designer",
        told_by=DESIGNER,
        about=["recipe", "potion", "brew", "ingredient"],
    )
    expect(
        "recipe" in text.lower() or not re.search(r"want\W+to (brew|drink)\b", text.lower()),
        "Brewing is what the player wants. What does the request say that a designer wants?",
    )


BREW, USE_UP = "Brew a potion", "Use up the ingredients"
WARN, WRITE = "Be warned of missing ingredients", "Write a recipe"


@lesson.exercise(
    "Draw the use cases",
    starter=f"""
        def cauldron_use_cases() -> list[UseCase]:
            use_up = UseCase("{USE_UP}")
            brew = UseCase("{BREW}")
            warn = UseCase("{WARN}")
            write = UseCase("{WRITE}")
            return [brew, use_up, warn, write]
    """,
    hints=[
        'Two of the four are goals that somebody sets out with. Give each its `actors=["..."]`.',
        "A part that always happens goes in the `includes` of the whole. A part that only "
        "sometimes happens names the whole in its own `extends`.",
        "`brew` needs `includes=[use_up]`, and `warn` needs `extends=[brew]`.",
    ],
    praise="The diagram shows who the cauldron is for, and what they can do with it.",
)
def use_cases(function: Any) -> None:
    expect_function(function)
    cases = function()
    expect_returned(cases, "The list of use cases")
    system = describe_system("Cauldron", cases)
    for name in (BREW, USE_UP, WARN, WRITE):
        expect(name in system.actors_of, f'Keep "{name}" in the list, spelt as it was given.')
    for name, role in ((BREW, "player"), (WRITE, DESIGNER)):
        actors = list(system.actors_of[name])
        expect(actors, f'"{name}" has no `actors` yet. Whose story is it?')
        expect(
            any(re.search(role, actor.lower()) for actor in actors),
            f'The actor of "{name}" is "{actors[0]}", but that is not who wants it in the stories.',
        )
    for actor in (actor for actors in system.actors_of.values() for actor in actors):
        expect(
            actor.lower().removeprefix("the ") not in ("cauldron", "game", "system", "program"),
            f'"{actor}" is a part of the program, and an actor is always outside it.',
        )
    arrows = {
        ("include", BREW, USE_UP): "Every brew uses up its ingredients, and a part that always "
        "happens goes in the `includes` of the whole.",
        ("extend", WARN, BREW): "The warning comes only sometimes, and such a part names the "
        "whole in its own `extends`.",
    }
    for (kind, source, target), rule in arrows.items():
        drawn = [f'"{a}" {k}s "{b}"' for k, a, b in system.arrows if {a, b} == {source, target}]
        seen = f"You drew that {drawn[0]}" if drawn else f'No arrow joins "{source}" and "{target}"'
        expect((kind, source, target) in system.arrows, f"{seen}. {rule}")
    for kind, source, target in system.arrows:
        expect(
            (kind, source, target) in arrows or {source, target} - {BREW, USE_UP, WARN, WRITE},
            f'"{source}" does not {kind} "{target}". These arrows join a whole to its parts, '
            "and say nothing about which comes first.",
        )


@lesson.exercise(
    "Model the domain",
    starter="""
        classDiagram
            direction LR
            Hero -- "*" Ingredient : carries
            class Cauldron
            class Recipe
            class Potion
    """,
    hints=[
        "Rules 2, 3 and 4 are one line each. Copy the shape of the line for rule 1.",
        'A multiplicity stands next to what it counts. "At least one" is `"1..*"`.',
        'Rule 2 is `Cauldron -- "1..*" Recipe : knows`. Rule 5 starts `note for Recipe "`.',
    ],
    praise="Somebody who has never programmed could check this picture against the rules.",
)
def domain(design: Any) -> None:
    expect_domain(
        design,
        {
            ("Hero", "Ingredient"): ("*", "A hero carries any number of ingredients."),
            ("Cauldron", "Recipe"): ("1..*", "A cauldron knows at least one recipe."),
            ("Recipe", "Ingredient"): ("2..*", "A recipe needs at least two ingredients."),
            ("Recipe", "Potion"): ("1", "A recipe makes exactly one potion."),
        },
    )
    expect(
        any(note.text.strip() for note in read_drawing(design).notes),
        'No multiplicity can say rule 5, so write it in a note: `note for Recipe "..."`.',
    )


@lesson.exercise(
    "Design the classes",
    starter="""
        classDiagram
            class Item
            class Cauldron {
                check_use(hero, game)
            }
            class Recipe {
                potion: str
            }
    """,
    hints=[
        "A recipe knows its potion and what it needs, so which class can answer `can_make`? The "
        "game calls the other two methods on the item.",
        "There are two arrows. A cauldron is a kind of item, and it collects recipes.",
        'The arrows are `Item <|-- Cauldron` and `Cauldron o-- "*" Recipe : recipes`.',
    ],
    praise="Each responsibility is in the class that has the data for it. Now it can become code.",
)
def class_design(design: Any) -> None:
    model = """
        classDiagram
            Item <|-- Cauldron
            Cauldron o-- "*" Recipe
            Cauldron : check_use(hero, game)
            Cauldron : use(hero, game)
            Recipe : potion
            Recipe : needs
            Recipe : can_make(names)
    """
    why = {
        "can_make": "`can_make` has to read `needs`, so it goes in the same class.",
        "needs": "Each recipe `needs` different ingredients.",
        "potion": "Each recipe makes a different `potion`.",
        "check_use": "The game calls `check_use` on the item that the hero carries.",
        "use": "The game calls `use` on the item that the hero carries.",
    }
    helpers = [
        f"{box.name} : {member}"
        for box in read_drawing(design).boxes
        for member in box.members
        if member.is_method and box.name != "Item" and is_helper(member.name)
    ]
    optional = ["classDiagram", "Item : check_use()", "Item : use()", *helpers]
    expect_design(design, model, why=why, optional="\n".join(optional))
    expect_skeleton_fits(design)


@lesson.exercise(
    "Write the recipe",
    hints=[
        "Copy `class Recipe` from the skeleton. Then replace `raise NotImplementedError`.",
        "In `__init__`, raise `ValueError` if `len(needs) < 2`.",
        "In `can_make`, loop over `self.needs`. Return `False` at the first one that is not "
        "`in names`, and `True` after the loop.",
    ],
    praise="Rule 3 began as a sentence, and now your constructor enforces it.",
)
def recipe(recipe_class: Any) -> None:
    expect_class(recipe_class, "potion", "needs")
    expect_method(recipe_class, "can_make", "names")
    for needs in (["bone", "dew"], ["leaf", "dew", "honey"]):
        message = f"`Recipe('tea', {needs})` raised `ValueError`, but rule 3 allows two or more."
        with expect_no_error(ValueError, message):
            tea = recipe_class("tea", needs)
    when = 'After `Recipe("tea", ["leaf", "dew", "honey"])`'
    expect_attribute(tea, "potion", "tea", when)
    expect_attribute(tea, "needs", ["leaf", "dew", "honey"], when)
    cause = _why_miscounted(recipe_class("tea", ["leaf", "dew", "honey"]))
    for names, answer, why in (
        (["leaf", "dew", "honey"], True, ""),
        (["honey", "dew", "leaf"], True, "The order does not matter."),
        (["honey", "rope", "dew", "leaf", "dew"], True, "Extra things do not matter."),
        (["leaf", "dew"], False, "Every ingredient is needed."),
        (["dew", "honey", "rope"], False, "Every ingredient is needed."),
        (["leaf", "leaf", "honey"], False, "Every ingredient is needed."),
        ([], False, "Every ingredient is needed."),
    ):
        what = f"For tea that needs leaf, dew and honey, `can_make({names})`"
        expect_equal(tea.can_make(names), answer, what, f"{why} {cause}")
        expect_attribute(tea, "needs", ["leaf", "dew", "honey"], "After a call of `can_make`")
    for needs in (["dew"], []):
        start = f"`Recipe('water', {needs})` breaks rule 3"
        with expect_error(ValueError, f"{start} and should raise `ValueError`, but it did not."):
            recipe_class("water", needs)


def _why_miscounted(tea: Any) -> str:
    """The two usual misreadings of `can_make`, told apart by the answers that they give."""
    nothing, one, with_extra = map(tea.can_make, ([], ["leaf"], ["leaf", "dew", "honey", "rope"]))
    if one and with_extra and not nothing:
        return "Yours says `True` as soon as it finds one ingredient."
    if one and nothing and not with_extra:
        return "Yours asks whether each name is needed, and not whether each need is in `names`."
    return ""


@lesson.exercise(
    "Write the cauldron",
    hints=[
        "The helper method makes a list of each `item.name`. Then it loops over `self.recipes`, "
        "and returns the first for which `recipe.can_make(names)` is true.",
        "`check_use` raises if the helper returns `None`. `use` gets the recipe from the helper, "
        "loops over `recipe.needs`, and calls `hero.part_with(find_item(hero, need))` for each.",
        "End `use` with `hero.items.append(Bowl(recipe.potion, power=10))` and `game.say(...)`.",
    ],
    praise="The player can now do what their story asks, and the maze's code did not change.",
)
def cauldron(cauldron_class: Any) -> None:
    expect_class(cauldron_class, "recipes", parent=Item)
    recipes = [stand_in_recipe("tea", ["leaf", "dew"]), stand_in_recipe("soup", ["bone", "dew"])]
    pot = cauldron_class(recipes)
    expect_super(cauldron_class, "__init__", lambda: cauldron_class(recipes))
    expect(
        isinstance(pot.name, str),
        "The cauldron's `name` is not text. `Item` takes its first argument as the name, so call "
        "`super().__init__()` with nothing in its brackets.",
    )
    expect_override(cauldron_class, "check_use", "hero", "game")
    for carried in ("dew leaf", "bone rope dew"):
        expect_allowed(pot, carried)
    for carried in ("leaf bone", ""):
        game, start = game_carrying(carried)
        message = f"{start}, so `check_use` should raise `IllegalAction`, but it raised nothing."
        with expect_error(IllegalAction, message):
            pot.check_use(game.hero, game)
    expect_override(cauldron_class, "use", "hero", "game")
    expect_brew(pot, "dew leaf", ["tea"])
    expect(
        recipes[0].needs == ["leaf", "dew"],
        "`use` changed the recipe's own list of `needs`, so that potion cannot be brewed again.",
    )
    expect_brew(pot, "bone rope dew", ["rope", "soup"])
    why = "One brew takes only one of each ingredient."
    expect_brew(pot, "leaf dew rope dew", ["dew", "rope", "tea"], why)
    why = "One brew makes only the first recipe that can be made."
    expect_brew(pot, "leaf dew rope dew bone", ["bone", "dew", "rope", "tea"], why)
    recipes[0].can_make = lambda names: False
    why = "This time the tea's `can_make` said no. That decision is the recipe's responsibility."
    if not mentions(cauldron_class, "can_make"):
        why += " Your cauldron never calls `can_make`."
    expect_brew(pot, "leaf dew bone", ["leaf", "soup"], why)
