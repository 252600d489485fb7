"""What all records have in common."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict


class Record(BaseModel):
    """The fields that one class is saved with, and what each may hold."""

    model_config = ConfigDict(strict=True, extra="forbid", arbitrary_types_allowed=True)

    attributes: ClassVar[dict[str, str]] = {}
    derived: ClassVar[tuple[str, ...]] = ()  # attributes that are not saved: `rebuild` sets them

    @classmethod
    def attribute_of(cls, field: str) -> str:
        """The attribute of the live object that a field stands for."""
        return cls.attributes.get(field, field)

    @staticmethod
    def rebuild(loaded: Any) -> None:
        """Work out the `derived` attributes, once every object has its fields."""

    @staticmethod
    def check(loaded: Any) -> None:
        """Raise BrokenRule if the loaded object makes no sense, though each field does."""


Kinds = dict[str, tuple[type, type[Record]]]
