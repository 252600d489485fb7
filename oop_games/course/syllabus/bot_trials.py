"""The decisions in which lesson 10 tries a student's bot out."""

from oop_games.course import (
    Mistake,
    expect,
    expect_returned,
)
from oop_games.course.student_code import mentions
from oop_games.monopoly import Bot, Monopoly, Player, Property, View


def answer_of(bot: Bot, game: Monopoly, deed: Property) -> bool:
    """What the bot says when it is offered this deed."""
    view = View(game)
    try:
        return bot.wants_to_buy(view, deed)
    except AttributeError as error:
        name = error.name or ""
        if (error.obj is view or error.obj is bot) and hasattr(view.me, name):
            raise Mistake(f"It is the player who has `{name}`. Write `view.me.{name}`.") from None
        raise


def would_buy(bot_class: type[Bot], name: str, left: int, held: tuple[int, ...]) -> bool:
    """Would it buy this deed, to be left with this cash? `held` counts each player's deeds."""
    game = Monopoly(["Ada", "Bob", "Cy"][: len(held)], seed=0)
    deed = game.board.deed(name)
    game.players[0].cash = deed.price + left
    owners = [who for who, count in zip(game.players, held, strict=True) for _ in range(count)]
    others_first = sorted(deed.group.deeds, key=lambda each: each is deed)
    for each, owner in zip(others_first, owners, strict=False):
        each.owner = owner
    count_owned_by = deed.group.count_owned_by

    def count_for_one(player: Player | None) -> int:
        expect(
            not isinstance(player, list | tuple),
            "`count_owned_by` was given a whole list of players, so it counted nothing. It takes "
            "one player, so ask it about each opponent in turn.",
        )
        return count_owned_by(player)

    def possessions() -> list[object]:
        return [*(each.cash for each in game.players), *(each.owner for each in others_first)]

    vars(deed.group)["count_owned_by"] = count_for_one
    before = possessions()
    answer = answer_of(bot_class(), game, deed)
    expect(
        possessions() == before,
        "Your bot changed the game. A strategy only looks and answers, and the game does the rest.",
    )
    expect_returned(answer, f"For {name}, the answer of `wants_to_buy`")
    expect(
        isinstance(answer, bool),
        f"`wants_to_buy` should return `True` or `False`, but it returned `{answer!r}`.",
    )
    return answer


def expect_completes_set(bot_class: type[Bot], name: str, size: int) -> None:
    """Rule 1: it buys the last deed of a group of this size."""
    if would_buy(bot_class, name, 0, (size - 1, 0, 0)):
        expect(
            would_buy(bot_class, name, 1000, (size - 1, 0, 0)),
            f"{name} would complete your bot's set and leave it $1000, so by rule 1 it should say "
            "yes, but it said no.",
        )
        return
    cause = ""
    if size != 3 and would_buy(bot_class, "Vermont Avenue", 0, (2, 0, 0)):
        cause = " It does say yes for a group of 3, but not every group has that size."
    elif would_buy(bot_class, name, 0, (size, 0, 0)):
        cause = f" It says yes if it holds all {size}, but the deed on offer is not yet its own."
    would_buy(bot_class, name, 0, (size - 1, 0, 0))  # the student is shown the last lines that ran
    raise Mistake(
        f"{name} is in a group of {size}. Your bot holds all the others and has just enough cash, "
        f"so by rule 1 it should say yes, but it said no.{cause}"
    )


def expect_holds_back(bot_class: type[Bot], name: str, size: int, held: tuple[int, ...]) -> None:
    """Rule 2: it keeps $300 back when an opponent holds a deed of the group."""
    mine, *theirs = held
    holder = "the second of two opponents" if theirs[0] == 0 else "an opponent"
    cause = ""
    if (mine, size) == (2, 4) and not mentions(bot_class, "deeds"):
        cause = " It never looks at the size of the group, and not every group has 3 deeds."
    for left in (299, 0):
        expect(
            not would_buy(bot_class, name, left, held),
            f"{name} is in a group of {size}. Your bot holds {mine or 'none'} of them, and "
            f"{holder} holds {sum(theirs)}. Buying would leave it ${left}, so by rule 2 it should "
            f"say no, but it said yes.{cause}",
        )
