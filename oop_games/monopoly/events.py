"""What can happen in a game, and the sentence that tells it. Players and squares go by name."""

from dataclasses import dataclass

from oop_games.core import Event


@dataclass(frozen=True)
class TurnBegan(Event):
    """The dice have passed to the next player."""

    player: str
    round: int

    def __str__(self) -> str:
        return f"Round {self.round}: {self.player}'s turn"


@dataclass(frozen=True)
class Rolled(Event):
    """Both dice were thrown."""

    player: str
    first: int
    second: int

    def __str__(self) -> str:
        return f"{self.player} rolled {self.first} and {self.second}"


@dataclass(frozen=True)
class Moved(Event):
    """A token is on a new square."""

    player: str
    square: str
    position: int

    def __str__(self) -> str:
        return f"{self.player} moved to {self.square}"


@dataclass(frozen=True)
class Paid(Event):
    """Money changed hands."""

    payer: str
    payee: str
    amount: int
    reason: str

    def __str__(self) -> str:
        payer = "The bank" if self.payer == "the bank" else self.payer
        why = f" for {self.reason}" if self.reason else ""
        return f"{payer} paid {self.payee} ${self.amount}{why}"


@dataclass(frozen=True)
class Acquired(Event):
    """A deed or a card has a new owner."""

    player: str
    thing: str

    def __str__(self) -> str:
        return f"{self.player} now owns {self.thing}"


@dataclass(frozen=True)
class Declined(Event):
    """A player left a property to its owner or to the bank."""

    player: str
    deed: str

    def __str__(self) -> str:
        return f"{self.player} did not take {self.deed}"


@dataclass(frozen=True)
class Jailed(Event):
    """A player was locked up."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} went to jail"


@dataclass(frozen=True)
class StayedInJail(Event):
    """A roll for freedom failed."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} rolled no doubles and stays in jail"


@dataclass(frozen=True)
class Released(Event):
    """A player is free again."""

    player: str

    def __str__(self) -> str:
        return f"{self.player} left jail"


@dataclass(frozen=True)
class FellShort(Event):
    """A player has too little cash for a bill."""

    player: str
    creditor: str
    amount: int

    def __str__(self) -> str:
        return f"{self.player} owes {self.creditor} ${self.amount} and is short of cash"


@dataclass(frozen=True)
class WentBankrupt(Event):
    """A player is out of the game."""

    player: str
    creditor: str

    def __str__(self) -> str:
        return f"{self.player} went bankrupt to {self.creditor}"


@dataclass(frozen=True)
class Ended(Event):
    """The game is over. A draw has no winner."""

    winner: str | None
    on_net_worth: bool

    def __str__(self) -> str:
        if self.winner is None:
            return "The last round is over, and the game is a draw"
        if self.on_net_worth:
            return f"The last round is over, and {self.winner} won on net worth"
        return f"{self.winner} won the game"


@dataclass(frozen=True)
class Explained(Event):
    """A bot gave the reason for its choice."""

    player: str
    reason: str

    def __str__(self) -> str:
        return f'{self.player}: "{self.reason}"'
