from pathlib import Path

from oop_games.course.grading.effort import Effort, read_effort


def test_the_counts_that_version_1_handed_in_are_still_read():
    sample = Path(__file__).parent / "samples" / "hand-in-v1.json"
    assert read_effort(sample.read_bytes()) == {("04", "grass_snake"): Effort(attempts=3, hints=1)}
