"""Four things that the maze does, each recorded as it really happens."""

from oop_games import maze
from oop_games.designs.maze.sets import corridor, empty_data_folder, meeting
from oop_games.ui.maze_menu import MazeMenu
from oop_games.uml.sequence import SequenceDiagram, sequence_diagram

# Small questions, which a drawing by hand would leave out too.
ASIDES = ["hero", "room", "enemies", "is_over", "say", "announce", "foes", "power_of", "choices"]
ASIDES += ["_call_reserves", "count_turn", "stop_blocking", "can_see_in"]


def starting() -> SequenceDiagram:
    focus = [MazeMenu, maze.MazeGame, maze.Director, maze.Party]
    asides = [*ASIDES, "can_see", "visible_items", "items", "_build", "_begin_level"]
    with empty_data_folder():
        menu = MazeMenu("Ada", seed=1)
        with sequence_diagram(
            names={"menu": menu}, actor="Player", focus=focus, exclude=asides
        ) as calls:
            menu.choose_location("space station")
            menu.new_game()
    return calls


def building() -> SequenceDiagram:
    key, brute = maze.ItemPlan("key", lock="red"), maze.CharacterPlan("brute")
    plan = corridor(middle=[key, brute], lock="red")
    director = maze.Director(maze.DungeonBuilder())
    with sequence_diagram(
        names={"director": director, "plan": plan, "key": key, "brute": brute},
        actor="game",
        focus=[maze.Director, maze.MazeBuilder],
        exclude=["_checked", "_item", "_character", "_make_character"],
    ) as calls:
        director.build(plan)
    return calls


def fighting() -> SequenceDiagram:
    game = meeting(maze.CharacterPlan("brawler"))
    goblin = game.enemies[0]
    strike = maze.Strike(goblin)
    with sequence_diagram(
        names={"game": game, "strike": strike, "ada": game.hero, "goblin": goblin},
        actor="Player",
        focus=[maze.MazeGame, maze.Verb, maze.Character, maze.Behaviour],
        exclude=[*ASIDES, "why_not", "check", "provoke", "_others_act", "damage_from"],
    ) as calls:
        game.play(strike)
    return calls


def trading() -> SequenceDiagram:
    game = meeting(maze.CharacterPlan("merchant", items=[maze.ItemPlan("bowl", value=7)]))
    merchant = game.room.characters[0]
    buy = maze.Buy(merchant.items[0], merchant)
    with sequence_diagram(
        names={"game": game, "buy": buy, "ada": game.hero, "merchant": merchant, "bowl": buy.item},
        actor="Player",
        focus=[maze.MazeGame, maze.Verb, maze.Character, maze.Item],
        exclude=[*ASIDES, "partners", "why_not", "sides", "price", "news", "_others_act", "roam"],
    ) as calls:
        game.play(buy)
    return calls
