"""Where everything goes. Rows are placed first, then the columns are spread to fit their labels."""

from collections import defaultdict
from dataclasses import dataclass

from oop_games.uml.sequence.canvas import LINE_HEIGHT, Point, text_width
from oop_games.uml.sequence.messages import Loop, Message
from oop_games.uml.sequence.model import Kind, Participant

ROW = 19
HEAD_HEIGHT = 32
TAG_HEIGHT = 13
TOP = 47  # where the heads of the objects that were already there end
BAR = 8
NESTING = 4
HOOK_WIDTH = 16
HOOK_HEIGHT = 8
FRAME_STEP = 5


@dataclass(frozen=True)
class Spot:
    """A place on a lifeline that has this many activation bars open."""

    who: Participant
    bars: int

    def offset(self, side: int) -> float:
        """From the lifeline to the left (-1) or right (+1) edge of its innermost bar."""
        return (self.bars - 1) * NESTING + side * BAR / 2 if self.bars else 0


@dataclass(frozen=True)
class Arrow:
    """A call or a reply. `y` is where it leaves."""

    message: Message
    is_reply: bool
    start: Spot
    end: Spot
    y: float
    number: int

    @property
    def label(self) -> str:
        """The words above it."""
        return self.message.reply if self.is_reply else self.message.label


@dataclass(frozen=True)
class Bar:
    """The time for which a call was running."""

    message: Message
    spot: Spot
    top: float
    bottom: float


@dataclass(frozen=True)
class Frame:
    """A loop. `margin` leaves room for the loops inside it."""

    loop: Loop
    arrows: list[Arrow]
    top: float
    bottom: float
    margin: float


class Layout:
    """The positions of a diagram's parts in points, with y running down the page."""

    def __init__(self, lifelines: list[Participant], messages: list[Message | Loop]) -> None:
        self.lifelines = lifelines
        self.arrows: list[Arrow] = []
        self.bars: list[Bar] = []
        self.frames: list[Frame] = []
        self.head_bottom: dict[Participant, float] = dict.fromkeys(lifelines, TOP)
        self._column = {who: column for column, who in enumerate(lifelines)}
        self._open = dict.fromkeys(lifelines, 0)
        self._needs: dict[int, list[tuple[int, float]]] = defaultdict(list)
        self.heads_end = self._place_heads()
        self._y = self.heads_end + 2
        self._place_all(messages)
        self.height = self._y + 12
        self.x = self._spread()

    def node(self, part: Participant | Arrow) -> str:
        """The name in the DOT of a lifeline's head, or of the words on an arrow."""
        return f"arrow{part.number}" if isinstance(part, Arrow) else f"head{self._column[part]}"

    def label_corner(self, arrow: Arrow) -> Point:
        """A label sits above its arrow, at the end from which the arrow leaves."""
        (leaves, y), (heads_for, _), *hook = self.route(arrow)
        if hook and arrow.is_reply:
            return heads_for + 4, y - 3
        x = leaves + 6 if heads_for > leaves else leaves - 5 - text_width(arrow.label)
        return x, y - LINE_HEIGHT - 2

    def route(self, arrow: Arrow) -> list[Point]:
        """The points that an arrow goes through."""
        start, end, y = arrow.start, arrow.end, arrow.y
        if start.who is end.who:
            leaves, arrives = self.edge(start, +1), self.edge(end, +1)
            turn, below = max(leaves, arrives) + HOOK_WIDTH, y + HOOK_HEIGHT
            return [(leaves, y), (turn, y), (turn, below), (arrives, below)]
        side = 1 if self.x[end.who] > self.x[start.who] else -1
        arrives = self.edge(end, -side)
        if arrow.message.creates and not arrow.is_reply:
            arrives = self.x[end.who] - side * head_width(end.who) / 2
        return [(self.edge(start, side), y), (arrives, y)]

    def edge(self, spot: Spot, side: int) -> float:
        """The x of the left (-1) or right (+1) edge of a spot's innermost bar."""
        return self.x[spot.who] + spot.offset(side)

    def _place_heads(self) -> float:
        return TOP

    def _place_all(self, messages: list[Message | Loop]) -> None:
        for item in messages:
            if isinstance(item, Loop):
                self._place_loop(item)
            else:
                self._place_message(item)

    def _place_loop(self, loop: Loop) -> None:
        top, first_arrow, first_frame = self._y + 8, len(self.arrows), len(self.frames)
        self._y = top + 15
        self._place_all(loop.body)
        self._y += 7
        inner = max((frame.margin for frame in self.frames[first_frame:]), default=6)
        self.frames.append(Frame(loop, self.arrows[first_arrow:], top, self._y, inner + FRAME_STEP))

    def _place_message(self, message: Message) -> None:
        sender, receiver = message.sender, message.receiver
        outside = Spot(sender, self._open[sender])
        inside = Spot(receiver, self._open[receiver] + 1)
        if message.creates:
            self._y += 6 + TAG_HEIGHT * receiver.yours / 2
        self._place_arrow(message, False, outside, inside)
        if message.creates:
            self._y = self.head_bottom[receiver] = self._y + head_height(receiver) / 2
        top = self._y
        self._open[receiver] += 1
        self._place_all(message.body)
        self._open[receiver] -= 1
        if message.reply:
            bottom = self._place_arrow(message, True, inside, outside)
        else:
            bottom = self._y = self._y + (5 if message.body else 8)
        self.bars.append(Bar(message, inside, top, bottom))

    def _place_arrow(self, message: Message, is_reply: bool, start: Spot, end: Spot) -> float:
        to_itself = start.who is end.who
        # A reply to itself has its label at the side, so it needs less height.
        self._y += 11 if to_itself and is_reply else ROW
        arrow = Arrow(message, is_reply, start, end, self._y, len(self.arrows))
        self.arrows.append(arrow)
        left, right = sorted((start, end), key=lambda spot: (self._column[spot.who], -spot.bars))
        column = self._column[left.who]
        room = left.offset(+1) + text_width(arrow.label) + 14
        if to_itself:
            self._y += HOOK_HEIGHT
            room += HOOK_WIDTH * is_reply
            self._needs[column + 1].append((column, left.offset(+1) + HOOK_WIDTH + 8))
            # The label may cross idle lifelines, but not a bar.
            busy = (self._column[who] for who, bars in self._open.items() if bars)
            self._needs[min((c for c in busy if c > column), default=-1)].append((column, room))
        else:
            room += head_width(end.who) / 2 if message.creates and not is_reply else 0
            self._needs[self._column[right.who]].append((column, room))
        return arrow.y

    def _spread(self) -> dict[Participant, float]:
        xs = [0.0]
        for column, who in enumerate(self.lifelines[1:], start=1):
            beside = xs[-1] + (head_width(self.lifelines[column - 1]) + head_width(who)) / 2 + 6
            xs.append(max([beside, *(xs[left] + room for left, room in self._needs[column])]))
        return dict(zip(self.lifelines, xs, strict=True))


def head_lines(who: Participant) -> list[str]:
    """A lifeline's heading, on two lines to keep the diagram narrow."""
    if who.kind is Kind.OBJECT:
        return [f"{who.name} :", who.title] if who.name else [f": {who.title}"]
    return [who.title] if who.kind is Kind.ACTOR else [f"«{who.kind.value}»", who.title]


def head_width(who: Participant) -> float:
    """The width of the box at the top of a lifeline."""
    return max(50 if who.yours else 20, *(text_width(line) + 10 for line in head_lines(who)))


def head_height(who: Participant) -> float:
    """The height of the box at the top of a lifeline."""
    return HEAD_HEIGHT + TAG_HEIGHT * who.yours
