"""Sequence diagrams, recorded from the calls that really happen."""

from oop_games.uml.sequence.diagram import SequenceDiagram, sequence_diagram

__all__ = ["SequenceDiagram", "sequence_diagram"]
