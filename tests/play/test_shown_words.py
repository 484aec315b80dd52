"""Which names and lines are translated, and which stay as somebody typed them."""

import shutil
import string

import pytest

from game.ai import Appraisal
from game.paths import LEVELS
from game.play import seating
from game.play.display_names import opponent_name, seat_name, short_name
from game.play.formats.settings import decode_settings
from game.play.formats.values import decode, encode
from game.play.lessons.loading import load_lesson, load_lessons
from game.play.profiles import Profile
from game.play.puzzles.book import home_of
from game.play.puzzles.puzzle import read_puzzle
from game.play.record import Seat
from game.play.review import cost_figure
from game.play.statistics import opponent_key
from game.play.tour.library import VenueLibrary
from game.play.tour.seating import seat_of, terms
from game.text import Message
from game.venues.loading import load_venue
from game.venues.venue import Cue
from tests import pseudo
from tests.venues.making import CAST, make
from tests.venues.shipped import STOPS, load_once


def shown(text):
    return text.translated(pseudo.catalogue())


def is_translated(text):
    return set(string.ascii_letters).isdisjoint(shown(text))


def saved(seat):
    return decode(Seat, {key: str(value) if key == "name" else value for key, value in encode(seat).items()}, "seat")


@pytest.mark.parametrize(
    ("seat", "ours"),
    [
        (seating.computer(2), True),
        (Seat("Winnie", 2, face="winnie"), True),
        (Seat("Mr Pym", 1, face="london/pym"), True),
        (Seat("Guest 3", face="guest-3"), True),
        (Seat("Guest"), True),
        (seating.person(Profile("1", "Player")), True),
        (seating.person(Profile("2", "Player 2")), True),
        (Seat("Mabel"), False),
        (Seat("Guest of {n}", profile="3"), False),
        (Seat("Mr Pym", 1, face="trip:london/pym"), False),
        (Seat("Somebody", 1, face="unknown"), False),
    ],
)
def test_a_saved_name_is_translated_only_if_it_is_ours(seat, ours):
    seat = saved(seat)
    for name in (seat_name(seat), opponent_name(opponent_key(seat), seat.name)):
        assert name == seat.name
        assert is_translated(name) if ours else shown(name) == seat.name


@pytest.mark.parametrize("stop", STOPS)
def test_the_tours_seats_and_terms_are_translated(stop):
    venue = load_once(LEVELS / stop, stop, False)
    for opponent in venue.opponents:
        seat = saved(seat_of(venue, opponent))
        short = short_name(seat, lambda face: venue.opponent(face.partition("/")[2]))
        assert (short.lower(), shown(seat_name(seat))) == (opponent.id, shown(opponent.name))
        assert is_translated(short) and is_translated(opponent.name)
        assert all(is_translated(term.title) and is_translated(term.meaning) for term in terms(venue, opponent))


@pytest.mark.parametrize(
    ("given", "short"),
    [
        ('name = "Lady Ada"', "Ada"),
        ('name = "Lady Ada"\nshort = "Milady"', "Milady"),
        ('name = "A. Quill"', "A. Quill"),
    ],
)
def test_a_short_name_is_given_or_else_is_the_word_that_is_the_id(tmp_path, given, short):
    make(tmp_path, cast=CAST.replace('name = "Ada"', given))
    assert load_venue(tmp_path).opponent("ada").short_name == short


def test_a_makers_words_stay_as_typed_but_for_the_prize(tmp_path):
    make(tmp_path, cast=CAST.replace('win = "Mine."', 'prize = "{prize}! {0} {mine} {"'))
    (line,) = load_venue(tmp_path).opponent("zoë").lines[Cue.PRIZE]
    assert shown(line.filled(prize=Message("Guest"))) == pseudo.translate("Guest") + "! {0} {mine} {"


def test_a_copy_of_shipped_data_is_a_makers_own(tmp_path):
    venue = load_venue(shutil.copytree(LEVELS / "london", tmp_path / "london"), thorough=False)
    lesson = load_lesson(shutil.copy(LEVELS / "lessons" / "05-building.toml", tmp_path / "05-building.toml"))
    puzzle = read_puzzle(shutil.copy(LEVELS / "puzzles" / "classic-1.toml", tmp_path / "classic-1.toml"))
    for text in (venue.title, venue.host.name, venue.opponents[-1].challenge.twist, lesson.title, puzzle.title):
        assert shown(text) == text != ""


def test_a_notice_is_translated_round_the_makers_detail(tmp_path):
    (tmp_path / "venues" / "cafe").mkdir(parents=True)
    (tmp_path / "bad.toml").write_text("title = 1")
    library = VenueLibrary(load_venue, tmp_path)
    library.side_trips()
    (venue,), (lesson,) = library.notices(), load_lessons(tmp_path)[1]
    assert "no .tmx map" in shown(venue) and "skipped" not in shown(venue)
    assert "bad.toml" in shown(lesson) and "left out" not in shown(lesson)


def test_a_fault_in_the_settings_is_translated_but_for_its_key():
    (fault,) = decode_settings({"muted": 1}).faults
    assert "".join(filter(str.isascii, filter(str.isalpha, shown(fault)))) == "muted"


@pytest.mark.parametrize(
    ("cost", "noise", "english"),
    [(2.0, 0, "Cost 2 points"), (1.5, 0, "Cost 1.5 points"), (2.0, 0.01, "Cost about 2.0 ± 0.1 points")],
)
def test_a_cost_is_a_message(cost, noise, english):
    words = cost_figure(Appraisal(None, "", cost=cost, noise=noise))
    assert words == english
    assert is_translated(words)


def test_a_game_that_the_tour_does_not_play_has_the_houses_room(tmp_path):
    assert home_of("draw") == "riverboat"
    assert VenueLibrary(load_venue, tmp_path).venue(home_of("hearts")) is None
