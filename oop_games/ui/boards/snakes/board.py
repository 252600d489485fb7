"""Snakes and Ladders in the frame: a tower. The colours are in board.css."""

from html import escape
from itertools import pairwise

from oop_games.core import Event
from oop_games.snakes import SnakesAndLadders
from oop_games.snakes.events import Moved, Rolled
from oop_games.snakes.tower import TOP
from oop_games.ui.boards.board import Board, Host
from oop_games.ui.boards.snakes import art
from oop_games.ui.boards.snakes.signs import FloorSign, read_signs
from oop_games.ui.boards.trail import Point, Trail, gliding

WIDTH, HEIGHT = 400, 366
LEFT, RIGHT = 40, 392
ROOF, STOREY = 34, 23
GROUND = ROOF + STOREY * (TOP + 1)
TOKEN_X, NAME_X, POINTS_X, LANES_X = 74, 88, 280, 285
MAX_NAME = 24


class SnakesBoard(Board):
    """One row for each floor, with the jumps in lanes beside the names."""

    style = "og-snakes"
    game: SnakesAndLadders

    def __init__(self, game: SnakesAndLadders, host: Host) -> None:
        super().__init__(game, host)
        self._trail = Trail(game.player.position)

    def html(self, news: list[Event]) -> str:
        signs = read_signs(self.game)
        lanes = _lanes(signs)
        position = self.game.player.position
        self._trail.follow(position, news)
        parts = [
            _scenery(self.game.is_over()),
            *(_storey(sign, sign.number == position) for sign in signs),
            f'<rect class="og-walls" x="{LEFT}" y="{ROOF}" width="{RIGHT - LEFT}" '
            f'height="{GROUND - ROOF}"/>',
            *(
                art.jump(sign.floor, lanes[sign.number], _y(sign.number), _y(sign.destination))
                for sign in signs
                if sign.number in lanes
            ),
            *(
                f'<g transform="translate(19 62)">{art.die(event.number)}</g>'
                for event in news
                if isinstance(event, Rolled)
            ),
            self._token(news, lanes),
        ]
        words = escape(" ".join(map(str, signs)))
        return (
            f'<svg class="og-tower" viewBox="0 0 {WIDTH} {HEIGHT}" role="img" '
            f'aria-label="{words}">{"".join(parts)}</svg>'
        )

    def _token(self, news: list[Event], lanes: dict[int, float]) -> str:
        """The token, with an animation along the way that it came."""
        stops = [event.position for event in news if isinstance(event, Moved)]
        route = [_spot(self._trail.came_from), *map(_spot, stops[:1])]
        for start, end in pairwise(stops):
            lane = lanes.get(start, TOKEN_X)
            route += [_spot(start), (lane, _y(start)), (lane, _y(end)), _spot(end)]
        if route[-1] != _spot(self.game.player.position):
            route.append(_spot(self.game.player.position))
        return f'<g class="og-token" {gliding(route)}>{art.TOKEN}</g>'


def _y(number: int | None) -> float:
    return GROUND - STOREY * ((number or 0) + 0.5)


def _spot(position: int | None) -> Point:
    """Where the token stands. Before the game starts, that is on the grass outside."""
    return (20, GROUND - 11) if position is None else (TOKEN_X, _y(position))


def _lanes(signs: list[FloorSign]) -> dict[int, float]:
    """An x for each floor that jumps. Two share a lane only with a clear floor between them."""
    spans = {
        sign.number: {*range(min(sign.number, end), max(sign.number, end) + 2)}
        for sign in signs
        if (end := sign.destination) is not None and end != sign.number and 0 <= end <= TOP
    }
    taken: list[set[int]] = []
    lane_of = {}
    for number, span in spans.items():
        lane = next((i for i, used in enumerate(taken) if not used & span), len(taken))
        if lane == len(taken):
            taken.append(set())
        taken[lane] |= span
        lane_of[number] = lane
    width = (RIGHT - 2 - LANES_X) / max(1, len(taken))
    return {number: round(LANES_X + width * (lane + 0.5), 1) for number, lane in lane_of.items()}


def _scenery(finished: bool) -> str:
    middle = (LEFT + RIGHT) / 2
    return (
        f'<rect class="og-sky" width="{WIDTH}" height="{HEIGHT}" rx="10"/>'
        f'<path class="og-grass" d="M0 {GROUND} H{WIDTH} V{HEIGHT - 10} q0 10 -10 10 H10 '
        'q-10 0 -10 -10 Z"/>'
        f'<path class="og-roof" d="M{LEFT - 7} {ROOF} L{LEFT + 36} {ROOF - 20} H{RIGHT - 36} '
        f'L{RIGHT + 7} {ROOF} Z"/>'
        f'<path class="og-pole" d="M{middle} {ROOF - 20} v-12"/>'
        f'<path class="og-flag" d="M{middle} {ROOF - 32} l16 4.5 -16 4.5 Z"/>'
        f'<text class="og-banner" x="{middle}" y="{ROOF - 6}">'
        f"{'★ You made it! ★' if finished else f'Reach floor {TOP}'}</text>"
    )


def _storey(sign: FloorSign, occupied: bool) -> str:
    y = _y(sign.number)
    steps = 0 if sign.destination is None else sign.destination - sign.number
    is_harmful = steps < 0 or (sign.points or 0) < 0
    looks = {
        "og-odd": sign.number % 2,
        "og-yours": sign.is_yours,
        "og-rises": steps > 0 and not is_harmful,
        "og-falls": is_harmful,
        "og-here": occupied,
    }
    notes = ["yours"] if sign.is_yours else []
    if steps:
        notes.append(
            f"to {sign.destination}" if sign.destination in range(TOP + 1) else "off tower"
        )
    note = " · ".join(notes)
    points = "?" if sign.points is None else f"{sign.points:+}" if sign.points else "0"
    name = sign.name if len(sign.name) <= MAX_NAME else sign.name[: MAX_NAME - 1] + "…"
    note_x = POINTS_X - 8 * max(2, len(points)) - 10
    room = note_x - NAME_X - 5 * len(note) - 6
    squeeze = f' textLength="{room}" lengthAdjust="spacingAndGlyphs"' * (len(name) * 6.5 > room)
    return (
        f'<g class="og-storey {" ".join(filter(looks.get, looks))}">'
        f"<title>{escape(str(sign))}</title>"
        f'<rect x="{LEFT}" y="{y - STOREY / 2}" width="{RIGHT - LEFT}" height="{STOREY}"/>'
        f'<text class="og-number" x="{LEFT + 13}" y="{y + 4}">{sign.number}</text>'
        f'<text class="og-name" x="{NAME_X}" y="{y + 4}"{squeeze}>{escape(name)}</text>'
        f'<text class="og-note" x="{note_x}" y="{y + 4}">{note}</text>'
        f'<text class="og-points" x="{POINTS_X}" y="{y + 4}">{points}</text></g>'
    )
