"""Who wants what from Monopoly, and why."""

from oop_games.designs.design import Story
from oop_games.designs.monopoly import scenarios

TURN = Story(
    "Take a turn",
    actors=["Player"],
    story="As a player, I want to roll and move, so that I collect a salary and find deeds.",
    scenario=scenarios.take_a_turn,
)
BUY = Story(
    "Buy a property",
    extends=[TURN],
    story="As a player, I want to buy what I land on, so that others must pay me rent.",
    scenario=scenarios.buy_a_property,
)
RENT = Story(
    "Pay rent",
    extends=[TURN],
    story="As a player, I want visitors to pay the owner, so that owning is worth while.",
    scenario=scenarios.pay_rent,
)
JAIL = Story(
    "Leave jail",
    extends=[TURN],
    story="As a player, I want to pay my way out of jail, so that I can move again.",
    scenario=scenarios.leave_jail,
)
BANKRUPT = Story(
    "Go bankrupt",
    extends=[RENT],
    story="As a player, I want whoever cannot pay to drop out, so that the game has a winner.",
    scenario=scenarios.go_bankrupt,
)
MORTGAGE = Story(
    "Mortgage a deed",
    actors=["Player"],
    story="As a player, I want to borrow on my deeds, so that a big bill does not finish me.",
    scenario=scenarios.mortgage_a_deed,
)
RESUME = Story(
    "Save and resume",
    actors=["Player"],
    story="As a player, I want to save at any moment, so that we can finish another day.",
    scenario=scenarios.save_and_resume,
)
BOT = Story(
    "Play against a bot",
    actors=["Player"],
    story="As a player, I want bots in the empty seats, so that I can play alone.",
    scenario=scenarios.play_against_a_bot,
)
EXTEND = Story(
    "Add a kind of square",
    actors=["Student"],
    story="As a student, I want my own class on the board, so that I can see it work.",
    scenario=scenarios.add_a_kind_of_square,
)
BID = Story(
    "Bid at auction",
    actors=["Player"],
    story="As a player, I want to bid for a declined property, so that I may get a bargain.",
    scenario=scenarios.bid_at_auction,
)
BUILD = Story(
    "Build houses",
    actors=["Player"],
    story="As a player, I want to build on my streets, so that they earn more rent.",
    scenario=scenarios.build_houses,
)
TRADE = Story(
    "Trade",
    actors=["Player"],
    story="As a player, I want to swap deeds, cards and cash, so that I can complete a set.",
    scenario=scenarios.trade,
)
CARD = Story(
    "Play a card",
    actors=["Player"],
    story="As a player, I want to keep a card for later, so that I can use it when it counts.",
    scenario=scenarios.play_a_card,
)
TRAVEL = Story(
    "Travel by train",
    actors=["Player"],
    story="As a player, I want to ride between railroads, so that I can avoid dear streets.",
    scenario=scenarios.travel_by_train,
)
DUEL = Story(
    "Fight a battle",
    actors=["Player"],
    story="As a player, I want to fight a rival whom I meet, so that I can win some of their cash.",
    scenario=scenarios.fight_a_duel,
)
CAPTURE = Story(
    "Capture a property",
    extends=[DUEL],
    story="As a player, I want to attack instead of paying, so that I can take a deed that I need.",
    scenario=scenarios.capture_a_property,
)
TURRET = Story(
    "Build a turret",
    actors=["Player"],
    story="As a player, I want turrets on my property, so that attackers are driven off.",
    scenario=scenarios.build_a_turret,
)
CHEAT = Story(
    "Cheat",
    actors=["Student"],
    story="As a student, I want to set up any position, so that I can try out a rule at once.",
    scenario=scenarios.cheat,
)

BASE_GAME = [TURN, BUY, RENT, JAIL, BANKRUPT, MORTGAGE, RESUME, BOT, EXTEND]
ADD_ONS = [BID, BUILD, TRADE, CARD, TRAVEL, DUEL, CAPTURE, TURRET, CHEAT]
STORIES = [*BASE_GAME, *ADD_ONS]
