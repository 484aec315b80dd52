"""Quick and local games in a venue of the tour."""

import shutil

import pytest

from game.scenes.common.decor import Decor
from tests.player import Player
from tests.venues.making import make


def visit(player, *ids):
    tour = player.app.tour
    venues = [tour.library.venue(each) for each in ids]
    for venue in venues:
        tour.enter(venue)
    return venues[-1]


@pytest.mark.parametrize(("device", "occasion"), [("mouse", ["Local players", "A match"]), ("pad", ["Quick game"])])
def test_a_visited_venue_lends_its_room_cloth_and_music_and_is_remembered(player, device, occasion):
    london, player.device = visit(player, "london"), device
    player.press(*occasion, "Room")
    assert [each.label for each in player.scene.focus.controls] == ["Leave it to the house", london.title, "Cancel"]
    player.press(london.title, "Scopa", "Deal")
    decor = player.table.tabletop.room.decor
    assert (decor.backdrop, decor.cloth, player.table.music) == (london.backdrop, london.cloth, "london")
    player.table.close()
    player.press(occasion[-1])
    assert player.scene.setup.venue == "london"
    player.press("Back")
    player.saves.switch(player.saves.add_profile("Ann").id)
    player.press(occasion[-1])
    assert player.scene.setup.venue == ""


def test_a_room_that_has_gone_costs_neither_the_setup_nor_the_match(tmp_path):
    with Player(tmp_path, speed="instant") as player:
        folder = player.app.tour.library.trips_folder / "cafe"
        make(folder)
        cafe = visit(player, "trip:cafe")
        player.press("Quick game", "Room", cafe.title, "Deal")
        player.await_turn()
        assert player.table.tabletop.room.decor.title == cafe.title
    shutil.rmtree(folder)
    with Player(tmp_path, speed="instant") as player:
        player.press("Quick game")
        assert player.scene.setup.venue == ""
        player.press("Deal", "Continue it")
        assert player.table.tabletop.room.decor == Decor()
