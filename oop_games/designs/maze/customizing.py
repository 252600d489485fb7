"""One scenario for each of the Customizer's use cases. The widget makes these same calls."""

from oop_games.designs.maze.sets import MIDDLE, after, corridor, empty_data_folder, meeting
from oop_games.maze import CharacterPlan, FireBreather, ItemPlan, MazeGame, Nimble, obstacles
from oop_games.storage.mazes import load_maze, save_maze


def build_a_maze() -> None:
    """Each room and door of the plan is in the level."""
    level = MazeGame("Ada", plan=corridor()).level
    doors = [list(room.doors) for room in level.rooms.values()]
    assert doors == [["east"], ["west", "east"], ["west"]]


def check_the_maze() -> None:
    """A door with no key is named, and a key in front of it sets things right."""
    plan = corridor(lock="red")
    assert "The red door between B1 and C1 has no key" in obstacles(plan)[0]
    plan.rooms[MIDDLE].add(ItemPlan("key", lock="red"))
    assert obstacles(plan) == []


def customize_the_hero() -> None:
    """The player starts with the looks, the life and the talent in the plan."""
    plan = corridor()
    plan.hero.symbol, plan.hero.life, plan.hero.talent = "@", 99, "nimble"
    hero = MazeGame("Ada", plan=plan).hero
    assert (hero.symbol, hero.max_life, type(hero.talent)) == ("@", 99, Nimble)


def customize_a_room() -> None:
    """The room has its new name, and its bad air costs life."""
    plan = corridor()
    plan.rooms[MIDDLE].name, plan.rooms[MIDDLE].harm = "Swamp", 3
    game = after(MazeGame("Ada", plan=plan), "go east")
    assert (game.room.name, game.hero.max_life - game.hero.life) == ("Swamp", 3)


def customize_a_monster() -> None:
    """A brawler becomes a newt that breathes fire, with no new class."""
    newt = meeting(CharacterPlan("brawler", name="newt", life=3, behaviour="fire breather"))
    (monster,) = newt.enemies
    assert (monster.name, monster.life) == ("newt", 3)
    assert type(vars(monster)["behaviour"]) is FireBreather


def share_a_maze() -> None:
    """The file holds the whole plan."""
    plan = corridor(
        middle=[CharacterPlan("thief", items=[ItemPlan("key", lock="red")])], lock="red"
    )
    with empty_data_folder() as folder:
        save_maze(plan, folder / "mine.toml")
        assert load_maze(folder / "mine.toml") == plan


def try_the_maze() -> None:
    """Going down at its exit wins the game."""
    assert after(MazeGame("Ada", plan=corridor()), "east", "east", "down").is_won
