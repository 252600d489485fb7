"""Class diagrams, read from files, notebooks or live classes."""

from collections.abc import Iterable

from oop_games.uml.classes.diagram import ClassDiagram
from oop_games.uml.classes.read.live_objects import is_a
from oop_games.uml.classes.sources import flattened, name_of, read_model
from oop_games.uml.classes.unit_tests import classes_of_tests
from oop_games.uml.classes.view import Only, View, keys_named

__all__ = ["ClassDiagram", "class_diagram"]

Classes = type | str | Iterable[type | str]


def class_diagram(
    *sources: object,
    focus: Classes = (),
    depth: int = 1,
    only: Only | None = None,
    exclude: Classes = (),
    members: bool = True,
    private: bool = True,
    domain: bool = False,
    packages: bool = False,
    highlight: Classes = (),
    subclasses: bool = True,
    plumbing: bool = False,
    tests: bool = False,
    split: bool = True,
) -> ClassDiagram:
    """Draw classes, objects or modules; or files, folders and notebooks, which are never run.

    A live class brings its ancestors, its subclasses and the classes of its parts.
    Given a class diagram, this draws another view of it.

    focus:      keep only these classes, and those up to `depth` arrows away
    depth:      also how many has-a arrows are followed from a live class
    only:       "is-a" or "has-a", to keep one family of arrows
    exclude:    classes, modules or packages to leave out; `*` matches anything
    members:    False shows names only
    private:    False hides members whose names start with an underscore
    domain:     True shows a domain model: no methods and no dependencies
    packages:   True groups the classes by package
    highlight:  classes to light up
    subclasses: False draws just the live classes given, with no relatives
    plumbing:   True also shows the classes that keep a game running
    tests:      True also draws test classes, which are otherwise drawn only if you name them
    split:      False draws even a large program as one picture, not as an overview and parts
    """
    view = View(_names(focus), depth, only, _names(exclude), members, private, domain)
    given = flattened(sources)
    if len(given) == 1 and is_a(given[0], ClassDiagram):
        whole = given[0].model
    else:
        whole = read_model(given, subclasses, depth, plumbing)
    # A name that matches nothing is a slip. A live class may simply not be in this diagram.
    marked = flattened(highlight)
    lit = keys_named(whole, [name for name in marked if type(name) is str])
    lit |= keys_named(whole, _names(marked), must_exist=False)
    shown = view.of(whole)
    if only == "is-a" and not view.focus and all(is_a(each, type) for each in given):
        # A part came along by a has-a arrow, and without that arrow it would stand alone.
        wanted = keys_named(shown, _names(given), must_exist=False)
        wanted |= {end for each in shown.relations for end in (each.source, each.target)}
        shown.classes = {k: box for k, box in shown.classes.items() if k in wanted} or shown.classes
    hidden = set() if tests else classes_of_tests(whole) - lit
    if hidden:
        named = [*view.focus, *_names([each for each in given if is_a(each, type)])]
        hidden -= keys_named(whole, named, must_exist=False)
    if hidden.issuperset(shown.classes):  # then the tests are what was asked for
        hidden = set()
    return ClassDiagram(shown, highlight=lit, packages=packages, tests=hidden, split=split)


def _names(classes: object) -> tuple[str, ...]:
    return tuple(name_of(each) for each in flattened(classes) if each is not None)
