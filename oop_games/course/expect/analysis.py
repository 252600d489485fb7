"""Expectations about the work that comes before a design: stories and domain models."""

import re
from collections.abc import Mapping, Sequence

from oop_games.course.expect.behaviour import expect
from oop_games.course.expect.drawing import expect_design, read_drawing
from oop_games.course.verdict import Mistake
from oop_games.uml.classes.model import IS_A
from oop_games.uml.design.model import Arrow, Design

CODE_WORDS = re.compile(
    r"(?<![\w-])(?:(?:sub|super)?class(?:es)?|attributes?|constructors?|dictionary|variables?"
    r"|python|__init__)(?![\w-])|\w+\(\)"
)
# A reason that adds only these words to the wish says nothing new.
EMPTY_WORDS = re.compile(
    r"i|we|me|my|our|own|an?|the|to|of|it|them|they|that|there|some|so|is|are|am|be|can|could"
    r"|will|would|able|do|have|has|get|want|need|written|made|[a-z]|ll|ve"
    r"|(?:writ|mak|add|creat)(?:e|e?s|ed|ing)?"
)


def expect_story(story: object, *, role: str, told_by: str, about: Sequence[str]) -> None:
    """A user story names this role, a wish with one of the words `about`, and a reason.

    `told_by` is a pattern for the ways to name the role.
    """
    expect(isinstance(story, str), "The story should be text, between quotes.")
    text = " ".join(re.sub(r'[*>"]', "", str(story)).lower().split())
    text = re.sub(r"^((?:in order to|so that) .+?),? (as an? .*)", r"\2 \1", text)
    who = re.match(r"as (?:an? |the )?(.+?),? (?:i|we)\b(.*)", text)
    if not who:
        raise Mistake('A story starts with the person who wants it: "As a ..., I want ...".')
    expect(
        re.search(told_by, who[1]),
        f'This story belongs to the {role}, and yours is told by "{who[1]}".',
    )
    wish, *rest = re.split(r"\b(?:so that|so|because|since|in order to)\b", who[2], maxsplit=1)
    reason = "".join(rest)
    expect(
        re.search(r"\w+\W+\w+", reason),
        'The story does not say why. The part after "so that" should say what the person gains.',
    )
    if code := CODE_WORDS.search(text):
        raise Mistake(
            f"`{code[0]}` is a programmer's word, so this story has already picked a solution. "
            "Say what the person wants to do, in words that they would use."
        )
    expect(
        any(word in wish for word in about),
        f'The story does not say what the {role} wants. It has to do with "{about[0]}".',
    )
    expect(
        _ideas(reason) - _ideas(wish),
        "The reason only repeats the wish. Say what the person gains once they have it.",
    )


def _ideas(text: str) -> set[str]:
    words = re.findall(r"[a-z]+", text)
    return {
        re.sub(r"(e|e?s|ed|ing)$", "", word) for word in words if not EMPTY_WORDS.fullmatch(word)
    }


def expect_domain(design: object, counts: Mapping[tuple[str, str], tuple[str, str]]) -> None:
    """A domain model joins just these pairs. Each has a count at its second end, and a rule."""
    names = dict.fromkeys(name for pair in counts for name in pair)
    expect_design(design, "\n".join(["classDiagram", *(f"class {name}" for name in names)]))
    drawn = read_drawing(design)
    for box in drawn.boxes:
        expect(
            not any(member.is_method for member in box.members),
            f"{box.name} has a method. A domain model is about the world and not the program, so "
            "leave methods for the class design.",
        )
        expect(
            any(box in (line.source, line.target) for line in drawn.arrows),
            f"No line touches {box.name}. A box that is joined to nothing plays no part in the "
            "design. Which rule mentions it?",
        )
    for line in drawn.arrows:
        first, second = line.source.name, line.target.name
        expect(
            line.kind not in IS_A,
            f"You drew that {first} is a kind of {second}. Join them with a plain line, `--`.",
        )
        expect(
            (first, second) in counts or (second, first) in counts,
            f"No rule joins {first} straight to {second}, so they need no line.",
        )
    for (first, second), (count, rule) in counts.items():
        line = _line_between(drawn, first, second, rule)
        if _plain(line.target_count) != count:
            raise Mistake(f'The rule is: "{rule}" {_miscounted(line, count)}')


def _miscounted(line: Arrow, count: str) -> str:
    first, second = line.source.name, line.target.name
    if _plain(line.source_count) == count:
        return (
            f"Your multiplicity for it is at the {first} end. It goes next to the thing that it "
            f"counts, at the {second} end."
        )
    drawn = f'says "{line.target_count}"' if line.target_count else "has no multiplicity"
    return f"At the {second} end, your line {drawn}."


def _line_between(design: Design, first: str, second: str, rule: str) -> Arrow:
    for arrow in design.arrows:
        for line in (arrow, arrow.reversed()):
            if (line.source.name, line.target.name) == (first, second):
                return line
    raise Mistake(f'No line shows this rule yet: "{rule}"')


def _plain(count: str) -> str:
    """One spelling for counts that mean the same."""
    count = re.sub(r"\b(n|many)\b", "*", count.replace(" ", "").lower())
    return {"0..*": "*", "1..1": "1"}.get(count, count)
