"""Home games, the knockout, the clock and the signature card."""

import json
from dataclasses import replace

import pygame
import pytest

from game.ai import choose
from game.engine import parse_cards
from game.play.formats.values import decode, encode
from game.play.record import Record, RoundRecord
from game.play.tour.progress import Difficulty
from game.scenes.common.routes import ToMatch
from game.scenes.table.layout import CORNER
from game.scenes.table.signature import emblem
from game.scenes.tour.bracket import Bracket
from game.scenes.tour.result import TourResult
from game.venues.loading import load_venue
from game.venues.signatures import KINDS, Signature
from game.venues.venue import Cue
from tests.play.touring import decided, play_out
from tests.player import Player
from tests.scenes.challenging import (
    beat,
    open_card,
    progress_has,
    sit_down,
    take_lesson,
    to_title,
    won_up_to,
    words_on,
)
from tests.scenes.touring import Pushover, concede
from tests.venues.making import ada_has, make, map_has, warnings


def trip(player, *swaps, home=""):
    library = player.app.tour.library
    folder = make(library.trips_folder / "cafe", *swaps)
    if home:
        (folder / "home.toml").write_text(home, encoding="utf-8")
    library.look_again()
    return library.venue("trip:cafe")


def settle(tour, venue, opponent, won):
    record = Record.new(tour.setup(venue, opponent))
    return tour.settle(*(decided(record.setup, won) if won else (replace(record, conceded=0), record.replay())))


def test_a_bought_home_game_is_taught_and_played_by_the_champion(player):
    tour, naples, voices = player.app.tour, won_up_to(player, "naples", 3), []
    assunta, home = naples.opponents[-1], naples.home_game
    player.app.audio.voice, player.device = voices.append, "pad"
    open_card(player, naples, assunta)
    assert "pedlar" in words_on(player)
    assert not tour.will_play(naples, home)

    progress_has(player, bought={"home/naples": 0})
    player.scene.refresh()
    player.press("Home game: Scopa", "Deal me in", "Teach me")
    assert player.table.mode.sitters[1].portrait == assunta.portrait
    take_lesson(player)
    player.press("Play")
    assert home.taught in words_on(player)
    player.press("Deal me in")
    assert player.table.tabletop.room.speech[1] in home.lines[Cue.GREETING]
    assert player.table.mode.sitters[1].portrait == assunta.portrait
    assert set(voices) == {"assunta"}

    assert tour.challenged(player.saves.unfinished()[0].setup) == (naples, home)
    before = tour.stars_earned
    settle(tour, naples, home, won=True)
    assert tour.stars_earned - before == sum(tour.stars(naples, home)) > 0
    assert tour.standing(naples, assunta).wins == 1


def test_a_side_trips_home_game_comes_with_the_stamp_and_its_lesson_may_be_skipped(player):
    cafe = trip(player, home='game = "Escoba"\n')
    assert not player.app.tour.will_play(cafe, cafe.home_game)
    won_up_to(player, cafe.id, 2)
    open_card(player, cafe, cafe.home_game)
    player.press("Deal me in", "Skip the lesson")
    assert player.table.game.name == "escoba"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("level = 2", "game is missing"),
        ('game = "scoppa"', "did you mean 'scopa'"),
        ('game = "scopa"\nlevel = [1]', "level must be a whole number or text"),
        ('game = "scopa"\ngreting = "Hello"', "did you mean 'greeting'"),
        ('game = "scopa"\nwin = 3', "must be text in quotes"),
        ('game = "scopone"', "played by two pairs"),
        ("game = scopa", "words go in quotes"),
    ],
)
def test_a_faulty_home_game_is_explained_and_costs_nothing_else(tmp_path, text, cause):
    folder = make(tmp_path / "cafe")
    (folder / "home.toml").write_text(text, encoding="utf-8")
    assert load_venue(folder).home_game is None
    assert "home.toml" in (told := warnings(folder))
    assert cause in told


def test_a_knockout_goes_in_turn_and_a_loss_costs_one_round_at_most(player):
    tour, boat = player.app.tour, replace(won_up_to(player, "riverboat", 2), knockout=True)
    tour.library._venues[boat.id] = boat
    _, odette, captain = boat.opponents
    settle(tour, boat, captain, won=False)
    assert not tour.will_play(boat, captain)
    settle(tour, boat, odette, won=False)
    assert tour.due(boat) == odette
    assert tour.star_count(boat) == 2
    settle(tour, boat, odette, won=True)
    assert tour.due(boat) == captain
    assert tour.head_start(boat, captain) > 0
    assert settle(tour, boat, captain, won=True).stamped
    settle(tour, boat, captain, won=False)
    assert all(tour.will_play(boat, each) for each in boat.opponents)


