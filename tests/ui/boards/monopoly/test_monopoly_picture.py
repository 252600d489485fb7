import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from oop_games.monopoly import (
    Bot,
    BotMove,
    GreedyBot,
    JumpToLateGame,
    Player,
    Property,
    Square,
    Street,
)
from oop_games.ui.boards.monopoly.layout import (
    HEIGHT,
    TOKEN,
    WIDTH,
    area_of,
    token_size,
    token_spot,
)
from tests.ui.boards.monopoly.seat import in_words, own, sit


def square(seat, position):
    ring = ElementTree.fromstring(re.search("<svg.*?</svg>", seat.picture)[0])
    return ring.find(f"*[@data-click='{position}']")


def drawn(element, look):
    return [part for part in element.iter() if look in part.get("class", "").split()]


def stops(seat):
    return [route.split(";") for route in re.findall('data-route="(.*?)"', seat.picture)]


def test_the_squares_make_a_ring_and_do_not_overlap():
    areas = [area_of(position) for position in range(40)]
    assert len({(area.x, area.y) for area in areas}) == 40
    assert sum(area.width * area.height for area in areas) == WIDTH * HEIGHT - 486 * 324


def test_a_square_shows_its_owner_buildings_turrets_and_mortgage():
    seat = sit(battle=3)
    seat.game.board[1].buildings, seat.game.board[1].turrets = 3, 2
    seat.game.board[3].buildings = 5
    seat.game.board[5].is_mortgaged = True
    own(seat, 0, 1, 3)
    own(seat, 1, 5)
    street, station = square(seat, 1), square(seat, 5)
    assert (len(drawn(street, "og-m-house")), len(drawn(street, "og-m-turret"))) == (3, 2)
    assert drawn(street, "og-m-rent")[0].text == "$90"
    assert drawn(square(seat, 3), "og-m-hotel")
    assert station.find("title").text == "Reading Railroad: owned by Ben, mortgaged"
    shapes = {drawn(owned, "og-m-piece")[0].find("path").get("d") for owned in (street, station)}
    assert len(shapes) == 2


def test_turrets_and_buildings_stand_inside_their_square():
    seat = sit(battle=3)
    for deed in seat.game.board.deeds:
        deed.turrets, deed.buildings = 3, 4 * bool(deed.house_cost)
    own(seat, 0, *(deed.position for deed in seat.game.board.deeds))
    for deed in seat.game.board.deeds:
        area, markup = area_of(deed.position), ElementTree.tostring(square(seat, deed.position))
        spots = re.findall(rb'translate\((\S+) (\S+)\)[^>]*><path class="og-m-(?:tur|hou)', markup)
        assert len(spots) == 3 + deed.buildings
        for x, y in spots:
            assert 4 <= float(x) - area.x <= area.width - 4
            assert 4 <= float(y) - area.y <= area.height - 4


def test_a_utility_shows_its_rent():
    seat = sit()
    for position, rent in [(12, "4x roll"), (28, "10x roll")]:
        own(seat, 0, position)
        assert drawn(square(seat, 12), "og-m-rent")[0].text == rent


def test_a_bot_is_labelled_with_its_kind_whatever_its_name():
    class Picky(Bot):
        pass

    seat = sit(players=["Ada", Player("Ben", bot=GreedyBot()), Player("Cleo", bot=Picky())])
    assert re.search(r"Ben \S+ Greedy Bot .* Cleo \S+ Picky ", in_words(seat.picture))


@pytest.mark.parametrize("turrets", [0, 3])
def test_no_name_on_the_classic_board_is_cut_short_or_split_without_a_hyphen(turrets):
    seat = sit()
    for deed in seat.game.board.deeds:
        deed.turrets = turrets
    seat.frame.redraw()
    for place in seat.game.board:
        lines = [line.text for line in drawn(square(seat, place.position), "og-m-name")]
        shown = " ".join(lines).replace("- ", "")
        assert place.name in (shown, f"{shown} Avenue", f"{shown} Place")


