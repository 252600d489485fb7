"""Turning the bytes of a file that a person saved into text."""

import json
from typing import Any


def decode(data: bytes) -> str:
    """Read UTF-8, or what Windows editors save as "Unicode" and "ANSI"."""
    return str(_decoded(data).unicode_markup or "")


def encode_like(text: str, original: bytes) -> bytes:
    """Write a changed text in the encoding that its file had, with any byte order mark."""
    decoded = _decoded(original)
    mark = original.removesuffix(decoded.detector.markup)
    return mark + text.encode(decoded.original_encoding or "utf-8")


def _decoded(data: bytes) -> Any:
    from bs4 import UnicodeDammit  # slow to load

    # The first that fits is taken. Naming them all keeps the library from guessing by statistics.
    encodings = [json.detect_encoding(data), "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings)
