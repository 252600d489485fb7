"""Searching for the small edit that gets an answer through its check."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from oop_games.course.repair import calls, names, operators, order, suspects, values
from oop_games.course.repair.edits import Code, Edit, Evidence, find

# The likelier, and the more telling, come first.
EDIT_KINDS = (
    suspects.mistyped_assignment,
    suspects.no_effect,
    suspects.early_ending,
    suspects.fixed_condition,
    suspects.swallowed_error,
    suspects.changed_while_looping,
    suspects.missing_f,
    order.endless_loop,
    calls.wrong_kind_of_argument,
    suspects.lint,
    names.local_for_attribute,
    calls.wrong_brackets,
    order.wrong_branch,
    operators.equal_for_same,
    calls.swapped_values,
    operators.wrong_comparison,
    operators.wrong_logic,
    order.missing_stop,
    calls.lost_result,
    calls.missing_super,
    names.shared_or_copied,
    names.wrong_owner,
    values.wrong_start,
    values.wrong_collection,
    values.never_stored,
    values.old_value_tested,
    values.wrong_text,
    operators.wrong_number,
    operators.wrong_operator,
    operators.wrong_amount,
    order.wrong_indentation,
    calls.missing_return,
    order.wrong_order,
    names.wrong_variable,
    values.fixed_value,
    values.other_number,
    values.missing_limit,
    order.wrong_method,
    names.wrong_attribute,
    names.whole_for_part,
    operators.needless_condition,
    order.needless_line,
)
LATE_BONUS = 0.7  # how much a line gains by having run just before the failure
PASSED = float("inf")
PASSES = "With one small change there, your answer passes."
ONE_MORE = "A small change there gets the check further, and then it finds one more mistake."
FURTHER = "A small change there gets the check further."
UNPROVEN = "There may be more to fix."


@dataclass(frozen=True)
class Repair:
    """An edit that is worth telling the student of, and what it is known to achieve."""

    edit: Edit
    effect: str


def edits_to_try(code: Code, suspicion: Mapping[ast.stmt, float]) -> tuple[list[Edit], list[Edit]]:
    """The edits to the lines that ran, the likeliest first, and those to the other lines."""
    ranked: list[tuple[float, Edit]] = []
    unreached = []
    share_of = {_place(line, code): s for line, s in suspicion.items() if code.parent(line)}
    for place, kind in enumerate(EDIT_KINDS):
        for edit in code.edits(kind):
            places = [_place(line, code) for line in _lines_near(edit, code)]
            shares = [share_of[each] for each in places if each in share_of]
            if shares or not code.function_name(edit.node):
                rank = place / len(EDIT_KINDS) + LATE_BONUS * (1 - max(shares, default=0)) ** 4
                ranked.append((2 * edit.needs + rank, edit))
            else:
                unreached.append(edit)
    return [edit for _, edit in sorted(ranked, key=lambda pair: pair[0])], unreached


def _place(statement: ast.stmt, code: Code) -> tuple[str, int]:
    """Statements that share a line, as in `if full: return`, count as one."""
    return code.function_name(statement), statement.lineno


def _lines_near(edit: Edit, code: Code) -> list[ast.stmt]:
    """The statements that bear on an edit. One that never ran may be at fault for that reason."""
    outer = code.around(edit.node, ast.stmt)
    lines = [*find(edit.node, ast.stmt), *([outer] if outer else [])]
    if isinstance(outer, ast.FunctionDef) and not isinstance(edit.node, ast.stmt):
        lines += outer.body  # a decorator or a default value
    return lines + code.block(edit.node) if edit.needs == Evidence.NONE else lines


class Search:
    """Tries edits while there is time. `score` says how far the check gets with one."""

    def __init__(self, score: Callable[[Edit], float], is_late: Callable[[], bool]) -> None:
        self._score = score
        self._is_late = is_late

    def find(self, edits: list[Edit], unreached: list[Edit], to_beat: float) -> Repair | None:
        """One edit that passes, or else the first of two, or else a plain slip."""
        helpful: list[tuple[Edit, float]] = []
        for edit, points in self._scored(edits):
            if points == PASSED and self._only_disables_a_test(edit, edits):
                continue
            # A second run guards against a check that does not always give the same result.
            if points == PASSED and (self._is_late() or self._score(edit) == PASSED):
                return _fault_within(edit, edits) or Repair(edit, PASSES)
            if PASSED > points > to_beat and edit.needs == Evidence.NONE:
                return Repair(edit, FURTHER)
            if PASSED > points > to_beat:
                helpful.append((edit, points))
        for edit, _ in helpful:
            if edit.needs == Evidence.PROGRESS:
                return Repair(edit, FURTHER)
        pairs = (
            replace(first, replacements={**first.replacements, **second.replacements})
            for first, _ in sorted(helpful, key=lambda pair: -pair[1])
            for second in [*unreached, *edits]
            if max(first.needs, second.needs) < Evidence.LAST_RESORT
            and not first.replacements.keys() & second.replacements.keys()
        )
        for edit, points in self._scored(pairs):
            if points == PASSED:
                return Repair(edit, ONE_MORE)
        return first_suspect(edits)

    def _only_disables_a_test(self, edit: Edit, edits: list[Edit]) -> bool:
        """If the answer passes without a whole `if`, any edit that spoils its test passes too."""
        return edit.needs > Evidence.NONE and any(
            self._score(other) == PASSED
            for other in edits
            if isinstance(other.node, ast.If)
            and other.replacements == {other.node: ""}
            and edit.node in ast.walk(other.node.test)
            and not self._is_late()
        )

    def _scored(self, edits: Iterable[Edit]) -> Iterator[tuple[Edit, float]]:
        for edit in edits:
            if self._is_late():
                return
            if edit.replacements:
                yield edit, self._score(edit)


def first_suspect(edits: Sequence[Edit]) -> Repair | None:
    """The first line that is wrong on the face of it."""
    return next((Repair(edit, UNPROVEN) for edit in edits if edit.needs == Evidence.NONE), None)


def _fault_within(edit: Edit, edits: Sequence[Edit]) -> Repair | None:
    """A comparison that has a wrong value in it can be bent to pass, and is still not the cause."""
    parts = list(ast.walk(edit.node))[1:] if isinstance(edit.node, ast.Compare) else []
    return first_suspect([each for each in edits if each.node in parts and not each.replacements])
