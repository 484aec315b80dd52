from dataclasses import replace

import pygame
import pytest

from game.ai import Appraisal, appraise
from game.engine import Rules, legal_moves
from game.engine.position import cards_in
from game.host.jobs import InlineThinker
from game.play.record import Record
from game.play.shown_round import ShownRound
from game.scenes.common.routes import ToMatch, ToReview
from game.scenes.review.recent import RecentMatches
from game.scenes.table.score_sheet import ScoreSheet
from tests.play.test_review import CLASSIC, Scripted, cut, finish, played


class Opinionated(Scripted):
    """Scripted in appraising, which is the slow part, and real in all else."""

    def think(self, function, *args):
        return (super() if function is appraise else InlineThinker()).think(function, *args)


def at_the_score(player, mistakes=()):
    """After the first round of a match that goes on. `mistakes` are pairs of a step and its cost."""
    record = played(player.saves, CLASSIC, 3, rounds=1)
    before = list(record.steps())[1:]
    opinions = {}
    for step, cost in mistakes:
        other = next(move for move in legal_moves(before[step].round.position) if move != record.rounds[0].moves[step])
        opinions[step] = Appraisal(other, "It is wiser.", cost, 0.1)
    player.app.thinker = Opinionated(opinions)
    player.saves.save(record, record.replay())
    player.app.go(ToMatch(record))
    player.until(lambda: isinstance(player.scene, ScoreSheet) and not player.scene.moving)
    return record


def review(player):
    player.press("Review the round")
    player.until(lambda: player.scene.mode.analysis.done)
    player.step()
    return player.scene


def timeline(scene):
    return scene.focus.find("Timeline")


def shown(scene):
    """The cards that lie face up, by hand and then on the table."""
    card_layer = scene.tabletop.cards
    places = (*card_layer.hands, card_layer.table.values())
    return [{sprite.face.card for sprite in sprites if sprite.shows_face} for sprites in places]


def files(player):
    player.saves.flush()
    return {file: file.read_bytes() for file in player.saves.folder.rglob("*.json")}


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_round_is_stepped_through_with_every_hand_open(player, device):
    player.device = device
    at_the_score(player)
    sheet = player.scene
    assert sheet.focus.current.label == "Next round"
    scene = review(player)
    rect = timeline(scene).rect

    def step(way):
        if device == "mouse":
            player.click((rect.right - 20 if way == "right" else rect.left + 20, rect.centery))
        else:
            (player.pad if device == "pad" else player.key)(way)

    for way, number in [*(("right", each) for each in range(1, 49)), ("right", 48), ("left", 47), ("left", 46)]:
        step(way)
        match = scene.mode.replay.matches[number]
        assert scene.mode.step == number
        assert scene.tabletop.shown_round == ShownRound.of(match, (0, 1))
        assert shown(scene) == [*map(set, match.round.hands), set(cards_in(match.round.table))]
    player.press("Back")
    assert player.scene is sheet


def test_stepping_faster_than_the_animation_lands_on_the_true_picture(player):
    at_the_score(player)
    scene = review(player)
    player.app.change_settings(speed="normal")
    player.key(*["right"] * 9, "left", "right", "right")
    assert scene.moving
    player.until(lambda: not scene.moving)
    assert scene.tabletop.shown_round == ShownRound.of(scene.mode.replay.matches[10], (0, 1))
    assert scene.tabletop.cards.highlights.card == scene.mode.replay.turns[10].move.card


def test_the_timeline_follows_a_click_a_drag_and_the_wheel(player):
    at_the_score(player)
    scene = review(player)
    player.click(timeline(scene).point_of(30))
    assert scene.mode.step == 30
    player.mouse(timeline(scene).point_of(30), down=True)
    player.hover(timeline(scene).point_of(12))
    player.mouse(timeline(scene).point_of(12), down=False)
    player.hover(timeline(scene).point_of(40))
    assert scene.mode.step == 12
    player.post(pygame.MOUSEWHEEL, y=-2)
    assert scene.mode.step == 14


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_the_three_costliest_moves_are_a_press_away_with_the_better_move_and_its_reason(player, device):
    player.device = device
    at_the_score(player, mistakes=[(2, 0.5), (8, 3.5), (16, 1.2), (24, 2.0)])
    scene = review(player)
    labels = [each.label for each in scene.focus.controls if ":" in each.label]
    assert labels == ["Move 9:  blunder", "Move 25:  mistake", "Move 17:  mistake"]
    player.press(labels[1])
    better, marks = scene.mode.analysis.appraisals[24].best, scene.tabletop.cards.highlights
    assert (scene.mode.step, marks.card, set(cards_in(marks.things))) == (24, better.card, set(better.targets))
    heading, cost, _, text = scene.mode.said
    assert (heading, cost) == ("A mistake", "Cost a point or two")
    assert f"Master would {better.kind}" in text
    assert text.endswith("It is wiser.")
    player.screenshot()
    player.press("Show details")
    assert scene.mode.said.note == "Cost about 2.0 ± 0.1 points"
    assert player.widget("Move 9:  −3.5")
    player.press("Move played")
    move, marks = scene.mode.replay.turns[24].move, scene.tabletop.cards.highlights
    assert (marks.card, set(cards_in(marks.things))) == (move.card, set(move.targets))


