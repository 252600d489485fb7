"""The game: its parts, and the few things that squares, cards and moves ask it to do."""

from collections.abc import Iterable
from random import Random

from oop_games.core import Action, BrokenRule, Dice, Event, Game
from oop_games.core.dice import seeded
from oop_games.core.guards import require_part, require_whole_number
from oop_games.monopoly import events
from oop_games.monopoly.accounts import Account, Bank, require_amount
from oop_games.monopoly.addons.battle import Encounter
from oop_games.monopoly.addons.cards import Card
from oop_games.monopoly.addons.cheats import CHEATS
from oop_games.monopoly.addons.decks import Deck, chance_cards, chest_cards
from oop_games.monopoly.addons.houses import HOUSE_RULES, HouseRules
from oop_games.monopoly.board import SIZE, Board, require_position
from oop_games.monopoly.bots import Bot, BotMove, BotTurn
from oop_games.monopoly.debt import InDebt
from oop_games.monopoly.player import Player
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.seating import seat
from oop_games.monopoly.squares import Square
from oop_games.monopoly.state import Agenda, Step, TurnState
from oop_games.monopoly.turn import GameOver, Turn

SALARY = 200
MAX_MOVES = 60  # in one turn; any more, and squares or cards are passing the token in a circle


class Monopoly(Game):
    """Two to six people or bots. You may bring your own squares, cards, decks or dice.

    `cards` go on top of the Chance deck, so that they are drawn first.
    """

    saveable = True
    keeps_log = True  # a simulation says False, and is spared the four commonest events

    def __init__(
        self,
        players: Iterable[Player | Bot | str],
        *,
        rules: Rules | str = "classic",
        seed: int | None = None,
        dice: Dice | None = None,
        squares: Iterable[Square] = (),
        cards: Iterable[Card] = (),
        chance: Deck | None = None,
        chest: Deck | None = None,
    ) -> None:
        super().__init__()
        self.rules = rules if isinstance(rules, Rules) else Rules.named(rules)
        self.players = seat(players)
        self.board = Board(squares)
        self.bank = Bank(self.house_rules.houses, self.house_rules.hotels)
        # Three generators, so that neither a shuffle nor a bot's whim changes the next roll.
        self.random = seeded(seed)
        self.bot_random = Random(self.random.getrandbits(64))
        self.dice = Dice(seed=self.random.getrandbits(64)) if dice is None else dice
        self.chance = chance or Deck("Chance", chance_cards(self.rules.cards))
        self.chest = chest or Deck("Community Chest", chest_cards(self.rules.cards))
        require_part(self.dice, "die", [], ["roll"])
        for deck in (self.chance, self.chest):
            require_part(deck, "Deck", ["cards"], ["deal"])
        self.chance.put_on_top(cards)
        for player in self.players:
            self.bank.pay(player, self.rules.starting_cash)

        self.agenda = Agenda()
        self.turn = Turn(self.players[0])
        self.state: TurnState = self.turn.next_state()
        self.round = 1
        self.turns_played = 0
        self.landings = [0] * SIZE  # how many rolls have ended on each square
        self.last_throw: tuple[int, int] | None = None
        self.next_throw: tuple[int, int] | None = None  # set by a cheat
        self.winner: Player | None = None

    # What players, widgets and bots ask.

    def actions(self) -> list[Action]:
        if self.state.player.bot is not None and not self.is_over():
            return [BotMove()]
        return self.state.actions(self)

    def open_actions(self) -> list[type[Action]]:
        kinds = self.state.open_actions(self) if self.state.player.bot is None else []
        return [*kinds, *CHEATS] if self.rules.cheats and not self.is_over() else kinds

    def is_over(self) -> bool:
        return self.state.is_final

    def status(self) -> dict[str, object]:
        cash = {p.name: "bankrupt" if p.is_bankrupt else f"${p.cash}" for p in self.players}
        return {"Round": self.round, **cash}

    def active_players(self, first: Player | None = None) -> list[Player]:
        """Those still playing, in seat order. With `first`, the order starts at that seat."""
        start = 0 if first is None else self.players.index(first)
        return [p for p in self.players[start:] + self.players[:start] if not p.is_bankrupt]

    @property
    def house_rules(self) -> HouseRules:
        """The way of building that goes with this game's level of houses."""
        return HOUSE_RULES[self.rules.houses]

    def play_bots(self, *, rounds: int = 1000) -> list[Event]:
        """Let the bots play until a person must decide, the game ends, or `rounds` have passed."""
        require_whole_number(rounds, "The number of rounds")
        already_told, stop, bot_turn = len(self.events), self.round + rounds, BotTurn()
        while self.state.player.bot is not None and self.round < stop and not self.is_over():
            self.play(bot_turn)
        return self.events[already_told:]

    # Money.

    def transfer(self, payer: Account, payee: Account, amount: int, reason: str = "") -> None:
        """Move cash that the payer has. For a bill that may be too much, use `charge`."""
        payer.pay(payee, amount)
        if amount and self.keeps_log:
            self.announce(events.Paid(payer.name, payee.name, amount, reason))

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

    # Dice, tokens and cards.

    def throw(self, player: Player) -> tuple[int, int]:
        """Throw both dice."""
        self.last_throw = throw = self.next_throw or (self.roll_die(), self.roll_die())
        self.next_throw = None
        if self.keeps_log:
            self.announce(events.Rolled(player.name, *throw))
        return throw

    def roll_die(self) -> int:
        """Throw one die."""
        number = self.dice.roll()
        if type(number) is not int:
            require_whole_number(number, f"What {type(self.dice).__name__}.roll() returns")
        return number

    def advance(self, player: Player, steps: int, *, lands: bool = True) -> None:
        """Move a token, backwards if `steps` is negative. Reaching or passing Go pays a salary."""
        if type(steps) is not int:
            require_whole_number(steps, "The number of steps")
        goal = player.position + steps
        if goal >= SIZE:
            self.transfer(self.bank, player, SALARY * (goal // SIZE), "passing Go")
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
        player.position = position
        if self.keeps_log:
            self.announce(events.Moved(player.name, square.name, position))
        if not lands:
            return
        self.turn.moves += 1
        if self.turn.moves > MAX_MOVES:
            raise BrokenRule(f"{player} keeps being sent on from {square}, and would never stop.")
        square.land(player, self)
        if self.rules.battle and player.position == position:
            self.schedule(Encounter(player))

    def discard(self, card: Card) -> None:
        """Put a card that was kept in hand under the deck that it came from."""
        self.chance.take_back(card)
        self.chest.take_back(card)

    # From state to state.

    def schedule(self, step: Step) -> None:
        """Add a decision, or another step, to be dealt with once the present move is made."""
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
        if self.keeps_log:
            self.announce(events.TurnBegan(self.turn.player.name, self.round))

    def finish(self) -> None:
        """End the game. The last player left wins, or else the one with the most net worth."""
        best, *others = sorted(self.active_players(), key=lambda player: -player.net_worth())
        is_draw = bool(others) and others[0].net_worth() == best.net_worth()
        self.winner = None if is_draw else best
        self.turns_played += 1
        self.state = GameOver(best)
        self.announce(events.Ended(None if is_draw else best.name, on_net_worth=bool(others)))
