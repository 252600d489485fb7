"""A question about what some code will do."""

from dataclasses import dataclass

from oop_games.core import OopGamesError


@dataclass(frozen=True)
class Prediction:
    """Each choice comes with an explanation, which the student reads after picking it."""

    question: str
    code: str
    choices: dict[str, str]
    answer: str

    def __post_init__(self) -> None:
        if len(self.choices) < 2 or self.answer not in self.choices:
            raise OopGamesError(
                f"A prediction needs two or more choices, and its answer {self.answer!r} must be "
                "one of them."
            )

    def is_possible(self, answer: list[str]) -> bool:
        """Is this one of the choices, right or wrong?"""
        return answer in ([choice] for choice in self.choices)

    def __str__(self) -> str:
        return "\n".join([self.question, self.code, *(f"( ) {each}" for each in self.choices)])
