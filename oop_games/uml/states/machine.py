"""The states that were seen and the transitions between them, and the ways to write them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from textwrap import wrap

import graphviz

from oop_games.uml import style
from oop_games.uml.escaping import mermaid_text, plantuml_text
from oop_games.uml.style import label_text

MAX_IN_A_ROW = 4
NOTE_COLUMNS = 70


@dataclass(frozen=True)
class Transition:
    """A change of state. `cause` is empty if the `with` block made the change itself."""

    source: str
    target: str
    cause: str


@dataclass
class Machine:
    """`states` maps each name to whether it is a class of the student's. The first is initial."""

    subject: str
    states: dict[str, bool] = field(default_factory=dict)
    transitions: Counter[Transition] = field(default_factory=Counter)
    current: str = ""
    notes: list[str] = field(default_factory=list)

    def in_words(self) -> str:
        """A line for each arrow, between the first state and the last."""
        lines = [f"State diagram of {self.subject}"]
        if self.states:
            lines.append(f"starts in {next(iter(self.states))}")
            for (source, target), causes in self._arrows().items():
                lines.append(f"{source} -> {target}: {', '.join(causes)}".removesuffix(": "))
            lines.append(f"last seen in {self.current}")
        return "\n".join([*lines, *self.notes])

    def to_dot(self) -> str:
        """The Graphviz source."""
        font = {"fontname": style.FONT, "fontsize": "11", "fontcolor": style.INK}
        caption = [
            f"The states of {self.subject}",
            *(line for n in self.notes for line in wrap(n, NOTE_COLUMNS)),
        ]
        graph = graphviz.Digraph("states", node_attr=font, edge_attr=font)
        graph.attr(
            rankdir="LR" if len(self.states) <= MAX_IN_A_ROW else "TB",
            label=r"\n".join(map(label_text, caption)),
            labelloc="t",
            bgcolor=style.PAPER,
            ranksep="0.3",
            pad="0.1",
            **font,
        )
        graph.attr("node", shape="box", style="rounded,filled", height="0.42", margin="0.14,0.04")
        graph.attr("edge", color=style.LINE, arrowhead="vee", arrowsize="0.8")
        ids = self._ids()
        for state, yours in self.states.items():
            tag = f'<font point-size="9" color="{style.YOURS_LINE}">«yours»</font><br/>' * yours
            graph.node(
                ids[state],
                f"<{tag}{label_text(state)}>",
                fillcolor=style.YOURS if yours else style.HEADER,
                color=style.YOURS_LINE if yours else style.LINE,
            )
        if self.states:
            graph.node("start", "", shape="point", width="0.16", height="0.16", color=style.INK)
            graph.edge("start", "s0", weight="10")
        for (source, target), causes in self._arrows().items():
            label = "<br/>".join(map(label_text, causes))
            # Without a table's padding, the line would run through the tails of the letters.
            padded = f'<<table border="0" cellpadding="3"><tr><td>{label}</td></tr></table>>'
            graph.edge(ids[source], ids[target], padded if causes else "")
        return str(graph.source)

    def to_mermaid(self) -> str:
        """The Mermaid source."""
        return "\n  ".join(["stateDiagram-v2", *self._statements(mermaid_text)]) + "\n"

    def to_plantuml(self) -> str:
        """The PlantUML source."""
        lines = ["@startuml", "hide empty description", *self._statements(plantuml_text), "@enduml"]
        return "\n".join(lines) + "\n"

    def _statements(self, escaped: Callable[[str], str]) -> list[str]:
        """Mermaid took its syntax for states from PlantUML, so only the escaping differs."""
        ids = self._ids()
        lines = [f'state "{escaped(state)}" as {ids[state]}' for state in self.states]
        if self.states:
            lines.append("[*] --> s0")
            lines += [f"note right of s0 : {escaped(note)}" for note in self.notes]
        for (source, target), causes in self._arrows().items():
            label = f" : {escaped(', '.join(causes))}" if causes else ""
            lines.append(f"{ids[source]} --> {ids[target]}{label}")
        return lines

    def _ids(self) -> dict[str, str]:
        return {state: f"s{number}" for number, state in enumerate(self.states)}

    def _arrows(self) -> dict[tuple[str, str], list[str]]:
        """One arrow for each pair of states, with all of its causes."""
        arrows: dict[tuple[str, str], list[str]] = {}
        for transition, times in self.transitions.items():
            words = f"{transition.cause} ({times:,} times)" if times > 1 else transition.cause
            causes = arrows.setdefault((transition.source, transition.target), [])
            causes += [words.strip()] if words else []
        return arrows
