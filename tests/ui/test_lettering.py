import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.text import ENGLISH, Message, joined, verbatim
from game.text.direction import from_the_left, reads_right_to_left
from game.text.segments import clusters
from game.ui import fonts, lettering
from game.ui.lettering import fit, measure, render, wrap
from game.ui.theme import Font

WORDS = "Each capture goes to your pile, with the card that made it."


@pytest.fixture(autouse=True)
def started():
    pygame.font.init()


@pytest.mark.parametrize("width", range(160, 700, 30))
def test_wrapped_lines_fit_and_lose_no_word(width):
    lines = wrap(WORDS, Font.BODY, 24, width)
    assert " ".join(lines) == WORDS
    assert max(measure(line, Font.BODY, 24) for line in lines) <= width


def test_a_last_word_is_not_left_alone_unless_it_was_written_so():
    width = measure(WORDS, Font.BODY, 24) - 1
    assert wrap(WORDS, Font.BODY, 24, width)[1:] == ("made it.",)
    assert wrap("One two three\nfour", Font.BODY, 24, width) == ("One two three", "four")


JAPANESE = "ようこそ、夜行列車の「食堂車」へ。スープが来る前に、ちょっと一勝負いかがですか。"
THAI = ["ยินดี", "ต้อนรับ", "สู่", "รถไฟ", "ของ", "เรา"] * 3


@pytest.fixture
def install(monkeypatch):
    """Makes these the only installed fonts."""

    def forget():
        for remembered in (fonts.installed_typeface, fonts.own_typeface, lettering._runs, measure, wrap, fit):
            remembered.cache_clear()

    def install(*files):
        monkeypatch.setattr(fonts, "installed_files", lambda: files)
        forget()

    yield install
    forget()


def seen(text):
    """Letter by letter, from the left."""
    stretches = from_the_left(clusters(text))
    letters = (
        letter for each in stretches for letter in (each.clusters[::-1] if each.right_to_left else each.clusters)
    )
    return "".join(letters)


def pixels(text):
    return pygame.image.tobytes(render(text, Font.BODY, 30, "white"), "RGBA")


@pytest.mark.parametrize("width", range(110, 300, 37))
def test_japanese_wraps_and_no_line_begins_with_a_stop_or_ends_with_an_opening_bracket(width):
    lines = wrap(JAPANESE, Font.BODY, 24, width)
    assert "".join(lines) == JAPANESE
    assert max(measure(line, Font.BODY, 24) for line in lines) <= width
    assert not [line for line in lines if line[0] in "、。」ーょっ" or line[-1] == "「"]


def test_thai_and_korean_wrap_between_words():
    lines = wrap("".join(THAI), Font.BODY, 24, 200)
    assert len(lines) > 1
    assert all(line.startswith(tuple(THAI)) and line.endswith(tuple(THAI)) for line in lines)
    korean = "야간 열차 식당칸에 오신 것을 환영합니다"
    assert " ".join(wrap(korean, Font.BODY, 24, measure("환영합니다 오", Font.BODY, 24))) == korean


@pytest.mark.parametrize("cluster", ["क्षि", "น้ำ", "🇯🇵", "👨\u200d👩\u200d👧", "q\u0323\u0307", "W"])
def test_neither_a_cut_nor_a_forced_break_splits_a_cluster(cluster):
    for width in range(120, 180, 7):
        cut, _, across = fit(cluster * 400, Font.BODY, 24, 24, 0, width)
        assert cut.replace(cluster, "") == "…"
        assert width - measure(cluster, Font.BODY, 24) - 2 <= across <= width
        lines = wrap(cluster * 30, Font.BODY, 24, width)
        assert len(lines) > 1
        assert {line.replace(cluster, "") for line in lines} == {""}


def test_the_last_line_that_there_is_room_for_takes_the_rest_as_it_was_written():
    assert "".join(wrap(JAPANESE, Font.BODY, 24, 120, 2)) == JAPANESE
    assert " ".join(wrap(WORDS, Font.BODY, 24, 160, 2)) == WORDS


