"""The diagrams of Monopoly, each about one idea. All are drawn from the code or from a real run."""

from collections.abc import Callable
from functools import partial

from oop_games import monopoly as m
from oop_games.designs.design import Figure
from oop_games.designs.monopoly import state_charts
from oop_games.designs.monopoly.scenarios import give, set_up
from oop_games.designs.monopoly.stories import ADD_ONS, BASE_GAME
from oop_games.monopoly.bots import BOTS
from oop_games.uml import Diagram
from oop_games.uml.classes import class_diagram
from oop_games.uml.sequence import sequence_diagram
from oop_games.uml.use_cases import use_case_diagram

PARTS = [m.Monopoly, m.Board, m.Square, m.Property, m.Player, m.Bank, m.Deck, m.Card, m.TurnState]
SQUARES: list[type] = [m.Square, m.Tax, m.Chance, m.CommunityChest, m.Jail, m.GoToJail, m.Property]
DEEDS: list[type] = [m.Property, m.Street, m.Railroad, m.Utility]
STATES: list[type] = [
    m.TurnState,
    m.ReadyToRoll,
    m.InJail,
    m.EndingTurn,
    m.Buying,
    m.Bidding,
    m.InDebt,
]
CARDS: list[type] = [m.Card, m.HandCard, m.JailCard, m.TaxiRide, m.RentShield]
BATTLES: list[type] = [m.Fighting, m.Duel, m.Siege, m.Fighter]
ASIDES = ["why_not", "is_over", "announce", "roll_die", "in_jail", "owner", "can_pay"]


def parts() -> Diagram:
    return class_diagram(*PARTS, subclasses=False, members=False, domain=True)


def family(classes: list[type], *, members: bool = True) -> Callable[[], Diagram]:
    return lambda: class_diagram(*classes, subclasses=False, members=members, private=False)


def paying_rent() -> Diagram:
    game, ada, ben = set_up(1, 2)
    names = {"game": game, "ada": ada, "ben": ben, "baltic": give(game, ben, "Baltic Avenue")}
    focus = [m.Monopoly, m.Property, m.Player]
    with sequence_diagram(focus=focus, exclude=ASIDES, names=names) as calls:
        game.play(m.Roll())
    return calls


def asking_a_bot() -> Diagram:
    bot = m.Bot()
    game = m.Monopoly([bot, "Ben"], seed=1, dice=m.FixedDice([1, 2]))
    game.play(m.Roll())
    view = m.View(game)
    with sequence_diagram(names={"game": game, "bot": bot, "view": view}) as calls:
        bot.choose(view)
    return calls


FIGURES = [
    Figure(
        "use-cases",
        "Use cases of the base game",
        "What every game offers.",
        partial(use_case_diagram, "Monopoly", BASE_GAME),
    ),
    Figure(
        "add-ons",
        "Use cases of the add-ons",
        "Each can be switched on alone.",
        partial(use_case_diagram, "Monopoly's add-ons", ADD_ONS),
    ),
    Figure("classes", "The parts of a game", "What it has, and who owns what.", parts),
    Figure(
        "squares",
        "The kinds of square",
        "They differ in what landing does.",
        family(SQUARES, members=False),
    ),
    Figure("deeds", "The kinds of property", "Each works out its own rent.", family(DEEDS)),
    Figure("states", "The State pattern", "One class for each decision.", family(STATES)),
    Figure("cards", "The Command pattern", "Orders that can be kept for later.", family(CARDS)),
    Figure(
        "bots",
        "The Strategy pattern",
        "Ways to decide.",
        family([m.Bot, *BOTS.values()], members=False),
    ),
    Figure("battles", "Battles", "The kinds differ only in their spoils.", family(BATTLES)),
    Figure("rent", "Paying rent", "One roll, from the dice to the owner's pocket.", paying_rent),
    Figure("bot-move", "A bot decides", "The state knows which question to ask.", asking_a_bot),
    Figure(
        "turn-states",
        "Buying and bidding",
        "The states of three ordinary turns.",
        state_charts.buying,
    ),
    Figure("debt-states", "Debt and jail", "From a tax to bankruptcy.", state_charts.trouble),
    Figure(
        "battle-states", "A siege and a duel", "The states that battles add.", state_charts.battle
    ),
]
