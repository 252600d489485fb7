"""What all records have in common."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """The fields that one class is saved with, and what each may hold."""

    model_config = ConfigDict(strict=True, extra="forbid", arbitrary_types_allowed=True)

    attributes: ClassVar[dict[str, str]] = {}

    @classmethod
    def attribute_of(cls, field: str) -> str:
        """The attribute of the live object that a field stands for."""
        return cls.attributes.get(field, field)

    @staticmethod
    def check(loaded: Any) -> None:
        """Raise BrokenRule if the loaded object makes no sense, though each field does."""


Kinds = dict[str, tuple[type, type[Record]]]
