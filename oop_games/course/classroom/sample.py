"""A made-up class, with the kinds of answer that a real one hands in."""

from dataclasses import replace
from pathlib import Path

from oop_games.course.classroom.copies import write_notebook
from oop_games.course.grading.assignment import load_assignments

BOT = """class MyBot(Bot):
    def wants_to_buy(self, view, deed):
        {}
"""
RECIPE = """class Recipe:
    def __init__(self, potion: str, needs: list[str]) -> None:
        self.potion = potion
        self.needs = needs
"""
CAULDRON = """class Cauldron(Item):
    def __init__(self, recipes: list[Recipe]) -> None:
        super().__init__()
        self.recipes = recipes

    def check_use(self, hero, game): ...

    def use(self, hero, game): ...
"""
CAN_MAKE = "\n    def can_make(self, names): ...\n"

# For each student, the answers by the name of their exercise.
ANSWERS: dict[str, dict[str, str]] = {
    "sample-1": {
        "my_bot": BOT.format("return True"),
        "recipe": RECIPE,
        "cauldron": CAULDRON + CAN_MAKE,
    },
    "sample-2": {
        "my_bot": BOT.format("return view.me.cash - deed.price >= 300"),
        "recipe": RECIPE + CAN_MAKE,
        "cauldron": CAULDRON,
    },
    "sample-3": {
        "my_bot": BOT.format("return deed.price <= 260"),
        "recipe": RECIPE + CAN_MAKE,
        "cauldron": CAULDRON.replace("(Item)", "(Recipe)"),
    },
    "sample-4": {"my_bot": BOT.format("return view.me.cash - deed.price >= 600")},
    "sample-5": {"my_bot": BOT.format("return deed.price >= 160")},
    "sample-6": {"my_bot": BOT.format("return view.cash > deed.price")},
    "sample-7": {"my_bot": BOT.format("view.me.cash += deed.price\n        return True")},
    "sample-8": {"my_bot": BOT.format("while view.me.cash > 0:\n            pass")},
    "sample-9": {"recipe": RECIPE + CAN_MAKE, "cauldron": CAULDRON},
}


def write_sample(folder: Path) -> Path:
    """Fill the folder with a folder for each student."""
    for lesson in load_assignments():
        cells = [part.cell for part in lesson.parts]
        for student, answers in ANSWERS.items():
            if any(cell.grade_id in answers for cell in cells):
                done = [replace(c, source=answers.get(c.grade_id, c.source)) for c in cells]
                write_notebook(done, folder / student / f"{lesson.name}.ipynb")
    return folder
