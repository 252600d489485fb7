"""What a student is told under an ordinary cell."""

import runpy

import pytest

from oop_games.course.coach import Coach
from oop_games.course.diagnosis.errors import advice_for

DOG = """
class Dog:
    def __init__(self, name):
        self.name = name

    def bark(self):
        return "woof"
"""


@pytest.fixture
def run(cells):
    coach = Coach(vars(cells))

    def run_cell(code):
        try:
            cells.run(code)
        except Exception as error:
            return str(coach.note_on(code, error) or "")
        return str(coach.note_on(code, None) or "")

    return run_cell


def test_an_object_of_an_older_class_is_mentioned_when_used_and_only_once(run):
    assert run(DOG + "rex = Dog('Rex')") == ""
    assert run(DOG) == ""
    assert "`rex` was made from an older version of Dog" in run("rex.bark()")
    assert run("rex.bark()") == ""


def test_it_is_mentioned_again_whenever_the_cell_fails(run):
    run(DOG + "rex = Dog('Rex')")
    run(DOG + "    def sit(self): pass")
    assert all("older version of Dog" in run("rex.sit()") for _ in range(2))


def test_making_the_object_again_is_met_with_silence(run):
    run(DOG + "rex = Dog('Rex')")
    assert run(DOG + "rex = Dog('Rex')\nrex.bark()") == ""


def test_an_old_floor_is_found_inside_a_game(run):
    floor = "from oop_games.snakes import *\nclass Pit(Floor): pass\n"
    run(floor + "game = SnakesAndLadders('A', floors=[Pit(3)])")
    run(floor)
    assert "`game` holds an object that was made from an older version of Pit" in run("game")


def test_a_subclass_of_an_older_parent_is_mentioned(run):
    run(DOG + "class Puppy(Dog): pass")
    run(DOG)
    assert "Puppy inherits from an older version of Dog" in run("Puppy('Bit')")


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        (DOG.replace("__init__", "_init_") + "Dog('Rex')", "two underscores on each side"),
        (DOG.replace("__init__", "__init") + "Dog('Rex')", "two underscores on each side"),
        (DOG.replace("__init__", "Dog") + "Dog('Rex')", "Spell it `__init__`"),
        (DOG + "def walk(dog): bark()\nwalk(Dog('Rex'))", "`dog.bark`"),
        (DOG + "    def eat(self, food): self.food\nDog('Rex').eat(1)", "`food` is a parameter"),
        (DOG + "    def eat(self): self.food\nDog('Rex').eat()", "Nothing has set `self.food`"),
        (DOG + "class Pup(Dog):\n def bark(self): Dog.bark()\nPup('B').bark()", "super().bark("),
        ("class Dog(name): pass", "Values do not go in the `class` line"),
        (DOG + "class Puppy(dog): pass", "Did you mean `Dog`?"),
        (DOG.replace('"woof"', "true") + "Dog('Rex').bark()", "Did you mean `True`?"),
        (DOG.replace('"woof"', "woof") + "Dog('Rex').bark()", "put it in quotes"),
        (DOG.replace("self.name", "rex.name") + "Dog('Rex')", "`self` in place of `rex`"),
        (DOG.replace("self.name", "self._name") + "Dog('Rex').name", "which is private"),
        (DOG + "Dog('Rex')().bark()", "is an object already"),
        ("class A: pass\nclass B(A):\n def __init__(self): super().__init__(1)\nB()", "A takes no"),
        (DOG + "Dog(nmae='Rex')", "takes `name`. Check the spelling"),
        (DOG.replace("self, name", "self, *, name") + "Dog('Rex')", "have to be given by name"),
        ("[1] + 2", "in square brackets"),
        ("'Found: ' + ['map']", "makes one text from a list"),
        ("def count(): total += 1\ncount()", "Give it a first value inside `count`"),
        ("for i in 3: pass", "`range(n)`"),
        (
            DOG + "class Pet:\n def bark(self): self.bark()\np = Pet()\np.dog = Dog('B')\np.bark()",
            "`self.dog.bark()`",
        ),
        ("class Dog: pass\nDog('Rex')", "has no `__init__` method"),
        (DOG.replace("bark(self)", "bark()") + "Dog('Rex').bark()", "`def bark(self):`"),
        (DOG.replace("bark(self)", "bark(n)") + "Dog('Rex').bark(2)", "`def bark(self, n):`"),
        (DOG + "Dog.bark()", "was called on the class Dog"),
        (DOG + "rex = Dog\nrex.name", "Dog is the class"),
        (DOG + "Dog('Rex').name()", "is a value, not a method"),
        (DOG + "Dog('Rex').bark + '!'", "without being called"),
        (DOG + "Dog('Rex').barks()", "There is one called `bark`"),
        (DOG + "Dog()", "`Dog` takes `name`"),
        (DOG.replace("return ", "") + "Dog('Rex').bark().upper()", "ended without a `return`"),
        (DOG.replace('"woof"', "name") + "Dog('Rex').bark()", "write `self.name`"),
        ("class Dog:\n    self.name = 'Rex'", "`self` exists only inside a method"),
        ("class Dog:\n    def __init__(s): super().__init__(1)\nDog()", "has no parent"),
        (
            DOG + "class Puppy(Dog):\n    def __init__(self): self.age = 0\nPuppy().name",
            "Call `super().__init__(...)` first",
        ),
        ("lesson.check('token', Token)", "Nothing is called `lesson` yet"),
    ],
)
def test_a_classic_error_is_put_in_a_beginners_words(run, code, advice):
    assert advice in run(code)


