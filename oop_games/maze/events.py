"""What can happen in the maze, and the sentence that tells it."""

from dataclasses import dataclass

from oop_games.core import Event


def sentence(text: str) -> str:
    """Start with a capital, and leave the names further on as they are."""
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Achievement(Event):
    """An event that can earn points. The score keeper listens for every kind of it."""

    points: int

    def speed_bonus(self) -> int:
        """The extra that it earns for having been quick."""
        return 0

    def _reward(self) -> str:
        return f" ({self.points:+} points)" if self.points else ""


@dataclass(frozen=True)
class Taken(Achievement):
    """A hero picked something up."""

    hero: str
    item: str

    def __str__(self) -> str:
        return f"{self.hero} takes the {self.item}.{self._reward()}"


@dataclass(frozen=True)
class Unlocked(Achievement):
    """A key opened a door or a chest."""

    hero: str
    thing: str

    def __str__(self) -> str:
        return f"{self.hero} unlocks the {self.thing}.{self._reward()}"


@dataclass(frozen=True)
class Defeated(Achievement):
    """A character has no life left."""

    character: str

    def __str__(self) -> str:
        return sentence(f"{self.character} is defeated.{self._reward()}")


@dataclass(frozen=True)
class LevelFinished(Achievement):
    """The party took the way down. `par` is the number of turns at which the bonus runs out."""

    level: int
    turns: int
    par: int

    def speed_bonus(self) -> int:
        return max(0, self.par - self.turns) * self.level

    def __str__(self) -> str:
        bonus = f" Speed earns a bonus of {self.speed_bonus()}." if self.speed_bonus() else ""
        return f"Level {self.level} is finished, in {self.turns} turns.{self._reward()}{bonus}"


@dataclass(frozen=True)
class LevelStarted(Event):
    """The party stands at the entrance of a level."""

    level: int
    title: str

    def __str__(self) -> str:
        return f"Level {self.level}: {self.title}"


@dataclass(frozen=True)
class Entered(Event):
    """The party came into a room. `view` is what it saw there."""

    room: str
    is_new: bool
    view: str

    def __str__(self) -> str:
        return self.view


@dataclass(frozen=True)
class Struck(Event):
    """One character hit another."""

    attacker: str
    target: str
    damage: int
    life_left: int
    was_blocked: bool

    def __str__(self) -> str:
        if self.was_blocked:
            harm = f"loses only {self.damage} life" if self.damage else "is unhurt"
            return sentence(f"{self.target} blocks {self.attacker} and {harm}.")
        blow = f"{self.attacker} hits {self.target} for {self.damage}"
        return sentence(f"{blow} ({self.life_left} life left).")


@dataclass(frozen=True)
class Drank(Event):
    """A hero emptied a bowl, which is now gone."""

    hero: str
    bowl: str
    life_gained: int

    def __str__(self) -> str:
        return f"{self.hero} drinks the {self.bowl} and regains {self.life_gained} life."


@dataclass(frozen=True)
class Spoke(Event):
    """A character said something."""

    character: str
    words: str

    def __str__(self) -> str:
        return sentence(f'{self.character} says, "{self.words}"')


@dataclass(frozen=True)
class Provoked(Event):
    """A peaceful character became an enemy."""

    character: str

    def __str__(self) -> str:
        return sentence(f"{self.character} turns hostile!")


@dataclass(frozen=True)
class Traded(Event):
    """An item went one way, and its listed value the other."""

    seller: str
    buyer: str
    item: str
    price: int

    def __str__(self) -> str:
        deal = f"{self.seller} sells the {self.item} to {self.buyer}"
        return sentence(f"{deal} for {self.price} coins.")


@dataclass(frozen=True)
class Joined(Event):
    """The party has a new member."""

    character: str

    def __str__(self) -> str:
        return sentence(f"{self.character} joins the party.")


@dataclass(frozen=True)
class Left(Event):
    """A member of the party went back to the level's entrance."""

    character: str

    def __str__(self) -> str:
        return sentence(f"{self.character} goes back to the entrance.")


@dataclass(frozen=True)
class Ended(Event):
    """The game was won or lost."""

    is_won: bool
    reason: str

    def __str__(self) -> str:
        return f"{self.reason} {'You have won!' if self.is_won else 'Game over.'}"
