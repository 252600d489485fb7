import re
import subprocess
import sys
from base64 import b64decode
from collections import Counter
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

from oop_games import simulate
from oop_games.core import BrokenRule
from oop_games.monopoly import Bot
from oop_games.simulation.charts import Fortunes, HeatMap, Rates, Spread, kinds
from oop_games.simulation.charts.kinds import BAR
from oop_games.simulation.estimates import share_of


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


@pytest.fixture
def in_browser(monkeypatch):
    monkeypatch.setattr(kinds, "IN_BROWSER", True)


def svg_of(plot):
    [packed] = re.findall(r'^<img src="data:image/svg\+xml;base64,([^"]+)"', plot._repr_html_())
    return ElementTree.fromstring(b64decode(packed))


def words_in(plot):
    return [each.text for each in svg_of(plot).findall("{*}text")]


def test_a_browser_draws_each_chart_with_the_same_description(results, monkeypatch):
    scores = simulate("snakes", games=50, seed=1)
    charts = [results.plot, results.plot_landings, results.plot_net_worth, scores.plot]
    on_a_laptop = [repr(chart()) for chart in charts]
    monkeypatch.setattr(kinds, "IN_BROWSER", True)
    plots = [chart() for chart in charts]
    assert list(map(repr, plots)) == on_a_laptop
    expected = ["An even share", "(6.22%)", r"$\nonsense$", "Exact mean: 9.80"]
    for plot, words in zip(plots, expected, strict=True):
        assert words in words_in(plot)
        assert DisplayFormatter().format(plot)[0].keys() == {"text/html", "text/plain"}


def test_in_a_browser_bars_are_to_scale_and_a_name_stays_text(in_browser):
    name = '"></text><b>&\x07\uffff👩\u200d🚀'
    plot = Rates("Wins", {name: share_of(1, 4), "Bob": share_of(3, 4)}).plot()
    short, long = (float(bar.get("width")) for bar in svg_of(plot).findall(f"*[@fill='{BAR}']"))
    assert long == pytest.approx(3 * short, abs=0.2)
    assert '"></text><b>&  👩\u200d🚀' in words_in(plot)
    assert "<b>" not in plot._repr_html_()


@pytest.mark.parametrize(
    "chart",
    [
        Rates("No games", {"Ada": share_of(0, 0)}),
        Spread("No games", "Points", Counter(), 9.8),
        Spread("All alike", "Points", Counter({-3: 5}), None),
        Fortunes("No rounds", {"Ada": [0]}),
        HeatMap("No rolls", ["Go"] * 40, [0.0] * 40, None),
    ],
    ids=lambda chart: type(chart).__name__,
)
def test_a_browser_can_draw_a_run_that_was_stopped_at_once(in_browser, chart):
    assert chart.title in words_in(chart.plot())
    assert b"nan" not in ElementTree.tostring(svg_of(chart.plot()))


def test_a_browser_saves_svg_and_says_what_it_cannot_do(in_browser, results, tmp_path):
    plot = results.plot()
    plot.save(tmp_path / "wins.SVG")
    assert ">Planner Bot<" in (tmp_path / "wins.SVG").read_text(encoding="utf-8")
    with pytest.raises(BrokenRule, match=r"cannot draw a plot as png\. Save it as svg"):
        plot.save(tmp_path / "wins.png")
    with pytest.raises(BrokenRule, match="no matplotlib"):
        plot.figure.suptitle("Mine")
    assert [path.name for path in tmp_path.iterdir()] == ["wins.SVG"]


@pytest.mark.parametrize(("is_browser", "jobs"), [(True, -1), (False, None)])
def test_a_tournament_in_one_process_loads_no_heavy_library(is_browser, jobs):
    program = f"""
import sys, oop_games.browser
oop_games.browser.IN_BROWSER = {is_browser}
results = oop_games.tournament(["greedy", "planner"], games=2, max_rounds=5, jobs={jobs})
if {is_browser}:
    results.plot()
print(results.games, *sys.modules.keys() & {{"joblib", "matplotlib", "numpy"}})
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "2"
