"""Checks an adventure against the brief, from the same reading as its design report."""

import json
import re
from functools import cache
from math import ceil

from oop_games.core import OopGamesError
from oop_games.course import Mistake, expect
from oop_games.course.design_report import DesignReport
from oop_games.course.projects import Marks, NotAttempted

STORIES, TESTS, NOTICED = 6, 8, 8
STORY_FORM = re.compile(r"\W*as\s+(an?|the)\s+\w.*\bI\W+\w+\s+\w.*\bso\s+\w+\W+\w", re.I | re.S)

report_of = cache(DesignReport)


def read(program, part):
    """One part of the student's design report."""
    try:
        return getattr(report_of(program.folder), part)
    except OopGamesError as error:
        raise Mistake(str(error).replace(str(program.folder), ".")) from None


def at_least(count, things, what):
    expect(len(things) >= count, f"{what}: you need at least {count}, and have {len(things)}.")


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def written_stories(program):
    played = read(program, "stories")
    if not played:
        raise NotAttempted("`STORIES` in stories.py is empty.")
    return played


def stories(program):
    written = [played.story for played in written_stories(program)]
    for number, story in enumerate(written):
        expect(
            STORY_FORM.match(story.story),
            f'The story of "{story.name}" should have the form "As a …, I want …, so that …", '
            f"but it is {story.story!r}.",
        )
        for earlier in written[:number]:
            expect(earlier.name != story.name, f'Two stories are called "{story.name}".')
            expect(
                earlier.story != story.story,
                f'"{earlier.name}" and "{story.name}" tell the same story.',
            )
    at_least(STORIES, written, "Stories")


def use_cases(program):
    written = [played.story for played in written_stories(program)]
    read(program, "use_cases")  # which refuses what cannot be drawn
    joins = [{one.name, other.name} for one in written for other in (*one.includes, *one.extends)]
    reached = {story.name for story in written if story.actors}
    while more := {name for join in joins if join & reached for name in join} - reached:
        reached |= more
    for story in written:
        expect(
            story.name in reached,
            f'"{story.name}" has no `actors`, and is not joined to a story that has any.',
        )
    for word, when in [("includes", "always"), ("extends", "only sometimes")]:
        expect(
            any(getattr(story, word) for story in written),
            f"None of your stories `{word}` another. Use `{word}=[...]` for a part that {when} "
            "happens.",
        )


def drawn(program, part, file):
    """The classes and the arrows of a drawing."""
    lines = [line.strip() for line in program.read(file).splitlines()]
    if all(line in ("", "classDiagram") or line.startswith(("%%", "direction")) for line in lines):
        raise NotAttempted(f"Nothing is drawn in {file}.")
    model = json.loads(read(program, part).to_json())
    return model["classes"], model["relations"]


def coded_classes(program):
    classes = json.loads(read(program, "code").to_json())["classes"]
    return {box["qualname"] for box in classes.values()}


def domain(program):
    things, lines = drawn(program, "domain", "domain.mmd")
    at_least(5, things, "Things in the domain model")
    joined = {line[end] for line in lines for end in ("source", "target")}
    for name, thing in things.items():
        expect(name in joined, f"No line joins `{name}` to anything else in the domain model.")
        expect(
            not thing["methods"],
            f"A domain model has no methods, but `{name}` has {listed(thing['methods'])}.",
        )
    for line in lines:
        expect(
            line["kind"] in ("inheritance", "realization") or line["multiplicity"],
            f"The line from `{line['source']}` to `{line['target']}` has no multiplicity at "
            f'`{line["target"]}`. A solid line takes one, as in `Room -- "*" Thing : holds`.',
        )
    notes = re.findall(r"^Note\b.*: \S", str(read(program, "domain")), re.MULTILINE)
    at_least(2, notes, 'Rules in notes, such as `note for Door "It stays open."`')
    coded = {name.lower() for name in coded_classes(program)}
    absent = [name for name in things if name.lower().replace("_", "") not in coded]
    expect(
        len(things) - len(absent) >= 4,
        "The drawing is ready, but at least four of its things should be classes in your code. "
        f"These are not: {listed(absent)}.",
    )