def test_a_knockout_leads_from_the_result_to_the_next_round(player):
    player.app.thinker, player.device = Pushover(), "keys"
    cafe = trip(player, map_has(knockout="true"), ada_has(rounds=1))
    beat(player, cafe, cafe.opponents[0])
    player.press("Next round")
    assert isinstance(player.scene, Bracket)
    assert "Final: you play Zoë" in words_on(player)
    player.press("To the table", "Deal me in")
    concede(player)
    player.press("Enter again")
    assert "Semi-final: you play Ada" in words_on(player)
    player.press("To the table", "Deal me in")
    assert "Knockout · Semi-final" in words_on(player)
    begun = player.table.director.record.id
    to_title(player)
    open_card(player, cafe, cafe.opponents[0])
    player.press("To the table", "Play on")
    assert player.table.director.record.id == begun


def test_a_knockout_round_is_not_escaped_by_another_match_and_conceding_says_its_cost(player):
    cafe = trip(player, map_has(knockout="true"))
    won_up_to(player, cafe.id, 1)
    ada, champion = cafe.opponents
    open_card(player, cafe, champion)
    player.press("To the table", "Deal me in")
    begun = player.table.director.record.id
    to_title(player)
    open_card(player, cafe, ada)
    player.press("Deal me in")
    assert "Start over" not in words_on(player)
    player.press("Continue it")
    assert player.table.director.record.id == begun
    player.await_turn()
    player.key("p")
    player.press("Concede")
    assert "you will have to beat Ada" in words_on(player)


def test_a_match_from_before_the_knockout_may_be_finished_out_of_turn(player):
    tour, boat = player.app.tour, replace(won_up_to(player, "riverboat"), knockout=False)
    odette, record = boat.opponents[1], Record.new(tour.setup(boat, boat.opponents[1]))
    boat = replace(boat, knockout=True)
    assert not tour.will_play(boat, odette)
    player.saves.save(record, record.replay())
    assert tour.will_play(boat, odette)


def test_a_visitor_is_no_step_to_the_stamp_and_a_champion_may_be_held_back(player):
    tour, cafe = player.app.tour, trip(player, ada_has(rounds=1))
    ada, champion = cafe.opponents
    visitor = replace(ada, id="visitor")
    champion = replace(champion, challenge=replace(champion.challenge, after="riddle"))
    cafe = tour.library._venues[cafe.id] = replace(cafe, opponents=(ada, champion), visitors=(visitor,))
    assert "Still to beat" not in words_on(beat(player, cafe, visitor))
    assert tour.beaten(cafe) == []
    assert "something to do in this room before Zoë" in words_on(beat(player, cafe, ada))
    assert not tour.will_play(cafe, champion)
    tour.mark_done(cafe, "riddle")
    assert tour.will_play(cafe, champion)


def test_a_match_from_before_the_puzzle_may_be_finished_without_it(player):
    tour, palace = player.app.tour, won_up_to(player, "palace", 2)
    dowager = palace.opponents[-1]
    assert not tour.will_play(palace, dowager)
    record = Record.new(tour.setup(palace, replace(dowager, challenge=replace(dowager.challenge, after=""))))
    player.saves.save(record, record.replay())
    assert tour.will_play(palace, dowager)


def test_the_clock_runs_only_on_your_move_and_is_never_refilled(tmp_path):
    with Player(tmp_path / "home") as player:
        cafe = trip(player, ada_has(clock=60))
        table = sit_down(player, cafe, cafe.opponents[0])
        assert table.director.record.spent < 0.2  # not during the deal

        def runs():
            before = table.director.record.spent
            player.wait(0.5)
            return table.director.record.spent > before

        assert runs()
        player.key("p")
        assert not runs()
        player.press("Resume", "Rules")
        assert not runs()
        player.key("escape")
        player.post(pygame.WINDOWFOCUSLOST)
        assert not runs()
        player.post(pygame.WINDOWFOCUSGAINED)
        player.wait(1)
        player.make(choose(table.director.match.view(0), "greedy", 1))
        assert not runs()
        spent = table.director.record.spent
        player.key("z")
        assert not table.director.record.rounds[0].moves
        assert runs()
        last = table.director.record.spent
        assert last > spent + 0.4
    with Player(tmp_path / "home") as player:
        assert player.saves.unfinished()[0].spent == last


