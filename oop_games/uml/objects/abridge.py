"""Cutting a heap down to what fits in a picture, keeping what a reader would look for.

A long collection keeps, in this order: one of each of the student's classes, what has changed, what
a variable names, one of each other class, the rest of the student's, and what is shared.
"""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from oop_games.uml.objects.model import Box, Gap, Heap, Rows, Slot

USUAL_LIMIT = 40
ADVICE = " Narrow the diagram with depth=2 or exclude=[SomeClass]."
MAX_ARROWS = 150  # Graphviz needs many seconds to untangle more
MAX_ATTRIBUTES = 20
MAX_VALUES = 12  # a longer collection of plain values is abridged
MAX_REFERENCES = 8  # and so is a longer collection of objects
MAX_NOTABLE = 16
SAMPLE = 4


def abridge(heap: Heap, limit: int) -> Heap:
    """Shorten the long collections, and keep the `limit` boxes that are nearest the variables."""
    chooser = _Chooser(heap)
    waiting = list(dict.fromkeys(v.target for v in heap.variables if v.target is not None))
    seen = set(waiting)
    boxes: dict[int, Box] = {}
    arrows = 0
    for key in waiting:
        box = chooser.shortened(heap.boxes[key])
        targets = list(box.targets())
        arrows += len(targets)
        if len(boxes) == limit or arrows > MAX_ARROWS:
            break
        boxes[key] = box
        waiting += [target for target in dict.fromkeys(targets) if target not in seen]
        seen.update(targets)
    notes = heap.notes
    if len(waiting) > len(boxes):
        # Whoever asked for a small picture has narrowed it already.
        advice = "" if limit < USUAL_LIMIT else ADVICE
        notes += (f"Only the nearest {len(boxes)} objects are drawn.{advice}",)
    return Heap(
        tuple(_without_loose_arrow(variable, boxes) for variable in heap.variables),
        {key: _without_loose_arrows(box, boxes) for key, box in boxes.items()},
        notes,
    )


class _Chooser:
    """Picks the rows of a long box that are worth their room."""

    def __init__(self, heap: Heap) -> None:
        self._boxes = heap.boxes
        self._named = {variable.target for variable in heap.variables}
        self._owners = Counter(key for box in heap.boxes.values() for key in set(box.targets()))
        self._changed = _leading_to_changes(heap)

    def shortened(self, box: Box) -> Box:
        attributes = self._choose(box.attributes, MAX_ATTRIBUTES, MAX_ATTRIBUTES)
        if box.entries is None:
            return replace(box, attributes=attributes)
        if any(isinstance(row, Slot) and row.target is not None for row in box.entries):
            entries = self._choose(box.entries, MAX_REFERENCES, SAMPLE)
        else:
            entries = self._choose(box.entries, MAX_VALUES, MAX_VALUES - SAMPLE)
        return replace(box, attributes=attributes, entries=entries)

    def _choose(self, rows: Rows, longest: int, sample: int) -> Rows:
        slots = {index: row for index, row in enumerate(rows) if isinstance(row, Slot)}
        if len(slots) <= longest:
            return rows
        ranked = sorted((rank, index) for index, rank in self._ranks(slots).items())
        chosen = {index for _, index in ranked[:MAX_NOTABLE]}
        others = [index for index in slots if index not in chosen]
        chosen.update(others[: max(0, sample - len(chosen))])
        # A key that is an object has a row of its own, which belongs with its value's row.
        partner = {"key": 1, "value": -1}
        chosen |= {
            i + partner.get(slots[i].label, 0) for i in chosen if type(slots[i].key) is tuple
        }
        kept: list[Slot | Gap] = []
        for is_chosen, run in groupby(enumerate(rows), key=lambda pair: pair[0] in chosen):
            part = [row for _, row in run]
            kept += part if is_chosen else [Gap(sum(map(_entry_count, part)))]
        return tuple(kept)

    def _ranks(self, slots: dict[int, Slot]) -> dict[int, int]:
        """The notable slots, where 0 is the most notable."""
        ranks = {}
        kinds: set[str] = set()
        for index, slot in slots.items():
            box = None if slot.target is None else self._boxes[slot.target]
            is_first_of_kind = box is not None and box.title not in kinds
            is_yours = box is not None and box.yours
            reasons = [
                is_yours and is_first_of_kind,
                slot.change is not None or slot.target in self._changed,
                box is not None and slot.target in self._named,
                is_first_of_kind,
                is_yours,
                slot.target is not None and self._owners[slot.target] > 1,
            ]
            if any(reasons):
                ranks[index] = reasons.index(True)
            kinds.add(box.title if box else "")
        return ranks


def _entry_count(row: Slot | Gap) -> int:
    if isinstance(row, Gap):
        return row.count
    return 0 if row.label == "key" and type(row.key) is tuple else 1


def _leading_to_changes(heap: Heap) -> set[int]:
    """The boxes that have changed, and the boxes through which each was first reached."""
    found_from: dict[int, int | None] = {v.target: None for v in heap.variables if v.target}
    for key, box in heap.boxes.items():
        for target in box.targets():
            found_from.setdefault(target, key)
    leading: set[int] = set()
    for key, box in heap.boxes.items():
        step = key if box.has_changed else None
        while step is not None and step not in leading:
            leading.add(step)
            step = found_from.get(step)
    return leading


def _without_loose_arrows(box: Box, drawn: dict[int, Box]) -> Box:
    def tidied(rows: Rows) -> Rows:
        return tuple(_without_loose_arrow(r, drawn) if isinstance(r, Slot) else r for r in rows)

    return replace(
        box,
        attributes=tidied(box.attributes),
        entries=None if box.entries is None else tidied(box.entries),
        shares=box.shares if box.shares in drawn else None,
    )


def _without_loose_arrow(slot: Slot, drawn: dict[int, Box]) -> Slot:
    return slot if slot.target is None or slot.target in drawn else replace(slot, target=None)
