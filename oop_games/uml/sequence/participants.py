"""Keeping the objects of a recording apart, and giving each a name."""

import weakref
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from types import FrameType

from oop_games.introspection.origin import is_yours
from oop_games.uml.runtime.names import Path, find_paths
from oop_games.uml.runtime.routines import Role, Routine
from oop_games.uml.runtime.values import member_name, shorten
from oop_games.uml.sequence.model import Kind, Participant


class Participants:
    """One participant for each object, class and function that has been met."""

    def __init__(self) -> None:
        self._met: dict[int, tuple[Callable[[], object], Participant]] = {}
        self._local_names: dict[Participant, str] = {}

    def of_object(self, thing: object) -> Participant:
        """The participant that stands for this object."""
        cls = type(thing)
        name = member_name(thing) if issubclass(cls, Enum) and isinstance(thing, Enum) else ""
        return self._known(thing) or self._add(
            thing, Participant(Kind.OBJECT, cls.__name__, cls, is_yours(cls), name)
        )

    def receiver(self, routine: Routine, first_argument: object) -> Participant:
        """The participant on whose lifeline a call runs."""
        if routine.role is Role.FUNCTION:
            return self._known(routine.code) or self._add(
                routine.code, Participant(Kind.FUNCTION, routine.name, yours=routine.is_yours)
            )
        thing = first_argument if routine.takes_receiver else routine.owner
        if issubclass(type(thing), type) and isinstance(thing, type):
            return self._known(thing) or self._add(
                thing, Participant(Kind.CLASS, thing.__name__, thing, is_yours(thing))
            )
        return self.of_object(thing)

    def note_local_name(self, participant: Participant, thing: object, caller: FrameType) -> None:
        """Remember what a caller calls an object, in case nothing refers to it at the end."""
        if participant.kind is Kind.OBJECT and participant not in self._local_names:
            for name, value in caller.f_locals.items():
                if value is thing and name not in ("self", "cls") and name[0].isalpha():
                    self._local_names[participant] = name
                    return

    def give_names(
        self,
        roots: Sequence[Mapping[str, object]],
        lifelines: Collection[Participant],
        plumbing: bool,
    ) -> None:
        """Name each object from the first roots that reach it, and then let the objects go."""
        # Holding the living objects stops their ids from being used again during the search.
        living = {key: (found(), who) for key, (found, who) in self._met.items()}
        unnamed = {
            key: who
            for key, (thing, who) in living.items()
            if thing is not None and who.kind is Kind.OBJECT
        }
        paths: dict[Participant, Path] = {}
        for group in roots:
            for key, path in find_paths(group, unnamed, plumbing).items():
                paths[unnamed.pop(key)] = path
        taken = {name for group in roots for name in group}
        for who, name in _shortest_names(paths, taken).items():
            who.name = shorten(name)
        self._name_the_rest([who for who in lifelines if who.kind is Kind.OBJECT])
        self._met.clear()

    def _name_the_rest(self, objects: list[Participant]) -> None:
        uses = Counter(who.name or self._local_names.get(who, "") for who in objects)
        for who in objects:
            if not who.name and uses[self._local_names.get(who, "")] == 1:
                who.name = self._local_names.get(who, "")
        of_class = Counter(who.title for who in objects)
        numbered: Counter[str] = Counter()
        for who in objects:
            if not who.name and of_class[who.title] > 1:
                numbered[who.title] += 1
                who.name = f"#{numbered[who.title]}"

    def _known(self, thing: object) -> Participant | None:
        found, participant = self._met.get(id(thing), (None, None))
        # The id may have belonged to an object that has since died.
        return participant if found is not None and found() is thing else None

    def _add(self, thing: object, participant: Participant) -> Participant:
        try:
            # Weakly, so that an object dies when it would have died unwatched.
            self._met[id(thing)] = weakref.ref(thing), participant
        except TypeError:
            self._met[id(thing)] = (lambda: thing), participant
        return participant


def _shortest_names(paths: dict[Participant, Path], variables: set[str]) -> dict[Participant, str]:
    """Cut `game.tower.floors[6]` to `floors[6]`, unless that could mean some other object."""
    endings = Counter(path[start:] for path in paths.values() for start in range(len(path)))
    names = {}
    for who, path in paths.items():
        clear = (
            path[start:]
            for start in range(len(path) - 1, 0, -1)
            if endings[path[start:]] == 1 and path[start].partition("[")[0] not in variables
        )
        names[who] = ".".join(next(clear, path))
    return names
