"""Guessing what someone meant by a line that is not Mermaid."""

import re

ARROWS = (
    "<|-- (is a kind of), *-- (makes and owns), o-- (has a collection of), --> (has), "
    "..> (uses) and ..|> (implements)"
)
ARROW = r"(?:<\||[<*]|\bo)?(?:--|\.\.)(?:\|>|[>*]|o\b)?"

# The first pattern that is found in the line gives the advice.
ADVICE = {
    "\x1b": "This line holds a terminal's colour codes. Type it again.",
    "[\u2012-\u2015\u2212\u2190-\u21ff]": "Your editor changed the arrow. Type hyphens: -->.",
    r"^note\b": 'Write a note as note "Some words", or as note for Dice "Some words".',
    r'^[^"“”]*["“”][^"“”]*(?:["“”][^"“”]*["“”][^"“”]*)*$': "A quotation mark is not closed.",
    r"^[^`]*`[^`]*$": "A backtick is not closed.",
    r"^(?:#|//)": "Start a comment with %%.",
    r"^direction\b": "The directions are TB, BT, LR and RL.",
    r"^title\b": "A title goes above classDiagram, as title: My design, between two lines of ---.",
    r"^namespace\b": "Write a namespace as namespace Board { ... }, with its classes inside.",
    r"^(?:Class|CLASS|clas|calss|classs)\s": "Write the word class, in small letters.",
    r"^(?:interface|enum|abstract)\s": "Write class Shape, then a line like <<interface>> Shape.",
    r"^class\s+\w+\s*(?:\(\w|(?:extends|implements)\b)": (
        "Draw inheritance on a line of its own, as in Parent <|-- Child."
    ),
    r"^class\s+\w+\s*(?:\(\))?\s*:\s*$": "Leave out the colon. Members go between { and }.",
    rf"^class\s.*{ARROW}": "Leave out the word class on a line that draws an arrow.",
    r"^class\s+\w+\s*\[": 'Put a label in quotes, as in class Dice["A fair die"].',
    r"^class\s+\w+\s*<\w": "Write a generic class with tildes, as in class Deck~Card~.",
    r"^class\s+\w+\s+\w": "Write a name as one word, or put it between backticks: `King Cobra`.",
    r"^class\b": "Write a class as class Dice, or as class Dice { with its members and a }.",
    r"^(?:<<|«)": "Name the class after the annotation, as in <<interface>> Shape.",
    r"^[-+#~]\s*\w|^\w+\(.*\)": "Put a member inside its class's { }, or write Dice : +roll().",
    rf"^[^\w`]*{ARROW}|{ARROW}\s*(?:\"[^\"]*\"\s*)?(?::|$)": "An arrow needs a class at each end.",
    rf"\s['\d*][\d.*n']*\s+{ARROW}|{ARROW}\s+['\d*][\d.*n']*\s": (
        'Put a multiplicity in double quotes, as in Deck *-- "1..*" Card.'
    ),
    rf"\s{ARROW}\s[^:]*\s{ARROW}\s|\s{ARROW}\s[^:]*,": "Draw each arrow on a line of its own.",
    rf"\s{ARROW}\s": (
        "Write each name as one word, and put a colon before a label: Game --> Dice : rolls."
    ),
    r"[-<>=|]|\.\.": f"Mermaid has no such arrow. It has {ARROWS}.",
}


def advice_for(line: str) -> str:
    """The likely fix."""
    found = (advice for pattern, advice in ADVICE.items() if re.search(pattern, line))
    return next(found, "Expected a class (class Dice), an arrow (Game --> Dice) or Dice : +roll().")


def advice_for_header(line: str) -> str:
    """The likely fix, when the first line is not `classDiagram`."""
    if re.match(r"class[ _-]?dia", line, re.IGNORECASE):
        return "Write classDiagram as one word, with a small c and a capital D."
    if re.match(r"(?:graph|flowchart|\w+Diagram)\b", line):
        return "This is another kind of Mermaid diagram. A design starts with classDiagram."
    if line.startswith("@start"):
        return "This is PlantUML. A design is written in Mermaid, and starts with classDiagram."
    if re.match(r'import |from |def |class \w.*:|"""', line):
        return "This is Python. Give the Mermaid file as the design: game.py --against design.mmd."
    if line.startswith("---"):
        return "The settings that start here need a second line of --- to end them."
    return "Start the design with the line classDiagram. In Markdown, put it in a ```mermaid fence."
