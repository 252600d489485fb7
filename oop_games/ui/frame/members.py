"""What the X-ray says of a class or an object that has been clicked."""

from collections.abc import Iterable
from contextlib import suppress
from html import escape

from oop_games.core import OopGamesError
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library
from oop_games.ui.picture_pane import side_html
from oop_games.ui.source_view import show_source
from oop_games.uml.classes import class_diagram
from oop_games.uml.classes.write.notation import attribute_text, method_text
from oop_games.uml.runtime import values
from oop_games.uml.runtime.names import unmangled

MAX_ENTRIES = 60


def members_html(thing: object) -> str:
    """An object's values, and then what its class and each parent define. Or a class's alone."""
    cls = thing if isinstance(thing, type) else type(thing)
    body = "" if cls is thing else _list("Its values now", _values(thing))
    for each in cls.__mro__:
        if not is_library(each):
            heading = "Defined in" if each is cls else "Inherited from"
            body += _list(f"{heading} {each.__name__}", _members(each))
    with suppress(OopGamesError):
        code = "" if is_library(cls) else show_source(cls)._repr_html_()
        body += code and f"<details><summary>Its source</summary>{code}</details>"
    return side_html(f'<b role="status">{escape(values.brief(thing, items=0))}</b>', body)


def _values(thing: object) -> list[str]:
    held = attribute_values(thing).items()
    rows = [f"{unmangled(str(name), type(thing))} = {values.brief(value)}" for name, value in held]
    return [*rows, values.brief(thing, MAX_ENTRIES)] if values.collection_type(thing) else rows


def _members(cls: type) -> Iterable[str]:
    for box in class_diagram(cls, subclasses=False).model.classes.values():
        yield from (attribute_text(box, attribute) for attribute in box.attributes)
        yield from map(method_text, box.methods)


def _list(heading: str, rows: Iterable[str]) -> str:
    items = "".join(f"<li>{escape(row)}</li>" for row in rows) or "<li>nothing</li>"
    return f'<p class="og-heading">{escape(heading)}</p><ul>{items}</ul>'
