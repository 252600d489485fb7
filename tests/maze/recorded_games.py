"""Seeded games of the maze and of Snakes and Ladders, each told line by line.

`samples/recorded-games-v1.json.xz` holds what they tell. Only a corrected rule may change it.
"""

import json
import lzma
from functools import cache, partial
from pathlib import Path
from random import Random

from oop_games import maze, snakes
from oop_games.core import Action
from oop_games.maze.language.parser import Parser, Question

SAMPLE = Path(__file__).with_name("samples") / "recorded-games-v1.json.xz"
BUILDERS = {"dungeon": maze.DungeonBuilder, "station": maze.SpaceStationBuilder}
HEROES = {"Ada": "warrior", "Ben": "rogue", "Cy": "healer"}
VERBS = """strike, attack, block, flee, run away, go, walk, take, pick up, pick, loot, unlock, open,
    drink, heal, wield, equip, wear, put on, use, apply, light, talk to, ask, join, recruit, buy,
    sell, give, drop, put, leave, dismiss, provoke, wait, look, look at, x, i, map, score, help,
    exit, n, e, s, w, back, yes, no, save, tke, dance"""
WORDS = """north, e, left, down, up, back, all, everything, me, room, party, door, treasure, key,
    chest, bowl, weapon, armor, shield, equipment, item, monster, merchant, friend, hero, coins, it,
    Dee, dee as rogue, Eve the healer, Flo as wizard, with Gus, to join, xyzzy, !"""
LINKS = ["to", "to", "from", "on", "with", "about", "as", ""]
ITEMS = ["key", "coins", "gem", "bowl", "light", "mask", "weapon", "armour", "shield"]


def choose_from(text, random):
    return random.choice(text.split(",")).strip()


def party(size):
    return [maze.Hero(name, kind) for name, kind in HEROES.items()][:size]


def explored(seed, location, level, size, last_level=None):
    game = maze.MazeGame(party(size), seed=seed, builder=BUILDERS[location](), level=level)
    game.history.enabled = False
    maze.Explorer().play(game, last_level=last_level)
    return [*map(repr, game.events), str(game.status())]


def crowded_plan(random):
    """Five rooms in a row that hold some of everything, so that every verb has work to do."""

    def items(count):
        kinds = random.choices(ITEMS, k=count)
        return [maze.ItemPlan(kind, power=random.choice([None, None, 2, 9])) for kind in kinds]

    plan = maze.Plan(entrance=(0, 0), exit=(4, 0), level=random.randint(1, 3))
    rooms = [plan.add_room((column, 0)) for column in range(5)]
    for column in range(4):
        plan.add_door((column, 0), (column + 1, 0), lock="red" if column == 1 else None)
    rooms[0].items += [maze.ItemPlan("key", lock="Red"), maze.ItemPlan("light")]
    for room in rooms:
        room.items += items(3)
        room.add(maze.ItemPlan("chest", lock=random.choice([None, "red"]), items=items(2)))
        room.add(maze.CharacterPlan(random.choice(["merchant", "friend"]), items=items(3)))
    for room in rooms[1:]:
        room.is_dark, room.harm, room.healing = random.random() < 0.3, *random.sample([0, 0, 3], 2)
        kind = random.choice(["brawler", "thief", "leech", "sentinel", "hunter", "hermit"])
        room.add(maze.CharacterPlan(kind, life=random.choice([None, 5]), items=items(1)))
    return plan


def random_noun(game, random):
    people = game.room.characters + game.party.members
    things = [*people, *game.room.items, *game.room.doors.values(), *game.party.items()]
    name = random.choice(things + [item for person in people for item in person.items]).name
    some_of_it = [name.split()[0], name.split()[-1], name[:3], name[:-2] + name[-1]]
    others = [choose_from(WORDS, random), choose_from(WORDS, random), f"the {name.upper()}"]
    return random.choice([name, name, *some_of_it, *others])


def random_line(game, random):
    verb, first = choose_from(VERBS, random), random_noun(game, random)
    second = f"{random.choice(LINKS)} {random_noun(game, random)}"
    return random.choice([verb, first, *[f"{verb} {first}"] * 4, *[f"{verb} {first} {second}"] * 2])


def answer_to(line, parser, game):
    meaning = parser.parse(line)
    if isinstance(meaning, Question):
        return [f"{meaning} {meaning.suggestions}"]
    if not isinstance(meaning, Action):
        return [repr(meaning)]
    refusal = game.why_not(meaning)
    outcome = [refusal] if refusal else map(repr, game.play(meaning))
    return [f"{type(meaning).__name__}: {meaning}", *outcome]


def typed(seed, lines):
    """Random commands, most of them silly, with a click on a random button after each ten."""
    random = Random(seed)
    game = maze.MazeGame(
        party(1 + seed % 3),
        seed=seed,
        builder=random.choice(list(BUILDERS.values()))(),
        plan=crowded_plan(random) if seed % 4 else None,
        attack_mode=seed % 5 == 0,
        harmless=seed % 2 == 0,
    )
    game.history.enabled = False
    parser, told = Parser(game), []
    for number in range(1, lines + 1):
        line = random_line(game, random)
        told += [f"> {line}", *answer_to(line, parser, game)]
        if number % 10 == 0 and not game.is_over():
            actions = game.actions()
            told += [" | ".join(map(str, actions)), *map(repr, game.play(random.choice(actions)))]
        if game.is_over():
            break
    return [*told, str(game.status())]


def climbed(seed):
    floors = [snakes.Ladder(0, top=2), snakes.Snake(12, tail=5)] if seed % 2 else []
    game = snakes.SnakesAndLadders("Ada", seed=seed, floors=floors[: seed % 3])
    for _ in range(60):
        if not game.is_over():
            game.take_turn()
    return [*map(str, game.events), str(game.status())]


GAMES = {f"snakes {seed}": partial(climbed, seed) for seed in range(8)}
GAMES |= {f"typed {seed}": partial(typed, seed, 300) for seed in range(12)}
GAMES |= {
    f"{location} level {level}": partial(explored, n + level, location, level, 1 + level % 3, level)
    for n, location in enumerate(BUILDERS)
    for level in range(1, 6)
}
GAMES["all five levels"] = partial(explored, 7, "dungeon", 1, 1)


@cache
def recordings():
    return json.loads(lzma.decompress(SAMPLE.read_bytes()))
