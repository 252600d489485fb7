"""UML diagrams of any Python code. This package knows nothing about the games.

The functions that draw are imported from `oop_games` itself.
"""

from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError

__all__ = ["Diagram", "DiagramError"]
