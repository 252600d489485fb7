"""A game for Ada, Bob and Cy that a scenario can arrange, and that tells what happened in it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import extract_tb

from oop_games import load_game, save_game
from oop_games.core import OopGamesError
from oop_games.course import Mistake
from oop_games.monopoly import (
    Buying,
    Decline,
    EndingTurn,
    EndTurn,
    FixedDice,
    InDebt,
    InJail,
    Monopoly,
    Roll,
    Rules,
    events,
)

MOST_STEPS_TOLD = 14
SAVE = "game.json"


class Table:
    """It knows a student's moves only by their words, and their rules only by what they do."""

    def __init__(self, kinds, *, undoing=False, saving=False):
        self._kinds = kinds
        self._undoing, self._saving = undoing, saving
        self._steps = []
        self._steps_judged = 0
        self._totals = {}
        self._heading = ""

    def run(self, scenario, heading):
        self._heading = heading
        try:
            add_ons = [kind() for kind in self._kinds]
            self.game = Monopoly(["Ada", "Bob", "Cy"], rules=Rules(doubles=True), add_ons=add_ons)
            self.game.history.enabled = self._undoing or self._saving
            self._cash = self._cash_now()
            scenario.play(self)
        except Mistake:
            raise
        except Exception as error:
            files = [Path(line.filename) for line in extract_tb(error.__traceback__)]
            is_at_their_line = any(file.is_relative_to(Path.cwd()) for file in files)
            if isinstance(error, OopGamesError) and not is_at_their_line:
                self.fail(str(error).rpartition(f"{SAVE}. ")[2])  # without the temporary path
            error.add_note("\n".join([heading, *self._steps[-MOST_STEPS_TOLD:]]))
            raise

    def __getitem__(self, name):
        return next(player for player in self.game.players if player.name == name)

    # Arranging.

    def give(self, name, *positions, mortgaged=False, buildings=0):
        deeds = [self.game.board[position] for position in positions]
        for deed in deeds:
            deed.owner, deed.is_mortgaged, deed.buildings = self[name], mortgaged, buildings
        listed = " and ".join(map(str, deeds)) if len(deeds) < 4 else f"{len(deeds)} more deeds"
        built = {0: "", 1: ", with a house", 5: ", with a hotel"}.get(buildings)
        built = f", with {buildings} houses" if built is None else built
        self._steps.append(f"{name} now owns {listed}{', mortgaged' * mortgaged}{built}.")

    def set_cash(self, name, cash):
        self[name].cash = self._cash[name] = cash
        self._steps.append(f"{name} has ${cash}.")

    def jail(self, name):
        self.game.board.jail.lock_up(self[name], self.game)
        self._steps.append(f"{name} is sent to jail.")

    def free(self, name):
        self.game.board.jail.release(self[name], self.game)
        self._steps.append(f"{name} is let out, and is just visiting.")

    def pause(self):
        """A rule has something to remember here, so this is where a save is tried."""
        if self._saving:
            with TemporaryDirectory() as folder:
                save_game(self.game, Path(folder, SAVE))
                self.game = load_game(Path(folder, SAVE))
            self._steps.append("The game is saved and loaded.")

    # Playing.

    def turn_of(self, name):
        """Go on to this player's next throw. Turns in between are skipped."""
        if isinstance(self.game.state, EndingTurn):
            self._play(EndTurn)
        while self.game.state is not self[name].state:
            self.game.next_turn()
            self.game.proceed()

    def roll(self, name, first, second, *, to=None, pay=True):
        """Throw, and stop on square `to`. Unless `pay` is false, settle what comes of it."""
        self.turn_of(name)
        board, total = self.game.board, first + second
        if self[name].in_jail:
            self._steps.append(f"{name} throws {first} and {second} in jail.")
        else:
            self[name].position = start = ((20 if to is None else to) - total) % len(board)
            step = f"rolls {first} and {second}"
            if to is not None:
                step = f"is put on {board[start]}, and {step} towards {board[to]}"
            self._steps.append(f"{name} {step}.")
            self._totals[name] = total
        self.game.fix_next_throw(first, second)
        self._play(Roll)
        if pay:
            self.settle()

    def settle(self):
        """Decline a deed, or pay a rent that waits for a decision."""
        if isinstance(self.game.state, Buying):
            self._play(Decline)
        elif not isinstance(self.game.state, InDebt | InJail) and self._find("Pay"):
            self._play(lambda: self._find("Pay"))

    def land(self, name, position, *, pay=True):
        """Roll onto a square, with a total that is no echo."""
        self.roll(name, 1, 3 if self._totals.get(name) == 3 else 2, to=position, pay=pay)

    def pass_go(self, name):
        self.land(name, 2)
        self._steps[-1] = f"{name} passes Go."

    def choose(self, words, *, die=None):
        """Make the move whose words begin like this."""
        self.offers(words)
        self._steps.append(f'{self.game.state.player} chooses "{self._find(words)}".')
        if die:
            self.game.dice = FixedDice([die, 7 - die])
            self._steps.append(f"The next die that the game throws shows {die}.")
        self._play(lambda: self._find(words))
        if die and self.game.dice.thrown != 1:
            self.fail(f"It should call `game.roll_die()` once, not {self.game.dice.thrown} times.")

    def _find(self, words):
        """An allowed move whose words begin like this, in capitals or not."""
        for move in self.game.actions():
            if str(move).lower().startswith(words.lower()) and not self.game.why_not(move):
                return move
        return None

    def _play(self, make_move):
        if self._undoing:
            self.game.play(make_move())
            self.game.undo()
        move, cash = make_move(), self._cash_now()
        if move is None:
            self.fail("After Undo, that move should be allowed again, but it is not.")
        for event in self.game.play(move):
            if isinstance(event, events.Paid):
                for name, sign in [(event.payer, -1), (event.payee, 1)]:
                    if name in cash:
                        cash[name] += sign * event.amount
        for name, now in self._cash_now().items():
            if now != cash[name]:
                self.fail(
                    f"By the log, {name} should have ${cash[name]}, but has ${now}. Money must "
                    "move through `game.transfer` or `game.charge`."
                )

    # Judging.

    def paid(self, why="", **changes):
        """Since the last call, these players' cash has changed by so much, and nobody else's."""
        before, self._cash = self._cash, self._cash_now()
        count, self._steps_judged = len(self._steps) - self._steps_judged, len(self._steps)
        when = "In the last step" if count == 1 else f"Over the last {count} steps"
        for name in {**changes, **before}:
            expected, found = changes.get(name, 0), self._cash[name] - before[name]
            if found != expected:
                wanted = _change(expected, "gone up", "gone down", "stayed the same")
                seen = _change(found, "went up", "went down", "stayed the same")
                self.fail(f"{when}, {name}'s cash should have {wanted}, but it {seen}.", why)

    def offers(self, words, why=""):
        if not self._find(words):
            moves = ", ".join(f'"{move}"' for move in self.game.legal_actions()[:8])
            now = f'The game says "{self.game.state}"'
            self.fail(f'{now} There should be a move "{words}…", but it allows only {moves}.', why)

    def refuses(self, words, why=""):
        if move := self._find(words):
            self.fail(f'"{move}" should not be allowed now, but it is.', why)

    def state_is(self, kind, what, why=""):
        if not isinstance(self.game.state, kind):
            self.fail(f'Now {what}, but the game says: "{self.game.state}"', why)

    def is_short(self, name, amount, *, to="the bank"):
        why = "A player who cannot pay goes into debt."
        self.state_is(InDebt, f"{name} should be in debt to {to}", why)
        debt = self.game.state
        found = (debt.player.name, debt.amount - debt.player.cash, debt.creditor.name)
        if found != (name, amount, to):
            self.fail(
                f"{name} should be ${amount} short of a debt to {to}. The game says "
                f'"{debt}", and {debt.player} has ${debt.player.cash}.'
            )

    def fail(self, fact, why=""):
        steps = self._steps[-MOST_STEPS_TOLD:]
        told = ["…"] * (len(self._steps) > len(steps)) + steps
        lines = [self._heading, *(f"    {step}" for step in told), f"{fact} {why}".strip()]
        raise Mistake("\n".join(lines))

    def _cash_now(self):
        return {player.name: player.cash for player in self.game.players}


def _change(amount, up, down, same):
    return f"{up if amount > 0 else down} by ${abs(amount)}" if amount else same


def play_among_bots(kinds, rounds=8):
    """The classic rules, with most of the board sold. Nothing may crash, or go on for ever."""
    game = Monopoly(["bot:random"] * 3, seed=1, add_ons=[kind() for kind in kinds])
    game.history.enabled = False
    for number, deed in enumerate(game.board.deeds[:-4]):
        deed.owner = game.players[number % 3]
    try:
        game.play_bots(rounds=rounds)
    except Exception as error:
        log = [str(event) for event in game.events[-4:]]
        error.add_note("\n".join(["This was in a game among bots, whose log ends:", *log]))
        raise
