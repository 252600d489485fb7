"""The faults that a review looks for. Each rule is a module with a function `find`."""

from dataclasses import replace
from types import ModuleType

from oop_games.review.code import Code
from oop_games.review.remarks import Finding
from oop_games.review.rules import (
    copied_code,
    feature_envy,
    global_state,
    god_class,
    missing_super,
    private_access,
    shared_state,
    type_switch,
    wrong_inheritance,
)

# The most important first: the shape of the whole program, then bugs in waiting, then the rest.
RULES = [god_class, type_switch, wrong_inheritance, shared_state, missing_super]
RULES += [global_state, private_access, copied_code, feature_envy]


def findings_in(code: Code) -> list[Finding]:
    """Each kind of fault is raised once for a class, with the lines of every place."""
    findings: dict[object, Finding] = {}
    for rule in RULES:
        for finding in _found_by(rule, code):
            if rule is feature_envy and any(_covers(each, finding) for each in findings.values()):
                continue
            key = (finding.rule, finding.owner or finding.file)
            first = findings.setdefault(key, finding)
            more = tuple(each for each in finding.excerpts if each not in first.excerpts)
            findings[key] = replace(first, excerpts=first.excerpts + more)
    return list(findings.values())


def _covers(earlier: Finding, envy: Finding) -> bool:
    """Has the student been told already where to move these lines? Two answers would confuse."""
    if earlier.rule not in ("god-class", "type-switch") or earlier.owner != envy.owner:
        return False
    lines = envy.excerpts[0].lines
    starts = (excerpt.lines[0] for excerpt in earlier.excerpts)
    return earlier.rule == "god-class" or any(min(lines) <= line <= max(lines) for line in starts)


def _found_by(rule: ModuleType, code: Code) -> list[Finding]:
    try:
        return list(rule.find(code))
    except RecursionError:
        fault = rule.__name__.rpartition(".")[2].replace("_", " ")
        code.model.problems.append(f"some code is nested too deeply to be searched for {fault}")
        return []
