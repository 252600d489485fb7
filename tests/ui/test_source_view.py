import inspect
import re
from html import unescape

import pytest

from oop_games import show_source
from oop_games.core import OopGamesError
from oop_games.snakes import KingCobra, Snake
from oop_games.ui.source_view import source_html


class Purse:
    @property
    def coins(self):
        return self._coins

    @coins.setter
    def coins(self, coins):
        self._coins = coins


def lines_of(html):
    return unescape(re.sub(r"<style>.*?</style>|<[^>]*>", "", html)).splitlines()


def test_the_plain_text_is_the_real_source():
    assert str(show_source(Snake)) == inspect.getsource(Snake).rstrip()


@pytest.mark.parametrize("method", [Snake.points, Snake(5, tail=1).points])
def test_a_method_is_shown_without_its_indent(method):
    assert str(show_source(method)) == "def points(self) -> int:\n    return -2"


def test_a_property_shows_its_getter_and_its_setter():
    text = str(show_source(Purse.coins))
    assert text.startswith("@property\ndef coins(self):")
    assert "\n\n@coins.setter\n" in text


def test_an_object_shows_its_class():
    assert str(show_source(Purse())) == str(show_source(Purse))


def test_each_of_several_things_says_where_it_is_from():
    html = show_source(Snake.points, KingCobra.points)._repr_html_()
    assert ">Snake.points, from oop_games.snakes.floors<" in html
    assert ">KingCobra.points, from oop_games.snakes.floors<" in html


@pytest.mark.parametrize(
    ("thing", "advice"), [(len, "for len"), (int, "for int"), (7, "for int"), ("Snake", "quotes")]
)
def test_what_has_no_source_is_refused_with_a_reason(thing, advice):
    with pytest.raises(OopGamesError, match=advice):
        show_source(thing)


def test_lines_are_numbered_and_a_marked_one_has_a_pointer():
    html = source_html('\nx = """a\nb"""\n', first_line=9, marked=[10])
    assert lines_of(html) == ["  9  ", '▸10  x = """a', ' 11  b"""']


def test_code_stays_text():
    html = source_html("'<script>&amp;' # <img>", caption="<script>")
    assert "<script" not in html
    assert "<img" not in html
    assert lines_of(html)[0].endswith("'<script>&amp;' # <img>")


def test_colours_survive_when_an_untrusted_notebook_drops_the_style_sheet():
    html = re.sub(r"<style>.*?</style>", "", source_html("return"))
    assert re.search(r'<pre style="color:#\w+;background-color:#\w+', html)
    assert re.search(r'style="color:#\w+">return<', html)