def test_running_out_loses_and_brings_more_time(player):
    tour, cafe = player.app.tour, trip(player, ada_has(clock=4))
    ada = cafe.opponents[0]
    open_card(player, cafe, ada)
    assert "Against the clock: 0:04" in [term.title for term in player.scene.terms]
    player.choose("Difficulty", Difficulty.RELAXED)
    assert "Against the clock: 0:08" in [term.title for term in player.scene.terms]
    player.choose("Difficulty", Difficulty.STANDARD)
    player.press("Deal me in")
    player.until(lambda: isinstance(player.scene, TourResult))
    assert not player.scene.earned.won
    assert "Your clock ran out. Next time you will have 0:06." in words_on(player)
    assert player.app.audio.heard.count("tick") == 3
    tour.set_difficulty(Difficulty.RELAXED)
    player.press("Try again")
    assert player.table.director.record.setup.clock == 12


def test_at_a_full_table_a_hint_does_not_hide_the_clock(player):
    cafe = trip(player, ada_has(clock=600, joined_by="zoë"))
    table = sit_down(player, cafe, cafe.opponents[0])
    player.key("h")
    player.press("Give them up")
    player.until(lambda: table.tabletop.note)
    table.lay_out(player.app.canvas)
    (clock,) = (each for each in table.tree.walk() if getattr(each, "words", "") in ("10:00", "9:59"))
    assert clock.rect.bottom <= CORNER.top


def test_a_match_saved_without_a_clock_or_signature_has_neither(player):
    cafe = trip(player)
    record = Record.new(player.app.tour.setup(cafe, cafe.opponents[0]))
    trip(player, ada_has(clock=1, signature="sweep pays 3", feat1="signature 2", feat2="aces 3"))
    player.app.go(ToMatch(record))
    player.wait(2)
    assert player.scene is player.table
    assert player.table.mode.signature_card is None
    assert "Score the signature" not in words_on(player)
    assert "Capture 3 aces" in words_on(player)


def test_a_play_off_is_headed_as_one_and_a_feat_of_one_round_counts_afresh(player):
    cafe = trip(player, ada_has(rounds=1, feat1="cards 50"))
    setup = player.app.tour.setup(cafe, cafe.opponents[0])
    played = (play_out(replace(setup, round_limit=1), seed, [(1, "")] * 2)[0] for seed in range(200))
    tied = next(record for record in played if len(record.rounds) > 1)
    player.app.go(ToMatch(replace(tied, rounds=(tied.rounds[0], replace(tied.rounds[1], moves=())))))
    player.wait(1)
    assert "PLAY-OFF" in words_on(player).upper()
    assert "0/50" in words_on(player).split()


def test_the_signature_is_foretold_and_lights_up_for_whoever_it_pays(player):
    cafe = trip(player, ada_has(signature="haul 2 pays 2", signature_title="Dues"))
    setup = player.app.tour.setup(cafe, cafe.opponents[0])
    top = parse_cards("9H 9D KC KD 4C 5D KH KS QH QD QC QS")
    deck = top + tuple(card for card in setup.rules.pack if card not in top)
    record = replace(Record.new(setup), rounds=(RoundRecord(deck),))
    player.app.go(ToMatch(decode(Record, json.loads(json.dumps(encode(record))), "match")))
    player.await_turn()
    table, card = player.table, player.table.mode.signature_card
    player.hover(player.place_of(top[0]))
    assert table.tabletop.sum[0].endswith("Dues +2")
    player.make("take 9H 4C 5D")
    player.until(lambda: card.bite)
    assert "You +2" in words_on(player)
    assert "signature" in player.app.audio.heard
    player.await_turn()
    player.key("z")
    player.press("Give them up")
    player.step(2)
    assert card.bite is None
    player.device = "pad"
    player.pad("start")
    player.press("Signature")
    assert "Taking 2 or more table cards at once pays 2 points." in words_on(player)


def test_every_kind_of_signature_has_an_emblem():
    assert all(emblem(Signature(kind, "", "", "")).markup for kind in KINDS)
