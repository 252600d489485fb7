"""One game between students' bots, in which every fault is laid at the right door."""

import linecache
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from time import process_time
from types import CodeType, ModuleType

from oop_games.core import Action, BrokenRule
from oop_games.course.classroom.entries import BOT_CLASS
from oop_games.course.classroom.tamper_checks import TableTamperCheck, before_own_code
from oop_games.introspection.failure import explain
from oop_games.introspection.monkey_patches import PatchDetector
from oop_games.introspection.origin import is_ours
from oop_games.introspection.watchdog import TookTooLong
from oop_games.monopoly import Bot, Monopoly, Player, Rules, View
from oop_games.monopoly.bots.playing import MOST_MOVES

RULES = Rules.named("classic").but(max_rounds=50)  # as in the lesson's own tournament
LONGEST_REASON = 400


class Seat(Bot):
    """What the game and the other players see in place of a student's bot."""

    def __init__(self, choose: Callable[[View], Action]) -> None:
        self._choose = choose

    def choose(self, view: View) -> Action:
        return self._choose(view)


class Match:
    """`running[0]` is the seat whose code ran last. It can be read after this process has died.

    Looking at the rules' own classes after each decision is slow, so only a `strict` match does.
    """

    def __init__(
        self, seed: int, running: memoryview, rules: PatchDetector, *, strict: bool
    ) -> None:
        self._seed = seed
        self._running = running
        self._rules = rules
        self._strict = strict
        self._bots: list[Bot] = []
        self._seconds: defaultdict[int, float] = defaultdict(float)
        self._moves: Counter[int] = Counter()  # in the present turn
        self._is_endless = False

    def seat(self, code: str | None) -> None:
        """Fill the next seat. The code is run afresh, so no game affects another."""
        self._running[0] = len(self._bots)
        random.seed(f"seat {len(self._bots)} of game {self._seed}")
        self._bots.append(Bot() if code is None else _new_bot(code))
        self._require_same_rules()

    def play(self) -> int | None:
        """Play to the end, and return the winner's seat. A draw has none."""
        seats = range(len(self._bots))
        players = [Player(f"Player {seat + 1}", bot=Seat(self._choose)) for seat in seats]
        self._game = game = Monopoly(players, rules=RULES, seed=self._seed)
        game.history.enabled = False
        self._table = TableTamperCheck(game, skip=self)
        for bot in self._bots:
            if type(bot) is not Bot:
                before_own_code(bot, self._table.close)
        game.play_bots()
        return None if game.winner is None else game.players.index(game.winner)

    def blame(self, error: BaseException) -> tuple[int, str]:
        """Whose fault an error is, and the reason to give."""
        seat = self._running[0]
        # When a shared allowance runs out, whoever is deciding just then may have used little.
        if self._is_endless:
            return self._moves.most_common(1)[0][0], "It never lets the turn end."
        if isinstance(error, TookTooLong) and self._seconds:
            seat = max(self._seconds, key=self._seconds.__getitem__)
        failure = explain(error)
        lines = failure.lines[-1:] if seat == self._running[0] else ()
        places = [f"\nIn {line.function}: {line.code[:LONGEST_REASON]}" for line in lines]
        return seat, failure.message[:LONGEST_REASON] + "".join(places)

    def _choose(self, view: View) -> Action:
        seat = self._running[0] = self._game.players.index(view.me)
        self._count_move(seat)
        started = process_time()
        try:
            action = self._bots[seat].choose(view)
        finally:
            self._seconds[seat] += process_time() - started
        if changed := self._table.open():
            raise BrokenRule(f"It changed {changed}. A bot may only look at the game.")
        self._require_same_rules()
        if not isinstance(action, Action):
            raise BrokenRule(f"It chose {action!r}, which is no move. Is a `return` missing?")
        if not self._rules.watches(type(action)):
            raise BrokenRule(f"It made up a move of its own, {type(action).__name__}.")
        if refusal := view.why_not(action):
            raise BrokenRule(f"It chose a move that is not allowed: {action}. {refusal}")
        return action

    def _count_move(self, seat: int) -> None:
        if self._game.turn.bot_moves <= 1:
            self._moves.clear()
        self._moves[seat] += 1
        if self._game.turn.bot_moves > MOST_MOVES:
            self._is_endless = True
            raise BrokenRule

    def _require_same_rules(self) -> None:
        if self._strict and (changed := self._rules.first_patch()):
            raise BrokenRule(f"It changed {changed}, which all of the bots share.")


def _new_bot(code: str) -> Bot:
    notebook = sys.modules["notebook"] = ModuleType("notebook")  # a dataclass looks itself up here
    exec(_compiled(code), vars(notebook))
    bot = vars(notebook)[BOT_CLASS]()
    if not isinstance(bot, Bot):
        raise BrokenRule(f"{BOT_CLASS} is not a kind of Bot.")
    if is_ours(type(bot)):
        raise BrokenRule(f"{BOT_CLASS} is only another name for {type(bot).__name__}.")
    return bot


@cache
def _compiled(code: str) -> CodeType:
    name = f"notebook-{hash(code)}"
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    return compile(code, name, "exec", dont_inherit=True)
