"""The checks of this lesson. Students get this file, so put secrets in hidden tests."""

from oop_games.course import Lesson, expect_attribute, expect_class, expect_method, expect_unshared

# Progress is kept under the first word, so leave it as it is once the lesson is released.
lesson = Lesson("template", "Baskets")


# The function's name is the exercise's name, in the notebook and in the file of solutions.
@lesson.exercise("A basket", hints=["Make the list in `__init__`.", "`self.items = []`"])
def basket(basket_class):
    expect_class(basket_class)
    expect_method(basket_class, "put", "item")
    mine, yours = basket_class(), basket_class()
    expect_attribute(mine, "items", [], "In a new basket")
    expect_unshared(mine, yours)
    mine.put("fig")
    mine.put("date")
    expect_attribute(mine, "items", ["fig", "date"], 'After `put("fig")` and `put("date")`')
