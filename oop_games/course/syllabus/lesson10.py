"""Lesson 10: the Strategy pattern, and protocols."""

from typing import Any

from oop_games.core.words import with_article
from oop_games.course import (
    Lesson,
    expect,
    expect_class,
    expect_design,
    expect_equal,
    expect_method,
    expect_no_type_switch,
    expect_override,
)
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.expect.behaviour import expect_no_error
from oop_games.course.student_code import functions_of
from oop_games.course.syllabus.bot_trials import (
    answer_of,
    expect_completes_set,
    expect_holds_back,
    would_buy,
)
from oop_games.course.syllabus.monopoly_table import table
from oop_games.course.syllabus.stand_ins import stand_in
from oop_games.monopoly import Bot, Monopoly, Player, Rules, WalkerBot

lesson = Lesson("10", "Strategy and protocols")

GAMES, WINS_NEEDED, ROUNDS = 12, 8, 40
GROUPS = {"Vermont Avenue": 3, "Boardwalk": 2, "Reading Railroad": 4}  # sizes, by one deed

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
        "superclass like that, but it can swap a part.",
        "TypeError": "`Bold` and `Shy` need no common superclass. Each has a `bid` method.",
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
        "False": "`Never` has the method, so it fits. It does not need to inherit from the "
        "protocol, or even to mention it.",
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
        "About 0 in 10": "Equal bots share the wins evenly only over many games, and ten is "
        "very few.",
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
    praise="The two classes share no superclass, and either can be used as a BuyingRule.",
)
def buying_rules(keep_back: Any, price_cap: Any) -> None:
    reserves = [(400, 900, 100), (400, 450, 100), (70, 170, 100), (70, 169, 100)]
    limits = [(180, 900, 100), (180, 900, 400), (60, 500, 60), (60, 500, 61)]
    for cls, parameter, cases, boundary in [
        (keep_back, "reserve", reserves, "Being left with exactly the reserve is allowed."),
        (price_cap, "limit", limits, "A price of exactly the limit is allowed."),
    ]:
        expect_class(cls, parameter)
        expect_method(cls, "approves", "cash", "price")
        low, high = cls(1).approves(900, 100), cls(5000).approves(900, 100)
        is_ignored = low == high and isinstance(low, bool)
        fixed = f"The answer is the same for a {parameter} of 1 as for 5000." * is_ignored
        answers = [(True, fixed), (False, fixed), (True, fixed or boundary), (False, fixed)]
        for (number, cash, price), (yes, why) in zip(cases, answers, strict=True):
            what = f"`{cls.__name__}({number}).approves(cash={cash}, price={price})`"
            expect_equal(cls(number).approves(cash, price), yes, what, why)
        first, _second = cls(1), cls(5000)
        expect(
            first.approves(900, 100) == low,
            f"Making a second {cls.__name__} changed the answer of the first, so they share one "
            f"{parameter}. Each object needs its own.",
        )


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


@lesson.exercise(
    "A bot with a rule",
    starter="class RuleBot: ...",
    hints=[
        "The superclass is `Bot`. `__init__` keeps the rule that it is handed, in `self.rule`.",
        "Override `wants_to_buy(self, view, deed)`, and leave the decision to the rule.",
        "`return self.rule.approves(view.me.cash, deed.price)`",
    ],
    praise="One bot class can now play in as many ways as there are rules.",
)
def rule_bot(bot_class: Any) -> None:
    expect_class(bot_class, "rule", parent=Bot)
    expect_override(bot_class, "wants_to_buy", "view", "deed")
    expect_no_type_switch(bot_class)
    game, ada, _ = table()
    ada.cash, deed = 730, game.board.deed("Boardwalk")
    asked: list[tuple[object, object]] = []

    def rule_that_says(answer: bool) -> object:
        def approves(cash: int, price: int) -> bool:
            asked.append((cash, price))
            return answer

        return stand_in("BuyingRule", approves=approves)

    yes, no = rule_that_says(True), rule_that_says(False)
    bot = bot_class(yes)
    expect(hasattr(bot, "rule"), "A new RuleBot has no attribute `rule` to keep its rule in.")
    expect(bot.rule is yes, "A new RuleBot's `rule` is not the object that it was handed.")
    message = "`wants_to_buy` calls the rule itself. A rule is an object, with a method `approves`."
    with expect_no_error(TypeError, message, "'BuyingRule' object is not callable"):
        answer = answer_of(bot, game, deed)
    expect(asked, "`wants_to_buy` never called the `approves` method of the bot's rule.")
    start = "For a player with $730 and a price of $400, the rule should be asked"
    expect(
        asked[0] != (400, 730),
        f"{start} `approves(730, 400)`, but it was given the two numbers in the other order.",
    )
    given = " and ".join(
        str(each) if isinstance(each, int) else with_article(type(each).__name__)
        for each in asked[0]
    )
    expect(
        asked[0] == (730, 400),
        f"{start} about those two numbers, the cash and the price. It was given {given}.",
    )
    expect_equal(answer, True, "With a rule that approves, the answer of `wants_to_buy`")
    bot.rule = no
    what = "After `bot.rule` is swapped for one that refuses, the answer of `wants_to_buy`"
    expect_equal(answer_of(bot, game, deed), False, what)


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
        "The superclass is `Bot`. Override `wants_to_buy(self, view, deed)`, with an `if` for each "
        "of the two rules.",
        "It completes a set if `deed.group.count_owned_by(view.me) == len(deed.group.deeds) - 1`. "
        "For the other test, loop over `view.opponents`.",
        "End with your own idea, or with `return super().wants_to_buy(view, deed)`.",
    ],
    praise="Your bot keeps both rules and wins games. Next, find out how good it is.",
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
    for name, size in GROUPS.items():
        expect_completes_set(bot_class, name, size)
    for name, size in GROUPS.items():
        for held in [(0, 1, 0), (0, 0, 1), (0, 1), (0, size - 1, 0), (size - 2, 1, 0)]:
            expect_holds_back(bot_class, name, size, held)
    starts_sets = would_buy(bot_class, "Baltic Avenue", 1440, (0, 0, 0))  # either answer is allowed
    wins = sum(_beats_the_walker(bot_class, seed) for seed in range(GAMES))
    expect(
        wins >= WINS_NEEDED,
        f"Your bot won {wins} of {GAMES} games against one that never buys, and needs "
        f"{WINS_NEEDED}."
        + ("" if starts_sets else " Even with $1500, it would not buy the first deed of a group."),
    )
