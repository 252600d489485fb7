"""A layout for a narrow pane. Heads may stand in two rows, and labels run on across lifelines."""

from oop_games.uml.sequence.canvas import LINE_HEIGHT, Point, text_width
from oop_games.uml.sequence.layout import (
    HEAD_HEIGHT,
    HOOK_WIDTH,
    TAG_HEIGHT,
    TOP,
    Arrow,
    Layout,
    Spot,
    head_height,
    head_width,
)
from oop_games.uml.sequence.messages import Message
from oop_games.uml.sequence.model import Participant

WIDTH = 400  # from the first lifeline to the last, if they can stand that close
OVERHANG = 30
SHORTEST_ARROW = HOOK_WIDTH + 12


class NarrowLayout(Layout):
    """For a diagram whose usual layout is wider than WIDTH."""

    def label_corner(self, arrow: Arrow) -> Point:
        x, y = super().label_corner(arrow)
        if arrow.message.creates and not arrow.is_reply:
            y -= head_height(arrow.end.who) / 2  # over the new head, which is in its way
        (leaves, _), (heads_for, _), *hook = self.route(arrow)
        if hook and arrow.is_reply:
            return x, y
        # A long label runs on to the right, and slides left only to keep the picture narrow.
        x = max(x, min(leaves, heads_for) + 6)
        margin = max(self.x.values()) + OVERHANG
        return max(6, min(x, margin - text_width(arrow.label))), y

    def _fit_in_one_row(self) -> bool:
        return sum(head_width(who) + 6 for who in self.lifelines) <= WIDTH

    def _place_heads(self) -> float:
        if self._fit_in_one_row():
            return TOP
        lower = self.lifelines[::2]
        bottom = TOP + HEAD_HEIGHT + 4 + TAG_HEIGHT * any(who.yours for who in lower)
        self.head_bottom |= dict.fromkeys(lower, bottom)
        return bottom

    def _place_arrow(self, message: Message, is_reply: bool, start: Spot, end: Spot) -> float:
        if message.creates and not is_reply:
            self._y += LINE_HEIGHT
        return super()._place_arrow(message, is_reply, start, end)

    def _spread(self) -> dict[Participant, float]:
        """As near to the usual places as the width allows."""
        tight, usual = self._closest(), super()._spread()
        last = self.lifelines[-1]
        share = min(max((WIDTH - tight[last]) / max(usual[last] - tight[last], 1), 0), 1)
        return {who: x + share * (usual[who] - x) for who, x in tight.items()}

    def _closest(self) -> dict[Participant, float]:
        reach = dict.fromkeys(self.lifelines, 0.0)
        for bar in self.bars:
            reach[bar.spot.who] = max(reach[bar.spot.who], bar.spot.offset(+1))
        made = {arrow.message.receiver for arrow in self.arrows if arrow.message.creates}
        widths = [head_width(who) for who in self.lifelines]
        xs = [0.0]
        for column, who in enumerate(self.lifelines[1:], start=1):
            before = self.lifelines[column - 1]
            gaps = [
                reach[before] + SHORTEST_ARROW + widths[column] / 2 * (who in made),
                # The lifeline of a head in the upper row comes down between two in the lower.
                (widths[column - 1] if column % 2 or before in made else 0) / 2 + 6,
                (0 if column % 2 else widths[column]) / 2 + 6,
                widths[column] / 2 + 10 if column == 1 else 0,  # the actor is taller than a row
            ]
            if self._fit_in_one_row():
                gaps.append((widths[column - 1] + widths[column]) / 2 + 6)
            same_row = xs[-2] + (widths[column - 2] + widths[column]) / 2 + 6 if column > 1 else 0
            xs.append(max(xs[-1] + max(gaps), same_row))
        return dict(zip(self.lifelines, xs, strict=True))
