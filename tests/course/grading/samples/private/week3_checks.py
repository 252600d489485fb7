from oop_games.course import Lesson, expect_attribute, expect_equal

lesson = Lesson("week-3", "Baskets")


@lesson.exercise("A basket")
def basket(basket_class):
    mine = basket_class()
    mine.put("fig")
    expect_attribute(mine, "items", ["fig"], 'After `put("fig")`')


@lesson.exercise("Twice as much")
def double(function):
    expect_equal(function(2), 4, "`double(2)`")
