"""Lesson 12: Builder, and composition over inheritance."""

from typing import Any

from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_equal,
    expect_inherited,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_super,
)
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.collaborators import expect_not_on_self
from oop_games.course.syllabus.practice_maze import corridor, practice_game
from oop_games.introspection.origin import is_yours
from oop_games.maze import Behaviour, Director, MazeBuilder, Monster, events

lesson = Lesson("12", "Builder, and composition over inheritance")

lesson.prediction(
    "swapped_behaviour",
    question="`type(x).__name__` is the name of the class of `x`. What does this print?",
    code="""
        from oop_games.maze import Brute, Monster, Thief

        ogre = Monster("ogre", behaviour=Brute())
        before = ogre
        ogre.behaviour = Thief()
        print(type(before).__name__, type(before.behaviour).__name__)
    """,
    choices={
        "Monster Brute": "`before` is no copy. It is a second name for the one ogre, so it sees "
        "the change.",
        "Thief Thief": "The ogre has a behaviour, but it is not one. Assigning to an attribute "
        "never changes an object's class.",
        "Monster Thief": "It is the same monster, of the same class, and from now on it fights "
        "in another way. No subclass could do that in the middle of a game.",
    },
    answer="Monster Thief",
)

lesson.reordering(
    "directing",
    question="You are directing a builder. Give your orders so that each can be carried out.",
    lines="""
        builder.start_level(plan)
        builder.add_room(hall)
        builder.add_room(den)
        builder.add_door(from_hall_to_den)
        builder.add_monster(den.place, brute)
    """,
    rules={
        (1, 2): "There is no level to put the hall in until one has been started.",
        (1, 3): "There is no level to put the den in until one has been started.",
        (2, 4): "A door hangs in the walls of two rooms, and the hall is not there yet.",
        (3, 4): "A door hangs in the walls of two rooms, and the den is not there yet.",
        (3, 5): "The monster goes in the den, so the den has to be there first.",
    },
)

lesson.prediction(
    "two_builders",
    code="""
        from oop_games.maze import Director, DungeonBuilder, SpaceStationBuilder, generate_plan

        big_plan = generate_plan(seed=7, level=1)
        one = Director(DungeonBuilder()).build(big_plan)
        two = Director(SpaceStationBuilder()).build(big_plan)
        print(len(one.rooms) == len(two.rooms), one.entrance.name == two.entrance.name)
    """,
    choices={
        "True True": "The same steps were asked for, but of different builders. Who chooses what "
        "a room is called?",
        "True False": "The plan and the director decide what goes where, so the layout is the "
        "same. Each builder decides what it looks like.",
        "False False": "A builder does not choose how many rooms there are. It adds one each "
        "time that the director asks.",
    },
    answer="True False",
)


def _one_round(monster: Any, life: int) -> str:
    """What a monster with this much life left does in a fight."""
    game = practice_game()
    game.hero.life = game.hero.max_life = 500
    monster.life = life
    game.room.add(monster)
    with expect_not_on_self(type(monster.behaviour), "monster", monster):
        monster.act(game)
    deeds = ["attacks" for event in game.events if isinstance(event, events.Struck)]
    deeds += [] if monster in game.room.characters else ["runs away"]
    return " and ".join(deeds) or "does nothing"


@lesson.exercise(
    "A coward",
    starter="class Coward: ...",
    hints=[
        "`Coward` is a kind of `Behaviour`, with one method: `fight(self, monster, game)`.",
        "Inside `fight`, `self` is the behaviour. The life is on `monster`.",
        "`if monster.life < monster.max_life / 2:` run away, and `else:` attack.",
    ],
    praise="One small class, and every monster in the game can now be a coward.",
)
def coward(behaviour_class: Any) -> None:
    expect(
        not (isinstance(behaviour_class, type) and issubclass(behaviour_class, Monster)),
        "A coward is not a kind of monster. It is a way to fight, which any monster can have: "
        "`class Coward(Behaviour):`.",
    )
    expect_class(behaviour_class, parent=Behaviour)
    expect_override(behaviour_class, "fight", "monster", "game")
    for life, most, deed, why in (
        (10, 10, "attacks", "With half of its life or more, call `monster.attack(game)`."),
        (4, 10, "runs away", "With less than half, call `monster.run_away(game)` and no more."),
        (5, 10, "attacks", "Exactly half is not less than half."),
        (30, 80, "runs away", "Monsters differ, so compare with `monster.max_life`."),
        (2, 5, "runs away", "Half of 5 is 2.5, so divide with `/`: `//` rounds down."),
        (3, 4, "attacks", "Monsters differ, so compare with `monster.max_life`."),
    ):
        done = _one_round(Monster("rat", life=most, behaviour=behaviour_class()), life)
        expect(done == deed, f"With {life} life out of {most}, your coward {done}. {why}")
    shared = behaviour_class()
    _one_round(Monster("rat", life=10, behaviour=shared), 1)
    expect(
        _one_round(Monster("bat", life=10, behaviour=shared), 10) == "attacks",
        "Two monsters shared one Coward, and when one was hurt the other ran. Keep nothing on "
        "`self`: look at the `monster` that is passed in, each time.",
    )


