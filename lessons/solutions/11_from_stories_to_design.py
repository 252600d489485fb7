"""Solutions to lesson 11. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games import UseCase
from oop_games.core import IllegalAction
from oop_games.maze import Bowl, Item

# %% story
designer_story = """
As a maze designer, I want to write my own recipes, so that each maze has its own potions.
"""


# %% use_cases
def cauldron_use_cases() -> list[UseCase]:
    use_up = UseCase("Use up the ingredients")
    brew = UseCase("Brew a potion", actors=["Player"], includes=[use_up])
    warn = UseCase("Be warned of missing ingredients", extends=[brew])
    write = UseCase("Write a recipe", actors=["Maze designer"])
    return [brew, use_up, warn, write]


# %% domain
domain_model = """
classDiagram
    direction LR
    Hero -- "*" Ingredient : carries
    Cauldron -- "1..*" Recipe : knows
    Recipe -- "2..*" Ingredient : needs
    Recipe -- "1" Potion : makes
    note for Recipe "Brewing uses up the ingredients."
"""

# %% class_design
cauldron_design = """
classDiagram
    class Item
    class Cauldron {
        check_use(hero, game)
        use(hero, game)
    }
    class Recipe {
        potion: str
        needs: list[str]
        can_make(names)
    }
    Item <|-- Cauldron
    Cauldron o-- "*" Recipe : recipes
"""


# %% recipe
class Recipe:
    """What goes into one potion."""

    def __init__(self, potion: str, needs: list[str]) -> None:
        if len(needs) < 2:
            raise ValueError("A recipe needs at least two ingredients.")
        self.potion = potion
        self.needs = needs

    def can_make(self, names):
        return all(need in names for need in self.needs)


# %% cauldron
class Cauldron(Item):
    """Turns ingredients into a potion."""

    def __init__(self, recipes: list[Recipe]) -> None:
        super().__init__()
        self.recipes = recipes

    def check_use(self, hero, game):
        if self._recipe_for(hero) is None:
            raise IllegalAction("Some ingredients are missing.")

    def use(self, hero, game):
        recipe = self._recipe_for(hero)
        for need in recipe.needs:
            for item in hero.items:
                if item.name == need:
                    hero.part_with(item)
                    break
        hero.items.append(Bowl(recipe.potion, power=10))
        game.say(f"{hero} brews {recipe.potion}.")

    def _recipe_for(self, hero):
        names = [item.name for item in hero.items]
        for recipe in self.recipes:
            if recipe.can_make(names):
                return recipe
        return None
