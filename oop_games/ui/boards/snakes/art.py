"""The drawings on the Snakes board. Each goes from (x, start) to (x, end), in SVG units."""

import math
from functools import singledispatch

from oop_games.snakes import Elevator, Floor, KingCobra, Ladder, Snake

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}

TOKEN = '<path d="M-9 11 Q-9 6 -4.5 4 L-3 -2 H3 L4.5 4 Q9 6 9 11 Z"/><circle cy="-6.5" r="5.5"/>'


def die(number: int) -> str:
    """A die's face, around (0, 0)."""
    pips = [f'<circle cx="{x * 7}" cy="{y * 7}" r="2.8"/>' for x, y in PIPS.get(number, [])]
    face = "".join(pips) or f'<text y="5">{number}</text>'
    return f'<g class="og-die"><rect x="-15" y="-15" width="30" height="30" rx="7"/>{face}</g>'


@singledispatch
def jump(floor: Floor, x: float, start: float, end: float) -> str:
    """The way from a floor to its destination: an arrow, unless its kind has a drawing."""
    back = math.copysign(10, start - end)
    return (
        f'<g class="og-arrow {"og-rises" if end < start else "og-falls"}">'
        f'<circle cx="{x}" cy="{start}" r="4.5"/>'
        f'<path class="og-shaft" d="M{x} {start} V{end + back / 2}"/>'
        f'<path d="M{x} {end - back / 2} l-7 {back * 1.2} h14 Z"/></g>'
    )


@jump.register
def _ladder(floor: Ladder, x: float, start: float, end: float) -> str:
    top, bottom = min(start, end) - 4, max(start, end) + 9
    rungs = "".join(f"M{x - 7} {y} h14" for y in range(int(top) + 6, int(bottom) - 3, 11))
    rails = f"M{x - 7} {top} V{bottom} M{x + 7} {top} V{bottom}"
    return f'<path class="og-ladder" d="{rails} {rungs}"/>'


@jump.register
def _elevator(floor: Elevator, x: float, start: float, end: float) -> str:
    top, height = min(start, end) - 12, abs(start - end) + 24
    return (
        f'<g class="og-elevator"><rect x="{x - 11}" y="{top}" width="22" height="{height}" rx="4"/>'
        f'<path class="og-cable" d="M{x} {start} V{end}"/><circle cx="{x}" cy="{end}" r="5"/>'
        f'<rect class="og-car" x="{x - 9}" y="{start - 10}" width="18" height="20" rx="3"/>'
        f'<path class="og-up" d="M{x} {start - 5} l-5 9 h10 Z"/></g>'
    )


@jump.register
def _snake(floor: Snake, x: float, start: float, end: float) -> str:
    return f'<g class="og-snake">{_body(x, start, end)}{_head(x, start)}</g>'


@jump.register
def _cobra(floor: KingCobra, x: float, start: float, end: float) -> str:
    hood = f'<path d="M{x} {start - 5} c16 2 14 18 2 30 h-4 c-12 -12 -14 -28 2 -30 Z"/>'
    crown = f'<path class="og-crown" d="M{x - 5} {start - 6} l-2 -8 4 3 3 -5 3 5 4 -3 -2 8 Z"/>'
    return f'<g class="og-snake og-cobra">{_body(x, start, end)}{hood}{_head(x, start)}{crown}</g>'


def _body(x: float, start: float, end: float) -> str:
    """A wavy band that narrows to the tail, with spots down its spine."""
    steps = max(12, int(abs(end - start) / 4))
    bends = max(2, round(abs(end - start) / 30))
    spine = [
        (
            x + 6.5 * math.sin(math.pi * bends * step / steps) * min(1, step / 6),
            start + (end + 5 - start) * step / steps,
            0.6 + 3.9 * min(1, 3 * (1 - step / steps)),
        )
        for step in range(steps + 1)
    ]
    left = [f"{middle - half:.1f},{y:.1f}" for middle, y, half in spine]
    right = [f"{middle + half:.1f},{y:.1f}" for middle, y, half in reversed(spine)]
    spots = [
        f'<circle class="og-spot" cx="{middle:.1f}" cy="{y:.1f}" r="{half / 3:.1f}"/>'
        for middle, y, half in spine[3:-3:3]
    ]
    return f'<polygon points="{" ".join(left + right)}"/>{"".join(spots)}'


def _head(x: float, y: float) -> str:
    eyes = "".join(
        f'<circle class="og-eye" cx="{x + side}" cy="{y - 2}" r="2.3"/>'
        f'<circle class="og-pupil" cx="{x + side}" cy="{y - 2}" r="1.1"/>'
        for side in (-3.2, 3.2)
    )
    tongue = f'<path class="og-tongue" d="M{x - 7} {y + 3} h-5 l-3 -2 m3 2 l-3 2"/>'
    return f'{tongue}<ellipse cx="{x}" cy="{y}" rx="8" ry="7.5"/>{eyes}'
