"""Lesson 10: the Strategy pattern, and protocols."""

from types import SimpleNamespace
from typing import Any

from oop_games.course import (
    Lesson,
    Mistake,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_returned,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.student_code import functions_of
from oop_games.course.syllabus.monopoly_table import table
from oop_games.monopoly import Bot, Monopoly, Player, Property, Rules, View, WalkerBot

lesson = Lesson("10", "Strategy and protocols")

GAMES, WINS_NEEDED, ROUNDS = 12, 8, 40

lesson.prediction(
    "change_of_mind",
    code="""
        class Bold:
            def bid(self, price):
                return price

        class Shy:
            def bid(self, price):
                return price // 2

        class Bidder:
            def __init__(self, style):
                self.style = style

            def bid(self, price):
                return self.style.bid(price)

        ada = Bidder(Bold())
        ada.style = Shy()
        print(ada.bid(200))
    """,
    choices={
        "200": "`__init__` only set the attribute's first value. `bid` reads it on every call.",
        "100": "She is the same bidder, with another way of bidding. An object cannot swap its "
        "parent class like that, but it can swap a part.",
        "TypeError": "`Bold` and `Shy` need no common parent. Each has a `bid` method.",
    },
    answer="100",
)

lesson.prediction(
    "no_parent",
    code="""
        class BuyingRule(Protocol):
            def approves(self, cash: int, price: int) -> bool: ...

        class Never:
            def approves(self, cash, price):
                return False

        def decide(rule: BuyingRule):
            return rule.approves(1500, 60)

        print(decide(Never()))
    """,
    choices={
        "TypeError": "That would be so if a class had to inherit from a protocol to fit it.",
        "None": "The protocol's empty method never runs. The object's own class picks the method.",
        "False": "`Never` has the method, so it fits. It need not inherit from the protocol, or "
        "even have heard of it.",
    },
    answer="False",
)

lesson.prediction(
    "luck",
    code="""
        import random

        lucky = 0
        for match in range(10_000):
            wins = sum(random.choices([0, 1], k=10))  # ten games, each a coin toss
            if wins >= 6:
                lucky += 1
        print(f"About {round(lucky / 1000)} in 10")
    """,
    question="Two bots are exactly as good as each other. How often does yours win at least 6 "
    "games out of 10?",
    choices={
        "About 0 in 10": "Equal bots share the wins evenly only in the long run. Ten games is a "
        "very short run.",
        "About 1 in 10": "Luck is stronger than that. Even a 5 to 5 draw comes up only about one "
        "time in four.",
        "About 4 in 10": "So winning 6 out of 10 tells you next to nothing about your bot.",
    },
    answer="About 4 in 10",
)

lesson.reordering(
    "a_bot_decides",
    question="A bot lands on a street that is for sale. In which order do these calls start?",
    lines="""
        bot.choose(view)
        state.ask(bot, view)
        bot.wants_to_buy(view, deed)
        Buy().apply(game)
    """,
    rules={
        (1, 2): "The game always begins with the same general question to the bot.",
        (2, 3): "It is the state that knows which decision this is, and so which method to call.",
        (3, 4): "There is no command to carry out until the strategy has given its answer.",
    },
)


@lesson.exercise(
    "Two buying rules",
    hints=[
        "Each class stores its number in `__init__`, and has `approves(self, cash, price)`.",
        "Both methods take both values, even though `PriceCap` has no use for `cash`.",
        "One returns `cash - price >= self.reserve`, and the other `price <= self.limit`.",
    ],
    praise="They share no parent, and either will do wherever a BuyingRule is wanted.",
)
def buying_rules(keep_back: Any, price_cap: Any) -> None:
    cases = [
        (keep_back, "reserve", [(400, 900, 100), (400, 450, 100), (70, 170, 100), (70, 169, 100)]),
        (price_cap, "limit", [(180, 900, 100), (180, 900, 400), (60, 500, 60), (60, 500, 61)]),
    ]
    for cls, parameter, questions in cases:
        expect_class(cls, parameter)
        expect_method(cls, "approves", "cash", "price")
        rules = [cls(number) for number, _, _ in questions]
        for rule, (number, cash, price), yes in zip(
            rules, questions, [True, False] * 2, strict=True
        ):
            what = f"`{cls.__name__}({number}).approves({cash}, {price})`"
            why = f"Use this object's own {parameter}. Exactly the {parameter} is still a yes."
            expect_equal(rule.approves(cash, price), yes, what, why)


@lesson.exercise(
    "Design a bot with a rule",
    starter="""
        classDiagram
            <<interface>> BuyingRule
            class Bot
            class RuleBot
            class KeepBack
            class PriceCap
    """,
    hints=[
        "There are four arrows. Two of them say that a class fits the protocol.",
        "`RuleBot` is a kind of one class, and is handed an object of another.",
        "`RuleBot --> BuyingRule`, and no arrow from it to either of the two rules.",
    ],
    praise="No arrow leads from the bot to a particular rule, so a new rule changes nothing in it.",
)
def draw_rule_bot(design: Any) -> None:
    fits = "It fits the protocol without inheriting anything."
    model = """
        classDiagram
            Bot <|-- RuleBot
            RuleBot --> BuyingRule
            BuyingRule <|.. KeepBack
            BuyingRule <|.. PriceCap
    """
    why = {
        "RuleBot": "It is a kind of Bot, and is handed a rule of any kind.",
        "KeepBack": fits,
        "PriceCap": fits,
    }
    expect_design(design, model, why=why)


def _answer(bot: Bot, game: Monopoly, deed: Property) -> bool:
    view = View(game)
    try:
        return bot.wants_to_buy(view, deed)
    except AttributeError as error:
        name = error.name or ""
        if (error.obj is view or error.obj is bot) and hasattr(view.me, name):
            raise Mistake(f"It is the player who has `{name}`. Write `view.me.{name}`.") from None
        raise


@lesson.exercise(
    "A bot with a rule",
    starter="class RuleBot: ...",
    hints=[
        "The parent is `Bot`. `__init__` keeps the rule that it is handed, in `self.rule`.",
        "Override `wants_to_buy(self, view, deed)`, and leave the decision to the rule.",
        "`return self.rule.approves(view.me.cash, deed.price)`",
    ],
    praise="One bot class now plays in as many ways as there are rules.",
)
def rule_bot(bot_class: Any) -> None:
    expect_class(bot_class, "rule", parent=Bot)
    expect_override(bot_class, "wants_to_buy", "view", "deed")
    expect_no_type_switch(bot_class)
    game, ada, _ = table()
    ada.cash, deed = 730, game.board.deed("Boardwalk")
    asked: list[tuple[int, int]] = []

    def rule_that_says(answer: bool) -> SimpleNamespace:
        def approves(cash: int, price: int) -> bool:
            asked.append((cash, price))
            return answer

        return SimpleNamespace(approves=approves)

    yes, no = rule_that_says(True), rule_that_says(False)
    bot = bot_class(yes)
    expect(
        getattr(bot, "rule", None) is yes,
        "Keep the very rule that the bot is handed, in `self.rule`. Do not make one of your own.",
    )
    why = "Return whatever `self.rule.approves(...)` says."
    expect_equal(_answer(bot, game, deed), True, "With a rule that agrees, the answer", why)
    expect(
        asked[:1] == [(730, 400)],
        "Ask the rule about the player's cash and the deed's price, in that order: "
        "`self.rule.approves(view.me.cash, deed.price)`.",
    )
    bot.rule = no
    what = "After `bot.rule` is swapped for one that refuses, the answer"
    expect_equal(_answer(bot, game, deed), False, what, why)


def _wants(bot: Bot, name: str, cash: int, held: list[str], *, seat: int) -> bool:
    game = Monopoly(["Ada", "Bob", "Cy"], seed=0)
    ada, *opponents = game.players
    ada.cash, deed = cash, game.board.deed(name)
    for each in held:
        game.board.deed(each).owner = game.players[seat]
    answer = _answer(bot, game, deed)
    expect(
        (ada.cash, deed.owner) == (cash, None) and all(each.cash == 1500 for each in opponents),
        "Your bot changed the game. A strategy only looks and answers, and the game does the rest.",
    )
    expect_returned(answer, "The answer of `wants_to_buy`")
    expect(isinstance(answer, bool), "`wants_to_buy` should return `True` or `False`.")
    return answer


def _beats_the_walker(bot_class: type[Bot], seed: int) -> bool:
    mine = Player("Your bot", bot=bot_class())
    players: list[Player | Bot] = [mine, WalkerBot()] if seed % 2 else [WalkerBot(), mine]
    game = Monopoly(players, rules=Rules.named("classic").but(max_rounds=ROUNDS), seed=seed)
    game.history.enabled = False
    game.play_bots()
    return game.winner is mine


@lesson.exercise(
    "Your own bot",
    starter="class MyBot: ...",
    hints=[
        "The parent is `Bot`. Override `wants_to_buy(self, view, deed)`, with an `if` for each of "
        "the two musts.",
        "It completes a set if `deed.group.count_owned_by(view.me) == len(deed.group.deeds) - 1`. "
        "For the other test, loop over `view.opponents`.",
        "End with your own idea, or with `return super().wants_to_buy(view, deed)`.",
    ],
    praise="It has a plan, it plays fair, and it wins games. Now see how good it is.",
    seconds=3,
)
def my_bot(bot_class: Any) -> None:
    expect_class(bot_class, parent=Bot)
    expect_override(bot_class, "wants_to_buy", "view", "deed")
    called = {name for method in functions_of(bot_class) for name in method.__code__.co_names}
    for name, member in vars(bot_class).items():
        if callable(member) and name not in dir(Bot) and name not in called:
            advice = near_miss(name, dir(Bot))
            expect(not advice, f"The game never calls `{name}`. {advice}")
    for name, price, others in [
        ("Boardwalk", 400, ["Park Place"]),
        ("Vermont Avenue", 100, ["Oriental Avenue", "Connecticut Avenue"]),
    ]:
        expect(
            _wants(bot_class(), name, price, others, seat=0),
            f"{name} would complete your bot's set of {len(others) + 1}, and it has just enough "
            "cash. It should want to buy.",
        )
        for seat, who in [(1, "An opponent"), (2, "The second of two opponents")]:
            expect(
                not _wants(bot_class(), name, price + 299, others[-1:], seat=seat),
                f"{who} holds {others[-1]}, in the same group as {name}, and buying would leave "
                "your bot with $299. It should say no.",
            )
    _wants(bot_class(), "Baltic Avenue", 1500, [], seat=0)  # either answer will do, but not None
    wins = sum(_beats_the_walker(bot_class, seed) for seed in range(GAMES))
    expect(
        wins >= WINS_NEEDED,
        f"Your bot won {wins} of {GAMES} games against one that never buys, and needs "
        f"{WINS_NEEDED}. Does it ever buy the first deed of a group?",
    )
