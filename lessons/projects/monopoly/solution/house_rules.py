"""The levels that the model answer claims. Each rule has a file of its own."""

from crossings import Crossings, NetworkCrossings
from echo import Echo, GrowingEcho
from haggling import Haggling, TiringHaggling
from prison import Prison, PrisonWithBail, PrisonWithFavours
from regulars import OwnersRegulars, Regulars
from savings import Savings, SavingsWithInterest
from upkeep import BuildingUpkeep, Upkeep

CLAIMED = {
    "echo 1": Echo,
    "echo 2": GrowingEcho,
    "upkeep 1": Upkeep,
    "upkeep 2": BuildingUpkeep,
    "crossings 1": Crossings,
    "crossings 2": NetworkCrossings,
    "regulars 1": Regulars,
    "regulars 2": OwnersRegulars,
    "prison 1": Prison,
    "prison 2": PrisonWithBail,
    "prison 3": PrisonWithFavours,
    "savings 1": Savings,
    "savings 2": SavingsWithInterest,
    "haggling 1": Haggling,
    "haggling 2": TiringHaggling,
}
