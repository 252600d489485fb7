"""The look that all diagrams share. Colours have six digits, which every renderer accepts."""

from html import escape

FONT = "Helvetica,Arial,sans-serif"
FONT_SIZE = 12

PAPER = "#ffffff"
INK = "#1f2933"
LINE = "#52606d"
FAINT = "#9aa5b1"
BOX = "#f5f7fa"
HEADER = "#e4ecf7"

# Colour never stands alone: each of these also gets a word, a heavier line or a dash.
YOURS = "#dcf5e3"
YOURS_LINE = "#1b7a3d"
LIT = "#fff0b8"
LIT_LINE = "#a85f00"
WRONG = "#fde3e3"
WRONG_LINE = "#b42318"


def label_text(text: str) -> str:
    """Make any text safe inside a Graphviz HTML label, where it must stay text."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)
    # Graphviz expands \N and \G even in an HTML label, and drops a tag that holds nothing.
    return escape(text).replace("\\", "\\\\") or " "
