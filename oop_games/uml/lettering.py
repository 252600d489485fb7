"""How much room text takes, for the diagrams that place it themselves."""

from unicodedata import east_asian_width

# Helvetica, in ems. The layout must not ask the machine's fonts, or the DOT would vary with them.
_GROUPS = {
    "ijl'|": 0.23,
    " !,./:;I[]\\ft": 0.28,
    '()-r`{}"*': 0.34,
    "Jcksvxyz": 0.5,
    "FTZ+<=>~": 0.61,
    "ABEKPSVXY&": 0.67,
    "CDHNRUw": 0.73,
    "GOQ": 0.78,
    "Mm%": 0.85,
    "W@…": 1.0,
}
_EMS = {letter: ems for letters, ems in _GROUPS.items() for letter in letters}


def width_of(text: str, font_size: float) -> float:
    """About how many points wide a line of text is."""
    ems = (_EMS.get(c) or (1 if east_asian_width(c) in "WF" else 0.57) for c in text)
    return sum(ems) * font_size * 1.04
