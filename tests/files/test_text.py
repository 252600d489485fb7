import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.files.text import decode

TEXT = "classDiagram\nCafé *-- Größe : “€5”\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_is_the_same_however_it_was_saved(encoding):
    assert decode(TEXT.encode(encoding)) == TEXT


def test_a_byte_order_mark_decides_the_order():
    assert decode(codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be")) == TEXT


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_utf_8_is_never_taken_for_something_else(text):
    assert decode(text.encode()) == text


def test_a_byte_that_windows_leaves_undefined_spoils_no_letter():
    assert decode(b"caf\xe9 \x81").startswith("café ")
