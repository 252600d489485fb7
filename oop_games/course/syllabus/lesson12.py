"""Lesson 12: Builder, and composition over inheritance."""

from typing import Any

from oop_games.core.words import with_article
from oop_games.course import (
    Lesson,
    expect,
    expect_attribute,
    expect_class,
    expect_design,
    expect_inherited,
    expect_no_type_switch,
    expect_override,
    expect_super,
)
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.expect.collaborators import expect_not_on_self
from oop_games.course.student_code import mentions
from oop_games.course.syllabus.practice_maze import corridor, practice_game
from oop_games.introspection.origin import is_yours
from oop_games.maze import Behaviour, CharacterPlan, Director, MazeBuilder, Monster, events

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
        "Monster Brute": "`before` is not a copy. It is a second name for the one ogre, so it sees "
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
    praise="With this one small class, any monster in the game can be a coward.",
)
def coward(behaviour_class: Any) -> None:
    expect(
        not (isinstance(behaviour_class, type) and issubclass(behaviour_class, Monster)),
        "A coward is not a kind of monster. It is a way to fight, which any monster can have: "
        "`class Coward(Behaviour):`.",
    )
    expect_class(behaviour_class, parent=Behaviour)
    expect_override(behaviour_class, "fight", "monster", "game")
    unread = "" if mentions(behaviour_class, "max_life") else " It never reads `max_life`."
    for life, most, deed, why in (
        (10, 10, "attacks", ""),
        (4, 10, "runs away", unread),
        (30, 80, "runs away", unread),
        (3, 4, "attacks", unread),
        (5, 10, "attacks", " Exactly half is not less than half."),
        (2, 5, "runs away", " Half of 5 is 2.5, and 2 is less than that."),
        (49, 100, "runs away", ""),
    ):
        done = _one_round(Monster("rat", life=most, behaviour=behaviour_class()), life)
        expect(
            done == deed,
            f"With a `life` of {life} and a `max_life` of {most}, the task says that a coward "
            f"{deed}, but yours {done}.{why}",
        )
    shared = behaviour_class()
    _one_round(Monster("rat", life=10, behaviour=shared), 1)
    expect(
        _one_round(Monster("bat", life=10, behaviour=shared), 10) == "attacks",
        "Two monsters shared one Coward, and when one was hurt the other ran. So the Coward "
        "remembers something about a monster. It should look only at the one that is passed in.",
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
        "There are two inheritance arrows, and one association between the two superclasses.",
        "That one is `Monster --> Behaviour`. A yeti inherits it, so it needs none of its own.",
    ],
    praise="You can now add a monster or a behaviour without changing any of the others.",
)
def draw_yeti(design: Any) -> None:
    model = """
        classDiagram
            Monster <|-- Yeti
            Behaviour <|-- Coward
            Monster --> Behaviour
    """
    why = {"Yeti": "A yeti is a monster, and gets its behaviour as every monster does."}
    optional = "classDiagram\nYeti ..> Coward\nYeti --> Coward\nYeti *-- Coward"
    expect_design(design, model, why=why, optional=optional)


@lesson.exercise(
    "A yeti",
    starter="class Yeti: ...",
    hints=[
        "`Yeti` has one superclass, `Monster`, and one method, `__init__(self)`.",
        "Pass everything to its constructor by name: `super().__init__(life=..., ...)`.",
        "The behaviour is an object, so it needs brackets: `behaviour=Coward()`.",
    ],
    praise="Your new monster has no code for fighting, because it delegates that to its part.",
)
def yeti(yeti_class: Any) -> None:
    expect(
        not (isinstance(yeti_class, type) and issubclass(yeti_class, Behaviour)),
        "A yeti is not a kind of behaviour: it has one. Its only superclass is `Monster`.",
    )
    expect_class(yeti_class, parent=Monster)
    by_position = "`Monster` takes these values only by name, as in `life=12`, not by position."
    with expect_no_error(TypeError, by_position, "from 1 to 3 positional"):
        monster = yeti_class()
    for name in ("life", "strength", "behaviour"):
        expect(
            name not in vars(yeti_class) or getattr(monster, name) == vars(yeti_class)[name],
            f"Your `{name}` is a class attribute. The `__init__` of `Monster` gives each monster "
            f"a `{name}` of its own, which hides yours, so the value has to be passed to that.",
        )
    expect_super(yeti_class, "__init__", yeti_class)
    expect(
        not {"act", "fight"} & set(vars(yeti_class)),
        "Yeti does its own fighting, so no other monster can share that code, and a yeti can "
        "never change its behaviour. Delete that method, and leave the fighting to its `Coward`.",
    )
    expect_attribute(monster, "life", 12, "After `Yeti()`")
    why = "`Monster` sets it to the `life` that its constructor is given."
    expect_attribute(monster, "max_life", 12, "After `Yeti()`", why)
    expect_attribute(monster, "strength", 2, "After `Yeti()`")
    behaviour = type(monster.behaviour)
    kind = with_article(behaviour.__name__)
    expect(is_yours(behaviour), f"A yeti's `behaviour` should be a Coward, but it is {kind}.")
    for life, deed in ((12, "attacks"), (2, "runs away")):
        done = _one_round(yeti_class(), life)
        expect(
            done == deed,
            f"With {life} life, a yeti {deed}, but yours {done}. That is decided by its behaviour, "
            "from exercise 1.",
        )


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
    praise="You added a theme without changing the director, the plans or the other builders.",
)
def glacier(builder_class: Any) -> None:
    expect_class(builder_class, parent=MazeBuilder)
    expect_inherited(builder_class, "add_room", "add_door", "add_monster")
    expect_no_type_switch(builder_class)
    builder = builder_class()
    expect(
        isinstance(builder.door, str) and builder.door not in ("", MazeBuilder.door),
        f"`door` is `{builder.door!r}`. The glacier needs a word of its own for a door.",
    )
    expect(
        _is_table(builder.rooms),
        'Each entry of `rooms` is a pair, `("Name", "Description"),` with a comma between the '
        "two texts and another after the bracket.",
    )
    expect(len({name for name, _ in builder.rooms}) >= 3, "`rooms` needs three different names.")
    expect_override(builder_class, "make_monster", "plan")
    others = ["thief", "brawler"]
    level = Director(builder).build(corridor("brute", "brute", *others))
    monsters: list[Any] = list(level.characters())
    first, second, *rest = monsters
    expect(
        is_yours(type(first)),
        'For a plan whose `kind` is `"brute"`, `make_monster` should return a Yeti, but it '
        "returned the usual monster.",
    )
    expect(
        first is not second,
        "Both brutes are the very same yeti, so a blow to one would hurt the other. Make a new "
        "`Yeti()` in each call.",
    )
    for kind, monster in zip(others, rest, strict=True):
        usual = MazeBuilder.make_monster(builder, CharacterPlan(kind))
        expect(
            (type(monster), type(monster.behaviour)) == (type(usual), type(usual.behaviour)),
            f'The plan asked for a "{kind}", and got {monster}. Every kind but a brute should be '
            "what the superclass's `make_monster` makes.",
        )
