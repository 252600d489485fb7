"""What unannotated code is found to hold. Each program has the classes A, B and C, and an Owner."""

import ast
import gc
import importlib
import json
import linecache
import os
import subprocess
import sys
import sysconfig
import textwrap
import types

import pytest

from oop_games import class_diagram
from oop_games.uml.classes.model import HAS_A
from oop_games.uml.classes.read.flow.program import Program
from oop_games.uml.classes.read.names import Library
from oop_games.uml.classes.read.project import Project

START = """
import random
from collections import defaultdict, deque
from dataclasses import dataclass
class A: ...
class B: ...
class C: ...
class Owner:
    def __init__(self, part):
        self.part = part
"""


@pytest.fixture
def parts(draw):
    def parts(source):
        diagram = draw(START + textwrap.dedent(source))
        assert diagram.problems == []
        relations = (r for r in diagram.model.relations if r.kind in HAS_A)
        return {f"{r.source}.{r.role} {r.kind} {r.multiplicity} {r.target}" for r in relations}

    return parts


@pytest.mark.parametrize(
    "source",
    [
        "Owner(part=A())",
        "Owner(*[A()])",
        "Owner(**{'part': A(), 'other': B()})",
        "def f(x): g(x)\ndef g(y): Owner(y)\nf(A())",
        "def f(x=A()): Owner(x)",
        "def f(*args, **named): g(*args, **named)\ndef g(x, y): Owner(y)\nf(B(), A())",
        "def f(**named): g(**named)\ndef g(x, y): Owner(y)\nf(x=B(), y=A())",
        "class Child(Owner):\n def __init__(self, x, y): super().__init__(y)\nChild(B(), A())",
        "class Child(Owner):\n def __init__(self, x): Owner.__init__(self, x)\nChild(A())",
        "class Child(Owner):\n def __init__(self): super().__init__(A())",
        "class Child(Owner): ...\nChild(1).part = A()",
        "def f(): return B(), A()\nb, a = f()\nOwner(a)",
        "def f():\n yield A()\nfor a in f(): Owner(a)",
        "x = B()\nx = A()\nOwner(x)",
        "def f():\n global x\n x = A()\ndef g(): Owner(x)",
        "def f(): pile.append(A())\npile = []\nOwner(pile.pop())",
        "def fill(pile): pile.append(A())\nmine = []\nfill(mine)\nOwner(mine[0])",
        "grid = [[0] * 3 for _ in range(3)]\ngrid[1][2] = A()\nOwner(grid[i][j])",
        "piles = defaultdict(list)\npiles[1].append(A())\nOwner(piles[2][0])",
        "Owner({'a': A(), 'b': B()}['a'])",
        "for key, value in {B(): A()}.items(): Owner(value)",
        "for key in dict(zip([A()], [B()])): Owner(key)",
        "for n, (b, a) in enumerate(zip([B()], [A()])): Owner(a)",
        "Owner(random.choice(sorted(deque([A()]))[1:]))",
        "Owner(max([A()], key=lambda each: B()))",
        "kinds = {'a': A}\nOwner(kinds[input()]())",
        "def make(kind): return kind()\nOwner(make(A))",
        "(lambda x: Owner(x))(A())",
        "def pick(xs): return xs[0]\npick([B()])\nOwner(pick([A()]))",
        "for x in [A(), B()]:\n if isinstance(x, A): Owner(x)",
        "for x in [A(), B(), C()]:\n if isinstance(x, (B, C)): continue\n Owner(x)",
        "for x in [A(), B()]:\n if type(x) == A: Owner(x)",
        "xs = [A(), B()]\nif isinstance(xs[i], A): Owner(xs[i])",
        "for x in [A(), B()]:\n match x:\n  case A() as a: Owner(a)",
        "x = None\nwhile True:\n if x: Owner(x)\n x = A()",
        "def ask():\n while True:\n  if input(): return A()\nOwner(ask())",
        "def each():\n for n in range(3): yield A()\nOwner(next(each()))",
        "class Box:\n def __enter__(self): return A()\nwith Box() as a: Owner(a)",
        "x = B()\ntry: x = A()\nexcept OSError: raise\nOwner(x)",
    ],
)
def test_one_object_is_followed_to_its_owner_and_no_other_is(parts, source):
    assert parts(source) == {"Owner.part association 1 A"}


