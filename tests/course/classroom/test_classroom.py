import shutil
from collections import Counter

import pytest

from oop_games import class_diagram
from oop_games.core import OopGamesError
from oop_games.course import Classroom
from oop_games.course.classroom.contest import draw
from oop_games.course.classroom.ranking import Ranking
from tests.course.classroom.handed_in import bot, class_of, hand_in

PATIENT = {"seconds": 60}
GOOD = {
    f"keeps {reserve}": bot(f"return view.me.cash - deed.price >= {reserve}")
    for reserve in (0, 200, 400, 800, 9000)
}


def ranking_of(folder, answers, **options):
    return Classroom(class_of(folder, answers)).tournament(progress=False, **PATIENT | options)


@pytest.mark.parametrize("size", [1, 3, 4, 5, 31, 300])
def test_every_student_takes_every_seat_equally_often(size):
    students = [str(number) for number in range(size)]
    tables = draw(students, 3, seed=0)
    seats = Counter(pair for table in tables for pair in enumerate(table.students))
    assert {seats[seat, student] for seat in range(4) for student in students} == {3}
    for table in tables:
        seated = [student for student in table.students if student]
        assert len(set(seated)) == len(seated) == min(size, 4)


def test_students_meet_new_opponents_in_each_cycle():
    tables = draw([str(number) for number in range(30)], 25, seed=0)
    assert len({other for t in tables if "0" in t.students for other in t.students}) == 30


def test_bad_bots_are_reported_by_student_and_change_nobodys_result(tmp_path):
    clean = ranking_of(tmp_path / "clean", GOOD, games=12, jobs=1)
    bad = {"cheat": bot("view.me.cash += 1"), "idle": None, "typo": bot("return view.cash")}
    (tmp_path / "mixed/absent").mkdir(parents=True)
    (tmp_path / "mixed/torn").mkdir()
    (tmp_path / "mixed/torn/10_strategy.ipynb").write_text('{"cells": [')
    mixed = ranking_of(tmp_path / "mixed", GOOD | bad, games=12, jobs=2)

    assert mixed.win_rates == clean.win_rates
    assert list(clean.win_rates)[-1] == "keeps 9000"
    assert sum(round(rate.value * 12) for rate in clean.win_rates.values()) == 5 * 12 / 4
    assert {student: reason[:20] for student, reason in mixed.problems.items()} == {
        "absent": "Lesson 10 was not ha",
        "cheat": "It changed Player.ca",
        "idle": "MyBot has not been s",
        "torn": "10_strategy.ipynb is",
        "typo": "AttributeError: 'Vie",
    }


def test_a_bot_that_goes_out_late_is_replaced_by_a_plain_one_in_all_of_its_games(tmp_path):
    # It never buys, and fails only on meeting the one bot that marks itself by its first bid.
    marked = bot("return 7 if high_bid < 7 else None", "bid(self, view, deed, high_bid)")
    late = bot("assert high_bid != 7", "bid(self, view, deed, high_bid)")
    late += "    def wants_to_buy(self, view, deed): return False"
    others = GOOD | {"marked": marked}
    plain = ranking_of(tmp_path / "plain", others | {"late": "class MyBot(Bot): pass"}, games=8)
    spoilt = ranking_of(tmp_path / "spoilt", others | {"late": late}, games=8)
    assert list(spoilt.problems) == ["late"]
    del plain.win_rates["late"]
    assert spoilt.win_rates == plain.win_rates


def test_a_small_class_is_filled_up_with_plain_bots(tmp_path):
    ranking = ranking_of(tmp_path, {"a": GOOD["keeps 0"], "b": GOOD["keeps 9000"]}, games=5, jobs=1)
    assert "Each bot played 8 games" in repr(ranking)
    assert list(ranking.win_rates) == ["a", "b"]


def test_a_class_without_bots_gets_its_reasons(tmp_path):
    ranking = ranking_of(tmp_path, {"a": None, "b": None})
    assert repr(ranking).startswith("No bot could play.\n\nNot ranked: 2\na\n    MyBot has not")
    with pytest.raises(OopGamesError, match="No bot could play"):
        ranking.plot()


def test_equal_wins_share_a_place_and_the_plot_keeps_to_twenty():
    ranking = Ranking({f"s{number}": number // 2 for number in range(30)}, 40, {})
    assert [line.split()[0] for line in repr(ranking).splitlines()[2:5]] == ["1", "1", "3"]
    assert repr(ranking.plot()).count("%") == 20


def test_a_zip_from_canvas_gives_the_copy_with_the_most_work_and_runs_nothing(tmp_path):
    trace = tmp_path / "ran"
    work = f"open({str(trace)!r}, 'w')\nclass Worked: ..."
    hand_in(tmp_path / "all/first_11_921_10_strategy.ipynb")
    hand_in(tmp_path / "all/first_11_922_renamed.ipynb", bot("pass"), work)
    hand_in(tmp_path / "all/second_12_923_10_strategy.ipynb")
    download = shutil.make_archive(tmp_path / "submissions", "zip", tmp_path / "all")
    notebooks = Classroom(download).notebooks(10)
    assert list(notebooks) == ["first", "second"]
    assert "Worked" in str(class_diagram(notebooks["first"]))
    assert not trace.exists()


def test_a_lesson_is_named_by_its_number_or_its_file(tmp_path):
    classroom = Classroom(class_of(tmp_path, {"a": None, "b": None}))
    names = (10, "10", "10_strategy", "10_strategy.ipynb")
    assert [list(classroom.notebooks(name)) for name in names] == [["a", "b"]] * 4
    assert classroom.notebooks(1) == {}
    with pytest.raises(OopGamesError, match=r"no lesson '15'\. Choose from 01_classes"):
        classroom.notebooks(15)


@pytest.mark.parametrize(
    "option", [{"games": 0}, {"games": 1.5}, {"jobs": 0}, {"seconds": 0}, {"seconds": "2"}]
)
def test_a_wrong_option_is_named(tmp_path, option):
    with pytest.raises(OopGamesError, match=next(iter(option))):
        ranking_of(tmp_path, {"a": None, "b": None}, **option)