def test_the_review_of_a_one_round_match_says_so(player):
    record = played(player.saves, Rules.of("classic"), 1, rounds=1)
    player.app.go(ToReview(replace(record, setup=replace(record.setup, round_limit=1))))
    assert player.scene.mode.heading == "One round"


def test_the_seed_is_sealed_until_the_match_is_over(player):
    at_the_score(player)
    review(player)
    player.press("The deck")
    player.screenshot()
    assert player.scene.seed_words[0] == "Sealed"
    record = played(player.saves, Rules.of("classic", target=1), 424242)
    player.app.go(ToReview(record))
    player.press("The deck")
    assert player.scene.seed_words[0] == "424242"
    assert "exactly like this" in player.scene.seed_words[1]


def test_trying_again_touches_no_record_and_never_reaches_the_next_round(player):
    record = at_the_score(player)
    table, before = player.table, files(player)
    scene = review(player)
    player.click(timeline(scene).point_of(42))
    player.press("Try again from here")
    for way_on in ("Try again", "Back to the review"):
        assert player.table.director.match == scene.mode.replay.matches[42]
        player.key("h", "return")
        player.play_round()
        player.until(lambda: player.scene.settled)
        assert "In the match it went" in player.scene.standing
        assert player.table.director.match.round_number == 1
        player.press(way_on)
    assert player.scene is scene
    assert files(player) == before
    assert table.director.record == player.app.record == record
    player.press("Back", "Next round")
    player.await_turn()
    assert table.director.match.round_number == 2


@pytest.mark.parametrize("way_out", ["Back", "Try again from here"])
def test_leaving_cancels_the_analysis(player, way_out):
    at_the_score(player)
    thinker = player.app.thinker
    thinker.answering = False
    player.press("Review the round")
    player.screenshot()
    assert player.scene.mode.said[0] == "Master is looking…"
    assert [each.cancelled for each in thinker.thoughts] == [False]
    player.press(way_out)
    player.step(3)
    assert [each.cancelled for each in thinker.thoughts] == [True]


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_recent_matches_lead_to_any_round_and_any_persons_moves(player, device):
    player.device, player.app.thinker = device, Opinionated()
    oldest = played(player.saves, Rules.of("diamond", players=3, target=5), 2, people=2)
    finish(player.saves, oldest)
    for _ in range(10):
        finish(player.saves, replace(Record.new(oldest.setup), conceded=0))
    recent = RecentMatches(player.app)
    player.app.stack.push(recent)
    player.until(lambda: not recent.moving)
    player.press(recent.focus.controls[0])
    assert "before a card was dealt" in player.app.notices.waiting[0]
    player.press("Older")
    player.screenshot()
    player.press(recent.focus.controls[0])
    scene = player.scene
    for place in (0, 1):
        player.press(scene.focus.controls[place])
    player.until(lambda: scene.mode.analysis.done)
    assert scene.mode.replay.deck == oldest.rounds[1].deck
    assert {scene.mode.replay.turns[step].seat for step in scene.mode.analysis.appraisals} == {1}
    assert scene.tabletop.cards.near == 1


@pytest.mark.parametrize("moves", [0, 5])
def test_a_conceded_round_is_reviewed_as_far_as_it_went_and_can_be_played_on(player, moves):
    player.app.thinker = Opinionated()
    record = replace(cut(played(player.saves, CLASSIC, 3, rounds=1), moves), conceded=0)
    player.app.go(ToReview(record))
    player.key(*["right"] * 6)
    player.screenshot()
    assert (player.scene.mode.step, player.scene.mode.said[0]) == (moves, "Conceded")
    player.press("Try again from here")
    player.await_turn()
    assert player.table.ready == 0