@lesson.exercise(
    "Design a yeti",
    starter="""
        classDiagram
            class Monster
            class Behaviour
            class Yeti
            class Coward
    """,
    hints=[
        'Say each pair aloud with "is a kind of" and with "has a", and keep what sounds true.',
        "There are two small family trees, and one arrow from the top of one to the other.",
        "That one is `Monster --> Behaviour`. A yeti inherits it, so it needs none of its own.",
    ],
    praise="Two small trees and one arrow between them: each can grow without the other.",
)
def draw_yeti(design: Any) -> None:
    model = """
        classDiagram
            Monster <|-- Yeti
            Behaviour <|-- Coward
            Monster --> Behaviour
    """
    why = {"Yeti": "A yeti is a monster, and gets its behaviour as every monster does."}
    expect_design(design, model, why=why)


@lesson.exercise(
    "A yeti",
    starter="class Yeti: ...",
    hints=[
        "`Yeti` has one parent, `Monster`, and one method, `__init__(self)`.",
        "Hand everything to the parent by name: `super().__init__(life=..., ...)`.",
        "The behaviour is an object, so it needs brackets: `behaviour=Coward()`.",
    ],
    praise="A whole new monster, and not one line of it is about how to fight.",
)
def yeti(yeti_class: Any) -> None:
    expect(
        not (isinstance(yeti_class, type) and issubclass(yeti_class, Behaviour)),
        "A yeti is not a kind of behaviour: it has one. Its only parent is `Monster`.",
    )
    expect_class(yeti_class, parent=Monster)
    with expect_no_error(TypeError, "Pass each value by name, as in `life=12`.", "positional"):
        yeti_class()
    expect_super(yeti_class, "__init__", yeti_class)
    expect(
        not {"act", "fight"} & set(vars(yeti_class)),
        "Yeti does its own fighting, so no other monster can share that code, and a yeti can "
        "never change its ways. Delete the method, and pass `behaviour=Coward()` to the parent.",
    )
    for name, value in (("life", 12), ("max_life", 12), ("strength", 2)):
        why = "Pass `life=12` and `strength=2` to `super().__init__`."
        expect_attribute(yeti_class(), name, value, "After `Yeti()`", why)
    expect(
        is_yours(type(yeti_class().behaviour)),
        "Your yeti has the usual behaviour. Pass `behaviour=Coward()` to `super().__init__`.",
    )
    why = "Give it a `Coward()`, and see that exercise 1 passes."
    expect_equal(_one_round(yeti_class(), 12), "attacks", "What a healthy yeti does", why)
    expect_equal(_one_round(yeti_class(), 2), "runs away", "What a hurt yeti does", why)


def _is_table(rooms: Any) -> bool:
    return isinstance(rooms, list | tuple) and all(
        isinstance(room, list | tuple) and [type(words) for words in room] == [str, str]
        for room in rooms
    )


@lesson.exercise(
    "A third theme",
    starter="""
        class GlacierBuilder(MazeBuilder):
            door = "door"
            rooms = (
                ("Room", "Four walls, a floor and a ceiling."),
            )
    """,
    hints=[
        "Change `door`, and put three pairs in `rooms`, with a comma after each pair.",
        'Add `def make_monster(self, plan):`, and start it with `if plan.kind == "brute":`.',
        "Return `Yeti()` inside the `if`, and `super().make_monster(plan)` after it.",
    ],
    praise="A third world, with no change to the director, the plans or the other two.",
)
def glacier(builder_class: Any) -> None:
    expect_class(builder_class, parent=MazeBuilder)
    expect_inherited(builder_class, "add_room", "add_door", "add_monster")
    expect_no_type_switch(builder_class)
    builder = builder_class()
    expect(
        isinstance(builder.door, str) and builder.door not in ("", MazeBuilder.door),
        'Give the glacier a word of its own for a door, as in `door = "ice wall"`.',
    )
    expect(
        _is_table(builder.rooms),
        'Each entry of `rooms` is a pair, `("Name", "Description"),` with a comma between the '
        "two texts and another after the bracket.",
    )
    expect(len({name for name, _ in builder.rooms}) >= 3, "Write three differently named `rooms`.")
    expect_method(builder_class, "make_monster", "plan")
    level = Director(builder).build(corridor("brute", "brute", "thief"))
    first, second, thief = level.characters()
    expect(
        is_yours(type(first)),
        'The plan asked for a "brute", and got the usual one. Override `make_monster(self, plan)`, '
        'and return a `Yeti()` when `plan.kind` is `"brute"`.',
    )
    expect(
        first is not second,
        "Both brutes are the very same yeti, so a blow to one would hurt the other. Make a new "
        "`Yeti()` in each call.",
    )
    expect(
        thief.name == "thief" or thief.name in str(builder.characters),
        f'The plan asked for a "thief", and got {thief}. Leave every other kind to the parent: '
        "`return super().make_monster(plan)`.",
    )
