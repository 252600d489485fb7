"""The model answers earn everything and the starters nothing, in the way that a student checks."""

import pytest

from oop_games.course.projects import open_project


@pytest.mark.parametrize(("name", "points"), [("monopoly", 75), ("maze", 60)])
def test_the_model_answer_earns_full_marks_and_a_clean_review(name, points):
    project = open_project(name)
    report = project.check(project.folder / "solution")
    assert (report.score, report.max_score) == (points, points), report
    assert report.review.findings == report.review.problems == []


@pytest.mark.parametrize("name", ["monopoly", "maze"])
def test_the_starter_earns_nothing_and_fails_nothing(name, tmp_path):
    project = open_project(name)
    project.hand_out(tmp_path)
    report = project.check(tmp_path)
    assert report.score == 0
    assert {part.status for part in report.parts.values()} == {"not started"}
