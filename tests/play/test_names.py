import unicodedata
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.host.store import FileStore
from game.play.names import LONGEST_NAME, clean_name
from game.play.save_store import SaveStore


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


@pytest.mark.parametrize("cluster", ["क्षि", "น้ำ", "🇯🇵", "👍🏽", "👨\u200d👩\u200d👧", "q\u0323\u0307", "שָׁ"])
def test_a_name_that_is_too_long_loses_whole_letters(cluster):
    fitting = "x" * (LONGEST_NAME - len(cluster)) + cluster
    assert clean_name(fitting + "x") == fitting
    for extra in range(1, len(cluster)):
        assert clean_name("x" * extra + fitting) == "x" * (LONGEST_NAME - len(cluster) + extra)


@pytest.mark.parametrize("name", ["علی\u200cرضا", "ශ්\u200dරී", "രാമന്\u200d", "👩\u200d🚀", "❤\ufe0f"])
def test_joiners_are_kept_in_a_saved_profile(tmp_path, name):
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        saves.rename(saves.profile.id, name)
    with closing(SaveStore(FileStore(tmp_path))) as saves:
        assert saves.profile.name == name
