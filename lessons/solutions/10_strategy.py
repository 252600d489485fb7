"""Solutions to lesson 10. Each `# %%` part replaces the notebook's cell with that grade_id."""

from typing import Protocol

from oop_games.monopoly import Bot, Property, View


# The notebook gives this class.
class BuyingRule(Protocol):
    def approves(self, cash: int, price: int) -> bool: ...


# %% buying_rules
class KeepBack:
    """Buys as long as a reserve is left."""

    def __init__(self, reserve: int) -> None:
        self.reserve = reserve

    def approves(self, cash: int, price: int) -> bool:
        return cash - price >= self.reserve


class PriceCap:
    """Buys whatever is cheap enough."""

    def __init__(self, limit: int) -> None:
        self.limit = limit

    def approves(self, cash: int, price: int) -> bool:
        return price <= self.limit


# %% draw_rule_bot
rule_bot_design = """
classDiagram
    <<interface>> BuyingRule
    Bot <|-- RuleBot
    RuleBot --> BuyingRule
    BuyingRule <|.. KeepBack
    BuyingRule <|.. PriceCap
"""


# %% rule_bot
class RuleBot(Bot):
    """Buys whatever its rule approves of."""

    def __init__(self, rule: BuyingRule) -> None:
        self.rule = rule

    def wants_to_buy(self, view: View, deed: Property) -> bool:
        return self.rule.approves(view.me.cash, deed.price)


# %% my_bot
class MyBot(Bot):
    """Plays to complete its sets."""

    def wants_to_buy(self, view: View, deed: Property) -> bool:
        group = deed.group
        if group.count_owned_by(view.me) == len(group.deeds) - 1:
            return self.because("That completes my set.", True)
        for opponent in view.opponents:
            if group.count_owned_by(opponent) > 0 and view.me.cash - deed.price < 300:
                return self.because("That set is spoilt, and I am short of cash.", False)
        return super().wants_to_buy(view, deed)
