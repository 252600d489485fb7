"""Whether an attribute that is compared with words is an object's kind, or only its data."""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code, common_parent, family_line, is_ordinary
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.rules.kind_tests import Branch, Kind, branches_in, label_of
from oop_games.review.wording import words_in
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Library

KIND_WORDS = {"kind", "type", "sort", "category", "species", "role", "variant", "breed", "shape"}
# These tell one object from another, or are plain data, however they are compared.
DATA_WORDS = {"name", "id", "title", "value", "rank", "suit", "face", "symbol", "word", "text"}
DATA_WORDS |= {"command", "verb", "action", "direction", "colour", "color", "state", "status"}
DATA_WORDS |= {"size", "level", "priority", "difficulty", "unit", "day", "side", "gender", "sex"}


class Tag:
    """The attribute that some branches ask for, such as `floor.kind`, with the classes it is in."""

    def __init__(self, code: Code, routine: Routine, node: ast.Attribute) -> None:
        self.code = code
        self.routine = routine
        self.node = node
        self.holders = [c for c in code.holders(routine, node) if code.declarer(c, node.attr)]
        self.parent = common_parent(self.holders) if self.holders else None
        below = code.descendants(self.parent) if self.parent else []
        self.family = code.in_order({*self.holders, *below})
        getters = (code.method(cls, node.attr) for cls in self.holders)
        self.name = next((each.accessed for each in getters if each), None) or node.attr

    def kinds_in(self, branches: list[Branch]) -> list[Kind]:
        """The classes or the words that the branches choose between, if they are kinds at all."""
        ours = all(is_ordinary(cls) and cls in self.code.classes for cls in self.holders)
        if not self.holders or not ours or self._comes_as_text() or self._is_changed_later():
            return []
        words = list(dict.fromkeys(str(kind) for each in branches for kind in each.test.kinds))
        is_named_so = not KIND_WORDS.isdisjoint(words_in(self.name))
        if len(words) == 1:  # and an `else`, which takes the other words that objects are given
            words += sorted(self._made_with() - {*words}) if is_named_so else []
        classes = self._classes_called(words)
        if len(classes) > 1 and (
            is_named_so or words_in(self.name).isdisjoint({"colour", "color"})
        ):
            return [*classes]
        return [*words] if is_named_so or self._acts_as_a_kind(words, branches) else []

    def _comes_as_text(self) -> bool:
        """A typed command or a network's message has to be told apart somewhere."""
        is_untraced = not self.code.known_holders(self.node) and not self._is_never_given()
        if is_untraced and not self.code.made.isdisjoint(self.holders):
            return True
        return any(
            node.attr in ("loads", "split", "partition")
            for cls in self.holders
            for method in self.code.methods(cls)
            if method.name in CONSTRUCTORS or method.self_name is None
            for node in method.find(ast.Attribute)
        )

    def _is_never_given(self) -> bool:
        """Is the object a parameter of a method that nothing calls yet?"""
        is_parameter = code_text(self.node.value) in self.routine.parameters
        return is_parameter and bool(self.routine.owner) and not self.code.uses(self.routine.name)

    def _is_changed_later(self) -> bool:
        """An object keeps its kind. What changes, as a traffic light does, is its state."""
        code = self.code
        lines = (each for cls in self.family for each in family_line(cls))
        setting_up = {method for cls in lines for method in code.constructors(cls)}
        for routine, node in code.uses(self.name):
            if not isinstance(node.ctx, ast.Store) or routine in setting_up:
                continue
            if routine.accessed == self.name:  # a setter, which changes nothing until it is used
                users = [r for r, n in code.uses(routine.name) if _sets(r, n, routine)]
                if not setting_up.issuperset(users):
                    return True
            elif set(self.family) & set(code.holders(routine, node)):
                return True
        return False

    def _classes_called(self, words: list[str]) -> list[Definition]:
        """The classes that these words stand for, where a word belongs to just one."""
        labels = {cls: {each.lower() for each in self._labels(cls)} for cls in self.family}
        having = ([cls for cls in self.family if word.lower() in labels[cls]] for word in words)
        return list(dict.fromkeys(found[0] for found in having if len(found) == 1))

    def _labels(self, cls: Definition) -> Iterator[str]:
        """The words that this very class gives as its kind: `kind = "snake"`, in any form."""
        given = [each.value for each in self.code.program.facts[cls].assignments.get(self.name, [])]
        for method in self.code.methods(cls):
            if method.name == self.name:
                given += [each.value for each in method.find(ast.Return)]
            for call in method.calls_of("__init__"):
                given += [*call.args, *(each.value for each in call.keywords)]
        return filter(None, (label_of(self.code.body(cls), value) for value in given))

    def _made_with(self) -> set[str]:
        """The words that are passed to these classes, for the parameter named as the attribute."""
        found = set()
        for routine in (*self.code.routines, *self.code.callers):
            for call in routine.find(ast.Call):
                if isinstance(cls := routine.meaning(call.func), Definition) and cls in self.family:
                    init = self.code.method(cls, "__init__")
                    names = init.parameters[1:] if init else list(self.code.attributes(cls))
                    given = dict(zip(names, call.args, strict=False))
                    given |= {each.arg or "": each.value for each in call.keywords}
                    if label := label_of(routine, given.get(self.name.lstrip("_"))):
                        found.add(label)
        return found

    def _passed_around(self) -> set[str | None]:
        """The words that are passed to any class, or to a method such as `add("letter")`."""
        return {
            label_of(routine, value)
            for routine in (*self.code.routines, *self.code.callers)
            for call in routine.find(ast.Call)
            if not isinstance(routine.meaning(call.func), Library)
            for value in (*call.args, *(each.value for each in call.keywords))
        }

    def _acts_as_a_kind(self, words: list[str], branches: list[Branch]) -> bool:
        """Under any name: each word has code of its own, and two more signs say it is a kind."""
        if not DATA_WORDS.isdisjoint(words_in(self.name)) or all(map(_gives_a_constant, branches)):
            return False
        askers = [
            routine
            for routine in {routine for routine, _ in self.code.uses(self.node.attr)}
            if any(getattr(b.test.tag, "attr", "") == self.node.attr for b in branches_in(routine))
        ]
        are_constants = all(node.value not in words for node in self.routine.find(ast.Constant))
        given = len(self._passed_around().intersection(words))
        is_widespread = len(askers) > 1 and given > 0
        return sum([are_constants, len(words) > 2, is_widespread, given > 1]) > 1


def _sets(routine: Routine, node: ast.Attribute, setter: Routine) -> bool:
    is_property = "setter" in setter.decorators
    return isinstance(node.ctx, ast.Store) if is_property else routine.is_called(node)


def _gives_a_constant(branch: Branch) -> bool:
    """Then a table would do, and no class is needed."""
    return len(branch.body) == 1 and type(getattr(branch.body[0], "value", None)) is ast.Constant
