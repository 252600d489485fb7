import pytest

from oop_games import compare_design


@pytest.fixture
def compare(tmp_path):
    """Compares the lines of a design with the text of one file."""

    def compare(design, code):
        (tmp_path / "code.py").write_text(code)
        return compare_design(f"classDiagram\n{design}", tmp_path / "code.py")

    return compare
