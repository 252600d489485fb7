"""Railroad travel: take a train instead of rolling."""

from dataclasses import dataclass

from oop_games.core import Action, IllegalAction
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.moves import Move
from oop_games.monopoly.properties import Property
from oop_games.monopoly.rules import Rules


@dataclass(frozen=True)
class Travel(Move):
    """Go from the railroad where your turn began to any owned one, with rent but no salary."""

    deed: Property

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.travel

    @classmethod
    def options(cls, game: BaseGame) -> list[Action]:
        here = game.board[game.state.player.position]
        if not here.has_trains:
            return []
        return [cls(deed) for deed in game.board.deeds if deed.has_trains and deed is not here]

    def check(self, game: BaseGame) -> None:
        super().check(game)
        here = game.board[game.state.player.position]
        if game.turn.moves or not here.has_trains:
            raise IllegalAction("You can only take a train if your turn starts on a railroad.")
        if self.deed not in game.board.deeds or not self.deed.has_trains or self.deed is here:
            raise IllegalAction(f"No train goes from {here} to {self.deed}.")
        if self.deed.owner is None:
            raise IllegalAction(f"No train stops at {self.deed} until somebody owns it.")

    def apply(self, game: BaseGame) -> None:
        game.turn.use_roll()
        game.jump_to(game.state.player, self.deed.position)
        game.proceed()

    def __str__(self) -> str:
        return f"Travel to {self.deed}"
