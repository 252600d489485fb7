"""Causes of a wrong value, looked for in the student's code so that no check has to guess."""

from oop_games.course.student_code import classes_of, functions_of, names_used, reachable_functions
from oop_games.introspection.attributes import attribute_values, class_data


def why_shared(thing: object) -> str:
    """Name an attribute that the methods assign to on the class and not on `self`, or give ""."""
    assigned = {name for each in functions_of(thing) for name in names_used(each, "STORE_ATTR")}
    for cls in classes_of(thing):
        for name in class_data(cls):
            if name in assigned and name not in attribute_values(thing):
                return (
                    f"Your code stores `{name}` on the class {cls.__name__}, which all of its "
                    f"objects share. Use `self.{name}`, so that each object has its own."
                )
    return ""


def why_not_raised(answer: object) -> str:
    """Say so if there is no `raise` anywhere in the answer, or give ""."""
    if any(names_used(function, "RAISE_VARARGS") for function in reachable_functions([answer])):
        return ""
    return "Your code has no `raise`. Printing or returning a message does not stop the caller."
