import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.names import LONGEST_NAME, clean_name


@pytest.mark.parametrize(
    "name", ["Zoë", "Nguyễn Thị", "美玲", "Ольга", "محمد", "علی\u200cرضا", "प्रिया", "O'Neil {0}%s"]
)
def test_names_in_any_script_stay(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \t\r\n King\u00a0", "Ada King"),
        ("Zoe\u0308", "Zoë"),
        ("A\x00d\x1ba\x7f", "Ada"),
        ("\u202eAda\u2066\ufeff", "Ada"),
        ("A\ud800da", "Ada"),
        ("\u200b\u200d\u2060\ufe0f \u3164\u2800\u0301", ""),
        ("x" + "\u0316" * 99 + "y", "x" + "\u0316" * 4 + "y"),
        ("e\u0301" * LONGEST_NAME, "é" * LONGEST_NAME),
        pytest.param("W" * 1_000_000, "W" * LONGEST_NAME, id="a long paste"),
    ],
)
def test_the_rest_is_tidied_away(typed, name):
    assert clean_name(typed) == name


@settings(derandomize=True, database=None, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gives_one_short_storable_line(text):
    name = clean_name(text)
    assert len(name) <= LONGEST_NAME
    assert name == name.strip() == name.encode().decode()
    assert not {unicodedata.category(char) for char in name} & {"Cc", "Zl", "Zp"}
