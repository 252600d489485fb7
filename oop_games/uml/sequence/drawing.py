"""A laid-out sequence diagram, drawn in UML notation."""

from textwrap import wrap

from oop_games.uml import style
from oop_games.uml.sequence.canvas import LINE_HEIGHT, Canvas, text_width
from oop_games.uml.sequence.layout import (
    BAR,
    Arrow,
    Bar,
    Frame,
    Layout,
    head_height,
    head_lines,
    head_width,
)
from oop_games.uml.sequence.messages import Message
from oop_games.uml.sequence.model import Kind, Participant

NOTE_COLUMNS = 70


class Drawing:
    """Draws one layout. `marked` is a message to pick out, and whether to pick out its reply."""

    def __init__(
        self, layout: Layout, notes: list[str], marked: tuple[Message, bool] | None = None
    ) -> None:
        self._layout = layout
        self._marked = marked
        self._canvas = Canvas()
        for who in layout.lifelines:
            self._lifeline(who)
        for bar in sorted(layout.bars, key=lambda bar: bar.spot.bars):
            self._bar(bar)
        for frame in layout.frames:
            self._frame(frame)
        for arrow in layout.arrows:
            self._arrow(arrow)
        lines = [line for note in notes for line in wrap(note, NOTE_COLUMNS)]
        for number, line in enumerate(lines):
            self._canvas.text((0, layout.height + 6 + number * LINE_HEIGHT), line, style.LIT_LINE)

    def to_dot(self) -> str:
        """The Graphviz source."""
        return self._canvas.to_dot()

    def _lifeline(self, who: Participant) -> None:
        x, bottom = self._layout.x[who], self._layout.head_bottom[who]
        self._canvas.line((x, bottom), (x, self._layout.height), style="dashed", color=style.FAINT)
        if who.kind is Kind.ACTOR:
            self._actor(who.title, x, bottom)
            return
        lines = [style.label_text(line) for line in head_lines(who)]
        if who.kind is Kind.OBJECT:
            lines = [f"<u>{line}</u>" for line in lines]
        if who.yours:
            lines.insert(0, f'<font color="{style.YOURS_LINE}">«yours»</font>')
        width, height = head_width(who), head_height(who)
        self._canvas.box(
            (x - width / 2, bottom - height),
            width,
            height,
            self._layout.node(who),
            label=f"<{'<br/>'.join(lines)}>",
            style="filled",
            fillcolor=style.YOURS if who.yours else style.HEADER,
            color=style.YOURS_LINE if who.yours else style.LINE,
        )

    def _actor(self, name: str, x: float, bottom: float) -> None:
        feet = bottom - LINE_HEIGHT - 1
        self._canvas.box((x - 4.5, feet - 30), 9, 9, shape="circle", color=style.INK)
        self._canvas.line((x, feet - 21), (x, feet - 9))
        self._canvas.line((x - 8, feet - 17), (x + 8, feet - 17))
        self._canvas.line((x - 7, feet), (x, feet - 9), (x + 7, feet))
        self._canvas.text((x - text_width(name) / 2, feet + 1), name)

    def _bar(self, bar: Bar) -> None:
        fill, edge, pen = style.BOX, style.LINE, "1"
        if self._marked and self._marked[0] is bar.message:
            fill, edge, pen = style.LIT, style.LIT_LINE, "2"
        elif bar.message.raises:
            fill, edge = style.WRONG, style.WRONG_LINE
        elif bar.message.calls[0].routine.is_yours:
            fill, edge = style.YOURS, style.YOURS_LINE
        corner, height = (self._layout.edge(bar.spot, -1), bar.top), bar.bottom - bar.top
        self._canvas.box(
            corner, BAR, height, style="filled", fillcolor=fill, color=edge, penwidth=pen
        )

    def _frame(self, frame: Frame) -> None:
        spots = [spot for arrow in frame.arrows for spot in (arrow.start, arrow.end)]
        left = min(self._layout.x[spot.who] for spot in spots) - frame.margin
        guard = f"[{frame.loop.times} times]"
        reaches = [self._layout.edge(spot, +1) for spot in spots] + [left + 40 + text_width(guard)]
        reaches += [self._layout.label_corner(a)[0] + text_width(a.label) for a in frame.arrows]
        right, top = max(reaches) + frame.margin, frame.top
        self._canvas.box((left, top), right - left, frame.bottom - top)
        self._canvas.box(
            (left, top), 34, LINE_HEIGHT + 2, label="loop", style="filled", fillcolor=style.HEADER
        )
        self._canvas.text((left + 39, top + 2), guard, fill=style.PAPER)

    def _arrow(self, arrow: Arrow) -> None:
        is_marked = self._marked == (arrow.message, arrow.is_reply)
        colour = style.WRONG_LINE if arrow.is_reply and arrow.message.raises else style.INK
        is_dashed = arrow.is_reply or arrow.message.creates
        self._canvas.line(
            *self._layout.route(arrow),
            arrowhead="vee" if is_dashed else "normal",
            style="dashed" if is_dashed else "solid",
            color=style.LIT_LINE if is_marked else colour,
            penwidth="2.5" if is_marked else "1",
        )
        fill = style.LIT if is_marked else style.PAPER
        corner, name = self._layout.label_corner(arrow), self._layout.node(arrow)
        self._canvas.text(corner, arrow.label, colour, fill, name)
