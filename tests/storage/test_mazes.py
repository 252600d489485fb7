import re
import tomllib
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.maze import Explorer, MazeGame, Plan, generate_plan, obstacles
from oop_games.storage import StorageError
from oop_games.storage.mazes import layout, load_maze, plan_from_toml, plan_to_toml, save_maze

SAMPLE = Path(__file__).parent / "samples" / "maze-v1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")


def test_a_maze_of_version_1_opens_whole_and_can_be_won():
    plan = load_maze(SAMPLE)
    snail = plan.rooms[1, 0].characters[0]
    assert (plan.title, plan.hero.life, plan.exit) == ("The Café Cellar", 40, (2, 0))
    assert (snail.behaviour, snail.roams, snail.items[0].lock) == ("fire breather", False, "gold")
    assert plan.rooms[0, 0].description == 'Jars, and a SIGN: "No #1 exit".'
    game = MazeGame("Ada", plan=plan, seed=1)
    Explorer().play(game)
    assert game.is_won


def test_every_key_of_version_1_is_read_and_written_back():
    path = SAMPLE.with_name("maze-every-key-v1.toml")
    text, plan = path.read_text(encoding="utf-8"), load_maze(path)
    tables = [layout.MAZE, layout.HERO, layout.ROOM, layout.DOOR, layout.ITEM, layout.CHARACTER]
    assert {key for table in tables for key in table} <= set(re.findall(r"(\w+) = ", text))
    assert tomllib.loads(plan_to_toml(plan)) == tomllib.loads(text)
    game = MazeGame("Ada", plan=plan, seed=1)
    assert (game.room.description, game.hero.max_life) == ("Two\nlines.", 90)
    Explorer().play(game)
    assert (game.is_won, "Nix is defeated. (+12 points)" in map(str, game.events)) == (True, True)


@pytest.mark.parametrize("plan", [Plan(), load_maze(SAMPLE), generate_plan(-4, 5)])
def test_a_plan_comes_back_as_it_was_saved_even_if_unfinished(plan, tmp_path):
    save_maze(plan, tmp_path / "maze.toml")
    assert load_maze(tmp_path / "maze.toml") == plan


@given(
    st.text(st.characters(exclude_categories=["Cc", "Cs"]), min_size=1, max_size=60).filter(
        str.strip
    )
)
def test_any_text_survives_in_a_name(name):
    plan = Plan(title=name)
    assert plan_from_toml(plan_to_toml(plan)).title == name


