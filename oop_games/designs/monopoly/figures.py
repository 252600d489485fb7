"""The diagrams of Monopoly, each about one idea. All are drawn from the code or from a real run."""

from functools import partial

from oop_games import monopoly as m
from oop_games.core import Action, Event
from oop_games.designs.design import Figure
from oop_games.designs.detail import members
from oop_games.designs.monopoly import state_charts
from oop_games.designs.monopoly.scenarios import give, set_up
from oop_games.designs.monopoly.stories import ADD_ONS, BASE_GAME
from oop_games.designs.selection import GameClasses
from oop_games.monopoly.addons.battle import Tactic
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.moves import DeedMove
from oop_games.uml import Diagram
from oop_games.uml.sequence import sequence_diagram
from oop_games.uml.use_cases import use_case_diagram

PARTS = [BaseGame, m.Board, m.Square, m.Property, m.Player, m.Bank, m.Deck, m.Card, m.TurnState]
CLASSES = GameClasses(m)
ASIDES = ["why_not", "is_over", "announce", "roll_die", "in_jail", "owner", "can_pay"]
ASIDES += ["throw", "roll_stands", "charges", "finish_landing", "count_landing", "proceed"]
ASIDES += ["place_on", "add_ons"]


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
    Figure(
        "classes",
        "The parts of a game",
        "What it has, and who owns what.",
        CLASSES.select(m.Monopoly, *PARTS),
    ),
    CLASSES.family("squares", "The kinds of square", m.Square, without=[m.Property]),
    CLASSES.family("deeds", "The kinds of property", m.Property, show="price owner land rent"),
    CLASSES.family(
        "states", "The State pattern", m.TurnState, show="TurnState.actions TurnState.ask"
    ),
    CLASSES.family("cards", "The Command pattern", m.Card, show="Card.*"),
    CLASSES.family("add-on-classes", "The add-ons", m.AddOn, show="AddOn.after_* may_buy *_due"),
    CLASSES.family("bots", "The Strategy pattern", m.Bot),
    Figure(
        "battles",
        "Battles",
        "The kinds differ only in their spoils.",
        CLASSES.select(
            m.Fighter, families=[m.Fighting], detail=members("attacker defender Fighter.* settle")
        ),
    ),
    CLASSES.family("moves", "The moves", m.Move, without=[DeedMove, Tactic]),
    CLASSES.family("more-moves", "The moves on a deed and in a battle", DeedMove, Tactic),
    CLASSES.family("cheats", "The other actions", Action, without=[m.Move]),
    CLASSES.family("events", "The events", Event),
    Figure(
        "other-classes",
        "The other classes",
        "The settings, and what no figure above shows.",
        CLASSES.select(m.Rules, the_rest=True),
    ),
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
