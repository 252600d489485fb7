"""The base game: its parts, and the few things that squares, cards and moves ask it to do."""

from collections.abc import Iterable
from random import Random

from oop_games.core import BrokenRule, Dice, Game, Message
from oop_games.core.dice import seeded
from oop_games.core.guards import require_part, require_whole_number
from oop_games.monopoly import events
from oop_games.monopoly.accounts import Account, Bank, require_amount, returned_amount
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.board import SIZE, Board, require_position
from oop_games.monopoly.cards import Card, Deck
from oop_games.monopoly.debt import InDebt
from oop_games.monopoly.mortgages import TakingOverMortgage
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.squares import Square
from oop_games.monopoly.state import Agenda, Step, TurnState
from oop_games.monopoly.turn import GameOver, Turn

SALARY = 200


class BaseGame(Game):
    """The rules that every game of Monopoly has. Its add-ons join in through their hooks."""

    def __init__(
        self,
        players: list[Player],
        squares: Iterable[Square],
        rules: Rules,
        seed: int | None,
        dice: Dice | None,
    ) -> None:
        super().__init__()
        self.players = players
        self.board = Board(squares)
        self.rules = rules
        self.bank = Bank(houses=4 * SIZE, hotels=0)
        self.chance = Deck("Chance", [])
        self.chest = Deck("Community Chest", [])
        # Three generators, so that neither a shuffle nor a player's whim changes the next roll.
        self.random = seeded(seed)
        self.bot_random = Random(self.random.getrandbits(64))
        self.dice = Dice(seed=self.random.getrandbits(64)) if dice is None else dice
        require_part(self.dice, "die", [], ["roll"])
        for player in self.players:
            self.bank.pay(player, self.rules.starting_cash)

        self.agenda = Agenda()
        self.turn = Turn(self.players[0])
        self.state: TurnState = self.turn.next_state()
        self.round = 1
        self.turns_played = 0
        self.landings = [0] * SIZE  # how many rolls have ended on each square
        self.last_throw: tuple[int, int] | None = None
        self.next_throw: tuple[int, int] | None = None
        self.winner: Player | None = None

    @property
    def add_ons(self) -> tuple[AddOn, ...]:
        """The base game has none."""
        return ()

    def is_over(self) -> bool:
        return self.state.is_final

    def status(self) -> dict[str, object]:
        cash = {p.name: "bankrupt" if p.is_bankrupt else f"${p.cash}" for p in self.players}
        return {"Round": self.round, **cash}

    def active_players(self, first: Player | None = None) -> list[Player]:
        """Those still playing, in seat order. With `first`, the order starts at that seat."""
        start = 0 if first is None else self.players.index(first)
        return [p for p in self.players[start:] + self.players[:start] if not p.is_bankrupt]

    # Money and deeds.

    def transfer(self, payer: Account, payee: Account, amount: int, reason: str = "") -> None:
        """Move cash that the payer has. For a bill that may be too much, use `charge`."""
        payer.pay(payee, amount)
        if amount:
            self.announce(events.Paid(payer.name, payee.name, amount, reason))
            for add_on in self.add_ons:
                add_on.after_payment(payer, payee, amount, reason, self)

    def charge(
        self, player: Player, amount: int, *, to: Account | None = None, reason: str = ""
    ) -> bool:
        """Bill a player, for the bank unless `to` is given. False means that they are in debt."""
        require_amount(amount)
        creditor = self.bank if to is None else to
        if player.cash >= amount:
            self.transfer(player, creditor, amount, reason)
            return True
        self.announce(events.FellShort(player.name, creditor.name, amount))
        self.schedule(InDebt(player, creditor, amount, reason))
        return False

    def hand_over(self, deed: Property, player: Player) -> None:
        """Make a player the owner of a deed. If it is mortgaged, they have a choice to make."""
        deed.owner = player
        self.announce(events.Acquired(player.name, deed.name))
        if deed.is_mortgaged:
            self.schedule(TakingOverMortgage(player, deed))

    def may_buy(self, player: Player, deed: Property) -> bool:
        """Do all the add-ons let this player buy a deed from the bank?"""
        for add_on in self.add_ons:
            answer = add_on.may_buy(player, deed, self)
            if answer is None:
                raise BrokenRule(f"{type(add_on).__name__}.may_buy() must return True or False.")
            if not answer:
                self.announce(Message(f"{player} may not buy {deed}"))
                return False
        return True

    def leave_unsold(self, deed: Property, player: Player) -> None:
        """The bank keeps a deed that this player declined or lost, unless an add-on steps in."""
        for add_on in self.add_ons:
            add_on.after_unsold(deed, player, self)

    def _pay_salary(self, player: Player, laps: int) -> None:
        salary = SALARY
        for add_on in self.add_ons:
            salary = returned_amount(add_on.salary_due(salary, player, self), add_on, "salary_due")
        self.transfer(self.bank, player, laps * salary, "passing Go")

    # Dice, tokens and cards.

    def throw(self, player: Player) -> tuple[int, int]:
        """Throw both dice."""
        self.last_throw = throw = self.next_throw or (self.roll_die(), self.roll_die())
        self.next_throw = None
        self.announce(events.Rolled(player.name, *throw))
        return throw

    def fix_next_throw(self, first: int, second: int) -> None:
        """Have the next throw show these numbers."""
        self.next_throw = (first, second)

    def roll_die(self) -> int:
        """Throw one die."""
        number = self.dice.roll()
        require_whole_number(number, f"What {type(self.dice).__name__}.roll() returns")
        return number

    def roll_stands(self, player: Player, first: int, second: int) -> bool:
        """Tell the add-ons of a roll. It is void in jail, or if one sets the player's state."""
        state = player.state
        for add_on in self.add_ons:
            add_on.after_roll(player, first, second, self)
        return player.state is state and not player.in_jail

    def count_landing(self) -> None:
        """Note the square on which a roll has ended."""
        self.landings[self.turn.player.position] += 1

    def advance(self, player: Player, steps: int, *, lands: bool = True) -> None:
        """Move a token, backwards if `steps` is negative. Reaching or passing Go pays a salary."""
        require_whole_number(steps, "The number of steps")
        goal = player.position + steps
        if goal >= SIZE:
            self._pay_salary(player, laps=goal // SIZE)
        self._put(player, goal % SIZE, lands)

    def advance_to(self, player: Player, position: int, *, lands: bool = True) -> None:
        """Move a token forwards to a square."""
        require_position(position)
        self.advance(player, (position - player.position) % SIZE, lands=lands)

    def jump_to(self, player: Player, position: int, *, lands: bool = True) -> None:
        """Put a token straight on a square, with no salary."""
        require_position(position)
        self._put(player, position, lands)

    def _put(self, player: Player, position: int, lands: bool) -> None:
        square = self.board.squares[position]
        player.place_on(square)
        self.announce(events.Moved(player.name, square.name, position))
        if lands:
            self.turn.count_move(player, square)
            square.land(player, self)
            self.finish_landing(player, square)

    def finish_landing(self, player: Player, square: Square) -> None:
        """The square has acted, so it is the add-ons' turn."""
        for add_on in self.add_ons:
            add_on.after_landing(player, square, self)

    def discard(self, card: Card) -> None:
        """Put a card that was kept in hand under the deck that it came from."""
        self.chance.take_back(card)
        self.chest.take_back(card)

    # From state to state.

    def schedule(self, step: Step) -> None:
        """Add a decision, or another step, to be dealt with once the present move is made."""
        require_part(step, "state", [], ["begin"])
        self.agenda.add(step)

    def proceed(self) -> None:
        """The present decision is made, so go on to the next."""
        while self.agenda.steps:
            step = self.agenda.take()
            state = None if self.state.is_final else step.begin(self)
            if state is not None:
                self.state = state
                return
        if self.turn.player.is_bankrupt and not self.state.is_final:
            self.next_turn()
        if not self.state.is_final:
            self.state = self.turn.next_state()

    def resume(self) -> None:
        """Deal with whatever has been scheduled, and then come back to the present decision."""
        self.state.pause(self)
        self.proceed()

    def next_turn(self) -> None:
        """Pass the dice to the next player who is still in the game."""
        players = self.players
        last = players.index(self.turn.player)
        place = (last + 1) % len(players)
        while players[place].is_bankrupt:
            place = (place + 1) % len(players)
        if place <= last:
            if self.round == self.rules.max_rounds:
                self.finish()
                return
            self.round += 1
        self.turns_played += 1
        self.turn = Turn(players[place])
        self.announce(events.TurnBegan(self.turn.player.name, self.round))

    def finish(self) -> None:
        """End the game. The last player left wins, or else the one with the most net worth."""
        best, *others = sorted(self.active_players(), key=lambda player: -player.net_worth())
        is_draw = bool(others) and others[0].net_worth() == best.net_worth()
        self.winner = None if is_draw else best
        self.turns_played += 1
        self.state = GameOver(best)
        self.announce(events.Ended(None if is_draw else best.name, on_net_worth=bool(others)))