@pytest.mark.parametrize(
    "source",
    [
        "Owner([A()])",
        "Owner({'row': [[A()]]})",
        "Owner([0])\n" * 100 + "Owner([A()])",
        "Owner([]).part.append(A())",
        "xs = []\nOwner(xs)\nxs += [A()]",
        "Owner(unknown).part.append(A())",
        "Owner(()).part += (A(),)",
        "Owner([x for x in (A(), B()) if isinstance(x, A)])",
        "xs = [A()]\nOwner(xs)\nys = xs.copy()\nys.append(B())",
    ],
    ids=lambda source: source[-40:],
)
def test_a_collection_from_elsewhere_is_an_aggregation(parts, source):
    assert parts(source) == {"Owner.part aggregation * A"}


@pytest.mark.parametrize("source", ["", "Owner(A)", "Owner(str(A()))", "a = 1\nOwner(a)"])
def test_a_name_or_a_class_itself_is_no_part(parts, source):
    assert parts(source) == set()


@pytest.mark.parametrize(
    ("test", "count"),
    [("b.a:", "1"), ("b.a is not None:", "1"), ("b.a is None:", "0..1"), ("b.a: b = B();", "0..1")],
)
def test_a_test_of_an_attribute_rules_out_none_until_its_holder_changes(parts, test, count):
    found = parts(f"b = B()\nb.a = None\nb.a = A()\nif {test} Owner(b.a)")
    assert found == {"B.a association 0..1 A", f"Owner.part association {count} A"}


def test_a_search_may_find_nothing(parts):
    source = "def find(xs):\n for x in xs:\n  if x.fits: return x\nOwner(find([A()]))"
    assert parts(source) == {"Owner.part association 0..1 A"}


def test_a_part_that_a_parent_starts_as_none_is_optional_unless_the_child_starts_with_one(parts):
    assert parts("""
        class Van(Owner):
            def hook(self, trailer): self.part = trailer
        Van(None).hook(A())
        class Bus(Owner):
            def __init__(self): self.part = B()
    """) == {"Van.part association 0..1 A", "Bus.part composition 1 B"}


def test_a_part_that_is_made_and_one_that_replaces_it_are_both_optional(parts):
    assert parts("""
        class Lamp:
            def __init__(self): self.state = A()
        Lamp().state = B()
    """) == {"Lamp.state composition 0..1 A", "Lamp.state association 0..1 B"}


def test_self_is_passed_like_any_other_object(parts):
    assert parts("class Team:\n def __init__(self): self.owner = Owner(self)") == {
        "Team.owner composition 1 Owner",
        "Owner.part association 1 Team",
    }


def test_setters_adders_and_factories_bring_parts(parts):
    assert parts("""
        class Car:
            def __init__(self, driver=None):
                self.driver, self._radio, self.bags = driver, None, []
                self.load(C())
            @classmethod
            def driven_by(cls, driver): return cls(driver)
            @property
            def radio(self): return self._radio
            @radio.setter
            def radio(self, new): self._radio = new
            def load(self, *bags): self.bags.extend(bags)
        car = Car.driven_by(A())
        car.radio = B()
    """) == {
        "Car.driver association 0..1 A",
        "Car._radio association 0..1 B",
        "Car.bags composition * C",
    }


def test_a_dataclass_is_given_its_fields_in_order_and_its_parents_first(parts):
    assert parts("""
        @dataclass
        class Top:
            first: object
        @dataclass
        class Pair(Top):
            second: list
        Pair(A(), second=[B()])
    """) == {"Top.first association 1 A", "Pair.second aggregation * B"}


def test_each_subclass_that_arrives_is_listed_unless_an_annotation_names_the_parent(parts):
    assert parts("""
        class Apple(A): ...
        class Pear(A): ...
        class Bowl:
            def __init__(self, fruit: list[A]): self.fruit = fruit
        Owner([Apple(), Pear()])
        Bowl([Apple()]).fruit.append(Pear())
    """) == {
        "Owner.part aggregation * Apple",
        "Owner.part aggregation * Pear",
        "Bowl.fruit aggregation * A",
    }


