"""Expectations about the work that comes before a design: stories and domain models."""

import re
from collections.abc import Mapping, Sequence

from oop_games.course.expect.behaviour import expect
from oop_games.course.expect.drawing import expect_design, read_drawing
from oop_games.course.verdict import Mistake
from oop_games.uml.classes.model import IS_A
from oop_games.uml.design.model import Arrow, Design

CODE_WORDS = re.compile(
    r"\b(?:(?:sub)?class(?:es)?|attributes?|dictionary|variables?|python|__init__)\b|\w+\(\)"
)


def expect_story(story: object, *, role: str, about: Sequence[str]) -> None:
    """A user story names this role, a wish with one of the words `about`, and a reason."""
    expect(isinstance(story, str), "The story should be text, between quotes.")
    text = " ".join(str(story).lower().split())
    who = re.match(r"as (?:an? |the )?(.+?),? (?:i|i'd)\b(.*)", text)
    if not who:
        raise Mistake('A story starts with the person who wants it: "As a ..., I want ...".')
    expect(
        any(word.removesuffix("er") in who[1] for word in role.split()),  # "who designs" will do
        f'This story belongs to the {role}, and yours is told by "{who[1]}".',
    )
    wish, *reason = re.split(r"\b(?:so that|so|because|in order to)\b", who[2], maxsplit=1)
    expect(
        reason and re.search(r"\w+\W+\w+", reason[0]),
        'The story does not say why. End it with "so that ...": the reason is how you will tell '
        "whether the finished feature is any good.",
    )
    if code := CODE_WORDS.search(text):
        raise Mistake(
            f"`{code[0]}` is a programmer's word, so this story has already picked a solution. "
            "Say what the person wants to do, in words that they would use."
        )
    expect(
        any(word in wish for word in about),
        f'Say what the {role} wants to do. It has to do with "{about[0]}".',
    )


def expect_domain(design: object, counts: Mapping[tuple[str, str], tuple[str, str]]) -> None:
    """A domain model joins just these pairs. Each has a count at its second end, and a rule."""
    names = dict.fromkeys(name for pair in counts for name in pair)
    expect_design(design, "\n".join(["classDiagram", *(f"class {name}" for name in names)]))
    drawn = read_drawing(design)
    for box in drawn.boxes:
        expect(
            not any(member.is_method for member in box.members),
            f"{box.name} has a method. A domain model is about the world, not the program, so "
            "methods wait for the class design.",
        )
        expect(
            any(box in (line.source, line.target) for line in drawn.arrows),
            f"No line touches {box.name}. A box that is joined to nothing plays no part in the "
            "design, however good its name. Which rule mentions it?",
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
        expect(
            _plain(line.target_count) == count,
            f'The rule is: "{rule}" Which multiplicity says so? It goes at the {second} end, '
            f'as in `{first} -- "..." {second}`.',
        )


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
