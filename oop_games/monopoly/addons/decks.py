"""Cards: what Chance and Community Chest start with."""

from dataclasses import dataclass

from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.addons import instant_cards as kinds
from oop_games.monopoly.addons.hand_cards import RentDoubler, RentShield, SecondWind, TaxiRide
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import Card
from oop_games.monopoly.jail import JailCard


@dataclass(frozen=True)
class Cards(AddOn):
    """Fills the two decks. Level 2 has more cards to keep."""

    level: int

    def set_up(self, game: BaseGame) -> None:
        game.chance.shuffle_in(chance_cards(self.level))
        game.chest.shuffle_in(chest_cards(self.level))


def chance_cards(level: int) -> list[Card]:
    """The Chance cards for a level of the cards add-on."""
    classic = [
        kinds.AdvanceTo("A tailwind carries you all the way round to Go.", 0),
        kinds.AdvanceTo("A parcel is waiting for you at Reading Railroad. Go and fetch it.", 5),
        kinds.AdvanceTo("Friends expect you for lunch on St. Charles Place. Head there.", 11),
        kinds.AdvanceTo("A parade sweeps you along to Illinois Avenue.", 24),
        kinds.AdvanceTo("You need some sea air. Carry on to Boardwalk.", 39),
        kinds.NextRailroad(),
        kinds.NextRailroad(),
        kinds.NextUtility(),
        kinds.MoveBy("You dropped your keys three squares ago. Turn back.", -3),
        kinds.Arrest("You sold the same bridge twice. Off to jail, with no salary."),
        JailCard(),
        kinds.Collect("Your shares in a jam factory earn you $50.", 50),
        kinds.Collect("Years of careful saving bring you $150.", 150),
        kinds.Pay("You parked on the tram lines. That costs $15.", 15),
        kinds.PayEach("Dinner is on you. Give every other player $50.", 50),
        kinds.Repairs("The gutters leak. Each house costs you $25, and each hotel $100.", 25, 100),
    ]
    return classic if level == 1 else [*classic, SecondWind(), TaxiRide(), RentShield()]


def chest_cards(level: int) -> list[Card]:
    """The Community Chest cards for a level of the cards add-on."""
    classic = [
        kinds.AdvanceTo("A neighbour gives you a lift to Go.", 0),
        kinds.Arrest("The raffle money was under your bed. Off to jail, with no salary."),
        JailCard(),
        kinds.Collect("A clerk misplaces a decimal point, and you gain $200.", 200),
        kinds.Collect("You stay at home this summer, and save $100.", 100),
        kinds.Collect("An old policy turns up in the attic. It is worth $100.", 100),
        kinds.Collect("A great-aunt remembers you with $100.", 100),
        kinds.Collect("Your stall at the fair makes $50.", 50),
        kinds.Collect("You mend a neighbour's spreadsheet for $25.", 25),
        kinds.Collect("The town overcharged you, and sends back $20.", 20),
        kinds.Collect("Your pumpkin is the second largest at the show. You win $10.", 10),
        kinds.CollectFromEach("You throw a party, and every other player chips in $10.", 10),
        kinds.Pay("You trip over the cat. A night on the ward costs $100.", 100),
        kinds.Pay("The dentist finds something. That costs $50.", 50),
        kinds.Pay("You sign up for evening classes at $50.", 50),
        kinds.Repairs("New drains! Each house costs you $40, and each hotel $115.", 40, 115),
    ]
    return classic if level == 1 else [*classic, RentDoubler(), RentShield(), SecondWind()]
