"""Expectations about a design that is drawn in Mermaid."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from oop_games.course.expect.behaviour import expect
from oop_games.course.verdict import Mistake
from oop_games.uml.classes.model import IS_A
from oop_games.uml.design.model import Arrow, ArrowKind, Box, Design, Member
from oop_games.uml.design.reader import read_design

# What each kind of arrow says, and how Mermaid writes it.
ARROWS: dict[ArrowKind, tuple[str, str]] = {
    "inheritance": ("{} is a kind of {}", "Parent <|-- Child"),
    "realization": ("{} fits the protocol {}", "Protocol <|.. Class"),
    "composition": ("{} makes and owns {}", "Whole *-- Part"),
    "aggregation": ("{} collects {}", "Whole o-- Part"),
    "association": ("{} has a reference to {}", "Owner --> Other"),
    "dependency": ("{} only uses {}", "User ..> Other"),
    "link": ("{} and {} are related, but not how", "A -- B"),
    "dashed link": ("{} and {} are related, but not how", "A .. B"),
}

Difference = tuple[str, str]  # the name that it is about, and the sentence


def expect_design(
    design: object, model: str, *, why: Mapping[str, str] | None = None, optional: str = ""
) -> None:
    """The drawing says what the model answer says. `why` explains a class or member, by name.

    Arrows are compared only if the model has some, and so are attributes and methods.
    `optional` is a design whose arrows and members may be drawn or left out.
    """
    drawn = read_drawing(design)
    if optional:
        _leave_out(drawn, read_design(optional))
    for name, sentence in _differences(drawn, read_design(model)):
        raise Mistake(f"{sentence} {(why or {}).get(name, '')}".strip())


def read_drawing(design: object) -> Design:
    """The design in a student's answer, which is never taken for the name of a file."""
    expect(isinstance(design, str), "The design should be Mermaid text, between triple quotes.")
    return read_design(f"{design}\n")


def _leave_out(drawn: Design, optional: Design) -> None:
    arrows = set(map(_gist, optional.arrows))
    members = {(box.name, member.name) for box in optional.boxes for member in box.members}
    drawn.arrows = [arrow for arrow in drawn.arrows if _gist(arrow) not in arrows]
    for box in drawn.boxes:
        box.members = [each for each in box.members if (box.name, each.name) not in members]


def _differences(drawn: Design, wanted: Design) -> Iterator[Difference]:
    boxes = {box.name: box for box in drawn.boxes}
    names = [box.name for box in wanted.boxes]
    for name in boxes:
        if name not in names:
            yield _stray_box(name, wanted)
    for box in wanted.boxes:
        if box.name not in boxes:
            yield box.name, f"Your design has no class called {box.name} yet."
        elif box.stereotype and boxes[box.name].stereotype != box.stereotype:
            yield box.name, f"Mark {box.name} as `<<{box.stereotype}>>`."
    if wanted.arrows:
        yield from _arrow_differences(drawn.arrows, wanted.arrows)
    if any(box.members for box in wanted.boxes):
        for box in wanted.boxes:
            yield from _stray_members(boxes[box.name], box, wanted)
        for box in wanted.boxes:
            yield from _missing_members(boxes[box.name], box)
    if any(member.is_abstract for box in wanted.boxes for member in box.members):
        for box in wanted.boxes:
            yield from _misplaced_stars(boxes[box.name], box)


def _stray_box(name: str, wanted: Design) -> Difference:
    if any(name in _members(box) for box in wanted.boxes):
        return "", f"`{name}` is outside every box. Put it between the braces of its class."
    if any(name in syntax.split() for _, syntax in ARROWS.values()):
        return "", f"`{name}` only shows where a name goes. Put one of the task's classes there."
    guess = _did_you_mean(name, [box.name for box in wanted.boxes])
    return name, f"The task has no class called {name}.{guess}"