def test_a_sprite_joins_the_groups_that_it_is_given(parts):
    assert parts("""
        import pygame
        class Rock(pygame.sprite.Sprite):
            def __init__(self, groups): super().__init__(groups)
        group = pygame.sprite.Group()
        Rock([group])
        Owner(group)
    """) == {"Owner.part aggregation * Rock"}


def test_a_method_depends_on_what_it_uses_but_not_on_what_it_hands_on(draw, arrows):
    source = "class Vet:\n def see(self, pet, bill): pet.sit(bill)\nVet().see(A(), B())"
    assert arrows(draw(START + source)) == {"Vet dependency A"}


def test_long_chains_and_circles_come_to_an_end(parts):
    chain = "".join(f"def f{n}(x): return f{n + 1}(x)\n" for n in range(1500))
    assert parts(chain + "def f1500(x): return f0(x)\nx = [A()]\nx.append(x)\nOwner(x)") == {
        "Owner.part aggregation * A"
    }


def test_the_order_of_the_arrows_does_not_depend_on_the_run():
    command = [sys.executable, "-m", "oop_games", "uml", "--format", "json"]
    command.append(f"{sysconfig.get_path('stdlib')}/logging")
    one, other = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert one == other and json.loads(one)["relations"]


def test_the_receivers_of_a_call_are_the_classes_that_can_reach_it(tmp_path):
    (tmp_path / "zoo.py").write_text(
        "class Pet:\n def greet(self): self.own()\n"
        "class Cat(Pet): ...\nclass Dog(Pet): ...\nclass Fish(Pet): ...\n"
        "def walk(pets, any_pet: Pet, text):\n"
        " for pet in pets: pet.passed()\n"
        " any_pet.annotated()\n text.unknown()\n"
        "walk([Cat(), Dog()], Cat(), 'hi')"
    )
    project, program = Project([tmp_path], Library), Program()
    (module,) = project.files
    for cls in project.definitions:
        program.add_class(cls)
    program.add_script(module.body, module.scope)
    program.solve()
    calls = [n for n in ast.walk(ast.Module(module.body, [])) if isinstance(n, ast.Call)]
    assert {
        call.func.attr: sorted(cls.node.name for cls in program.holder_classes(call.func))
        for call in calls
        if isinstance(call.func, ast.Attribute)
    } == {
        "passed": ["Cat", "Dog"],
        "own": ["Cat", "Dog", "Fish", "Pet"],
        "annotated": ["Cat", "Dog", "Fish", "Pet"],
        "unknown": [],
    }


@pytest.mark.parametrize(
    "cells",
    [
        ["part = A()", "owner = Owner(part)"],
        ["owner = Owner(B())", "owner = Owner(A())"],
        ["owner = Owner(A())", "owner = Owner(B())", "owner = Owner(A())"],
        ["def main(): Owner(B())", "def main(): Owner(A())"],
        ["thing = Owner(A())", "thing = C()"],
        ["part = A()\nowner = Owner(part)", "part = A()"],
    ],
)
def test_the_cells_that_were_run_count_for_live_classes_as_corrected(monkeypatch, arrows, cells):
    main = types.ModuleType("__main__")
    main._ih = cells
    monkeypatch.setitem(sys.modules, "__main__", main)
    for text in [START, *cells]:
        name = f"<cell {hash(text)}>"  # as in a kernel, the same text gets the same name
        monkeypatch.setitem(linecache.cache, name, (len(text), None, text.splitlines(True), name))
        exec(compile(text, name, "exec"), vars(main))
    assert arrows(class_diagram(main.Owner)) == {"Owner association 1 A"}


def test_the_file_of_a_live_class_counts_too(tmp_path, monkeypatch, arrows):
    (tmp_path / "live_owner.py").write_text(START + "def main(): Owner([B()])")
    monkeypatch.syspath_prepend(tmp_path)
    module = importlib.import_module("live_owner")
    assert arrows(class_diagram(module.Owner)) == {"Owner aggregation * B"}