def design(program):
    classes, _ = drawn(program, "design", "design.mmd")
    at_least(5, classes, "Classes in the class model")
    at_least(4, [box for box in classes.values() if box["methods"]], "Classes with methods drawn")
    comparison = read(program, "comparison")
    expect(not comparison.problems, "\n".join(comparison.problems))
    count = len(comparison.differences)
    told = [f"{n}. {each}" for n, each in enumerate(comparison.differences[:5], 1)]
    told += [f"There are {count - 5} more."] * (count > 5)
    message = "\n".join(["design.mmd and the code differ.", *told]) if count else ""
    return Marks(max(4 - count, 0), out_of=4, message=message)


def game(program):
    typed = ["help", "xyzzy plugh", "", "quit"]
    run = program.run(*typed, check=False)
    before, *answers = re.split(r"<<.*>>\n", run.transcript)
    if not answers:
        expect(not run.problem, run.problem)
        raise NotAttempted("main.py ends without reading a command.")
    last = f"`{typed[len(answers) - 1]}`".replace("``", "an empty line")
    expect(not run.problem, f"The last thing typed was {last}. {run.problem}")
    session = "".join(f"\n    {line}" for line in run.transcript.splitlines()[-12:])
    expect(
        len(answers) == len(typed),
        f"The game should go on until `quit`, but it ended after {last}. "
        f"What was typed is in <<>>.{session}",
    )
    prompt = before.rpartition("\n")[2]
    on_help, on_unknown, on_empty = (text.removesuffix(prompt).strip() for text in answers[:3])
    expect("quit" in on_help.lower(), f"`help` should list the commands, `quit` too.{session}")
    expect(on_unknown, f"A command that the game does not know should get an answer.{session}")
    expect(on_empty, f"An empty line should get an answer.{session}")


def scenarios(program):
    played, problems, owners = written_stories(program), [], {}
    for each in played:
        first = owners.setdefault(each.story.scenario, each)
        shared = f'It has the same scenario as "{first.story.name}".' if first is not each else ""
        if each.problem or shared:
            problems.append(f'"{each.story.name}": {each.problem or shared}')
    running, needed = len(played) - len(problems), max(STORIES, len(played))
    count = f"{running} of {needed} scenarios run."
    more = [f"And {len(problems) - 2} more."] * (len(problems) > 2)
    return Marks(running, out_of=needed, message="\n".join([count, *problems[:2], *more]))


def sequence(program):
    calls = read(program, "sequence")
    if not calls.classes:
        raise NotAttempted("`sequence()` in stories.py records no calls.")
    heading, *messages = str(calls).splitlines()
    shown = set(re.findall(r"(\w+) \(yours\)", heading)) & coded_classes(program)
    at_least(3, shown, "Classes of yours with an object in the diagram")
    actor = heading.removeprefix("Sequence diagram of ").partition(",")[0]
    ends = [
        found.groups() for line in messages if (found := re.match(r"\s*(.+?) -> (.+?): ", line))
    ]
    between = [(sender, to) for sender, to in ends if sender not in (actor, to)]
    at_least(2, between, "Calls from one of your objects to another")


def tests_of(program):
    files = [*program.folder.rglob("test_*.py"), *program.folder.rglob("*_test.py")]
    texts = [program.read(file.relative_to(program.folder)) for file in files]
    if not any(re.search(r"^\s*def test", text, re.MULTILINE) for text in texts):
        raise NotAttempted("There are no tests in test_adventure.py.")
    return read(program, "tests")


def tests_pass(program):
    tests = tests_of(program)
    for name, problem in tests.problems.items():
        expect(not problem, f"`{name.rpartition('::')[2]}` does not pass. {problem}")
    at_least(TESTS, tests.problems, "Tests")
    expect(tests.noticed, "Your tests pass, but no `assert` in them fails when a method is broken.")
    return f"All {len(tests.problems)} pass."


def tests_notice(program):
    tests = tests_of(program)
    noticed, total = len(tests.noticed), len(tests.noticed) + len(tests.missed)
    needed = max(NOTICED, ceil(4 * total / 5))
    message = f"Your tests notice {noticed} of {total} broken methods. Full marks need {needed}."
    if tests.missed:
        message += f" No passing test notices when these do nothing: {listed(tests.missed[:8])}."
    return Marks(min(noticed, needed), out_of=needed, message=message)
