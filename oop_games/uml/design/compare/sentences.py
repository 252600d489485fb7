"""Saying how an arrow of the design and a relation in the code differ."""

from collections.abc import Sequence

from oop_games.core.words import with_article
from oop_games.uml.classes.model import HAS_A, Attribute, Relation
from oop_games.uml.design.model import Arrow, ArrowKind
from oop_games.uml.design.names import plural, role_of, snake_case

# For each kind: how to go on from "You drew Match as", and from "in the code Match".
PHRASES: dict[ArrowKind, tuple[str, str]] = {
    "inheritance": ("a kind of {name}", "is a kind of {name}"),
    "realization": ("implementing {name}", "implements {name}"),
    "composition": ("owning {some}", "makes and owns {some}"),
    "aggregation": ("having a collection of {name} objects", "has a collection of {name} objects"),
    "association": ("having {some}", "has {some}"),
    "dependency": ("only using {name}", "only uses {name}"),
    "link": ("linked to {name}", ""),
    "dashed link": ("loosely linked to {name}", ""),
}
SYMBOLS = {
    "inheritance": "--|>",
    "realization": "..|>",
    "composition": "*--",
    "aggregation": "o--",
    "association": "-->",
}
AMOUNTS = {"1": "exactly one", "0..1": "one or none", "*": "a collection of them"}


def other_kind(arrow: Arrow, relation: Relation) -> str:
    """Kinds of one family sound alike, so those get their names and their arrows too."""
    drawn, coded = _drawn(arrow), _coded(relation)
    if arrow.kind in HAS_A and relation.kind in ("aggregation", "association"):
        coded += " made elsewhere" if arrow.kind == "composition" else ""
    if {arrow.kind, relation.kind} <= SYMBOLS.keys() and (arrow.kind in HAS_A) == (
        relation.kind in HAS_A
    ):
        drawn += f" ({arrow.kind}, {SYMBOLS[arrow.kind]})"
        coded += f" ({relation.kind}, {SYMBOLS[relation.kind]})"
    return f"You drew {drawn}; in the code {coded}."


def other_ends(arrow: Arrow, relation: Relation) -> str:
    """The arrow starts or ends at the wrong class."""
    return f"You drew {_drawn(arrow)}; in the code {_coded(relation)}."


def other_direction(arrow: Arrow, relation: Relation) -> str:
    """The arrow runs the other way."""
    return f"You drew {_drawn(arrow)}; in the code it is the other way round: {_coded(relation)}."


def other_count(arrow: Arrow, relation: Relation) -> str:
    """The arrow is right, but its count is not."""
    drawn = f'{arrow.source.name} as having "{arrow.target_count}" of {arrow.target.name}'
    coded = f'{AMOUNTS[relation.multiplicity or "1"]} ("{relation.multiplicity}")'
    return f"You drew {drawn}; in the code it has {coded}."


def likely_names(arrow: Arrow) -> set[str]:
    """What its attribute may be called. A mere resemblance, as in `brick_width`, is no evidence."""
    name = snake_case(arrow.target.name)
    return {name, plural(name), role_of(arrow, is_many=True) or name}


def missing(arrow: Arrow, untyped: Sequence[Attribute]) -> str:
    """`untyped` are the attributes that may hold anything, as in `self.dice = dice`."""
    source, target = arrow.source.name, arrow.target.name
    one = with_article(target)
    likely = [each.name for each in untyped if each.name.lstrip("_") in likely_names(arrow)]
    collections = " or ".join(each.name for each in untyped if each.type)
    if likely:
        coded = f"nothing puts {one} in {source}.{likely[0]}. Add code that does, or annotate it"
    elif collections and (arrow.multiplicity == "*" or arrow.kind == "aggregation"):
        coded = f"{source} has no attribute for that. If it is {collections}, put {one} in it"
        coded += ", or annotate it"
    elif arrow.kind in ("inheritance", "realization"):
        coded = f"{source} does not list {target} as a base"
    elif arrow.kind in ("dependency", "dashed link"):
        coded = f"no method of {source} makes {one}, or uses one that a call passes to it"
    elif arrow.kind == "link":
        coded = "neither has an attribute for the other"
    else:
        coded = f"{source} has no attribute for that"
    label = f" ({arrow.label})" if arrow.label else ""
    return f"You drew {_drawn(arrow)}{label}; in the code {coded}."


def extra(relation: Relation) -> str:
    """The design leaves an arrow out."""
    role = f" ({relation.role})" if relation.role else ""
    return f"In the code {_coded(relation)}{role}; you did not draw it."


def other_label(arrow: Arrow, attributes: str) -> str:
    """The arrow is right, but no attribute has the name that is written on it."""
    return f'You drew {_drawn(arrow)} called "{arrow.label}"; in the code the name is {attributes}.'


def several(arrow: Arrow, attributes: str) -> str:
    """One arrow stands for more than one attribute."""
    return f"You drew {_drawn(arrow)}; in the code that one arrow stands for {attributes}."


def _drawn(arrow: Arrow) -> str:
    phrase = _filled(PHRASES[arrow.kind][0], arrow.target.name, arrow.multiplicity)
    return f"{arrow.source.name} as {phrase}"


def _coded(relation: Relation) -> str:
    phrase = _filled(PHRASES[relation.kind][1], relation.target, relation.multiplicity)
    return f"{relation.source} {phrase}"


def _filled(phrase: str, name: str, multiplicity: str | None) -> str:
    some = f"many {name} objects" if multiplicity == "*" else with_article(name)
    return phrase.format(name=name, some=some)
