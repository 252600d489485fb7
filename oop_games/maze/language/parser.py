"""From a typed line to an action. What is not understood costs no turn."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from typing import TYPE_CHECKING

from oop_games.core import Action
from oop_games.maze.language.naming import Unclear, matching, pick, words_of
from oop_games.maze.language.places import WAYS

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame

MAX_LINE = 300
REQUESTS = {"save": "save", "undo": "undo", "quit": "quit", "q": "quit", "exit": "quit"}


@dataclass(frozen=True)
class Question:
    """The line was unclear. Each of the `suggestions` is a whole line that may be meant."""

    text: str
    suggestions: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Request:
    """Save, undo or quit: no part of the rules, so it is for whoever runs the game to do."""

    name: str
    argument: str = ""

    def __str__(self) -> str:
        return f"To {self.name} is not a move in the game."


class Parser:
    """Reads lines for one game. It remembers its last question, so that a word can answer it."""

    def __init__(self, game: "MazeGame") -> None:
        self._game = game
        self._suggestions: tuple[str, ...] = ()

    def parse(self, line: str) -> Action | Question | Request:
        """What a line means. The game may still refuse the action, and will say why."""
        if len(line) > MAX_LINE:
            return Question(f"That is too long. A command has at most {MAX_LINE} characters.")
        meaning = self._meaning("help" if line.strip() == "?" else line)
        self._suggestions = meaning.suggestions if isinstance(meaning, Question) else ()
        return meaning

    def _meaning(self, line: str) -> Action | Question | Request:
        words = words_of(line)
        if not words:
            return Question("Type a command, or help for a list.")
        if words == ["no"]:  # which would otherwise be taken for the start of "north"
            return Question("Never mind, then.")
        if words[0] == "exit" and words[1:] not in ([], ["game"]):
            words[0] = "go"  # "exit north" leaves the room, and not the game
        if words[0] in REQUESTS:
            rest = re.split(words[0], line, maxsplit=1, flags=re.IGNORECASE)[-1]
            # A file's name keeps its capitals and its dots.
            is_file = rest[:1].isspace() and re.search(r"\w", rest) and words[1:] != ["game"]
            return Request(REQUESTS[words[0]], rest.strip() if is_file else "")
        verbs = {_plain(w): verb for verb in self._game.known_verbs() for w in verb.keywords()}
        own_words = [_plain(action.word) for action in self._game.own_verbs()]
        if words[0] in (*WAYS, "back") and words[0] not in [*verbs, *own_words]:
            words = ["go", *words]
        for length in range(len(words), 0, -1):
            keyword, phrase = " ".join(words[:length]), " ".join(words[length:])
            try:
                if own := self._own_verb(keyword, phrase, is_shared=keyword in verbs):
                    return own
                if keyword in verbs:
                    verb, typed = verbs[keyword], "".join(line.split(maxsplit=length)[length:])
                    return verb.read(typed if verb.keeps_spelling else phrase, self._game)
            except Unclear as doubt:
                return _question(doubt, keyword, phrase)
        answers = self._answers(words)
        if len(answers) == 1:
            self._suggestions = ()
            return self._meaning(answers[0])
        return _unknown(words, [*verbs, *own_words, *WAYS, *REQUESTS])

    def _own_verb(self, keyword: str, phrase: str, *, is_shared: bool) -> Action | None:
        """The action of a thing that offers this word.

        If a verb has the word too, as Look has "read", the thing must be named.
        """
        offers = [action for action in self._game.own_verbs() if _plain(action.word) == keyword]
        things = [action.thing for action in offers]
        if not things or (is_shared and not (phrase and matching(phrase, things))):
            return None
        return offers[things.index(pick(phrase, things, keyword.capitalize(), ""))]

    def _answers(self, words: list[str]) -> list[str]:
        """The suggestions of the last question that these words could be choosing."""
        if words in (["yes"], ["y"]):
            return list(self._suggestions)
        return [
            suggestion
            for suggestion in self._suggestions
            if all(any(w.startswith(word) for w in words_of(suggestion)) for word in words)
        ]


def _plain(text: str) -> str:
    return " ".join(words_of(text))


def _question(doubt: Unclear, keyword: str, phrase: str) -> Question:
    before, _, after = phrase.partition(doubt.replacing) if doubt.replacing else (phrase, "", "")
    if before and not doubt.replacing and "to" not in before.split():
        before += " to"  # the item is settled, so the doubt is about who gets it
    lines = (" ".join(f"{keyword} {before} {option} {after}".split()) for option in doubt.options)
    return Question(str(doubt), tuple(lines))


def _unknown(words: list[str], keywords: list[str]) -> Question:
    longer = [word for word in keywords if len(word) > 1]
    near = get_close_matches(words[0], longer, n=1, cutoff=0.7)
    if not near:
        return Question(f'I do not know "{words[0]}". Type help for a list of commands.')
    guess = " ".join([near[0], *words[1:]])
    return Question(f'I do not know "{words[0]}". Did you mean "{guess}"?', (guess,))
