"""The model as JSON, for other programs."""

import json
from dataclasses import asdict

from oop_games.uml.classes.model import ClassModel, UmlClass

# Keys may be added within a version. None is removed, renamed or given a new meaning.
VERSION = 1


def write_json(model: ClassModel) -> str:
    """Everything in the model, including attributes that a picture shows only as arrows."""
    document = {
        "version": VERSION,
        "classes": {key: _class(box) for key, box in model.classes.items()},
        "relations": [asdict(relation) for relation in model.relations],
        "problems": model.problems,
    }
    return json.dumps(document, indent=2) + "\n"


def _class(box: UmlClass) -> dict[str, object]:
    return {
        "module": box.module,
        "qualname": box.qualname,
        "stereotype": box.stereotype,
        "attributes": [attribute.name for attribute in box.attributes],
        "methods": [method.name for method in box.methods],
        "attribute_details": {
            each.name: {"type": each.type, "static": each.is_static, "abstract": each.is_abstract}
            for each in box.attributes
        },
        "method_details": {
            each.name: {
                "parameters": [asdict(parameter) for parameter in each.parameters],
                "returns": each.returns,
                "static": each.is_static,
                "abstract": each.is_abstract,
            }
            for each in box.methods
        },
    }
