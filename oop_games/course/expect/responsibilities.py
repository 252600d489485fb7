"""Expectations about CRC cards, whose classes and names are the student's own choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import combinations

from oop_games.course.crc import CrcCard, read_cards
from oop_games.course.expect.behaviour import expect
from oop_games.course.verdict import Mistake


@dataclass(frozen=True)
class Responsibility:
    """Something to know or to do. Two may share a card if they have a subject in common."""

    name: str
    subjects: Sequence[str]  # what it could be said to be about, the most natural first
    is_job: bool = False
    works_on: str = ""  # the fact that has to be on the same card
    asks: Sequence[str] = ()  # what has to be within reach of its card's collaborators
    needs_nobody: bool = False


Owners = dict[str, CrcCard]


def expect_sound_cards(text: object, needed: Sequence[Responsibility]) -> None:
    """Each responsibility has one cohesive owner, which can reach the help that it needs."""
    cards = read_cards(text)
    for first, second in combinations(cards, 2):
        expect(first.name != second.name, f"Two cards are called {first.name}.")
    owners = _owners(cards, needed)
    for each in needed:
        _expect_beside_its_fact(each, owners)
    for card in cards:
        _expect_cohesion(card, [each for each in needed if owners[each.name] is card])
    _expect_collaboration(cards, needed, owners)


def _owners(cards: list[CrcCard], needed: Sequence[Responsibility]) -> Owners:
    known = {each.name: each for each in needed}
    owners: Owners = {}
    for card in cards:
        expect(card.knows or card.does, f"{card.name} has no responsibility, so it is not needed.")
        for entry in [*card.knows, *card.does]:
            name = "_".join(entry.lower().split())
            if name not in known:
                guesses = [f" Did you mean `{n}`?" for n in get_close_matches(name, known, 1)]
                raise Mistake(
                    f"{card.name} lists `{entry}`, which is not in the task's table. Use the "
                    f"table's words, with commas between them.{''.join(guesses)}"
                )
            expect(
                (entry in card.does) == known[name].is_job,
                f"`{name}` is something to {'do' if known[name].is_job else 'know'}, and it is on "
                f"the other line of {card.name}'s card.",
            )
            expect(
                owners.setdefault(name, card) is card,
                f"`{name}` is on two cards, {owners[name].name} and {card.name}. A responsibility "
                "has one owner, and any other class asks that one.",
            )
    for name in known:
        expect(name in owners, f"No card has `{name}`, so no class is responsible for it.")
    return owners


def _expect_beside_its_fact(job: Responsibility, owners: Owners) -> None:
    doer, knower = owners[job.name], owners[job.works_on or job.name]
    expect(
        doer is knower,
        f"{doer.name} does `{job.name}`, which works on `{job.works_on}`, and that is known by "
        f"{knower.name}. "
        + ("" if knower.does else f"{knower.name} does nothing, so it is a bag of data. ")
        + "A job belongs on the card that knows what it needs.",
    )


def _expect_cohesion(card: CrcCard, held: list[Responsibility]) -> None:
    for first, second in combinations(held, 2):
        is_god = len({each.subjects[0] for each in held}) > 2
        expect(
            set(first.subjects) & set(second.subjects),
            f"{card.name} has `{first.name}`, which is about {first.subjects[0]}, and "
            f"`{second.name}`, which is about {second.subjects[0]}. "
            + ("With so many subjects, it is a god class. " if is_god else "")
            + "A class with high cohesion is about one thing.",
        )


def _expect_collaboration(
    cards: list[CrcCard], needed: Sequence[Responsibility], owners: Owners
) -> None:
    reach = {card: _within_reach(card, cards) for card in cards}
    for card in cards:
        if card.collaborators and all(e.needs_nobody for e in needed if owners[e.name] is card):
            raise Mistake(
                f"{card.name} lists {card.collaborators[0]}, but it can do its job with no help. "
                "A collaborator is a class that this one asks, not one that asks it."
            )
    for first, second in combinations(cards, 2):
        expect(
            first not in reach[second] or second not in reach[first],
            f"The collaborators lead from {first.name} to {second.name} and back again, so neither "
            "could be written or tried without the other. List only the classes that a card asks "
            "for help, not those that ask it.",
        )
    for job in needed:
        for wanted in job.asks:
            doer, helper = owners[job.name], owners[wanted]
            expect(
                helper in reach[doer],
                f"To do `{job.name}`, {doer.name} needs `{wanted}`, which is on {helper.name}'s "
                f"card. No collaborator of {doer.name} leads there.",
            )
    top = max(cards, key=lambda card: len(reach[card]))
    for card in cards:
        expect(card in reach[top], f"No collaborator leads from {top.name} to {card.name}.")


def _within_reach(start: CrcCard, cards: list[CrcCard]) -> list[CrcCard]:
    """A card, its collaborators, theirs, and so on."""
    named = {card.name.lower() + ending: card for ending in ("s", "") for card in cards}
    found = [start]
    for card in found:
        for name in card.collaborators:
            expect(name.lower() in named, f"{card.name} lists {name}, but no card has that name.")
            if named[name.lower()] not in found:
                found.append(named[name.lower()])
    return found
