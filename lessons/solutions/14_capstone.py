"""Solutions to lesson 14. Each `# %%` part replaces the notebook's cell with that grade_id."""

from oop_games.core import Action, Dice, Game, IllegalAction, Message
from oop_games.course.capstone import replay


# The notebook gives this class.
class Down(Action): ...


# %% pin
class TestDive:
    def test_going_down_costs_one_air(self):
        after = replay("down")
        assert after.depth == 1
        assert after.air == 9

    def test_the_sea_bed_is_at_depth_three(self):
        assert replay("down down down down") == replay("down down down")

    def test_a_search_adds_the_roll_times_the_depth_and_costs_two_air(self):
        after = replay("down down search search", rolls=[4, 5])
        assert after.gold == 18
        assert after.air == 4

    def test_going_up_costs_one_air_or_two_with_gold(self):
        assert replay("down up").air == 8
        assert replay("down search up").air == 5

    def test_the_only_way_from_the_surface_is_down(self):
        assert replay("up search").air == 10

    def test_surfacing_with_gold_ends_the_dive(self):
        assert replay("down search up down").depth == 0

    def test_running_out_of_air_under_water_loses_the_gold(self):
        assert replay("down down search search search search").gold == 0


# %% draw_dive
dive_design = """
classDiagram
    Game <|-- TreasureDive
    Action <|-- Down
    Action <|-- Up
    Action <|-- Search
    TreasureDive --> Dice
"""


# %% moves
class Up(Action):
    """Swim one step towards the surface."""

    def check(self, game):
        if game.depth == 0:
            raise IllegalAction("You are at the surface.")

    def apply(self, game):
        game.depth -= 1
        game.announce(Message("You rise."))
        game.breathe(2 if game.gold > 0 else 1)


class Search(Action):
    """Look for gold."""

    def check(self, game):
        if game.depth == 0:
            raise IllegalAction("Gold does not float.")

    def apply(self, game):
        game.gold += game.die.roll() * game.depth
        game.announce(Message(f"You now have {game.gold} gold."))
        game.breathe(2)


# %% dive
class TreasureDive(Game):
    """Bring up as much gold as you dare."""

    def __init__(self, die: Dice) -> None:
        super().__init__()
        self.die = die
        self.depth = 0
        self.air = 10
        self.gold = 0

    def actions(self):
        return [Down(), Up(), Search()]

    def breathe(self, amount):
        self.air = max(0, self.air - amount)
        if self.air == 0 and self.depth > 0:
            self.gold = 0
            self.announce(Message("You drop everything, and are hauled out."))

    def is_over(self):
        return self.air == 0 or (self.depth == 0 and self.gold > 0)

    def status(self):
        return {"Depth": self.depth, "Air": self.air, "Gold": self.gold}

    def __str__(self):
        rows = ["~~~~~~~", "", "", "_______"]
        rows[self.depth] += " <- you"
        return "\n".join(rows)


# %% drop
class Drop(Action):
    """Let go of the gold, to swim more easily."""

    def check(self, game):
        if game.gold == 0:
            raise IllegalAction("You have nothing to drop.")

    def apply(self, game):
        game.gold = 0
        game.announce(Message("The gold sinks out of sight."))


class SaferDive(TreasureDive):
    """A dive in which you may drop your gold."""

    def actions(self):
        return [*super().actions(), Drop()]
