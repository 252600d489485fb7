"""What the builder would make of each part of a plan, for the grid and for the form's hints."""

from dataclasses import replace

from oop_games.core import OopGamesError
from oop_games.maze import (
    CharacterPlan,
    HeroPlan,
    ItemPlan,
    MazeBuilder,
    Plan,
)
from oop_games.maze.building.kinds import plan_choices
from oop_games.maze.building.locations import builder_for
from oop_games.maze.building.plan import LEVELS


class Preview:
    """Asks the plan's own builder, so a student's builder or monster shows as it will be."""

    def __init__(self, plan: Plan) -> None:
        try:
            self.builder = builder_for(plan.location)
        except OopGamesError:  # the list of obstacles says so
            self.builder = MazeBuilder()
        level = plan.level if plan.level in range(1, LEVELS + 1) else 1
        self.builder.start_level(replace(plan, level=level))
        self._kinds = plan_choices()
        self._symbols: dict[str, str] = {}

    def usual(self, part: object) -> object:
        """The thing as it is when the plan says no more than its kind, or None."""
        if isinstance(part, ItemPlan) and part.kind in self._kinds["item"]:
            return self.builder.make_item(ItemPlan(part.kind, lock=part.lock, power=part.power))
        if isinstance(part, CharacterPlan) and part.kind in self._kinds["character"]:
            make = self.builder.make_monster if part.is_monster else self.builder.make_person
            return make(CharacterPlan(part.kind))
        if isinstance(part, HeroPlan) and part.kind in self._kinds["hero"]:
            return self.builder.outfit("Hero", HeroPlan(part.kind))
        return None

    def symbol(self, thing: ItemPlan | CharacterPlan) -> str:
        """A thing's sign on the grid."""
        if thing.kind not in self._symbols:
            self._symbols[thing.kind] = getattr(self.usual(thing), "symbol", "?")
        return str(thing.symbol or self._symbols[thing.kind])
