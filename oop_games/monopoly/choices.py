"""Moves that many states allow."""

from oop_games.monopoly.addons.cards import PlayCard
from oop_games.monopoly.addons.houses import BreakUpHotels, Build, SellBuilding, SellSet
from oop_games.monopoly.addons.turrets import BuildTurret, SellTurret
from oop_games.monopoly.mortgages import Mortgage, Unmortgage

RAISING_MONEY = (Mortgage, SellBuilding, SellSet, BreakUpHotels, SellTurret, PlayCard)
INVESTING = (Build, BuildTurret, Unmortgage)
