"""The real source of a class or a function, highlighted, for a lesson or a widget."""

import inspect
from collections.abc import Collection
from html import escape

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String, is_token_subtype

from oop_games.core import OopGamesError
from oop_games.introspection.source import Source, functions_behind, source_of

__all__ = ["show_source", "source_html"]

# For each kind of token: JupyterLab's name for its colour, and the colour on our own paper.
COLOURS = {
    Keyword: ("keyword", "#00701a"),
    Operator.Word: ("keyword", "#00701a"),
    Name.Class: ("def", "#0b43c4"),
    Name.Function: ("def", "#0b43c4"),
    Name.Decorator: ("meta", "#8a1fd1"),
    Name.Builtin: ("builtin", "#00701a"),
    String: ("string", "#b3261e"),
    Number: ("number", "#00701a"),
    Comment: ("comment", "#3d6b6b"),
}

# An untrusted notebook drops this sheet but keeps inline styles. So those paint dark text on light
# paper, which is readable in any theme, and the sheet changes them to the colours of the theme.
THEME = (
    "<style>"
    ".og-source{border-radius:6px;overflow:auto;"
    "border-color:var(--jp-border-color2,#d5dbe3)!important;"
    "background:var(--jp-cell-editor-background,#f7f8fa)!important}"
    ".og-source pre{min-width:max-content;background:none!important;"
    "font:var(--jp-code-font-size,13px)/1.45 var(--jp-code-font-family,monospace)!important;"
    "color:var(--jp-content-font-color1,#1f2933)!important}"
    ".og-source .og-aside{user-select:none;color:var(--jp-ui-font-color2,#52606d)!important}"
    ".og-source .og-marked{background:rgba(255,190,0,.22)!important}"
    + "".join(
        f".og-source .og-{name}{{color:var(--jp-mirror-editor-{name}-color,{colour})!important}}"
        for name, colour in dict(COLOURS.values()).items()
    )
    # The dark theme's own colour for comments is too faint on a marked line.
    + ".og-source .og-marked .og-comment{color:inherit!important}"
    + "</style>"
)


class SourceView:
    """Some source code. A notebook shows it highlighted, and `str()` gives it as plain text."""

    def __init__(self, pieces: list[tuple[str, Source]]) -> None:
        self._pieces = pieces

    def __repr__(self) -> str:
        return "\n\n".join(source.text.rstrip() for _, source in self._pieces)

    def _repr_html_(self) -> str:
        return "".join(
            source_html(source.text, source.first_line, caption=caption)
            for caption, source in self._pieces
        )


def show_source(thing: object, /, *more: object) -> SourceView:
    """Show the code of a class, method, property or function. An object shows its class."""
    definitions = [part for each in (thing, *more) for part in _definitions(each)]
    return SourceView([(_caption(part), _source(part)) for part in definitions])


def source_html(
    text: str,
    first_line: int = 1,
    marked: Collection[int] = (),
    *,
    caption: str = "",
    ran: Collection[int] = (),
) -> str:
    """Python as highlighted HTML with line numbers. `marked` lines get a band, and `ran` a dot."""
    lines = _highlighted_lines(text)
    digits = len(str(first_line + len(lines) - 1))
    rows = []
    for number, line in enumerate(lines, first_line):
        pointer = "&#9656;" if number in marked else "•" if number in ran else " "
        band = (
            'class="og-marked" style="background-color:#fff0b8;' if number in marked else 'style="'
        )
        gutter = (
            f'<span class="og-aside" style="color:#66727f">{pointer}{number:>{digits}}  </span>'
        )
        rows.append(f'<span {band}display:block;padding:0 8px 0 4px">{gutter}{line}\n</span>')
    heading = (
        '<div class="og-aside" style="color:#52606d;font-size:12px;padding:6px 12px 0">'
        f"{escape(caption)}</div>"
    )
    return (
        f'{THEME}<div class="og-source" tabindex="0" '
        'style="background-color:#f7f8fa;border:1px solid #d5dbe3;margin:2px 0">'
        f"{heading if caption else ''}"
        '<pre style="color:#1f2933;background-color:#f7f8fa;margin:0;padding:6px 0;'
        f'white-space:pre">{"".join(rows)}</pre></div>'
    )


def _highlighted_lines(text: str) -> list[str]:
    """Close each span at the end of its line, since a docstring is one token over several."""
    lines = [""]
    for token, value in PythonLexer(stripnl=False).get_tokens(text.rstrip()):
        look = next((look for kind, look in COLOURS.items() if is_token_subtype(token, kind)), None)
        for index, piece in enumerate(map(escape, value.split("\n"))):
            if index:
                lines.append("")
            if look and piece:
                piece = f'<span class="og-{look[0]}" style="color:{look[1]}">{piece}</span>'
            lines[-1] += piece.replace("(", "(<wbr>")  # where a narrow pane may wrap the line
    return lines[:-1]  # the lexer always ends with a newline


def _definitions(thing: object) -> list[object]:
    """The classes and functions whose source is meant. A property may have several."""
    if isinstance(thing, str) or inspect.ismodule(thing):
        raise OopGamesError(
            "show_source needs a class or a function itself, with no quotes, "
            "as in show_source(Dice) or show_source(Dice.roll)."
        )
    if isinstance(thing, type):
        return [thing]
    return [*functions_behind(thing)] or [thing if inspect.isroutine(thing) else type(thing)]


def _source(definition: object) -> Source:
    source = source_of(definition)
    if source is None:
        raise OopGamesError(
            f"There is no Python source to show for {_name(definition)}. "
            "It may be built into Python, or be a lambda."
        )
    return source


def _caption(definition: object) -> str:
    module = definition.__module__
    return f"{_name(definition)}, from {'your code' if module == '__main__' else module}"


def _name(definition: object) -> str:
    return str(getattr(definition, "__qualname__", definition)).rpartition("<locals>.")[2]
