import json

import pytest

from oop_games import class_diagram, design_diagram
from oop_games.course.folder.fingerprint import fingerprint
from oop_games.course.grading.sources import read_source
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Cell, read_cells

DESIGN = "```mermaid\nclassDiagram\nclass Café\n```"
CELLS = [
    {"cell_type": "markdown", "metadata": {}, "source": DESIGN},
    {"cell_type": "code", "metadata": {}, "source": ["class Café:\r\n", "    pass"]},
]
NOTEBOOK = json.dumps({"cells": CELLS}, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_every_tool_reads_the_same_notebook(tmp_path, encoding):
    path = tmp_path / "work.ipynb"
    path.write_bytes(data := NOTEBOOK.encode(encoding))
    assert read_cells(data)[1] == Cell("class Café:\n    pass")
    assert read_source(path)["cells"][1]["source"] == "class Café:\n    pass"
    assert list(class_diagram(path).model.classes) == ["Café"]
    assert "Café" in str(design_diagram(path))
    assert fingerprint(path.name, data) == fingerprint(path.name, NOTEBOOK.encode()) is not None


def test_a_notebook_of_format_3_is_read():
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": ["x = 1"]}]}]}
    assert read_cells(json.dumps(old).encode()) == (Cell("x = 1"),)


def test_an_odd_cell_does_not_hide_the_others():
    odd = {"cells": [7, {"cell_type": "code", "source": 3, "metadata": []}, CELLS[1]]}
    assert [cell.source[:5] for cell in read_cells(json.dumps(odd).encode())] == ["", "class"]


@pytest.mark.parametrize(
    ("data", "cause"), [(b" \n", "is empty"), (b'{"cells": [', "cut short"), (b"{}", "no cells")]
)
def test_a_damaged_notebook_is_refused_with_the_cause(data, cause):
    with pytest.raises(UnreadableFile, match=cause):
        read_cells(data)
