"""Fewer arrows that say the same. An attribute that holds many kinds of floor needs only one.

One attribute's arrows to three or more subclasses, or to both of two, become one arrow to their
nearest common ancestor. So do a class's dependencies on them.
"""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from oop_games.uml.classes.model import HAS_A, IS_A, Relation

MANY = 3  # arrows to subclasses, which a picture draws as one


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


def summarized(relations: list[Relation]) -> list[Relation]:
    """For a picture: one arrow for many to subclasses, and no dependency that another implies."""
    ancestors = _ancestry(relations)
    children = Counter(each.target for each in relations if each.kind in IS_A)
    fans = defaultdict(list)
    for each in relations:
        if each.kind not in IS_A and (each.role or each.kind == "dependency"):
            fans[each.source, each.role].append(each)
    merged: dict[Relation, Relation] = {}
    for fan in fans.values():
        merged |= _merged(fan, ancestors, children)
    kept = list(dict.fromkeys(merged.get(each, each) for each in relations))
    linked = {(each.source, each.target) for each in kept if each.kind not in IS_A}
    stronger = {(each.source, each.target) for each in kept if each.kind != "dependency"}

    def is_implied(use: Relation) -> bool:
        is_inherited = any((parent, use.target) in linked for parent in ancestors(use.source))
        return is_inherited or use.source == use.target or (use.source, use.target) in stronger

    return [each for each in kept if each.kind != "dependency" or not is_implied(each)]


def bundled(relations: list[Relation]) -> list[list[Relation]]:
    """The arrows that share a line, which is drawn as the first of them.

    They are those that differ only in their labels, such as `home` and `away`, and those to a part
    that is also gathered in a list.
    """
    has_a = [each for each in relations if each.kind in HAS_A]
    gathered = {(each.source, each.target) for each in has_a if each.multiplicity == "*"}
    held = {(each.source, each.target) for each in has_a if each.multiplicity != "*"}
    bundles = defaultdict(list)
    for each in relations:
        ends = each.source, each.target
        is_both = each.kind in HAS_A and ends in gathered and ends in held
        bundles[ends, "has-a" if is_both else each.kind].append(each)
    return [sorted(bundle, key=_weakness) for bundle in bundles.values()]


def _merged(
    fan: list[Relation], ancestors: Callable[[str], set[str]], children: Counter[str]
) -> dict[Relation, Relation]:
    """What replaces arrows to many subclasses, or to both: one to the nearest class above them."""
    merged: dict[Relation, Relation] = {}
    while len(fan) > 1:
        counts = Counter(key for each in fan for key in {each.target, *ancestors(each.target)})
        parent = max(counts, key=lambda key: (counts[key], len(ancestors(key)), key))
        if counts[parent] < max(2, min(MANY, children[parent])):
            break
        covered = [r for r in fan if parent == r.target or parent in ancestors(r.target)]
        arrow = replace(min(covered, key=_weakness), target=parent)
        if any(each.multiplicity == "*" for each in covered):
            arrow = replace(arrow, multiplicity="*")
        merged |= dict.fromkeys(covered, arrow)
        fan = [each for each in fan if each not in merged]
    return merged


def _weakness(relation: Relation) -> int:
    return HAS_A.index(relation.kind) if relation.kind in HAS_A else len(HAS_A)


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
