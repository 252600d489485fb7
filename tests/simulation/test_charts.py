import pytest

from oop_games import simulate
from oop_games.core import BrokenRule
from oop_games.monopoly import Bot


class Dollars(Bot):
    def __str__(self):
        return r"$\nonsense$"


@pytest.fixture(scope="module")
def results():
    return simulate("monopoly", bots=[Dollars, "planner"], games=4, max_rounds=60, seed=1)


def test_win_rates_are_bars_and_a_name_stays_text(results):
    plot = results.plot()
    widths = [bar.get_width() for bar in plot.figure.axes[0].patches]
    assert widths == [wins / 4 for wins in results.wins]
    assert plot._repr_png_()[0].startswith(b"\x89PNG")


def test_the_heat_map_has_forty_squares_with_the_exact_share_beside_each(results):
    plot = results.plot_landings()
    axes = plot.figure.axes[0]
    assert len({square.get_xy() for square in axes.patches}) == 40
    assert "(6.22%)" in [text.get_text() for text in axes.texts]
    assert "Most rolls end on Jail" in repr(plot)


def test_net_worth_has_a_line_for_each_player_from_the_starting_cash(results):
    lines = results.plot_net_worth(1).figure.axes[0].lines
    assert [line.get_ydata()[0] for line in lines] == [1500, 1500]
    with pytest.raises(BrokenRule, match="no game 4"):
        results.plot_net_worth(4)


def test_the_spread_of_scores_covers_every_game_and_can_be_saved(tmp_path):
    plot = simulate("snakes", games=50, seed=1).plot()
    assert sum(bar.get_height() for bar in plot.figure.axes[0].patches) == pytest.approx(1)
    plot.save(tmp_path / "scores.svg")
    assert "Exact mean: 9.80" in (tmp_path / "scores.svg").read_text(encoding="utf-8")
    with pytest.raises(BrokenRule, match="must end in"):
        plot.save(tmp_path / "scores.doc")
    with pytest.raises(BrokenRule, match=r"Cannot save to .*nowhere"):
        plot.save(tmp_path / "nowhere" / "scores.svg")
