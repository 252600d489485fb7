"""State diagrams, recorded from the transitions that a run really makes."""

from oop_games.uml.states.diagram import StateDiagram, state_diagram

__all__ = ["StateDiagram", "state_diagram"]
