"""The use-case diagram: as a picture, in words, in PlantUML and in JSON."""

import json
from collections.abc import Iterable

from oop_games.uml.diagram import Diagram
from oop_games.uml.escaping import plantuml_text
from oop_games.uml.use_cases.drawing import Drawing
from oop_games.uml.use_cases.model import System, UseCase, describe_system


class UseCaseDiagram(Diagram):
    """Actors outside a system's boundary, and the use cases inside it."""

    _kind = "use-case diagram"
    _fixed_positions = True

    def __init__(self, system: System) -> None:
        self._system = system

    def to_dot(self) -> str:
        return Drawing(self._system).to_dot()

    def to_plantuml(self) -> str:
        system = self._system
        actors = {name: f"actor{number}" for number, name in enumerate(system.actors, 1)}
        cases = {name: f"case{number}" for number, name in enumerate(system.actors_of, 1)}
        lines = ["@startuml", "left to right direction"]
        lines += [f"actor {_quoted(name)} as {alias}" for name, alias in actors.items()]
        lines.append(f"rectangle {_quoted(system.name)} {{")
        lines += [f"  usecase {_quoted(name)} as {alias}" for name, alias in cases.items()]
        lines.append("}")
        for name, alias in actors.items():
            lines += [f"{alias} -- {cases[case]}" for case in system.use_cases_of(name)]
        for kind, source, target in system.arrows:
            lines.append(f"{cases[source]} ..> {cases[target]} : <<{kind}>>")
        return "\n".join([*lines, "@enduml", ""])

    def to_json(self) -> str:
        system = self._system
        content = {
            "version": 1,
            "system": system.name,
            "use_cases": [{"name": n, "actors": actors} for n, actors in system.actors_of.items()],
            "relations": [arrow._asdict() for arrow in system.arrows],
        }
        return json.dumps(content, indent=2, ensure_ascii=False) + "\n"

    def __str__(self) -> str:
        system = self._system
        lines = [f"{actor}: {'; '.join(system.use_cases_of(actor))}" for actor in system.actors]
        if unused := [name for name, actors in system.actors_of.items() if not actors]:
            lines.append(f"With no actor of their own: {'; '.join(unused)}")
        lines += [f'"{source}" {kind}s "{target}"' for kind, source, target in system.arrows]
        return "\n  ".join([f"Use cases of {system.name}", *lines])


def use_case_diagram(system_name: str, use_cases: Iterable[UseCase]) -> UseCaseDiagram:
    """Draw these use cases, their actors, and any others that they include or extend."""
    return UseCaseDiagram(describe_system(system_name, use_cases))


def _quoted(text: str) -> str:
    return f'"{plantuml_text(" ".join(text.split()))}"'
