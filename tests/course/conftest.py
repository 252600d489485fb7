import gc

import pytest

from tests.course.lesson_files import Cells


@pytest.fixture
def cells():
    with Cells() as notebook:
        yield notebook


@pytest.fixture(autouse=True, scope="module")
def forget_students_classes():
    """Until it is collected, a student's floor would turn up in other tests' diagrams."""
    yield
    gc.collect()
