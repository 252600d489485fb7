"""Text that stays text inside Mermaid and PlantUML."""

import re

# Both languages read most punctuation as syntax or markup, so only what is harmless is kept.
_MARKUP = [
    r"[^\w ()\[\].,'=|«»…-]",
    r"([\[\].=-])(?=\1)",  # doubled, as in [[link]] and --struck out--
    r"^[=|'.]|^-(?= )|(?<=\d)\.(?= )",  # what starts a heading, a table or a list
]
_MERMAID_MARKUP = [
    r"(?<![^\W_])_|_(?![^\W_])",  # Markdown's emphasis, which an underscore inside a word is not
    r"\](?=\()|(?<=www)\.",  # Markdown's links
    r"(?<=direction) ",  # "direction TB" is a command even inside quotes
]
_MERMAID = re.compile("|".join([*_MARKUP, *_MERMAID_MARKUP]))
_PLANTUML = re.compile("|".join([*_MARKUP, "_(?=_)"]))


def mermaid_text(text: str) -> str:
    """Write as a numbered entity each character that Mermaid could misread."""
    return _MERMAID.sub(lambda found: f"#{ord(found[0])};", text)


def plantuml_text(text: str) -> str:
    """Write as a code point each character but the colon that PlantUML could misread."""
    return _PLANTUML.sub(lambda found: ":" if found[0] == ":" else f"<U+{ord(found[0]):04X}>", text)