@pytest.mark.parametrize(
    ("script", "library", "module"),
    [
        ("main.py", "parts.py", "parts"),
        ("app/main.py", "app/parts.py", "parts"),
        ("app/screens/menu.py", "app/model/parts.py", "model.parts"),
    ],
)
def test_a_stray_init_file_cuts_no_link(tmp_path, arrows, script, library, module):
    files = {script: f"from {module} import Part\nclass Big(Part): ...", library: "class Part: ..."}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    for folder in [tmp_path, *filter(os.path.isdir, tmp_path.rglob("*"))]:
        (folder / "__init__.py").touch()
    assert arrows(class_diagram(tmp_path)) == {"Big inheritance Part"}


def test_a_program_with_too_much_to_follow_is_drawn_and_says_so(draw, arrows, monkeypatch):
    monkeypatch.setattr("oop_games.uml.classes.read.flow.program.STEPS", 0)
    monkeypatch.setattr("oop_games.uml.classes.read.flow.program.STEPS_PER_FUNCTION", 0)
    diagram = draw(START + "class Box:\n def g(self): Owner(self.a)\n def f(self): self.a = A()")
    assert "Box composition 1 A" in arrows(diagram)
    assert diagram.problems == ["Too many values to follow: some has-a arrows may be missing"]


@pytest.mark.parametrize("test", ["kind in (A, B)", "kind is A or kind == B", "kind != C"])
def test_a_test_on_a_class_that_is_held_as_a_value_rules_the_others_out(parts, test):
    source = f"""
        class Rest:
            def __init__(self, parts): self.parts = parts
        for kind in [A, B, C]:
            if {test}:
                Owner([kind()])
            else:
                Rest([kind()])
    """
    owners = {"Owner.part aggregation * A", "Owner.part aggregation * B"}
    assert parts(source) == {*owners, "Rest.parts aggregation * C"}


def test_an_assignment_is_meant_for_the_holders_that_have_the_attribute(parts):
    source = """
        for thing in [A(), Owner(None)]:
            if thing.takes_a_part():
                thing.part = C()
    """
    assert parts(source) == {"Owner.part association 0..1 C"}


def test_an_attribute_that_no_holder_has_is_given_to_each(parts):
    found = parts("for thing in [A(), B()]: thing.tag = C()")
    assert found == {"A.tag association 1 C", "B.tag association 1 C"}


@pytest.mark.parametrize(("second", "is_ours"), [("bat", True), ("display", False)])
def test_a_package_whose_folder_was_renamed_keeps_its_links(tmp_path, arrows, second, is_ours):
    big = f"from pong.ball import Ball\nimport pong.{second}\nclass Big(Ball): ..."
    files = {"__init__": "", "ball": "class Ball: ...", "bat": "", "big": big}
    for name, text in files.items():
        (tmp_path / f"{name}.py").write_text(text)
    assert arrows(class_diagram(tmp_path)) == ({"Big inheritance Ball"} if is_ours else set())


def test_a_renamed_package_keeps_the_links_between_its_folders(tmp_path, arrows):
    big = "from pong.parts.ball import Ball\nimport pong.parts.bat\nclass Big(Ball): ..."
    files = {"__init__": "", "parts/ball": "class Ball: ...", "parts/bat": "", "extras/big": big}
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / f"{name}.py").write_text(text)
    assert arrows(class_diagram(tmp_path)) == {"Big inheritance Ball"}


def test_a_class_shows_the_parts_of_a_parent_that_is_not_drawn(arrows):
    from oop_games.monopoly import Bank, Board, Monopoly

    diagram = class_diagram(Monopoly, Bank, Board, subclasses=False, only="has-a")
    assert arrows(diagram) == {"Monopoly composition 1 Bank", "Monopoly composition 1 Board"}


def test_a_large_reading_is_freed_without_a_full_collection():
    gc.collect()
    class_diagram(os.path.dirname(importlib.import_module("logging").__file__))  # noqa: PTH120
    gc.collect(0)
    assert not any(type(each) is Program for each in gc.get_objects())
