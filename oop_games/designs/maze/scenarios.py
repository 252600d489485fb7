"""One scenario for each of the Player's use cases. Each plays the real game."""

from oop_games.designs.maze.sets import after, corridor, empty_data_folder, meeting
from oop_games.maze import CharacterPlan, Explorer, Go, ItemPlan, MazeGame, events
from oop_games.ui.maze_menu import MazeMenu


def start_a_game() -> None:
    """The player stands at the entrance of level 1, as the hero that they chose."""
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        menu.hero = "rogue"
        game = menu.new_game()
    assert (game.hero.name, game.hero.kind) == ("Ada", "rogue")
    assert (game.level.number, game.room) == (1, game.level.entrance)


def choose_a_location() -> None:
    """The game takes place in the space station."""
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        menu.choose_location("space station")
        assert menu.new_game().level.title == "The Docking Ring"


def continue_a_game() -> None:
    """On another day, the player is where they were when they quit."""
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        game = after(menu.new_game(), "wait", "wait")
        menu.quit(game)
        assert MazeMenu("Ada").continue_game().status() == game.status()


def see_the_high_scores() -> None:
    """A game is in the table once a level is finished, with its points and its bonus."""
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        game = menu.new_game()
        Explorer().play(game, last_level=1)
        (row,) = menu.high_scores()
    assert (row.name, row.total, row.outcome) == ("Ada", game.score.total, "playing")


def move_the_party() -> None:
    """One player's step takes everybody along, and costs one turn."""
    game = after(MazeGame(["Ada", "Ben"], plan=corridor()), "go east")
    assert (game.room.place, len(game.party.members), game.turns) == ((1, 0), 2, 1)


def enter_a_room() -> None:
    """The room tells what is in it, and goes on the map."""
    game = meeting(ItemPlan("key", lock="red"))
    assert "red key" in str(game.events[-1])
    assert game.room in game.level.explored()


def unlock_a_door() -> None:
    """The red door stops the party until the red key has opened it."""
    game = meeting(ItemPlan("key", lock="red"), lock="red")
    assert game.why_not(Go("east")) is not None
    assert after(game, "take key", "unlock door", "go east").room.is_exit


def finish_a_level() -> None:
    """The next level opens at once, and stays unlocked for a later game."""
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        game = menu.follow(MazeGame("Ada", seed=1, harmless=True))
        Explorer().play(game, last_level=1)
        assert (game.level.number, menu.unlocked_levels()) == (2, [1, 2])


def take_an_item() -> None:
    """A key is worth ten points, but only the first time."""
    game = after(meeting(ItemPlan("key")), "grab key", "drop key", "grab key")
    assert (game.hero.items[-1].name, game.score.points) == ("brass key", 10)


def unlock_treasure() -> None:
    """The gold key opens the gold chest, and the coins inside can be taken."""
    chest = ItemPlan("chest", lock="gold", items=[ItemPlan("coins", power=50)])
    game = meeting(chest, ItemPlan("key", lock="gold"))
    before = game.hero.coins
    assert after(game, "take key", "unlock chest", "take coins").hero.coins == before + 50


def use_an_item() -> None:
    """Armour helps only once it is in use."""
    game = after(meeting(ItemPlan("armour", name="coat", power=2)), "take coat")
    assert game.hero.damage_from(4) == 4
    assert after(game, "use coat").hero.damage_from(4) == 2


def drink_a_bowl() -> None:
    """The bowl restores its power in life, and is gone."""
    game = meeting(ItemPlan("bowl", power=8))
    game.hero.life = 5
    assert (after(game, "drink").hero.life, game.room.items) == (13, [])


def hold_a_weapon() -> None:
    """The new weapon takes the place of the old one, which stays in the bag."""
    game = after(meeting(ItemPlan("weapon", name="axe", power=6)), "take axe", "wield axe")
    assert (game.hero.power_of("weapon"), len(game.hero.items)) == (6, 2)


def fight_a_monster() -> None:
    """The monster bars the way until it is defeated, which earns its points."""
    game = meeting(CharacterPlan("brawler", life=1, points=10))
    assert game.why_not(Go("east")) is not None
    assert (after(game, "strike").enemies, game.score.points) == ([], 10)


def strike() -> None:
    """Strength 4 and a dagger of power 1 do 5 damage, give or take 1."""
    game = after(meeting(CharacterPlan("brawler", life=20)), "strike")
    assert 20 - game.enemies[0].life in (4, 5, 6)


def block() -> None:
    """A block lets only a quarter of the blow through."""
    struck, blocked = (
        after(meeting(CharacterPlan("brawler", strength=20)), line).hero
        for line in ("wait", "block")
    )
    assert blocked.max_life - blocked.life == (struck.max_life - struck.life) // 4


def flee() -> None:
    """A rogue always gets back to the last room."""
    plan = corridor(middle=[CharacterPlan("brute")])
    plan.hero.kind = "rogue"
    game = after(MazeGame("Ada", plan=plan), "go east", "flee")
    assert game.room is game.level.entrance


def attack_a_player() -> None:
    """In attack mode, Ada can hurt Ben."""
    game = after(MazeGame(["Ada", "Ben"], plan=corridor(), attack_mode=True), "strike Ben")
    ben = game.party.heroes[1]
    assert ben.life < ben.max_life


def talk() -> None:
    """A hermit answers, and turns hostile only when provoked."""
    game = meeting(CharacterPlan("hermit", conversation=["Mind the step."]))
    assert game.do("talk") == [events.Spoke("the rat-catcher", "Mind the step.")]
    assert not game.enemies
    assert after(game, "provoke").enemies


def trade() -> None:
    """The buyer pays the listed value, and the seller receives it."""
    game = meeting(CharacterPlan("merchant", coins=0, items=[ItemPlan("bowl", value=7)]))
    merchant = game.room.characters[0]
    assert (after(game, "buy bowl").hero.coins, merchant.coins) == (3, 7)
    assert (after(game, "sell bowl").hero.coins, merchant.coins) == (10, 0)


def join_the_party() -> None:
    """A friend can be recruited, and another player can sit down at any time."""
    game = after(meeting(CharacterPlan("friend")), "join Tansy", "join Ben as healer")
    assert [member.name for member in game.party.members] == ["Ada", "Tansy", "Ben"]


def leave_the_party() -> None:
    """Ben goes back to the entrance, and the others stay."""
    game = after(meeting(), "join Ben", "leave Ben")
    assert [waiting.name for waiting in game.level.entrance.characters] == ["Ben"]
    assert game.room is not game.level.entrance
