"""Object diagrams: the objects that exist at one moment, and what refers to what."""

from oop_games.uml.objects.diagram import ObjectDiagram, object_diagram

__all__ = ["ObjectDiagram", "object_diagram"]
