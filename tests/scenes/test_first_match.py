from dataclasses import replace

import pytest

from game.ai import choose
from game.engine import shuffled
from game.play.lessons import progress
from game.scenes.learn.first_match import FirstMatchMode
from game.scenes.learn.lessons import Lessons
from game.scenes.review.mode import ReviewMode
from game.scenes.table.result import MatchResult
from game.scenes.table.scene import TableScene
from game.scenes.tour.venue import VenueScene


def sit(player, seed=3):
    player.app.stack.push(table := TableScene(FirstMatchMode(player.app, seed)))
    player.await_turn()
    return table


def play_to_the_result(player):
    player.play_round(2)
    player.until(lambda: not player.scene.moving)
    player.press("See the result")
    assert isinstance(player.scene, MatchResult)
    return player.scene


def arrives_in_london(player):
    def venues():
        return [scene.venue.id for scene in player.app.stack.scenes if isinstance(scene, VenueScene)]

    player.until(venues)
    return venues() == ["london"] and not any(isinstance(scene, TableScene) for scene in player.app.stack.scenes)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_it_is_one_fair_round_that_leads_to_london_and_leaves_saves_alone(player, device):
    player.sit()
    player.await_turn()
    player.table.close()
    unfinished = player.saves.unfinished()
    assert unfinished
    player.device = device
    player.app.stack.push(Lessons(player.app))
    player.press("First match")
    record = player.table.director.record
    assert [seat.level for seat in record.setup.seats] == [0, 1]
    result = play_to_the_result(player)
    assert [each.deck for each in result.record.rounds] == [shuffled(record.setup.rules, record.seed)]
    assert progress.played_first_match(player.saves)
    assert (player.saves.unfinished(), list(player.saves.each_recent())) == (unfinished, [])
    player.press("On to London")
    assert arrives_in_london(player)


def test_it_can_be_skipped_from_its_menu(player):
    sit(player).back()
    player.press("Skip to London")
    assert arrives_in_london(player)
    assert not progress.played_first_match(player.saves)


def test_the_lessons_page_leads_to_london(player):
    player.app.stack.push(Lessons(player.app))
    player.press("On to London")
    assert arrives_in_london(player)


def test_a_hint_asks_nothing(player):
    table = sit(player)
    player.key("h")
    player.until(lambda: table.picker.chips)
    assert player.scene is table


def test_a_remark_goes_with_its_position_and_comes_back_with_it(player):
    table = sit(player)
    greeting = table.mode.speech
    assert "hints are free" in greeting
    player.make(choose(table.director.match.view(0), 2, 0))
    player.step()
    assert table.mode.speech != greeting
    player.await_turn()
    player.key("z")
    player.await_turn()
    assert table.mode.speech == greeting


def test_its_round_can_be_reviewed(player):
    sit(player)
    result = play_to_the_result(player)
    player.press("Review")
    assert isinstance(player.scene.mode, ReviewMode)
    player.key("escape")
    assert player.scene is result


def test_a_level_round_ends_it_as_a_tie(player):
    sit(player)
    result = play_to_the_result(player)
    level = replace(result.match, results=(replace(result.match.results[0], winner=None),))
    assert MatchResult(player.table.tabletop, result.record, level, print, print).verdict == "A tie"
