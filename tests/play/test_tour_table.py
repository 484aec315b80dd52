"""Feats and talk at the table."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game.engine import Rules, parse_cards, parse_move
from game.engine.events import RoundScored, seen_by
from game.play.record import Record, RoundRecord, Seat, Setup
from game.play.tour.library import VenueLibrary
from game.play.tour.progress import Difficulty
from game.play.tour.seating import setup_for
from game.play.tour.stars import FeatState, feat_progress, story_of
from game.play.tour.talk import Mood, Talk
from game.text import verbatim
from game.venues.feats import read_feat
from game.venues.venue import Cue
from tests.engine.new_game import HEARTS
from tests.play.touring import play_out
from tests.venues.shipped import load_once

SHELF = VenueLibrary(load_once, Path("nowhere"))
YOU = Seat("You")


def opening(moves, game="classic", table="5H 2C TD 6S"):
    """You hold 3H 7C 9S 8H, and Tilly 8D KD 4D 3D."""
    rules = Rules.of(game)
    laid = table.split()
    top = parse_cards(f"3H 7C 8D KD {laid[0]} {laid[1]} 9S 8H 4D 3D {laid[2]} {laid[3]}")
    deck = (*top, *(card for card in rules.pack if card not in top))
    setup = Setup(rules, (YOU, Seat("Tilly", 1, face="london/tilly")))
    return Record("m", setup, 0, 0, (RoundRecord(deck, tuple(map(parse_move, moves))),))


ROBBERY = opening(["build 8 3H 5H", "take 8D 3H 5H", "build 9 7C 2C", "trail KD", "take 9S 7C 2C"])
THEFT = opening(["trail 7C", "build 8 3D 5H", "take 8H 3D 5H 2C 6S"])
MY_SWEEP = opening(["take 9S 5H 4C 7D 2C"], table="5H 4C 7D 2C")
HER_SWEEP = opening(["trail 3H", "take 8D 3H 5H 2C 6S 8C"], table="5H 2C 8C 6S")
PRIZE = opening(["trail 3H", "take KD 3H TD"], game="royal")
STACK = opening(["build 8 3H 5H", "take 8D 3H 5H"], game="zwicker")
STACK_THEFT = opening(["trail 7C", "build 8 3D 5H", "take 8H 3D 5H"], game="zwicker")


def judged(text, record):
    challenge = replace(SHELF.opponent("london/tilly").challenge, feats=(read_feat(text, record.setup.rules),))
    return feat_progress(challenge, record)[0]


@pytest.mark.parametrize(
    ("text", "record", "count", "state"),
    [
        ("builds 2", ROBBERY, 1, "open"),
        ("builds 1", THEFT, 0, "open"),
        ("steals 1", ROBBERY, 0, "open"),
        ("steals 1", THEFT, 1, "done"),
        ("steals 1", STACK_THEFT, 1, "done"),
        ("steals 1", STACK, 0, "open"),
        ("haul 4", THEFT, 4, "done"),
        ("cards 27", THEFT, 5, "open"),
        ("spades 1", THEFT, 1, "done"),
        ("capture 2C TD", THEFT, 1, "open"),
        ("sweeps 1", MY_SWEEP, 1, "done"),
        ("sweeps 1", HER_SWEEP, 0, "open"),
        ("no-sweeps", MY_SWEEP, 0, "open"),
        ("no-sweeps", HER_SWEEP, 1, "missed"),
        ("sweeps 1", replace(MY_SWEEP, undos=1), 1, "forfeit"),
    ],
)
def test_a_feat_is_tracked_move_by_move(text, record, count, state):
    progress = judged(text, record)
    assert (progress.count, progress.state) == (count, state)


def test_a_head_start_adds_nothing_to_a_margin():
    setup = replace(ROBBERY.setup, head_starts=(9, 0), round_limit=1)
    record, match, _ = play_out(setup, 3, [("greedy", ""), ("random", "")])
    ours, theirs = match.results[0].points
    assert judged(f"margin {ours - theirs}", record).state is FeatState.DONE
    assert judged(f"margin {ours - theirs + 1}", record).state is FeatState.MISSED
    assert judged("points 40", record).tally == f"{ours}/40"


def heard(record, events, setting="chatty", talk=None):
    talk = talk or Talk(replace(record, rounds=()), SHELF.opponent)
    return [remark for event in events for remark in talk.hear(event, setting)]


def words(remarks):
    return [remark.words for remark in remarks if remark.words]


@pytest.mark.parametrize(
    ("record", "cue", "mood"),
    [
        (MY_SWEEP, Cue.SWEPT, Mood.SHOCKED),
        (HER_SWEEP, Cue.SWEEP, Mood.PLEASED),
        (THEFT, Cue.ROBBED, Mood.SHOCKED),
        (ROBBERY, Cue.STEAL, Mood.PLEASED),
        (STACK, Cue.STEAL, Mood.PLEASED),
        (PRIZE, Cue.PRIZE, Mood.PLEASED),
    ],
)
def test_the_line_suits_the_event(record, cue, mood):
    (remark,) = [remark for remark in heard(record, story_of(record).events) if remark.words]
    assert (remark.seat, remark.mood) == (1, mood)
    assert remark.words.replace("Big Cassino", "{prize}") in SHELF.opponent("london/tilly").lines[cue]


@cache
def long_match(face, seed=1):
    venue = SHELF.venue(face.partition("/")[0])
    setup = setup_for(venue, SHELF.opponent(face), YOU, Difficulty.STANDARD)
    setup = replace(setup, rules=replace(setup.rules, target=40), round_limit=4)
    return play_out(setup, seed, [("greedy", ""), ("random", "")] * 2)


@pytest.mark.parametrize("face", ["london/tilly", "naples/assunta", "palace/dowager"])
def test_no_line_comes_twice_even_over_an_undo_or_a_reload(face):
    record, _, events = long_match(face)
    talk = Talk(replace(record, rounds=()), SHELF.opponent)
    said = words(talk.greet("chatty")) + words(remark for _ in range(9) for remark in talk.dawdle("chatty"))
    half = next(place for place, event in enumerate(events) if isinstance(event, RoundScored)) + 1
    said += words(heard(record, events[:half], talk=talk))
    reloaded = Talk(replace(record, rounds=record.rounds[:1]), SHELF.opponent)
    later = words(reloaded.greet("chatty") + reloaded.dawdle("chatty") + heard(record, events[half:], talk=reloaded))
    undone = words(heard(record, events, talk=talk))
    assert later
    assert len(set(said + later)) == len(said + later)
    assert len(set(said + undone)) == len(said + undone)


def test_the_setting_takes_away_words_but_not_looks():
    record, match, events = long_match("london/tilly")
    chatty, quiet, silent = (heard(record, events, setting) for setting in ("chatty", "quiet", "silent"))
    assert len(words(chatty)) > 5
    (farewell,) = words(quiet)
    assert match.winner == 0
    assert farewell in SHELF.opponent("london/tilly").lines[Cue.LOSE]
    assert not words(silent)
    assert [remark.mood for remark in silent] == [remark.mood for remark in chatty]


def test_talk_is_the_same_whatever_is_hidden():
    record, _, events = long_match("london/tilly")
    assert heard(record, events) == heard(record, [seen_by((), event) for event in events])


def test_a_partner_does_not_lament_the_travellers_luck():
    record, _, events = long_match("palace/dowager")
    lines = SHELF.opponent("palace/ilsabet").lines
    said = words(remark for remark in heard(record, events) if remark.seat == 2)
    friendly = [line for cue in (Cue.SWEEP, Cue.PRIZE, Cue.BUILD, Cue.LAST_DEAL) for line in lines[cue]]
    assert said
    assert {line.replace("Big Cassino", "{prize}") for line in said} <= set(friendly)


def test_a_rematch_has_its_own_greeting_and_stand_ins_only_look():
    record = replace(ROBBERY, rounds=())
    lines = SHELF.opponent("london/tilly").lines
    assert Talk(record, SHELF.opponent).greet("quiet")[0].words in lines[Cue.GREETING]
    assert Talk(record, SHELF.opponent).greet("quiet", met_before=True)[0].words in lines[Cue.REMATCH]
    app = replace(MY_SWEEP, setup=replace(record.setup, seats=(YOU, Seat("Winnie", 1, face="winnie"))))
    assert [(remark.mood, remark.words) for remark in heard(app, story_of(app).events)] == [(Mood.SHOCKED, "")]


def test_in_a_game_with_no_single_prize_they_talk_but_not_of_one():
    setup = replace(ROBBERY.setup, rules=Rules.of(HEARTS, target=99), round_limit=3)
    record, _, events = play_out(setup, 1, [("random", "")] * 2)
    lines = {Cue.LAST_DEAL: [verbatim("Where is {prize}?"), verbatim("Last cards.")]}
    tilly = replace(SHELF.opponent("london/tilly"), lines=lines)
    assert words(heard(record, events, talk=Talk(replace(record, rounds=()), lambda face: tilly))) == ["Last cards."]
