"""A heap in words. Each box goes by the first path that reaches it, so sharing can be read."""

from oop_games.uml.objects.model import Gap, Heap, Kind, Slot
from oop_games.uml.objects.paths import first_paths


def in_words(heap: Heap) -> str:
    """One line for each box, after a line for each variable that its box's name does not tell."""
    paths = first_paths(heap)
    lines = ["Object diagram"]
    for variable in heap.variables:
        is_told = variable.target is not None and variable.label in ("", paths[variable.target])
        if variable.change or not is_told:
            lines.append(_row(variable, " = ", paths))
    lines += [_box(heap, key, paths) for key in heap.boxes]
    return "\n".join([*lines, *heap.notes])


def _box(heap: Heap, key: int, paths: dict[int, str]) -> str:
    box, path = heap.boxes[key], paths[key]
    heading = f"class {path}" if box.kind is Kind.CLASS else f"{path} : {box.title}"
    heading += " (yours)" * box.yours + " (older class)" * box.is_outdated + " (new)" * box.is_new
    rows = [_row(row, " = ", paths) for row in box.attributes]
    rows += [_row(row, ": ", paths) for row in box.entries or ()]
    if box.shares is not None:
        rows.append(f"{box.link_to(heap.boxes[box.shares])} -> {paths[box.shares]}")
    if box.entries == ():
        rows.append("nothing in it")
    return f"{heading} with {', '.join(rows)}" if rows else heading


def _row(row: Slot | Gap, joiner: str, paths: dict[int, str]) -> str:
    if isinstance(row, Gap):
        return str(row)
    if row.target is None:
        words = f"{row.label}{joiner}{row.text}" if row.label else row.text
    else:
        words = f"{row.label} -> {paths[row.target]}".strip()
    return f"{words} ({row.remark})" if row.change else words