def _arrow_differences(drawn: list[Arrow], wanted: list[Arrow]) -> Iterator[Difference]:
    for arrow in drawn:
        same = next((other for other in wanted if _gist(other) == _gist(arrow)), None)
        if same is None:
            yield arrow.source.name, f"You drew that {_reading(arrow)}. {_fault(arrow, wanted)}"
        elif same.multiplicity and same.multiplicity != arrow.multiplicity:
            source, target = _ends(arrow)
            yield (
                source,
                f"How many of {target} does one {source} have? Say so at the {target} end.",
            )
    for arrow in wanted:
        if _gist(arrow) not in map(_gist, drawn):
            source = arrow.source.name
            question = "What is it a kind of" if arrow.kind in IS_A else "What does it refer to"
            syntax = ARROWS[arrow.kind][1]
            yield source, f"An arrow from {source} is missing. {question}? Write `{syntax}`."


def _fault(arrow: Arrow, wanted: list[Arrow]) -> str:
    """What is wrong with an arrow that the model answer does not have."""
    between = [other for other in wanted if set(_ends(other)) == set(_ends(arrow))]
    if not between:
        if arrow.kind in IS_A:
            return "Those two need no arrow: join each class only to its own parent."
        return "Those two need no arrow: draw one only where an attribute leads straight there."
    right = between[0]
    if right.kind != arrow.kind:
        return f"In fact {_reading(right)}, which is written `{ARROWS[right.kind][1]}`."
    return f"That is the wrong way round. The arrow is written `{ARROWS[right.kind][1]}`."


def _stray_members(drawn: Box, wanted: Box, model: Design) -> Iterator[Difference]:
    members = _members(wanted)
    kinds = {member.is_method for box in model.boxes for member in box.members}
    # An arrow stands for an attribute, which may be listed as well, under any name.
    references = sum(each.source is wanted and each.kind not in IS_A for each in model.arrows)
    for name, member in _members(drawn).items():
        if name in members:
            if member.is_method and not members[name].is_method:
                yield "", f"`{name}` is an attribute, so it has no brackets."
            elif members[name].is_method and not member.is_method:
                yield "", f"`{name}` is a method, so end it with brackets: `{name}()`."
        elif any(name in _members(box) for box in model.boxes):
            yield name, f"`{member}` does not belong on {drawn.name}."
        elif references and not member.is_method and not _did_you_mean(name, members):
            references -= 1
        elif member.is_method in kinds:
            sentence = f"{drawn.name} should have no `{member}`.{_did_you_mean(name, members)}"
            # It may be a wrong name for one that is missing, so explain that one.
            yield next((each for each in members if each not in _members(drawn)), name), sentence


def _missing_members(drawn: Box, wanted: Box) -> Iterator[Difference]:
    for name, member in _members(wanted).items():
        if name not in _members(drawn):
            kind = "a method" if member.is_method else "an attribute"
            yield name, f"The box for {drawn.name} is missing {kind}."


def _misplaced_stars(drawn: Box, wanted: Box) -> Iterator[Difference]:
    for name, member in _members(wanted).items():
        starred = _members(drawn)[name].is_abstract
        if member.is_abstract and not starred:
            yield name, f"`{member}` is abstract in {drawn.name}, so write it as `{member}*`."
        elif starred and not member.is_abstract:
            yield name, f"`{member}` is not abstract in {drawn.name}, so it has no `*`."


def _members(box: Box) -> dict[str, Member]:
    """By name, whether or not it is written as private. `__init__` may be drawn or left out."""
    members = [member for member in box.members if member.name != "__init__"]
    return {member.name.removeprefix("self.").lstrip("_"): member for member in members}


def _ends(arrow: Arrow) -> tuple[str, str]:
    return arrow.source.name, arrow.target.name


def _gist(arrow: Arrow) -> tuple[str, str, str]:
    return arrow.kind, *_ends(arrow)


def _reading(arrow: Arrow) -> str:
    return ARROWS[arrow.kind][0].format(*_ends(arrow))


def _did_you_mean(name: str, names: Iterable[str]) -> str:
    spellings = {each.lower(): each for each in names}
    close = get_close_matches(name.lower(), spellings, 1, 0.8)
    return f" Did you mean `{spellings[close[0]]}`?" if close else ""
