"""Marking what differs between two moments. Objects are matched by identity, never by `==`."""

from dataclasses import replace

from oop_games.uml.objects.model import Box, Change, Gap, Heap, Rows, Slot
from oop_games.uml.objects.paths import first_paths

PARTLY_COMPARED = "A collection is too long to compare whole, so a late change may be unmarked."


def mark_changes(now: Heap, before: Heap) -> Heap:
    """`now`, with each new object and each added, replaced or removed slot marked."""
    return _Comparison(now, before).marked()


class _Comparison:
    """Two moments of the same objects."""

    def __init__(self, now: Heap, before: Heap) -> None:
        self._now = now
        self._before = before
        self._paths = first_paths(now)

    def marked(self) -> Heap:
        named = tuple(variable for variable in self._now.variables if variable.label)
        unnamed = [variable for variable in self._now.variables if not variable.label]
        # A variable that is not passed this time has not been deleted, so none is "removed".
        earlier = {variable.key: variable for variable in self._before.variables}
        variables = [self._slot(variable, earlier.get(variable.key)) for variable in named]
        boxes = {key: self._box(box, key) for key, box in self._now.boxes.items()}
        changed = any(v.change for v in variables) or any(b.has_changed for b in boxes.values())
        is_partial = any(_has_gap(box.entries or ()) for box in boxes.values())
        notes = (PARTLY_COMPARED,) if is_partial else () if changed else ("Nothing has changed.",)
        return replace(self._now, variables=(*variables, *unnamed), boxes=boxes, notes=notes)

    def _box(self, box: Box, key: int) -> Box:
        earlier = self._before.boxes.get(key)
        if earlier is None:
            # An object that was only mentioned before, and had no box, is not new.
            return replace(box, is_new=key not in self._before.mentioned)
        entries = None if box.entries is None else self._rows(box.entries, earlier.entries or ())
        attributes = self._rows(box.attributes, earlier.attributes)
        is_partial = _has_gap(box.entries or ()) or _has_gap(earlier.entries or ())
        if is_partial and box.length != earlier.length:
            was = str(earlier.length)
            attributes += (Slot("length", str(box.length), change=Change.REPLACED, was=was),)
        return replace(box, attributes=attributes, entries=entries)

    def _rows(self, now: Rows, before: Rows) -> Rows:
        earlier = {row.key: row for row in before if isinstance(row, Slot)}
        rows: list[Slot | Gap] = []
        for row in now:
            # What lay in a gap was never seen, so it cannot be called new or removed.
            if isinstance(row, Gap) or (row.key not in earlier and _has_gap(before)):
                rows.append(row)
            else:
                rows.append(self._slot(row, earlier.pop(row.key, None)))
        gone = [] if _has_gap(now) else earlier.values()
        return (*rows, *(replace(slot, target=None, change=Change.REMOVED) for slot in gone))

    def _slot(self, slot: Slot, earlier: Slot | None) -> Slot:
        if earlier is None:
            return replace(slot, change=Change.ADDED)
        if slot.exact == earlier.exact:
            return slot
        return replace(slot, change=Change.REPLACED, was=self._old_value(earlier, slot))

    def _old_value(self, earlier: Slot, slot: Slot) -> str:
        if earlier.target in self._paths:
            return self._paths[earlier.target]
        if earlier.text == slot.text and earlier.target is not None:
            return f"another {self._before.boxes[earlier.target].title}"
        return earlier.text


def _has_gap(rows: Rows) -> bool:
    return bool(rows) and isinstance(rows[-1], Gap)
