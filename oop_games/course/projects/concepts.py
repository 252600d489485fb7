"""Marking a program for the concepts that it must use, and those that it must not."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from oop_games.course.projects.results import Outcome

if TYPE_CHECKING:
    from oop_games.review import Review

# What it takes for the review to see each concept.
CONCEPTS = {
    "classes": "Write one for each thing in the brief that knows or does something (lesson 01).",
    "relationships": (
        "No object keeps another of your objects in an attribute. Let one hold the objects that "
        "it works with (lesson 02)."
    ),
    "inheritance": (
        "No class of yours extends another. Where two kinds of thing have much in common, give "
        "them a parent class (lesson 04)."
    ),
    "polymorphism": (
        "No call can run more than one version of a method. Override a method in the subclasses, "
        "and call it without asking which kind of object you have. `__init__` and `__str__` do "
        "not count (lesson 05)."
    ),
    "encapsulation": (
        "No class keeps an attribute to itself. Begin its name with an underscore, and change it "
        "only through the class's own methods (lesson 03)."
    ),
    "interfaces": "There is no `Protocol`, and no class made only of abstract methods (lesson 07).",
}
TO_REMOVE = {
    "interfaces": " Make it an ordinary parent class, with something for its children to inherit."
}


def judge_concepts(
    review: "Review | None", requires: Sequence[str], forbids: Sequence[str]
) -> Outcome:
    """Each concept has an equal share. Avoiding one earns nothing until there are classes."""
    if review is None or not review.concepts["classes"]:
        if review and review.problems:
            return Outcome(0, f"Your code cannot be read: {review.problems[0]}")
        if requires or review is None:
            return Outcome(0, f"There are no classes yet. {CONCEPTS['classes']}", False)
    used = review.concepts
    faults = [f"Not used yet: {name}. {CONCEPTS[name]}" for name in requires if not used[name]]
    for name in forbids:
        for evidence in used[name][:1]:
            place = f"line {evidence.line} of {Path(evidence.file).name}"
            faults.append(
                f"Not allowed in this project: {name}. See {place}: {evidence.message}"
                + TO_REMOVE.get(name, "")
            )
    if not faults:
        said = [f"You use {_listed(requires)}."] if requires else []
        said += [f"You do without {_listed(forbids)}."] if forbids else []
        return Outcome(1, " ".join(said))
    unread = [f"This was not read: {problem}" for problem in review.problems[:1]]
    return Outcome(1 - len(faults) / (len(requires) + len(forbids)), "\n".join(unread + faults))


def _listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
