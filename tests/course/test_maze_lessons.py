"""Lessons 11 to 14: their puzzles against the real games, and their games as the text tells."""

import itertools
import re
from contextlib import suppress

import pytest

from oop_games.course import open_lesson
from oop_games.course.syllabus.practice_maze import corridor
from oop_games.maze import DungeonBuilder, Explorer, ItemPlan, MazeGame
from tests.course.lesson_files import graded_cells, notebook, solutions


def solved(cells, key, *marks):
    """Run a lesson's solutions, and then the cells that hold these pieces of code."""
    book = notebook(key)
    for name, cell in graded_cells(book).items():
        if not cell.metadata.nbgrader.grade:
            cells.run(solutions(key).get(name, cell.source))
    cells.shown = []
    cells.play = lambda game, **options: None
    cells.display = lambda *things: cells.shown.extend(things)
    for mark in marks:
        cells.run(next(c.source for c in book.cells if c.cell_type == "code" and mark in c.source))
    return cells


def click(game, *labels):
    for label in labels:
        game.play(next(action for action in game.actions() if str(action).startswith(label)))
    return "\n".join(map(str, game.events))


def test_the_cauldron_brews_in_two_clicks_and_matches_its_design(cells):
    solved(cells, "11", "Cauldron([Recipe(", "my_code =")
    assert "Ada drinks the green tea" in click(cells.game, "Take all", "Use cauldron", "Drink")
    assert cells.value("compare_design(cauldron_design, my_code)").matches


def test_the_yeti_is_one_click_away_and_lives_to_run(cells):
    solved(cells, "12", "plan = Plan(", "play(game")
    assert "The yeti runs off" in click(cells.game, "Go east", "Strike yeti", "Strike yeti")


def test_the_glacier_has_five_levels_that_can_be_finished(cells):
    game = MazeGame("Ada", builder=solved(cells, "12").GlacierBuilder(), seed=1, harmless=True)
    game.history.enabled = False
    Explorer().play(game)
    assert game.is_won


@pytest.mark.parametrize("way", [0, 1])
def test_the_quest_widgets_follow_the_game_whichever_door_is_taken(cells, way):
    label, button = solved(cells, "13", "play(game").shown
    click(cells.game, "Take all", f"Go {list(cells.game.room.open_ways())[way]}", "Take crown")
    assert label.value == "Wanted:  | Found: bell, map, crown"
    button.click()
    assert label.value == "Wanted:  | Found: "


def test_the_rebuilt_dive_passes_the_old_tests_and_has_undo(cells):
    assert solved(cells, "14").value("run_tests(TestDive, game=SaferDive)")
    game = cells.value("TreasureDive(FixedDice([4]))")
    click(game, "Down", "Search")
    game.undo()
    assert game.status() == {"Depth": 1, "Air": 9, "Gold": 0}


def directing_works(code):
    plan = corridor("brute")
    hall, den, _ = plan.rooms.values()
    names = {"plan": plan, "hall": hall, "den": den, "brute": den.characters[0]}
    exec(code, names | {"builder": DungeonBuilder(), "from_hall_to_den": plan.doors[0]})
    return True


def listening_works(code):
    plan, heard = corridor(), []
    plan.rooms[0, 0].items += [ItemPlan("gem", name="bell"), ItemPlan("gem", name="rope")]
    names = {"MazeGame": MazeGame, "bell_and_rope": plan, "print": heard.append}
    exec(code, names)
    return [event.item for event in heard] == ["bell"] and "rope" in str(names["game"].events[-1])


@pytest.mark.parametrize(
    ("key", "name", "works"),
    [("12", "directing", directing_works), ("13", "listening", listening_works)],
)
def test_an_order_of_lines_is_accepted_exactly_when_it_works(key, name, works):
    puzzle = open_lesson(key)._questions[name]
    for order in itertools.permutations(puzzle.lines):
        worked = False
        with suppress(AttributeError, KeyError, NameError, ValueError):
            worked = works("\n".join(order))
        assert worked == (not puzzle.first_mistake(order)), order


def test_the_calls_of_a_move_start_in_the_order_of_the_puzzle(cells):
    game, down = solved(cells, "14").value("TreasureDive(Dice()), Down()")
    with cells.sequence_diagram(plumbing=True) as calls:
        game.play(down)
    lines = open_lesson("14")._questions["playing_an_action"].lines
    places = [str(calls).index(re.search(r"\w+\(", line)[0]) for line in lines]
    assert places == sorted(places)
