"""The planner's reasoning about trains and battles. Each answer comes with its reason."""

from oop_games.core import Action
from oop_games.monopoly.addons.battle import LUNGE_HITS_FROM, Fighter, Guard, Lunge, Strike
from oop_games.monopoly.addons.turrets import MISS_CHANCE
from oop_games.monopoly.bots.planner.odds import LANDING_ODDS, USUAL_ROLL, rent_ahead, rent_on
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property

ROLL_EARNS = 35  # dollars of salary that a roll brings closer: $200 for 40 squares, 7 a roll
FACES = range(1, 7)


def saving_by_train(view: View, station: Property) -> float:
    """What going there saves over rolling. The roll from there is put off, so it counts half."""
    by_dice = rent_ahead(view, view.me.position) - ROLL_EARNS
    return by_dice - rent_on(view, station) - rent_ahead(view, station.position) / 2


def saving_by_turret(deed: Property, rolls: int) -> float:
    """The rent that one more turret protects over so many rolls, if half of all sieges are lost."""
    at_risk = rolls * LANDING_ODDS[deed.position] * deed.rent(USUAL_ROLL) / 2
    return at_risk * MISS_CHANCE**deed.turrets * (1 - MISS_CHANCE)


def best_tactic(me: Fighter, foe: Fighter) -> tuple[str, Action]:
    """A strike and a lunge do the same harm on average, so the choice is about risk."""
    strike, lunge = _chances_to_finish(me, foe)
    if strike or lunge:
        if strike >= lunge:
            return f"A strike ends this {strike:.0%} of the time.", Strike()
        return "Only a lunge has an even chance of ending this now.", Lunge()
    if foe.is_guarding and not me.is_guarding:
        return "Their guard would halve my blow, so I get ready for theirs.", Guard()
    if foe.health / _usual_blow(me) > me.health / _usual_blow(foe) + 0.5:
        return "I am losing a steady fight, so I take a risk.", Lunge()
    return "I am winning a steady fight, so I take no risk.", Strike()


def _chances_to_finish(me: Fighter, foe: Fighter) -> tuple[float, float]:
    """For a strike, and for a lunge."""
    needed = foe.health * (2 if foe.is_guarding else 1)
    strike = sum(me.power + face >= needed for face in FACES)
    lunge = sum(face >= LUNGE_HITS_FROM and 2 * me.power + 7 >= needed for face in FACES)
    return strike / len(FACES), lunge / len(FACES)


def _usual_blow(fighter: Fighter) -> float:
    return fighter.power + sum(FACES) / len(FACES)
