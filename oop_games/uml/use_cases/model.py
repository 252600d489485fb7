"""What a use-case diagram says."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, NamedTuple

from oop_games.uml.errors import DiagramError

MAX_USE_CASES = 60
MAX_LINES = 150


@dataclass
class UseCase:
    """Something that an actor wants done.

    It always does the use cases that it `includes`, and is an optional part of those it `extends`.
    """

    name: str
    _: KW_ONLY
    actors: list[str] = field(default_factory=list)
    includes: list["UseCase"] = field(default_factory=list)
    extends: list["UseCase"] = field(default_factory=list)
    story: str = ""


class Arrow(NamedTuple):
    """A dashed arrow between two use cases, by name."""

    kind: Literal["include", "extend"]
    source: str
    target: str


@dataclass(frozen=True)
class System:
    """A system's use cases, each with its actors, and the arrows between them."""

    name: str
    actors_of: dict[str, list[str]]
    arrows: list[Arrow]

    @property
    def actors(self) -> list[str]:
        """Each actor once, in order of first appearance."""
        return list(dict.fromkeys(actor for actors in self.actors_of.values() for actor in actors))

    def use_cases_of(self, actor: str) -> list[str]:
        """The use cases that an actor takes part in."""
        return [name for name, actors in self.actors_of.items() if actor in actors]


def describe_system(name: str, use_cases: Iterable[UseCase]) -> System:
    """Check the use cases, and add those that they include or extend."""
    if not isinstance(name, str) or not name.strip():
        raise DiagramError('Name the system first, as in use_case_diagram("Chess", [move]).')
    if isinstance(use_cases, str) or not isinstance(use_cases, Iterable):
        raise DiagramError("Give the use cases in a list, even if there is only one.")
    system = System(name, {}, [])
    for case in _with_related(list(use_cases)):
        # A cell that is run again makes a second use case of one name. They share an ellipse.
        actors = [*system.actors_of.get(case.name, []), *case.actors]
        system.actors_of[case.name] = list(dict.fromkeys(actors))
        system.arrows.extend(Arrow("include", case.name, other.name) for other in case.includes)
        system.arrows.extend(Arrow("extend", case.name, other.name) for other in case.extends)
    system.arrows[:] = dict.fromkeys(system.arrows)
    _check_drawable(system)
    return system


def _with_related(waiting: list[UseCase]) -> list[UseCase]:
    found: dict[int, UseCase] = {}
    for case in waiting:
        if id(case) not in found:
            _check(case)
            found[id(case)] = case
            waiting += [*case.includes, *case.extends]
    return list(found.values())


def _check(case: object) -> None:
    if not isinstance(case, UseCase):
        raise DiagramError(f'{case!r} is not a use case. Make one with UseCase("Roll the die").')
    if not _is_name(case.name):
        raise DiagramError(f"A use case needs a name in words, not {case.name!r}.")
    if not isinstance(case.actors, list | tuple) or not all(map(_is_name, case.actors)):
        raise DiagramError(f'Give the actors of "{case.name}" as a list of names: ["Player"].')
    for verb, others in (("includes", case.includes), ("extends", case.extends)):
        if not isinstance(others, list | tuple) or not all(isinstance(o, UseCase) for o in others):
            raise DiagramError(
                f'Give what "{case.name}" {verb} as a list of UseCase objects, not of names.'
            )
        if any(other.name == case.name for other in others):
            raise DiagramError(f'"{case.name}" {verb} itself, which a use case cannot do.')


def _is_name(name: object) -> bool:
    return isinstance(name, str) and bool(name.strip())


def _check_drawable(system: System) -> None:
    if not system.actors_of:
        raise DiagramError("There are no use cases to draw. The list is empty.")
    lines = len(system.arrows) + sum(map(len, system.actors_of.values()))
    if len(system.actors_of) > MAX_USE_CASES or lines > MAX_LINES:
        raise DiagramError(
            f"One diagram holds at most {MAX_USE_CASES} use cases and {MAX_LINES} lines. "
            "Draw one for each actor, or for each part of the system."
        )
