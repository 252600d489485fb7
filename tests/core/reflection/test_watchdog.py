import builtins

import pytest

from oop_games.core.reflection.watchdog import AskedForInput, TookTooLong, supervise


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
