"""Design first, then code: draw classes in Mermaid, write them, and see where the two differ."""

from oop_games.uml.design.compare.difference import Difference
from oop_games.uml.design.comparison import Comparison, compare_design
from oop_games.uml.design.diagram import DesignDiagram, design_diagram
from oop_games.uml.design.skeletons.writer import skeleton

__all__ = [
    "Comparison",
    "DesignDiagram",
    "Difference",
    "compare_design",
    "design_diagram",
    "skeleton",
]
