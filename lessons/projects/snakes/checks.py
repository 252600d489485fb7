"""Marks Snakes and Ladders from outside, so that any design and any die will do.

The program is run many times. The rolls that it prints are replayed on the package's own game,
and the two are compared line by line.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import chain, count, cycle, takewhile

from oop_games.course import Mistake, expect
from oop_games.course.projects import Marks, Mismatch, NotAttempted, Run, expect_transcript
from oop_games.snakes import FixedDice, SnakesAndLadders, events

NAMES = ["Ada Lovelace", "Alan", "Grace Hopper"]
DECORATION = r"[\W_]+"  # a line of dashes, say
ROLL_LINE = re.compile(r"^dicegave(.*)$", re.MULTILINE)
OWN_OPENING = re.compile(r"\A.*?(?=hit enter to roll)", re.DOTALL | re.IGNORECASE)
PUNCTUATION = re.compile(r"(?<=\w) *[:.!…]+(?= *(<<|$))", re.MULTILINE)
ENTERS = 1000  # with a fair die, fewer than one game in 10**30 is longer
SECONDS = 3

# A fair die shows the rarest floor in one game of eleven, so 200 games all but never miss it.
USUAL_GAMES, MOST_GAMES = 20, 200
# Any seeds would do. With the usual ways to roll, these happen to show every move, and the first
# reaches the ladder before any other jump, whose mistake might have hidden it.
FIRST_SEEDS = [361, 25, 53, 160, 949, 1513]
FEWEST_GAMES = 8
FEWEST_DIFFERENT_GAMES = 5
MOST_CRASHES = 3
MOST_SAME_ROLLS = 30  # from one floor, with never the other face
FLOORS = 14
MOVES = 20  # two rolls from outside, and two from each of the nine floors where a turn can begin

OPENING, TURN = "the opening", "asking for a roll"
START, TOO_FAR, END = "waiting for a 1", "a roll past the top", "the end of the game"
FLOOR_RULES = {
    "Empty Floor": "empty floors",
    "Elevator": "the elevator",
    "Normal Snake": "the normal snake",
    "Ladder": "the ladder",
    "King Cobra": "the king cobra",
}
RULES = [TURN, START, *FLOOR_RULES.values(), TOO_FAR, END]

played = {}


@dataclass(frozen=True)
class Expected:
    """A line that a right program shows, after so many rolls, and what seeing it proves."""

    text: str
    rule: str
    rolls: int = 0
    floor: int | None = None
    move: tuple | None = None


class Game:
    """One run of the student's program, beside our replay of it."""

    def __init__(self, program, name, seed):
        keys = [name, *[""] * ENTERS]
        self.run = program.run(*keys, seed=seed, seconds=SECONDS, check=False)
        printed = ROLL_LINE.findall(re.sub(r"[^\S\n]", "", self.run.output.casefold()))
        self.rolls = [int(roll) for roll in takewhile(lambda roll: roll in ("1", "2"), printed)]
        self.lines = list(replay(name, self.rolls[:ENTERS]))
        self.right, self.fault, self.rule = self.lines, "", None
        self._compare(self.run)
        self.has_opened = any(line.rolls for line in self.right)
        if fault := self.fault:
            # A slip in the wording is still a fault, but it should not hide the rules that work.
            self.right, self.rule = self.lines, None
            self._compare(self._reworded())
            self.fault = fault

    def _reworded(self):
        """The run with our opening in place of its own, and no punctuation to end a line."""
        opening = "".join(f"{line.text}\n" for line in self.lines if line.rule == OPENING)
        text = OWN_OPENING.sub(lambda _: opening, self.run.transcript)
        return Run(PUNCTUATION.sub("", text), problem=self.run.problem)

    def _compare(self, run):
        try:
            expect_transcript(run, "\n".join(line.text for line in self.lines), ignore=DECORATION)
        except Mismatch as mismatch:
            self._note(mismatch)

    def _note(self, mismatch):
        self.right = self.lines[: mismatch.matched]
        wrong = self.lines[min(mismatch.matched, len(self.lines) - 1)]
        self.rule = wrong.rule
        if wrong.rule == TURN and self.right and self.right[-1].rule != OPENING:
            # Whatever came in place of the next prompt belongs to the turn that has just ended.
            self.rule = self.right[-1].rule
        rolls = self.rolls[: wrong.rolls]
        if len(rolls) == ENTERS:
            self.rule, self.fault = TURN, why_endless(rolls)
        elif rolls:
            shown = "… " * (len(rolls) > 40) + ", ".join(map(str, rolls[-40:]))
            self.fault = f"It went wrong in a game whose rolls were {shown}. {mismatch}"
        else:
            self.fault = str(mismatch)


def replay(name, rolls):
    """The lines of a game with these rolls. If they run out, it ends by asking for another."""
    yield Expected("Enter the player name and hit enter", OPENING)
    yield Expected(f"<<{name}>>", OPENING)
    yield Expected("The game setup is ready", OPENING)
    game = SnakesAndLadders(name, dice=FixedDice(rolls or [1]))
    game.history.enabled = False
    for done, roll in enumerate([*rolls, None]):
        yield Expected("Hit enter to roll the dice", TURN, done)
        yield Expected("<<>>", TURN, done)
        if roll is None:
            yield Expected("Dice gave 1 (or 2)", TURN, done)
            return
        move, rule, floor = (game.player.position, roll), TURN, None
        for event in game.take_turn():
            if isinstance(event, events.Moved):
                # The floor that a jump leads to is part of the rule of that jump.
                kind = FLOOR_RULES[str(game.tower.floor(event.position))]
                rule, floor = kind if floor is None else rule, event.position
            others = {events.CouldNotStart: START, events.CouldNotMove: TOO_FAR, events.Ended: END}
            rule = others.get(type(event), rule)
            yield Expected(str(event), rule, done + 1, floor, move)
        if game.is_over():
            return