@pytest.mark.parametrize(
    ("text", "from_left"),
    [
        (verbatim("אבג 12 Ada!"), "!Ada 12 גבא"),
        (verbatim("Ada אב גד!"), "Ada דג בא!"),
        (Message("{name} 21–15 wins.", name=verbatim("אב!")), "!בא 21–15 wins."),
        (Message("{a}, {b} and you", a="אב", b="جد"), "בא, دج and you"),
        (joined(" · ", [verbatim("אב"), 3]).upper(), "בא · 3"),
        (verbatim("{name}, אב!").filled(name=verbatim("Ada")), "!בא ,Ada"),
    ],
)
def test_right_to_left_text_is_ordered_without_disturbing_its_neighbours(text, from_left):
    assert "\u2067" not in text
    assert seen(text.translated(ENGLISH)) == from_left


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(
    st.text("a1 (.\nאبـ٣क्ि食😀\U0001fae8\u0301\u200d\ufe0f\u202e\u2066\u2067\u2068\u2069\xad\x00\ud800", max_size=12)
)
def test_any_jumble_is_drawn_as_wide_as_it_is_measured(text):
    pygame.font.init()
    for line in wrap(verbatim(text).translated(ENGLISH), Font.BODY, 20, 40):
        cut, size, width = fit(line, Font.BODY, 20, 18, 1, 30)
        assert render(cut, Font.BODY, size, "white", 1).width == max(1, width)


def test_every_line_of_a_paragraph_keeps_its_direction():
    lines = wrap(verbatim("אבג דהו Orient Express Line זח.").translated(ENGLISH), Font.BODY, 24, 130)
    assert len(lines) > 2
    assert all(map(reads_right_to_left, lines))
    lines = wrap(Message("{name} won", name="אבג דהו " * 4).translated(ENGLISH), Font.BODY, 24, 130)
    assert not any(map(reads_right_to_left, lines))


def test_arabic_is_drawn_from_the_right(install):
    install()
    line, first = render("س و", Font.BODY, 30, "white"), render("س", Font.BODY, 30, "white")
    right = line.subsurface(first.get_rect(right=line.width))
    assert pygame.image.tobytes(right.premul_alpha(), "RGBA") == pygame.image.tobytes(first.premul_alpha(), "RGBA")


def test_devanagari_is_shaped_spaced_out_or_not_and_a_joiner_has_its_say():
    conjunct = measure("क्ष", Font.BODY, 30)
    assert conjunct < 0.7 * measure("कष", Font.BODY, 30)
    assert measure("क्ष", Font.BODY, 30, 3) == conjunct
    assert measure("क्\u200cष", Font.BODY, 30) > measure("क्\u200dष", Font.BODY, 30) > conjunct


def test_any_installed_font_with_the_glyphs_is_used_whatever_its_name(install, tmp_path):
    (tmp_path / "NotoSans-Regular.ttf").write_bytes(b"damaged")
    (tmp_path / "zz.ttf").write_bytes(fonts.BUILT_IN.read_bytes())
    install(tmp_path / "NotoSans-Regular.ttf", tmp_path / "gone.ttf", Font.DISPLAY.value, tmp_path / "zz.ttf")
    assert [run.typeface.file.name for run in lettering._runs("سبت", Font.BODY, False)] == ["zz.ttf"]
    assert pixels("食") == pixels("堂")  # no font has them: a box each


@pytest.mark.parametrize("pair", ["食堂", "한글", "กข", "কখ", "😀🚀", "بم"])
def test_this_machine_s_fonts_draw_letters_of_the_right_size(pair):
    if not fonts.installed_typeface(pair, Font.BODY):
        pytest.skip("No font here has them")
    assert pixels(pair[0]) != pixels(pair[1])
    assert 8 < measure(pair[0], Font.BODY, 30) < 40


def test_arabic_letters_join():
    if not fonts.installed_typeface("س", Font.BODY):
        pytest.skip("No font here has them")
    assert measure("سسسس", Font.BODY, 30) < 0.9 * measure("\u200c".join("سسسس"), Font.BODY, 30)


def test_a_launch_with_latin_text_loads_no_heavy_library_and_looks_for_no_font(tmp_path):
    code = """
import pathlib, sys
from game.ui.lettering import Font, render, wrap
from tests.player import Player
with Player(pathlib.Path(sys.argv[1]), speed="instant") as player:
    player.app.draw()
    player.sit()
    player.await_turn()
    player.app.draw()
for line in wrap("Zoë’s “Ольга” – 21 × 2 · ½ … " * 5, Font.DISPLAY, 24, 300):
    render(line, Font.DISPLAY, 24, "white")
heavy = {"icu4py", "bidi", "uharfbuzz", "find_system_fonts_filename", "resvg_py", "PIL"}
sys.exit(", ".join(heavy & set(sys.modules)) or 0)
"""
    root = Path(__file__).parents[2]
    done = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True, check=False, cwd=root)
    assert done.returncode == 0, done.stderr
