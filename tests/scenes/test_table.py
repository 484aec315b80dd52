import itertools
import random

import pygame
import pytest

from game.engine import Build, Rules
from game.host.jobs import BackgroundJob, InlineThinker
from game.scenes.table.grid import Grid
from game.scenes.table.log import MoveLog
from tests.scenes.agreement import assert_cards_agree, faces_in_hands
from tests.scenes.rounds import trailed

# Your hand is 8H TD 2C 9S and the table KS 5C 3H 8D.
DECK = "8H TD 6S 9H KS 5C 2C 9S 3C 4S 3H 8D"


@pytest.fixture
def table(player):
    table = player.sit(deck=DECK)
    player.await_turn()
    return table


def moves(table):
    return [str(move) for move in table.director.record.rounds[-1].moves]


def test_the_computers_move_stays_up_long_enough_to_read(player, table):
    player.app.change_settings(speed="normal")
    player.make("trail 9S")
    player.until(lambda: table.animator.presenting)
    before = table.tabletop.shown_round.table
    player.wait(0.5)
    assert table.tabletop.cards.held_up.shows_face
    assert table.tabletop.shown_round.table == before
    assert set(faces_in_hands(table)) == {0}
    player.await_turn()
    player.key("l")
    assert isinstance(player.scene, MoveLog)
    assert [told.split()[0] for _, told in player.scene.lines] == ["You", "Mabel"]


def test_a_sweep_sounds_and_its_card_stays_face_up(player):
    table = player.sit(deck="8H TD 6S 9H 8S 5C 2C 9S 3C 4S 3H 8D")
    player.await_turn()
    player.make("take 8H 8S 5C 3H 8D")
    player.await_turn()
    assert table.tabletop.shown_round.sweeps[0] == ("8H",)
    assert "sweep" in player.app.audio.heard


def test_a_hint_selects_a_move_with_a_reason_and_is_noted(player, table):
    player.key("h")
    player.step()
    assert table.picker.preview
    assert table.tabletop.note not in ("", "Thinking…")
    assert (table.director.record.hints, moves(table)) == (1, [])
    player.key("return")
    player.step()
    assert moves(table)


def test_undo_takes_back_to_your_last_turn_and_is_noted(player, table):
    before = table.director.match
    player.make("trail 9S")
    player.await_turn()
    player.key("z")
    assert table.director.match == before
    assert table.director.record.undos == 1
    assert_cards_agree(table)
    assert player.saves.unfinished()[0] == table.director.record


class Ponderer(InlineThinker):
    def __init__(self):
        self.thoughts = []

    def think(self, function, *args):
        self.thoughts.append(BackgroundJob(function))
        return self.thoughts[-1]


@pytest.mark.parametrize("way_out", [lambda player: player.key("z"), lambda player: player.table.close()])
def test_undo_and_leaving_cancel_the_thinking(player, way_out):
    player.app.thinker = thinker = Ponderer()
    player.sit(deck=DECK)
    player.await_turn()
    player.make("trail 9S")
    player.step(5)
    way_out(player)
    assert [thought.cancelled for thought in thinker.thoughts] == [True]


def test_the_warning_asks_before_a_move_that_leaves_a_sweep(player):
    player.app.change_settings(warnings=True)
    table = player.sit(deck="8H KD 6S 9H KS 5C 2C 9S 3C 4S 3H AD")
    player.await_turn()
    player.make("take KD KS")
    assert "sweep" in player.scene.words
    player.press("Think again")
    assert moves(table) == []
    player.make("take KD KS")
    player.press("Play it")
    assert moves(table)[0] == "take KD KS"


@pytest.mark.parametrize("device", ["mouse", "keys"])
def test_every_card_of_a_forty_card_table_can_be_picked(player, device):
    table = player.sit(**trailed(Rules.of("classic"), 40))
    player.await_turn()
    player.device = device
    player.pick(*table.tabletop.shown_round.table)
    assert len(table.picker.selection.things) == 40


def test_loose_cards_keep_their_places_when_others_leave():
    for number in (4, 9, 20, 40):
        grid, cards = Grid(), Rules.of("classic").pack[:number]
        grid.arrange(cards)
        before = dict(grid.poses)
        grid.arrange(cards[::3])
        assert grid.poses == {card: before[card] for card in cards[::3]}


def test_any_table_lies_inside_its_frame_with_nothing_overlapping_and_every_index_in_sight():
    chance = random.Random(3)
    grid = Grid()
    for _ in range(150):
        cards = chance.sample(Rules.of("zwicker").pack, chance.randint(0, 40))
        things = []
        while cards:
            size = chance.choice((1, 1, 1, 1, 2, 2, 3, 5, 12))
            some, cards = tuple(cards[:size]), cards[size:]
            things.append(Build(9, some) if len(some) > 1 else some[0])
        grid.arrange(tuple(things))
        assert set(grid.rects) == set(things)
        assert all(grid.frame.contains(rect) for rect in grid.rects.values())
        assert not any(one.colliderect(other) for one, other in itertools.combinations(grid.rects.values(), 2))
        poses = list(grid.poses.values())
        for place, pose in enumerate(poses):
            index = pygame.FRect(pose.rect.topleft, (pose.width * 0.68, pose.width * 0.36))
            assert not any(index.colliderect(later.rect) for later in poses[place + 1 :])


def test_the_whole_pack_fits_on_the_table():
    grid, pack = Grid(), Rules.of("zwicker").pack
    for table in (pack, (Build(9, pack[:50]), *pack[50:])):
        grid.arrange(table)
        assert set(grid.poses) == set(pack)


def test_picking_a_card_calls_off_a_hint_that_is_still_coming(player):
    player.app.thinker = thinker = Ponderer()
    player.sit(deck=DECK)
    player.await_turn()
    player.key("h", "3")
    assert [thought.cancelled for thought in thinker.thoughts] == [True]
