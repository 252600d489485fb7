"""Learn object-oriented design by playing, extending and diagramming games."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oop_games import review
    from oop_games.simulation import simulate, tournament
    from oop_games.storage.mazes import load_maze, save_maze
    from oop_games.storage.saves import load_game, save_game
    from oop_games.ui.bench import object_bench
    from oop_games.ui.customizer import customize_maze
    from oop_games.ui.frame import play
    from oop_games.ui.source_view import show_source
    from oop_games.ui.stepper import step_through
    from oop_games.uml.classes import class_diagram
    from oop_games.uml.design import compare_design, design_diagram, skeleton
    from oop_games.uml.objects import object_diagram
    from oop_games.uml.sequence import sequence_diagram
    from oop_games.uml.states import state_diagram
    from oop_games.uml.use_cases import UseCase, use_case_diagram

__all__ = [
    "UseCase",
    "class_diagram",
    "compare_design",
    "customize_maze",
    "design_diagram",
    "load_game",
    "load_maze",
    "object_bench",
    "object_diagram",
    "play",
    "review",
    "save_game",
    "save_maze",
    "sequence_diagram",
    "show_source",
    "simulate",
    "skeleton",
    "state_diagram",
    "step_through",
    "tournament",
    "use_case_diagram",
]

# Each name is imported on first use, so that the command line never waits for the widgets.
_HOMES = {
    "UseCase": "uml.use_cases",
    "class_diagram": "uml.classes",
    "compare_design": "uml.design",
    "customize_maze": "ui.customizer",
    "design_diagram": "uml.design",
    "load_game": "storage.saves",
    "load_maze": "storage.mazes",
    "object_bench": "ui.bench",
    "object_diagram": "uml.objects",
    "play": "ui.frame",
    "save_game": "storage.saves",
    "save_maze": "storage.mazes",
    "sequence_diagram": "uml.sequence",
    "show_source": "ui.source_view",
    "simulate": "simulation",
    "skeleton": "uml.design",
    "state_diagram": "uml.states",
    "step_through": "ui.stepper",
    "tournament": "simulation",
    "use_case_diagram": "uml.use_cases",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "review":  # a package, which can be called as its function of that name is
            return import_module(f"{__name__}.review")
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
