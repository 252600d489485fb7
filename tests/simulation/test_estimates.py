from collections import Counter

import pytest

from oop_games.simulation.estimates import mean_of, share_of


def test_a_rate_has_wilsons_interval():
    assert f"{share_of(5, 20):.1%}" == "25.0% (11.2% to 46.9%)"


def test_a_rate_of_none_or_all_is_still_uncertain():
    assert f"{share_of(0, 10):.0%}" == "0% (0% to 28%)"
    assert f"{share_of(10, 10):.0%}" == "100% (72% to 100%)"


def test_a_mean_is_good_to_about_two_standard_errors():
    mean = mean_of(Counter({1: 50, 3: 50}))
    assert (mean.value, mean.high) == pytest.approx((2, 2.197), abs=0.001)


def test_one_game_rules_nothing_out():
    assert 1000 in mean_of(Counter({4: 1}))
