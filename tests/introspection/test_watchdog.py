import builtins
from types import SimpleNamespace

import pytest

from oop_games.introspection import watchdog
from oop_games.introspection.watchdog import AskedForInput, TookTooLong, supervise


def test_work_that_ends_gives_its_value():
    assert supervise(lambda: 7, 5) == 7


def test_an_endless_loop_is_stopped_even_if_it_catches_exceptions():
    def spin():
        while True:
            try:  # noqa: SIM105
                sum(range(100))
            except Exception:
                pass

    with pytest.raises(TookTooLong):
        supervise(spin, 0.05)


def test_input_is_refused_and_then_given_back():
    real = builtins.input
    with pytest.raises(AskedForInput):
        supervise(lambda: input("Name?"), 5)
    assert builtins.input is real


def test_code_on_a_busy_computer_gets_more_time_but_not_for_ever(monkeypatch):
    looks = []

    def a_third_of_the_processor():
        looks.append(None)
        return 0.0 if len(looks) == 1 else 0.1 / 3

    def spin():
        while True:
            pass

    monkeypatch.setattr(watchdog, "time", SimpleNamespace(process_time=a_third_of_the_processor))
    with pytest.raises(TookTooLong):
        supervise(spin, 0.1)
    assert len(looks) > 10
