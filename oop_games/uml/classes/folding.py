"""An attribute that holds floors of many kinds needs only one arrow: the one to Floor."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from oop_games.uml.classes.model import IS_A, Relation


def folded(relations: list[Relation], may_fold: Callable[[str], bool]) -> list[Relation]:
    """Fold arrows into the same attribute's arrow to an ancestor, which then owns what they did."""
    ancestors = _ancestry(relations)
    by_role: dict[tuple[str, str | None], list[Relation]] = {}
    for relation in relations:
        if relation.role:
            by_role.setdefault((relation.source, relation.role), []).append(relation)

    def covers(upper: Relation, lower: Relation) -> bool:
        return may_fold(lower.target) and upper.target in ancestors(lower.target)

    kept = []
    for relation in relations:
        others = by_role.get((relation.source, relation.role), [])
        if not any(covers(other, relation) for other in others):
            is_owned = any(r.kind == "composition" and covers(relation, r) for r in others)
            kept.append(replace(relation, kind="composition") if is_owned else relation)
    return kept


def _ancestry(relations: list[Relation]) -> Callable[[str], set[str]]:
    """A function that gives the keys of the classes above a class."""
    parents: dict[str, list[str]] = {}
    for relation in relations:
        if relation.kind in IS_A:
            parents.setdefault(relation.source, []).append(relation.target)

    @cache
    def ancestors(key: str) -> set[str]:
        found: set[str] = set()
        waiting = [key]
        for each in waiting:
            waiting += [parent for parent in parents.get(each, []) if parent not in found]
            found.update(parents.get(each, []))
        return found - {key}

    return ancestors
