"""Redraw the pictures of lessons/uml_notation.md, with the tools that students use.

python tools/notation_pictures.py
"""

from hashlib import sha256
from pathlib import Path

from oop_games import (
    UseCase,
    class_diagram,
    design_diagram,
    object_diagram,
    sequence_diagram,
    state_diagram,
    use_case_diagram,
)
from oop_games.monopoly import Monopoly
from oop_games.snakes import Ladder, Player

PICTURES = Path(__file__).resolve().parent.parent / "lessons" / "pictures"
ARROWS = {
    "inheritance": "Snake --|> Floor",
    "realization": "PriceCap ..|> BuyingRule",
    "association": "Coach --> Player : player",
    "composition": 'Tower *-- "*" Floor',
    "aggregation": 'Team o-- "*" Player',
    "dependency": "Floor ..> Player",
}


def pictures():
    """Each diagram, by the name of its file."""
    red, ladder = Player("Red"), Ladder(8, top=12)
    with sequence_diagram() as calls:
        ladder.land(red)
    game = Monopoly(["Ada", "Bob"])
    ada = game.players[0]
    with state_diagram(ada, "state") as states:
        game.board.jail.lock_up(ada, game)
        game.board.jail.release(ada, game)
    turn = UseCase("Take a turn", actors=["Player"], includes=[UseCase("Roll the die")])
    slide = UseCase("Slide down a snake", extends=[turn])
    arrows = {
        name: design_diagram(f"classDiagram\ndirection LR\n{line}") for name, line in ARROWS.items()
    }
    return arrows | {
        "class": class_diagram(Player, subclasses=False),
        "objects": object_diagram(red=red, team=[red, Player("Blue")]),
        "sequence": calls,
        "states": states,
        "use_cases": use_case_diagram("Snakes and Ladders", [turn, slide]),
    }


def fingerprint(diagram):
    """Fonts move things about, so a picture is judged fresh by the DOT that it was drawn from."""
    return f"<!-- DOT {sha256(diagram.to_dot().encode()).hexdigest()[:16]} -->\n"


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for name, diagram in pictures().items():
        svg = diagram.to_svg() + fingerprint(diagram)
        (PICTURES / f"{name}.svg").write_text(svg, encoding="utf-8", newline="\n")
