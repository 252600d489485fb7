import re
from pathlib import Path

import pytest

from tests.monopoly.recorded_games import log_of, read

GAMES = read(Path(__file__).with_name("samples") / "logs-v1.json.xz")


def masked(line):
    """A refusal quotes the prompt, and the recorded prompts for rent leave out any card in play."""
    return re.sub(r"^(Refused: .* must pay .* \$)\d+(, or attack)", r"\1\2", line)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: "{}, {}, seed {}".format(*game))
def test_a_seeded_game_goes_as_it_always_has(game):
    *set_up, recorded = game
    assert list(map(masked, log_of(*set_up))) == list(map(masked, recorded))
