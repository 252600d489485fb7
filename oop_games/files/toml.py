"""From text to TOML tables, forgiving what editors and people do to text."""

import re
import tomllib
from collections import defaultdict
from typing import Any

from oop_games.core import OopGamesError

# Strings and comments are matched first, so that only the bare words outside them are changed.
TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*'''
    r"|(?P<minute>\d{4}-\d\d-\d\d[Tt ]\d\d:\d\d(?![:\d]))"
    r"|(?P<bare>[A-Za-z]+)|(?P<space>[\u00a0\u200b\ufeff])",
    re.DOTALL,
)
LINE_END = re.compile(r"\r\n?|\n")
HEADING = re.compile(r"\s*\[\[?\s*([a-z. ]+?)\s*\]")
# The likely fix for a line that is not TOML. The first pattern that fits the line is taken.
FIXES = {
    "^```": "Delete this line, which belongs to the page that the text was copied from.",
    "[\u201c\u201d\u2018\u2019]": 'Use straight quotes, "like these".',
    r"\\": "Write a backslash twice.",
    "\"{3}|'{3}": "Close the text with the same three quotes that open it.",
    r'^[^"]*"[^"]*$': 'The closing quote is missing. Text of several lines goes between """.',
    r"=\s*'.*'.*'": 'Put text that has an apostrophe between "double quotes".',
    r'=\s*\[|^"': 'Write a list as ["One.", "Two."], with a comma after each line.',
    r"=\s*(yes|no|on|off)\s*$": "Write true or false.",
    r"\{.*=\s*[\w:.-]+\s+\w+\s*=": "Put a comma between one setting and the next.",
    r"=\s*\d+[-/.]\d+[-/.]\d": "Write a date as year-month-day, as in 2027-01-31.",
    r"=\s*\{": "Write it on one line, as { name = value, other = value }.",
    r"=\s*[^\s\"'\[\d{]": 'Text needs quotes, as in name = "Hall".',
    r"^\s*\[[^\[]": "A table that comes more than once needs double brackets, [[like this]].",
    r"^\s*\[": "Check the brackets, and that a table comes before what is in it.",
    r"^[^=]*$": 'Write each setting as name = "value", and start a remark with #.',
    "": "Check its quotes, and that no name comes twice in one table.",
}


def tidy(text: str) -> str:
    """The same TOML with plain line ends and spaces, and in lower case outside its strings."""
    text = LINE_END.sub("\n", text.removeprefix("\ufeff"))
    return TOKEN.sub(_tidied, text)


def _tidied(token: re.Match[str]) -> str:
    if token["minute"]:  # TOML 1.0 insists on the seconds
        return f"{token[0]}:00"
    return " " if token["space"] else token[0].lower() if token["bare"] else token[0]


def parse_toml(text: str, refusal: type[OopGamesError] = OopGamesError) -> dict[str, Any]:
    """The tables of a text. A mistake is quoted as it was typed."""
    try:
        return tomllib.loads(tidy(text))
    except (ValueError, RecursionError) as error:
        lines = LINE_END.split(text.removeprefix("\ufeff").rstrip())
        number = _line_of(error, lines)
        line = lines[number - 1].strip()
        fix = next(fix for pattern, fix in FIXES.items() if re.search(pattern, line, re.I))
        shown = "".join(letter if letter.isprintable() else " " for letter in line[:60])
        cause = str(error).partition(" (at ")[0]
        raise refusal(f"Line {number}, `{shown}`: {cause}. {fix}") from error


def _line_of(error: Exception, lines: list[str]) -> int:
    if place := re.search(r"at line (\d+)", str(error)):
        return min(int(place[1]), len(lines))
    # Text that is never closed is noticed only at the end, so go back to where it was opened.
    quotes = [n for n, line in enumerate(lines, 1) for _ in re.findall("\"{3}|'{3}", line)]
    return quotes[-1] if len(quotes) % 2 else len(lines)


def heading_lines(text: str) -> dict[str, list[int]]:
    """The numbers of the lines on which each kind of table begins."""
    # A line inside a long description may look like a heading, so keep only its line ends.
    text = TOKEN.sub(lambda m: m[0] if m["bare"] else "_" + "\n_" * m[0].count("\n"), text)
    found = defaultdict(list)
    for number, line in enumerate(text.split("\n"), 1):
        if heading := HEADING.match(line):
            found[heading[1].replace(" ", "")].append(number)
    return found
