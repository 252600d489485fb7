"""The contract that every game keeps."""

from abc import ABC, abstractmethod

from oop_games.core.action import Action
from oop_games.core.audience import Audience
from oop_games.core.errors import IllegalAction
from oop_games.core.event import Event
from oop_games.core.history import History
from oop_games.core.words import spaced


class Game(ABC):
    """A game offers actions and plays them. It never prints, reads input or draws."""

    saveable = False  # a subclass says True if its attributes hold everything about it

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.history = History(self)
        self.audience = Audience()

    @abstractmethod
    def actions(self) -> list[Action]:
        """The actions to show a player now, whether or not they are allowed."""

    @abstractmethod
    def is_over(self) -> bool:
        """Has the game ended?"""

    def open_actions(self) -> list[type[Action]]:
        """Kinds of action that are on offer now but need filling in first, as a bid does."""
        return []

    def title(self) -> str:
        """The name to show above the board."""
        return spaced(type(self).__name__)

    def status(self) -> dict[str, object]:
        """The scoreboard: a few labels, each with its value."""
        return {}

    def legal_actions(self) -> list[Action]:
        """The actions that `play` would accept now."""
        return [action for action in self.actions() if self.why_not(action) is None]

    def why_not(self, action: Action) -> str | None:
        """The reason that an action is not allowed now, or None if it is allowed."""
        if self.is_over():
            return "The game is over."
        try:
            action.check(self)
        except IllegalAction as refusal:
            return str(refusal)
        return None

    def play(self, action: Action) -> list[Event]:
        """Play an action and return what happened. If anything goes wrong, nothing changes."""
        reason = self.why_not(action)
        if reason is not None:
            raise IllegalAction(reason)
        already_told = len(self.events)
        with self.history.step():
            action.apply(self)
        news = self.events[already_told:]
        if not self.history.in_step:  # an action that plays others tells of them all at its end
            self.audience.tell(news)
        return news

    def announce(self, event: Event) -> None:
        """Add an event to the game's log."""
        self.events.append(event)

    def undo(self) -> None:
        """Take back the last action."""
        self.history.undo()

    def restart(self) -> None:
        """Begin a new game with the same set-up."""
        self.history.restart()
