"""Turning the names of classes into words that a player reads."""

import re


def spaced(class_name: str) -> str:
    """Put spaces between the words of a name: KingCobra becomes King Cobra."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", class_name)


def with_article(noun: str) -> str:
    """Put "a" or "an" before a noun, going by its first letter."""
    starts_with_vowel = re.match(r"(?!uni|use|eu|one\b)[aeiou]", noun, re.IGNORECASE)
    return f"an {noun}" if starts_with_vowel else f"a {noun}"