def test_a_token_walks_its_roll_past_go_and_is_not_sent_round_again_by_a_redraw():
    seat = sit()
    seat.game.players[0].position = 38
    seat.frame.catch_up()
    seat.click("Roll")
    walk = ["translate({:g}px,{:g}px)".format(*token_spot(p)) for p in (38, 39, 0, 1)]
    assert stops(seat) == [walk]
    before = seat.picture
    seat.frame.redraw()
    assert seat.picture == before
    seat.frame.board.clicked("39")
    assert stops(seat) == [walk]  # the page plays each route once


def test_a_deed_card_opens_by_click_or_key_and_closes():
    seat = sit()
    seat.frame.board.clicked("39")
    assert "With a hotel $2000" in in_words(seat.picture)
    for _ in range(2):
        seat.frame.controls.press("arrowright")
    assert "With a hotel $250" in in_words(seat.picture)
    assert "Mediterranean Avenue: for sale. Price: $60." in seat.words
    seat.frame.controls.press("escape")
    assert "og-m-deed" not in seat.picture


def test_a_students_square_goes_by_its_own_name_and_stays_text():
    class Airport(Property):
        def rent(self, roll):
            return 60

    markup = '<i>"&'
    squares = [Airport(3, markup, 90, group=markup), Square(20, "Picnic")]
    seat = sit(players=[markup, "Ben"], squares=squares)
    assert [line.text for line in drawn(square(seat, 3), "og-m-name")] == [markup]
    assert [line.text for line in drawn(square(seat, 20), "og-m-name")] == ["Picnic"]
    seat.click("Roll", "Buy for $90")
    seat.frame.board.clicked("3")
    assert "Your class Airport." in seat.picture
    for form in ("Deeds", "Trade"):
        seat.click(form)
        assert markup not in seat.picture + seat.sheet.html
    assert not seat.errors


def test_the_x_ray_keeps_to_what_the_move_used_and_to_the_students_classes():
    class Picnic(Square):
        pass

    seat = sit(squares=[Picnic(20)], xray=True)
    seat.click("Roll", "Buy for $60")
    classes, objects = (
        str(seat.frame._xray.diagram("Classes")),
        str(seat.frame._xray.diagram("Objects")),
    )
    assert "Picnic" in classes
    assert "EndingTurn" in classes
    assert "Utility" not in classes
    assert "1440" in objects
    assert not seat.errors


def test_the_x_ray_skips_our_getters_but_no_setter_and_nothing_of_the_students():
    class Toll(Street):
        def is_over(self):
            return False

        def land(self, player, game):
            self.is_over()
            super().land(player, game)

    seat = sit(squares=[Toll(3, "Toll", 60, "brown", 50, [1] * 6)])
    seat.click("Roll")
    assert str(seat.frame._xray.diagram("Calls")).count("is_over()") == 1
    seat.click("Buy for $60")
    calls = str(seat.frame._xray.diagram("Calls"))
    assert "«set» Property.owner" in calls
    assert "«get»" not in calls


@pytest.mark.parametrize("bot", ["greedy", "planner"])
def test_the_x_ray_leaves_out_a_bots_survey_of_the_board(bot):
    seat = sit(4, 6, players=[f"bot:{bot}", "Ben"], cheats=True)
    seat.frame.act(JumpToLateGame())
    for _ in range(2):
        seat.frame.act(BotMove())
        lifelines = str(seat.frame._xray.diagram("Calls")).splitlines()[0].split(", ")
        assert len(lifelines) <= 12


@pytest.mark.parametrize("crowd", range(2, 7))
def test_tokens_that_share_a_square_do_not_overlap(crowd):
    for position in range(40):
        spots = [token_spot(position, place, crowd) for place in range(crowd)]
        closest = min(dist(*pair) for pair in combinations(spots, 2))
        assert closest > TOKEN * token_size(crowd) - 0.2
