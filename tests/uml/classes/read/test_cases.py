"""Each folder in tests/uml/cases has source, and the model-labelled diagram that it should give."""

import importlib
import json
import sys
import sysconfig
from pathlib import Path

import pytest

from oop_games import class_diagram

CASES = Path(__file__).parents[2] / "cases"
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def essentials(document):
    classes = {
        key: (box["stereotype"], sorted(box["attributes"]), sorted(box["methods"]))
        for key, box in document["classes"].items()
    }
    fields = ("kind", "source", "target", "multiplicity")
    return classes, sorted(str([each[name] for name in fields]) for each in document["relations"])


def expected(case):
    return essentials(json.loads((CASES / case / "expected.json").read_text(encoding="utf-8")))


@pytest.mark.parametrize("case", sorted(path.parent.name for path in CASES.glob("*/expected.json")))
def test_source_gives_the_expected_diagram(case):
    diagram = class_diagram(CASES / case / "src")
    assert essentials(json.loads(diagram.to_json())) == expected(case)


@pytest.mark.parametrize(
    "case",
    [
        "abstract",
        "abstract_mixins",
        "abstract_properties",
        "aliased_standard",
        "beginner",
        "collections",
        "composite",
        "dataclass",
        "defaults",
        "dependencies",
        "duplicates",
        "encoding",
        "enum_namedtuple",
        "filling",
        "forward_ref",
        "generic_base",
        "generic_family",
        "has_a_kinds",
        "local_variables",
        "members",
        "mixins",
        "nested",
        "not_filling",
        "optional_parts",
        "optional_union",
        "passed_in",
        "property_arrows",
        "protocol",
        "qualifiers",
        "slots_and_properties",
        "type_alias",
    ],
)
def test_a_live_module_gives_the_same_diagram_as_its_source(case, monkeypatch):
    (path,) = (CASES / case / "src").glob("*.py")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, path.stem, module)
    spec.loader.exec_module(module)
    assert essentials(json.loads(class_diagram(module).to_json())) == expected(case)


def live_class(box):
    """None for a class that this platform, or this run, does not make."""
    if "__main__" in box.module:
        return None
    try:
        found = importlib.import_module(box.module)
    except ImportError:
        return None
    for name in box.qualname.split("."):
        found = vars(found).get(name) if found else None
    is_the_one = isinstance(found, type) and found.__module__ == box.module
    return found if is_the_one and found.__qualname__ == box.qualname else None


@pytest.mark.parametrize("package", ["email", "asyncio", "logging", "unittest", "xml", "http"])
def test_inheritance_agrees_with_the_interpreter(package):
    model = class_diagram(STANDARD_LIBRARY / package, exclude="unittest.test").model
    keys = {cls: key for key, box in model.classes.items() if (cls := live_class(box))}
    real = {(keys[cls], keys[base]) for cls in keys for base in cls.__bases__ if base in keys}
    read = {
        (relation.source, relation.target)
        for relation in model.relations
        if relation.kind in ("inheritance", "realization")
        if {relation.source, relation.target} <= set(keys.values())
    }
    assert len(real) > 10
    assert read == real
