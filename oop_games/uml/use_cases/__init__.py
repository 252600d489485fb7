"""Use-case diagrams: who wants what from a system."""

from oop_games.uml.use_cases.diagram import UseCaseDiagram, use_case_diagram
from oop_games.uml.use_cases.model import UseCase

__all__ = ["UseCase", "UseCaseDiagram", "use_case_diagram"]
