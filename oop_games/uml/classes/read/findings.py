"""What the statements of a class put in its attributes."""

import ast
from typing import NamedTuple

from oop_games.uml.classes.read.held import Holdings, either, present
from oop_games.uml.classes.read.names import Definition


class Store(NamedTuple):
    """A statement that puts something in an attribute. `depth` is 0 to assign, 1 to append."""

    name: str
    holdings: Holdings
    depth: int = 0
    value: ast.expr | None = None
    annotation: ast.expr | None = None
    is_static: bool = False


class Findings:
    """What the bodies of one class have shown so far.

    `depth` counts the calls followed to get here, and `results` remembers what each one gave.
    """

    def __init__(self, depth: int = 0, results: dict[object, Holdings] | None = None) -> None:
        self.stores: dict[str, list[Store]] = {}
        self.depth = depth
        self.results = {} if results is None else results

    def add(self, store: Store) -> None:
        """Note one more statement."""
        self.stores.setdefault(store.name, []).append(store)

    def holdings(self, name: str) -> Holdings:
        """All that the attribute is given. `self.deck.add(card)` fills a Deck, not a list."""
        stores = self.stores.get(name, [])
        objects = {len(h.path) + 1 for s in stores for h in present(s.holdings)}
        declared = {h.cls for s in stores if s.annotation for h in present(s.holdings)}
        return either(
            *(_fitting(store, declared) for store in stores if store.depth not in objects)
        )


def _fitting(store: Store, declared: set[Definition | None]) -> Holdings:
    """A `list[Item]` that is handed an `Item | Character` still holds only items."""
    if not store.depth or not declared:
        return store.holdings
    return tuple(
        held
        for held in store.holdings
        if held.is_made or held.cls is None or not declared.isdisjoint(held.cls.lineage())
    )
