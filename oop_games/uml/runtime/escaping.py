"""Text that stays text inside Mermaid and PlantUML."""

import re
from collections.abc import Callable


def mermaid_text(text: str) -> str:
    """Write as a numbered entity each character that Mermaid could read as syntax or markup."""
    return re.sub(r"[^\w ()\[\].,'=|«»…-]|_(?=_)|(?<=_)_|\b_|_\b", _entity("#{};"), text)


def plantuml_text(text: str) -> str:
    """Write as a code point each character that PlantUML could read as syntax or markup."""
    markup = r"[^\w ()\[\].,:'=|«»…-]|([_\[\].=-])(?=\1)|^[=|]"
    return re.sub(markup, _entity("<U+{:04X}>"), text)


def _entity(template: str) -> Callable[[re.Match[str]], str]:
    return lambda match: template.format(ord(match[0]))
