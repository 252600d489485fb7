"""Which class in the code each box stands for."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches

from oop_games.uml.classes.model import IS_A, ClassModel, Relation, UmlClass
from oop_games.uml.classes.view import full_name
from oop_games.uml.classes.write.notation import drawn_relations
from oop_games.uml.design.compare.difference import Difference, Finding
from oop_games.uml.design.model import Box, Design
from oop_games.uml.design.names import class_names, is_from_python

LIKENESS_OF_A_TYPO = 0.75
STEREOTYPES = {
    "interface": ("an interface", "does not list Protocol as a base"),
    "enumeration": ("an enumeration", "is not an Enum"),
    "abstract": ("abstract", "has no abstract method"),
    "dataclass": ("a dataclass", "has no @dataclass"),
}


class Pairing:
    """A design and some code, with `keys` leading from a box to its class."""

    def __init__(self, design: Design, code: ClassModel) -> None:
        self.design = design
        self.code = code
        self.keys: dict[Box, str] = {}
        # A picture draws `floors` once, to Floor. A design may also draw it to each kind of floor.
        self.required = drawn_relations(code)
        self.relations = list(dict.fromkeys([*self.required, *code.relations]))
        self._starting: dict[str, list[Relation]] = defaultdict(list)
        self._ending: dict[str, list[Relation]] = defaultdict(list)
        for relation in self.relations:
            self._ending[relation.target].append(relation)
            self._starting[relation.source].append(relation)
        self._pair_by_name()
        self._misspelt = self._pair_typos()
        self.boxes = {key: box for box, key in self.keys.items()}
        self._kinds: dict[str, list[Box]] = {}

    def relations_from(self, key: str) -> list[Relation]:
        """The arrows of the code that start at a class."""
        return self._starting[key]

    def relations_at(self, key: str) -> list[Relation]:
        """The arrows of the code that start or end at a class."""
        return self._starting[key] + self._ending[key]

    def lineage(self, key: str) -> list[str]:
        """A class of the code and then its ancestors, nearest first."""
        found = [key]
        for child in found:
            parents = (r.target for r in self.relations_from(child) if r.kind in IS_A)
            found += [parent for parent in parents if parent not in found]
        return found

    def kinds(self, key: str) -> list[Box]:
        """The boxes that an object of this class is one of: its own, then its ancestors'."""
        if key not in self._kinds:
            found = [self.boxes[each] for each in self.lineage(key) if each in self.boxes]
            # If the code lacks a drawn parent, that is one mistake, and not one for each arrow.
            for box in found:
                found += [parent for parent in self.design.parents(box) if parent not in found]
            self._kinds[key] = found
        return self._kinds[key]

    def findings(self) -> Iterator[Finding]:
        """The classes that are missing, extra, misspelt or of another kind."""
        for box in self.design.boxes:
            if box in self.keys:
                yield from self._compare(box, self.code.classes[self.keys[box]])
            elif not is_from_python(box, self.design):
                sentence = f"You drew {box.name}; the code has no class of that name."
                yield Finding(Difference("missing", "class", (box.name,), sentence), box)
        for key in self._unpaired_keys():
            sentence = f"The code has a class {key}; you did not draw it."
            yield Finding(Difference("extra", "class", (key,), sentence), in_code=key)

    def _compare(self, box: Box, cls: UmlClass) -> Iterator[Finding]:
        if box in self._misspelt:
            sentence = f"You drew {box.name}; in the code the name is {cls.key}."
            said = None, box.name, cls.key
            yield Finding(Difference("different", "name", (box.name,), sentence, *said), box)
        if box.stereotype and box.stereotype != cls.stereotype:
            drawn, lack = STEREOTYPES[box.stereotype]
            coded = f"is {STEREOTYPES[cls.stereotype][0]}" if cls.stereotype else lack
            sentence = f"You drew {box.name} as {drawn}; in the code it {coded}."
            kinds = None, box.stereotype, cls.stereotype
            yield Finding(Difference("different", "stereotype", (box.name,), sentence, *kinds), box)

    def _pair_by_name(self) -> None:
        """Try the most exact names first, so that poker.Card never takes the Card of bingo."""
        endings = defaultdict(list)
        for key, cls in self.code.classes.items():
            parts = full_name(cls).split(".")
            tails = [parts[start:] for start in range(len(parts))]
            for ending in {key, *map(".".join, tails), *map("_".join, tails)}:
                endings[ending].append(key)
        in_python = class_names(self.design)
        self._pair(lambda box: {in_python[box]} & self.code.classes.keys())
        self._pair(lambda box: endings[f"{box.namespace}.{box.name}"])
        self._pair(lambda box: endings[box.name] if "." in box.name else [])
        self._pair(lambda box: endings[box.label] or endings[box.id])
        self._pair(lambda box: endings[box.name.rpartition(".")[2]] or endings[in_python[box]])

    def _pair_typos(self) -> set[Box]:
        spelt_right = set(self.keys)
        spellings = defaultdict(list)
        for key in self._unpaired_keys():
            spellings[key.rpartition(".")[2].lower()].append(key)

        def alike(box: Box) -> list[str]:
            close = get_close_matches(box.name.lower(), spellings, 1, LIKENESS_OF_A_TYPO)
            return spellings[close[0]] if close and not is_from_python(box, self.design) else []

        self._pair(lambda box: spellings.get(box.name.lower(), []))
        self._pair(alike)
        return set(self.keys) - spelt_right

    def _pair(self, candidates: Callable[[Box], Iterable[str]]) -> None:
        """Where several classes could be meant, the one with the most in common is."""
        free = set(self._unpaired_keys())
        boxes = (box for box in self.design.boxes if box not in self.keys)
        options = [(box, key) for box in boxes for key in candidates(box) if key in free]
        for box, key in sorted(options, key=lambda option: -self._in_common(*option)):
            if box not in self.keys and key in free:
                self.keys[box] = key
                free.remove(key)

    def _in_common(self, box: Box, key: str) -> int:
        cls = self.code.classes[key]
        coded = {each.name for each in cls.attributes} | {each.name for each in cls.methods}
        coded |= {end for r in self.relations_at(key) for end in (r.source, r.target)}
        arrows = (a for a in self.design.arrows if box in (a.source, a.target))
        drawn = {end.name for a in arrows for end in (a.source, a.target) if end is not box}
        return len(coded & (drawn | {member.name for member in box.members}))

    def _unpaired_keys(self) -> list[str]:
        paired = set(self.keys.values())
        return [key for key in self.code.classes if key not in paired]
