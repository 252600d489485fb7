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
    expect_returned,
    expect_super,
)
from oop_games.course.expect.analysis import expect_domain, expect_story
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.drawing import read_drawing
from oop_games.course.syllabus.practice_maze import practice_game
from oop_games.course.syllabus.stand_ins import stand_in_recipe
from oop_games.maze import Bowl, Item
from oop_games.uml.use_cases.model import describe_system

lesson = Lesson("11", "From stories to design")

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
        "Keep all three parts: who, what and why. The what is about recipes.",
        'Start with "As a maze designer, I want to write my own recipes, so that", and say why.',
    ],
    praise="It says who, what and why, and it leaves the how open.",
)
def story(text: Any) -> None:
    expect_story(text, role="maze designer", about=["recipe", "potion", "brew"])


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
    praise="One picture now says who the feature is for, and where it stops.",
)
def use_cases(function: Any) -> None:
    expect_function(function)
    cases = function()
    expect_returned(cases, "The list of use cases")
    system = describe_system("Cauldron", cases)
    for name in (BREW, USE_UP, WARN, WRITE):
        expect(name in system.actors_of, f'Keep "{name}" in the list, spelt as it was given.')
    for name, role in ((BREW, "player"), (WRITE, "design|maze")):
        expect(
            any(re.search(role, actor.lower()) for actor in system.actors_of[name]),
            f'Who sets out to "{name}"? Look at the stories, and name that person in `actors`.',
        )
    arrows = {
        ("include", BREW, USE_UP): f'Every brew uses up its ingredients, so "{BREW}" `includes` '
        "that part.",
        ("extend", WARN, BREW): "The warning comes only sometimes, so it is the warning that "
        f'`extends` "{BREW}".',
    }
    for arrow, reason in arrows.items():
        expect(arrow in system.arrows, reason)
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
        "Put each method in the class that has the data for it. Which one has `needs`?",
        "There are two arrows. A cauldron is a kind of item, and it collects recipes.",
        'The arrows are `Item <|-- Cauldron` and `Cauldron o-- "*" Recipe : recipes`.',
    ],
    praise="Every job has an owner, and every box has an arrow. Now it can become code.",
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
        "use": "The game calls `use` on the item that the hero carries.",
        "recipes": "The arrow stands for that attribute. Make it the arrow's label: `: recipes`.",
    }
    expect_design(design, model, why=why)


@lesson.exercise(
    "Write the recipe",
    hints=[
        "Copy `class Recipe` from the skeleton. Then replace `raise NotImplementedError`.",
        "In `__init__`, raise `ValueError` if `len(needs) < 2`.",
        "In `can_make`, loop over `self.needs`. Return `False` at the first one that is not "
        "`in names`, and `True` after the loop.",
    ],
    praise="Rule 3 has gone from a sentence, to a diagram, to code that enforces it.",
)
def recipe(recipe_class: Any) -> None:
    expect_class(recipe_class, "potion", "needs")
    expect_method(recipe_class, "can_make", "names")
    with expect_no_error(ValueError, "Rule 3 allows two ingredients or more. Refuse only fewer."):
        recipe_class("soup", ["bone", "dew"])
        tea = recipe_class("tea", ["leaf", "dew", "honey"])
    when = 'After `Recipe("tea", ["leaf", "dew", "honey"])`'
    expect_attribute(tea, "potion", "tea", when)
    expect_attribute(tea, "needs", ["leaf", "dew", "honey"], when)
    for names, answer, why in (
        (["leaf", "dew", "honey"], True, "Compare `names` with `self.needs`."),
        (["honey", "rope", "dew", "leaf"], True, "Order does not matter, and nor do extras."),
        (["leaf", "dew"], False, "Every one is needed, so say `True` only after the loop."),
        (["dew", "honey", "rope"], False, "Every one is needed, the first included."),
    ):
        what = f"For tea that needs leaf, dew and honey, `can_make({names})`"
        expect_equal(tea.can_make(names), answer, what, why)
    for needs, few in ((["dew"], "one ingredient"), ([], "no ingredients")):
        message = f"A recipe with {few} breaks rule 3. Raise `ValueError` in `__init__`."
        with expect_error(ValueError, message):
            recipe_class("water", needs)


@lesson.exercise(
    "Write the cauldron",
    hints=[
        "Both methods need the first recipe that the hero can make, so write a third method "
        "that returns it, or `None`. Start it by making a list of each `item.name`.",
        "In `use`, loop over `recipe.needs`. For each name, find one item in `hero.items` with "
        "that name, call `hero.part_with(item)`, and `break`.",
        "End `use` with `hero.items.append(Bowl(recipe.potion, power=10))` and `game.say(...)`.",
    ],
    praise="The player's story is now true, and no line of the maze had to change.",
)
def cauldron(cauldron_class: Any) -> None:
    expect_class(cauldron_class, "recipes", parent=Item)
    recipes = [stand_in_recipe("tea", ["leaf", "dew"]), stand_in_recipe("soup", ["bone", "dew"])]
    pot = cauldron_class(recipes)
    expect_super(cauldron_class, "__init__", lambda: cauldron_class(recipes))
    for name in ("check_use", "use"):
        expect_method(cauldron_class, name, "hero", "game")
        expect(name in vars(cauldron_class), f"Cauldron needs its own `{name}(self, hero, game)`.")
    expect(isinstance(pot.name, str), "Call `super().__init__()` with nothing in its brackets.")
    _expect_brew(pot, ["dew", "leaf"], ["tea"], "Use up the ingredients, and add the potion.")
    _expect_brew(pot, ["bone", "rope", "dew"], ["rope", "soup"], "Take only what the recipe needs.")
    why = "Use up one of each ingredient, and brew only the first recipe that can be made."
    _expect_brew(pot, ["leaf", "dew", "rope", "dew", "bone"], ["bone", "dew", "rope", "tea"], why)
    game = practice_game()
    game.hero.items += [Item("leaf"), Item("bone")]
    message = "With no recipe that can be made, `check_use` should raise `IllegalAction`."
    with expect_error(IllegalAction, message):
        pot.check_use(game.hero, game)
    recipes[0].can_make = lambda names: False
    why = "Ask each recipe, with `recipe.can_make(names)`. That is the job that you gave it."
    _expect_brew(pot, ["leaf", "dew", "bone"], ["leaf", "soup"], f"Here the tea said no. {why}")


def _expect_brew(pot: Any, carried: list[str], left: list[str], why: str) -> None:
    game = practice_game()
    game.hero.items += map(Item, carried)
    start = f"Tea needs leaf and dew, and soup needs bone and dew. The hero has {carried}"
    told = len(game.events)
    advice = "Try every recipe, and give `can_make` the items' names, not the items."
    with expect_no_error(IllegalAction, f"{start}, but `check_use` refuses. {advice}"):
        pot.check_use(game.hero, game)
    expect(len(game.hero.items) == len(carried), "`check_use` only checks. Brew in `use`.")
    pot.use(game.hero, game)
    potions = [item for item in game.hero.items if getattr(item, "name", "") not in carried]
    expect(
        all(isinstance(potion, Bowl) and potion.power == 10 for potion in potions),
        "The potion should be something to drink: `Bowl(recipe.potion, power=10)`.",
    )
    names = sorted(item.name for item in game.hero.items)
    expect_equal(names, left, f"{start}. After `use`, what the hero has", why)
    expect(len(game.events) > told, "Tell the player what was brewed, with `game.say(...)`.")
