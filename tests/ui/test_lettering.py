import pygame
import pytest

from game.ui.lettering import measure, wrap
from game.ui.theme import Font

WORDS = "Each capture goes to your pile, with the card that made it."


@pytest.fixture(autouse=True)
def fonts():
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