def why_endless(rolls):
    start = f"After {len(rolls):,} rolls the game had still not ended"
    if len(set(rolls)) == 1:
        return (
            f"{start}, because the die gave {rolls[0]} every time. It must choose between 1 and 2 "
            "afresh for each roll. `randint(1, 2)` can give both, but `randrange(1, 2)` cannot."
        )
    shown = ", ".join(map(str, rolls[:20]))
    return f"{start}. The rolls began {shown}. Is each one chosen at random?"


class Evidence:
    """What the games so far have shown."""

    def __init__(self):
        self.games, self.failed = [], []
        self.rules, self.floors, self.moves = set(), set(), Counter()

    def add(self, game):
        self.games.append(game)
        self.failed += [game] if game.fault else []
        self.rules |= {line.rule for line in game.right}
        self.floors |= {line.floor for line in game.right} - {None}
        self.moves.update({line.rolls: line.move for line in game.right if line.move}.values())

    def is_enough(self):
        crashes = [game.run for game in self.failed if game.run.problem]
        if len(crashes) >= MOST_CRASHES or any(run.was_stopped for run in crashes):
            return True
        if self.failed:
            is_all_tried = self.rules.union(game.rule for game in self.failed).issuperset(RULES)
            return len(self.games) >= (FEWEST_GAMES if is_all_tried else USUAL_GAMES)
        if len(self.games) < USUAL_GAMES:
            return len(self.moves) == MOVES and len(self.games) >= FEWEST_GAMES
        is_all_seen = len(self.floors) == FLOORS and self.rules.issuperset(RULES)
        is_rigged = self.is_repeating() or self.fixed_move() is not None
        return is_all_seen or is_rigged or len(self.games) == MOST_GAMES

    def fixed_move(self):
        """A position from which the die has always given the same roll, and that roll."""
        for (position, roll), times in self.moves.items():
            if times >= MOST_SAME_ROLLS and (position, 3 - roll) not in self.moves:
                return position, roll
        return None

    def is_repeating(self):
        different = {tuple(game.rolls) for game in self.games}
        return len(self.games) >= USUAL_GAMES and len(different) < FEWEST_DIFFERENT_GAMES

    def working_rules(self):
        broken = {game.rule for game in self.failed}
        return [rule for rule in RULES if rule in self.rules and rule not in broken]


def games(program):
    """Game after game. Each is played only once, however many parts look at it."""
    for seed, name in zip(chain(FIRST_SEEDS, count(10_000)), cycle(NAMES)):
        if seed not in played:
            played[seed] = Game(program, name, seed)
        yield played[seed]


def first_game(program):
    game = next(games(program))
    if not game.run.transcript.strip() and not game.run.problem:
        raise NotAttempted("`main.py` prints nothing yet. Make it ask for the player's name.")
    expect(any(line.rolls for line in game.right), game.fault)
    return game


def opening(program):
    game = first_game(program)
    expect(game.has_opened, game.fault)


def behaviour(program):
    first_game(program)
    source = "\n".join(program.read(path) for path in program.folder.rglob("*.py"))
    expect(
        not re.search(r"(?im)^\s*(from|import) +oop_games\b.*snakes", source),
        "Your program imports the course's own game. Here you write the whole game yourself.",
    )
    seen = Evidence()
    for game in games(program):
        seen.add(game)
        if seen.is_enough():
            break
    working = seen.working_rules()
    earned = min(len(working), len(RULES) - 1)
    if seen.failed:
        fault = min(seen.failed, key=lambda game: len(game.right)).fault
        if not working:
            raise Mistake(fault)
        return Marks(earned, len(RULES), f"{fault}\nSeen to work: {', '.join(working)}.")
    if seen.is_repeating():
        rolls = ", ".join(map(str, seen.games[0].rolls))
        sign = f"game after game had the same rolls, such as {rolls}"
    elif move := seen.fixed_move():
        place = "outside the tower" if move[0] is None else f"on floor {move[0]}"
        sign = f"{place} the die gave {move[1]} every time"
    else:
        return praise(seen, source)
    advice = "The die must be random. If you have fixed its rolls or its seed, undo that."
    return Marks(earned, len(RULES), f"Every line was right, but {sign}. {advice}")


def praise(seen, source):
    said = f"In {len(seen.games)} games every line was right"
    missed = sorted(set(range(FLOORS)) - seen.floors)
    if missed:
        said += f", though your die never led to floor {missed[0]}. Are 1 and 2 equally likely?"
    else:
        said += ", and every floor and rule came up."
    if re.search(r"^[^#\n]*\b(seed|Random)\(\s*\d+\s*\)", source, re.MULTILINE):
        said += " The check varied your fixed seed. Take it out, or every game will be the same."
    return said
