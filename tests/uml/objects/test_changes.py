from oop_games import object_diagram
from oop_games.snakes import Dice, FixedDice, Player, SnakesAndLadders


def changes(action, **things):
    before = object_diagram(**things)
    action()
    return object_diagram(**things).changes_since(before)


def test_a_changed_value_is_shown_with_its_old_one_in_words_and_in_the_picture():
    game = SnakesAndLadders("Ann", dice=FixedDice([1]))
    diagram = changes(game.take_turn, game=game)
    assert "name = 'Ann', position = 0 (was None), points = 1 (was 0)" in str(diagram)
    assert ">was None<" in diagram.to_svg()


def test_a_reference_to_an_equal_but_new_object_has_moved():
    ann = Player("Ann")
    ann.die = Dice()
    diagram = changes(lambda: setattr(ann, "die", Dice()), ann=ann)
    assert "die -> ann.die (moved, was another Dice)" in str(diagram)
    assert "ann.die : Dice (new)" in str(diagram)
    assert "«new»" in diagram.to_svg()


def test_a_variable_that_is_rebound_has_moved_and_its_objects_are_not_new():
    red, blue = Dice(), Dice()
    before = object_diagram(red=red, blue=blue, mine=red)
    after = object_diagram(red=red, blue=blue, mine=blue, yours=red).changes_since(before)
    assert str(after).splitlines()[1:] == [
        "mine -> blue (moved, was red)",
        "yours -> red (new)",
        "red : Dice with faces = 6",
        "blue : Dice with faces = 6",
    ]


def test_entries_that_are_added_and_removed_are_marked():
    bag = {"rope": 1, "key": 2}
    diagram = changes(lambda: bag.update(lamp=bag.pop("rope")), bag=bag)
    assert str(diagram).endswith("'key': 2, 'lamp': 1 (new), 'rope': 1 (removed)")


def test_a_change_in_a_part_that_would_be_left_out_is_brought_into_view():
    rows = [[0] * 50 for _ in range(50)]
    diagram = changes(lambda: rows[30].__setitem__(40, 7), rows=rows)
    assert "30 -> rows[30]" in str(diagram)
    assert "40: 7 (was 0)" in str(diagram)


def test_a_change_is_seen_though_the_values_are_equal_or_look_the_same():
    values = [1, "x" * 99]
    diagram = changes(lambda: values.__init__([True, "x" * 98 + "y"]), values=values)
    assert str(diagram).count("(was ") == 2


def test_a_list_too_long_to_compare_whole_shows_that_it_has_grown():
    log = [0] * 600
    assert "length = 601 (was 600)" in str(changes(lambda: log.append(1), log=log))
    assert "too long to compare" in str(changes(lambda: log.__setitem__(550, 1), log=log))


def test_an_object_that_was_only_too_deep_before_is_not_new():
    game = SnakesAndLadders("Ann")
    before = object_diagram(game=game, depth=0)
    assert "(new)" not in str(object_diagram(game=game, depth=1).changes_since(before))


def test_a_marked_diagram_can_be_the_earlier_one_next_time():
    bag = {"rope": 1}
    marked = changes(bag.clear, bag=bag)
    assert str(object_diagram(bag=bag).changes_since(marked)).endswith("Nothing has changed.")
