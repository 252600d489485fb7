"""Turning the bytes of a file that a person saved into text."""

import json


def decode(data: bytes) -> str:
    """Read UTF-8, or what Windows editors save as "Unicode" and "ANSI"."""
    from bs4 import UnicodeDammit  # slow to load

    # The first that fits is taken. Naming them all keeps the library from guessing by statistics.
    encodings = [json.detect_encoding(data), "windows-1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
