"""Moves that many states allow. An add-on's moves usually go wherever these do."""

from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.mortgages import Mortgage, Unmortgage

RAISING_MONEY = (Mortgage, PlayCard)
MANAGING = (Unmortgage, *RAISING_MONEY)
