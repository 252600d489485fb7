"""The object diagram, which keeps the state of its objects from the moment it is made."""

import sys
from functools import cached_property

from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError
from oop_games.uml.objects.abridge import USUAL_LIMIT, abridge
from oop_games.uml.objects.capture import Filters, capture
from oop_games.uml.objects.changes import mark_changes
from oop_games.uml.objects.drawing import Drawing, node_names
from oop_games.uml.objects.model import Heap
from oop_games.uml.objects.words import in_words
from oop_games.uml.runtime.names import variables
from oop_games.uml.runtime.options import Classes, ClassFilter, require_count
from oop_games.uml.runtime.values import brief

MAX_LIMIT = 100


class ObjectDiagram(Diagram):
    """Some objects as they were at one moment. Make one with `object_diagram`."""

    _kind = "object diagram"

    def __init__(self, heap: Heap, limit: int, marked: Heap | None = None) -> None:
        self._heap = heap
        self._limit = limit
        self._marked = marked

    def changes_since(self, earlier: "ObjectDiagram") -> "ObjectDiagram":
        """This diagram, with what is new, changed, moved or removed marked on it."""
        if not isinstance(earlier, ObjectDiagram):
            raise DiagramError(
                f"changes_since needs an earlier object diagram, not {brief(earlier)}. "
                "Keep one first: before = object_diagram(...)."
            )
        return ObjectDiagram(self._heap, self._limit, mark_changes(self._heap, earlier._heap))

    def to_dot(self) -> str:
        return Drawing(self._shown).to_dot()

    def __str__(self) -> str:
        return in_words(self._shown)

    @cached_property
    def _shown(self) -> Heap:
        return abridge(self._marked or self._heap, self._limit)


def objects_drawn(diagram: ObjectDiagram) -> tuple[dict[str, object], str]:
    """The live object behind each node, and the node that a reader would look for first."""
    boxes, nodes = diagram._shown.boxes, node_names(diagram._shown)
    first = max(boxes, key=lambda key: (boxes[key].yours, boxes[key].has_changed), default=0)
    return {nodes[key]: diagram._heap.mentioned[key] for key in boxes}, nodes.get(first, "")


def object_diagram(
    *objects: object,
    depth: int | None = None,
    exclude: Classes = (),
    plumbing: bool = False,
    limit: int = USUAL_LIMIT,
    **named_objects: object,
) -> ObjectDiagram:
    """Draw these objects as they are now, with all that they refer to.

    `object_diagram(die)` shows each of your variables that refers to that die.
    `object_diagram(mine=die)` shows just the names that you give.

    depth: how many arrows to follow from the objects given. 0 shows those alone.
    exclude: classes, names of classes, or names of attributes to leave out.
    plumbing: also show what keeps a game running, and the insides of a library's objects.
    limit: how many boxes to draw.
    """
    if depth is not None:
        require_count("depth", depth, 0)
    require_count("limit", limit, 1, MAX_LIMIT)
    if not objects and not named_objects:
        raise DiagramError("There is nothing to draw. Pass an object, as in object_diagram(game).")
    if len(objects) + len(named_objects) > MAX_LIMIT:
        raise DiagramError(f"That is more than {MAX_LIMIT} objects. Pass them in one list instead.")
    visible = variables(sys._getframe(1)) if objects else {}
    roots: list[tuple[str, object]] = []
    for thing in {id(thing): thing for thing in objects}.values():
        names = [n for n, value in visible.items() if value is thing and n not in named_objects]
        roots += [(name, thing) for name in names or [""]]
    filters = Filters(depth, ClassFilter("exclude", exclude), plumbing)
    return ObjectDiagram(capture([*roots, *named_objects.items()], filters), limit)