def shout(text):
    prose = ("title", "name", "description", "conversation", "colour")
    return "\n".join(ln if ln.startswith(prose) else ln.upper() for ln in text.splitlines())


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        shout(TEXT).encode(),
        TEXT.replace("[[room]]", "[[Room]]", 1).replace("true", "True").encode(),
        TEXT.replace("= true", '= "True"').encode(),
        TEXT.replace("colour", "color").replace("fire breather", "Fire-Breather").encode(),
        re.sub(r"= (\d+)", r'= "\1"\nsymbol = ""', TEXT).replace('symbol = ""', "", 1).encode(),
    ],
    ids=["BOM", "CRLF", "UTF-16", "ANSI", "capitals", "mixed case", "flag", "spelling", "numbers"],
)
def test_letter_case_encoding_and_line_ends_make_no_difference(data, tmp_path):
    (tmp_path / "maze.toml").write_bytes(data)
    assert load_maze(tmp_path / "maze.toml") == load_maze(SAMPLE)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("version = 1\n", "", "At the top: .*`version = 1`"),
        ("version = 1", "version = 2", "format 2.*Upgrade"),
        ('"dungeon"', '"dungoen"', 'Did you mean "dungeon"'),
        ('"brute"', '"bruet"', 'character on line 23: .*"bruet". Did you mean "brute"'),
        ("life = 4\n", "lief = 4\n", 'line 23: `lief` has no meaning here. Did you mean "life"'),
        ("life = 40", 'life = "lots"', "hero on line 7: `life` must be a whole number"),
        ('"teal"', '"red; x"', "line 7: `colour` must be a colour such as"),
        ("dark = true", "dark = yes", "Line 37, .*Write true or false"),
        ('at = "B2"', "at = B2", "Line 36, .*needs quotes"),
        ('at = "B2"', "at = \u201cB2\u201d", "Line 36, .*straight quotes"),
        ('at = "B2"', 'at = "B1"', "room on line 35: There is already a room at B1"),
        ('at = "B2"', 'at = "Z99"', 'line 35: `at` must be a place from "A1" to "T20"'),
        ('at = "B2"\n', "", "line 35: `at` is missing"),
        ('to = "B2"', 'to = "A2"', "door on line 54: There is no room at A2. Add one"),
        ('exit = "C1"', 'exit = "D1"', "exit is D1. Add a"),
        ("dark = true", 'exit = "B2"', "Move it to the top"),
        ("Pantry", "\\u001b[2J", "line 12: `name` must be plain text"),
        ('"brute"', '"\\u001b[2J"', "line 23: `kind` must be plain text"),
        ("[[room.item]]", "[[item]]", r'Line \d+: .*`item`. Did you mean "room.item"'),
        ("[[room.character]]", "[[room.monster]]", 'Line 23: .*Did you mean "room.character"'),
        ("[[door]]", "[[doors]]", 'Line 50: .*Did you mean "door"'),
        ("[[room.character]]", "[[room.item]]", r"needs a \[\[room.character\]\] above it"),
        ("[hero]", "[[hero]]\n[[hero]]", "Line 8: One .hero. serves"),
        ("life = 4\n", "health = 4\n", 'line 23: .*Did you mean "life"'),
        ('lock = "red"', 'colour = "red"', 'Did you mean "lock"'),
        ('"Pantry"', '"Pantry', 'Line 14, `name = "Pantry`.*closing quote'),
        ('"Pantry"', '"""Pantry', "Line 14, .*three quotes"),
        ('"Pantry"', "'Ada's'", "Line 14, .*apostrophe"),
        ('"Pantry"', '["a" "b"]', "Line 14, .*comma"),
        ('"chest"', '"bowl"', "item on line 39: Only a chest"),
    ],
)
def test_a_mistake_names_the_file_the_place_and_the_fix(old, new, message, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace(old, new), encoding="utf-8")
    with pytest.raises(StorageError, match=f"{re.escape(str(path))}.*{message}"):
        load_maze(path)


@pytest.mark.parametrize("value", ["-1", "1.5", "[]", "[[1]]", "{}", '""', "true", "2020-01-01"])
def test_any_one_odd_value_either_plays_or_is_refused(value):
    for line in re.finditer(r"= .*", TEXT):
        with suppress(StorageError):
            plan = plan_from_toml(f"{TEXT[: line.start()]}= {value}{TEXT[line.end() :]}")
            assert obstacles(plan) or MazeGame("Ada", plan=plan).actions()


def test_saving_never_replaces_a_file_that_is_not_a_maze(tmp_path):
    path = tmp_path / "essay.toml"
    path.write_text("my essay")
    with pytest.raises(StorageError, match="name is taken"):
        save_maze(Plan(), path)
    assert path.read_text() == "my essay"


def test_a_missing_or_huge_file_is_refused(tmp_path):
    with pytest.raises(StorageError, match="no such file"):
        load_maze(tmp_path / "maze.toml")
    (tmp_path / "maze.toml").write_text("#" * 1_000_001)
    with pytest.raises(StorageError, match="too large"):
        load_maze(tmp_path / "maze.toml")


def test_a_description_may_have_a_line_that_looks_like_a_heading():
    plan = plan_from_toml('version = 1\n[[room]]\nat = "A1"\ndescription = """\n[keep out]\n"""')
    assert plan.rooms[0, 0].description == "[keep out]\n"


def test_a_key_that_is_red_only_in_name_is_pointed_out():
    plan = plan_from_toml(TEXT.replace('lock = "red"', 'name = "red key"', 1))
    assert 'B2 is for a lock of "brass", which nothing has. Set its lock' in obstacles(plan)[0]


def test_a_name_may_begin_with_a_tilde(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_maze(Plan(), "~no such user.toml")
    assert load_maze("~no such user.toml") == Plan()


def test_arguments_of_the_wrong_kind_are_refused_with_the_fix(tmp_path):
    with pytest.raises(StorageError, match="Give a Plan first"):
        save_maze(tmp_path / "maze.toml", Plan())
    with pytest.raises(StorageError, match="Give the name of a file"):
        load_maze(None)