@pytest.mark.parametrize("code", ["1 / 0", "1 + 'a'", "{}.size", "int('x')", "len(1, 2)", "a b"])
def test_an_error_that_is_not_about_classes_gets_no_guess(run, code):
    assert run(code) == ""


@pytest.mark.parametrize(
    ("code", "advice", "beside_the_point"),
    [
        ("rex.bark(rex)", "Leave out `rex`", "takes"),
        ("rex.bark(1)", "`rex.bark` takes nothing", "never pass"),
        ("Dog()", "`Dog` takes `name`", "`self`"),
        ("class Pup: pass\nPup('Bit')", "`class Pup(Dog):`", "Is it in"),
        ("class Pup: pass\nPup().bark()", "no parent to inherit one from", "`__init__`"),
        ("class Pup(Dog): pass\nPup()", "`Pup` takes `name`", "Dog"),
        ("class Pup(rex): pass", "the parent class itself", "takes `name`"),
        ("Dog = rex\nDog('Bit')", "has replaced the class", "already"),
        ("sum = 3\nsum([1])", "has replaced the function", "Attributes"),
        ("rex.bark = 3\nrex.bark()", "hides the method", "take no brackets"),
        ("names = ['a'].sort()\nnames[0]", "`sort` makes its change in place", "`return`"),
        ("rex.owner = None\nrex.owner.name", "`rex.owner` is `None`", "`return`"),
        ("[rex].add(rex)", "Use `append`", "Loop over"),
        ("rex.Bark()", "one called `bark`", "no method"),
        ("dog.bark()", "`Dog` is the class", "Did you mean"),
        ("random.choice([1])", "`import random`", "spelling"),
        ("n = 0\ndef f(): n += 1\nf()", "not the global one", "first value"),
        ("class A:\n def __init__(this): self.x = 1\nA()", "Rename that", "first parameter"),
        ("class A:\n def __init__(self, x): self.x = y\nA(1)", "called `y`", "default"),
        ("class A:\n def __init__(self):\n  self.x == 1\nA()", "only compares", "Nothing has set"),
        ("class A:\n def go(self): self.n = 1\nA().n", "is set in `go`", "spelt"),
        ("class A:\n def __eq__(self): pass\nA() == 1", "takes only `self`", "brackets"),
        ("class A:\n x: int\nA(1)", "`@dataclass`", "parent"),
        ("def Cat(): pass\nCat().name", "starts with `class`", "`return`"),
    ],
)
def test_a_note_names_the_cause_and_no_other(run, code, advice, beside_the_point):
    note = run(f"{DOG}rex = Dog('Rex')\n{code}")
    assert advice in note
    assert beside_the_point not in note


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("rex = new Dog('Rex')", "Python has no `new`"),
        ("class Pup extends Dog:\n    pass", "`class Pup(Dog):`"),
        ("public class Dog {\n}", "no word `public`"),
        ("class Dog {\n}", "not with braces"),
        ("if a || b: pass", "the word `or`"),
        ("items = new list()", "`list(...)`"),
        ("x = a > b ? a : b", "`a if condition else b`"),
        ("List<String> names = []", "Write just `names`"),
        ("if a && b: pass", "the word `and`"),
        ("self.count++", "`self.count += 1`"),
        ("if a: pass\nelse if b: pass", "`elif`"),
        ("int count = 3", "needs no `int`"),
        ("throw new ValueError()", "says `raise`"),
        ("if count = 3: pass", "write `==`"),
        ("class Dog\n    pass", "end with a colon"),
        ("class Dog:\ndef bark(self): pass", "has to be indented"),
        ("class Dog:\n    bark(self):\n        pass", "starts with the word `def`"),
        ("print('a || new Dog'", "no bracket to close it"),
    ],
)
def test_a_syntax_error_gets_a_note(run, code, advice):
    assert advice in run(code)


@pytest.mark.parametrize("code", ["print(zebra)", "def f():\n    return zebra\nf()"])
def test_a_note_on_a_file_speaks_of_no_notebook(code, tmp_path):
    (tmp_path / "main.py").write_text(code)
    with pytest.raises(NameError) as caught:
        runpy.run_path(str(tmp_path / "main.py"))
    advice = advice_for(caught.value)
    assert "zebra" in advice
    assert "notebook" not in advice
    assert "cell" not in advice
