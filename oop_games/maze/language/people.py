"""The readers of whom a player means."""

import re
from typing import TYPE_CHECKING

from oop_games.maze.language.naming import (
    Unclear,
    either,
    matching,
    pick,
    resembling,
    split_at,
    words_of,
)
from oop_games.maze.language.readers import reread, title
from oop_games.maze.world.heroes import HEROES, Hero

if TYPE_CHECKING:
    from oop_games.maze import CharacterVerb, MazeGame, Verb


def somebody(verb: "type[CharacterVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "provoke the hermit"."""
    return verb(pick(phrase, verb.choices(game), title(verb), verb.nobody))


def enemy(verb: "type[CharacterVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "strike" or "hit the ogre with my sword"."""
    whom = split_at(phrase, "with", "using")[0]
    if whom:
        return somebody(verb, whom, game)
    if not game.enemies:  # a peaceful character is struck only by name, never by a slip
        raise Unclear("There is no enemy here. To start a fight, say whom to strike.")
    return verb(pick("", game.enemies, "Strike", verb.nobody))


def listener(verb: "type[CharacterVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "talk", "ask the hermit about keys" or "ask Tansy to join"."""
    if "to join" in phrase:
        whom = phrase.partition("to join")[0]
        here = [*game.room.characters, *game.party.members, *game.party.heroes]
        if not (matching(whom, here) or resembling(whom, here)):
            raise _not_here(whom)
        return reread("join", whom, game)
    met = [other for other in game.room.characters if not other.is_player]
    whom = split_at(phrase, "about")[0]
    return verb(met[0]) if len(met) == 1 and not whom else somebody(verb, whom, game)


def member(verb: "type[CharacterVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "leave", "dismiss Ben" or "leave the room"."""
    if phrase in ("room", "here"):
        return reread("go", phrase, game)
    return somebody(verb, phrase, game) if phrase else verb(game.hero)


def newcomer(verb: "type[CharacterVerb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "recruit Tansy", who is here, or "join Ben as rogue", who is a new player."""
    name, kind = _name_and_kind(phrase)
    if words_of(name) in ([], ["party"], ["me"], ["us"]) and len(name) != 1:
        return somebody(verb, "", game)
    known = game.room.characters + [m for m in game.party.members if not m.is_player]
    # A slip in a friend's name must not make a new player, unless a kind asks for one.
    if words_of(name) and not kind and (matching(name, known) or resembling(name, known)):
        return verb(pick(name, known, "Join", verb.nobody))
    if not kind and _is_no_player(name, game):
        raise _not_here(name)
    if kind and kind not in HEROES:
        raise Unclear(f"Join as {either(list(HEROES))}?", list(HEROES), replacing=kind)
    return verb(Hero(name.title() if name.islower() else name, kind or "warrior"))


def _is_no_player(name: str, game: "MazeGame") -> bool:
    """Is this the name of somebody whom the game plays, wherever they may be?"""
    typed = set(words_of(name))
    if not typed or any(typed == set(words_of(hero.name)) for hero in game.party.heroes):
        return False
    is_described = name.lower().startswith(("the ", "a ", "an "))
    is_named = any(typed <= set(words_of(known)) for known in game.non_player_names())
    return is_described or is_named or bool(resembling(name, game.level.characters()))


def _not_here(name: str) -> Unclear:
    advice = "To add a player, type: join NAME as warrior."
    return Unclear(f'There is no "{" ".join(words_of(name))}" here to ask. {advice}')


def _name_and_kind(typed: str) -> tuple[str, str]:
    """Split "Ben as a rogue", "Ben the rogue" or "with Ben". The name keeps its spelling."""
    words = [word.strip('.,!?"') for word in typed.split()]
    lower = [word.lower() for word in words]
    if "as" in lower:
        end, kind = lower.index("as"), split_at(typed, "as")[1]
    elif lower and lower[-1] in HEROES:
        end, kind = -2 if lower[-2:-1] == ["the"] else -1, lower[-1]
    else:
        end, kind = len(words), ""
    name = re.sub(r"(?i)^with | (in)?to (the |my |our )?party$", "", " ".join(words[:end]))
    return name.strip(), kind
