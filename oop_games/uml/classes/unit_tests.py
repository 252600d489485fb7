"""Which classes belong to a program's tests. The `Test` of a quiz program does not.

A test is a subclass of `unittest.TestCase`, or a class that pytest would collect and the doubles
beside it. A class that the rest of the program has an arrow to is never one.
"""

import re

from oop_games.uml.classes.model import ClassModel, UmlClass

# What pytest collects, and the folders and files in which tests keep their doubles.
TEST_FILE = re.compile(r"(^|\.)(test_\w*|\w*_tests?)$", re.IGNORECASE)
TEST_PLACE = re.compile(r"(^|\.)((unit_?)?tests|conftest)(\.|$)|(^|\.)test\.", re.IGNORECASE)


def classes_of_tests(model: ClassModel) -> set[str]:
    """Test cases and the doubles beside them, but nothing that the program itself leads to."""
    boxes = model.classes
    cases = {key for key, box in boxes.items() if _is_test_case(box)}
    with_cases = {boxes[key].module for key in cases}
    # `test_paper.py` with a class `TestPaper`, and no test case, is about exams.
    about_exams = {box.module for box in boxes.values() if "Test" in box.qualname} - with_cases
    found = cases | {
        key
        for key, box in boxes.items()
        if box.module not in about_exams and _stands_with_tests(box, box.module in with_cases)
    }
    while used := {r.target for r in model.relations if r.source not in found} & found:
        found -= used
    return found


def _is_test_case(box: UmlClass) -> bool:
    if any(name.endswith("TestCase") for name in box.library_ancestors):
        return True
    methods = [method.name for method in box.methods]
    is_collected = "__init__" not in methods and any(name.startswith("test") for name in methods)
    return is_collected and box.qualname.startswith("Test") and _stands_with_tests(box, True)


def _stands_with_tests(box: UmlClass, has_cases: bool) -> bool:
    """A file that is called just `test.py` has to hold a test case to count."""
    is_just_test = box.module.rpartition(".")[2].lower() == "test"
    is_named = TEST_FILE.search(box.module) or TEST_PLACE.search(box.module)
    return bool(is_named) or (is_just_test and has_cases)
