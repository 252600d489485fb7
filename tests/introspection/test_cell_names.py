from oop_games.introspection.cell_names import names_in


def test_a_functions_own_variables_are_not_the_notebooks():
    names = names_in("import math\ndef area(r):\n    size = r * SCALE\n    return size")
    assert (names.bound, names.used) == ({"math", "area"}, {"SCALE"})


def test_a_class_and_a_comprehension_run_with_the_cell_but_a_method_does_not():
    names = names_in(
        "class Cobra(Snake):\n    limit = limit\n    def points(self): return BITE\n"
        "sizes = [SCALE for _ in floors]\nlater = lambda: dice\ntotal += 1"
    )
    assert names.evaluated >= {"Snake", "limit", "SCALE", "floors", "total"}
    assert names.used - names.evaluated == {"BITE", "dice"}


def test_changing_an_object_is_told_from_binding_a_name():
    names = names_in("game.players[0].cash = 5\nliked.append('red')\nmake().size = 1")
    assert (names.bound, names.edited, names.commanded) == (set(), {"game"}, {"liked"})


def test_a_cell_that_is_not_plain_python_gets_a_generous_guess():
    names = names_in("%time\nclass Token(Base)\n    pass")
    assert "Token" in names.bound
    assert "Base" in names.used
