"""One face for each person, wherever they are shown."""

import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from game.play.faces import FACES, FREE_FACES
from game.play.profiles import FACE_TOPIC
from game.scenes.common.decor import sitters_of
from game.scenes.common.face_picker import FacePicker, offer_face
from game.scenes.common.routes import To
from game.scenes.learn.lessons import Welcome, offer_lessons
from game.scenes.title.menu import Title
from game.scenes.tour.passport import Passport
from game.ui.widgets import Portrait
from tests.player import Player

SAMPLES = Path(__file__).parents[1] / "samples" / "version-1"


def faces(sitters):
    return [sitter.portrait.stem for sitter in sitters]


@pytest.mark.parametrize(("key", "face"), [("return", "aviator"), ("escape", "explorer")])
def test_a_new_player_is_one_press_from_the_welcome(player, key, face):
    offer_face(player.app, then=partial(offer_lessons, player.app))
    player.key("right", key)
    assert isinstance(player.scene, Welcome)
    assert player.saves.profile.face == face


def test_a_new_player_may_give_a_name_with_the_face(player):
    offer_face(player.app, then=partial(offer_lessons, player.app))
    player.press("Name: Player")
    player.type("Nell")
    player.key("return")
    assert player.widget("Name: Nell")
    player.press("The Musician")
    assert (player.saves.profile.name, player.saves.profile.face) == ("Nell", "musician")
    assert isinstance(player.scene, Welcome)


def test_the_title_under_the_welcome_has_the_face_just_chosen(player):
    offer_face(player.app, then=partial(offer_lessons, player.app))
    (face,) = (each for each in player.app.stack.scenes[0].tree.walk() if isinstance(each, Portrait))
    at = [round(each) for each in player.app.canvas.to_pixel(face.rect.center)]
    player.screenshot()
    player.press("The Musician")
    at_once = player.screenshot().get_at(at)
    player.key("escape")
    player.screenshot()
    player.app.go(To.WELCOME)
    assert player.screenshot().get_at(at) == at_once


def test_a_new_profile_chooses_and_the_others_keep_theirs(player):
    player.press("Player", "New profile", "A", "Done", "The Boxer")
    assert [profile.face for profile in player.saves.profiles] == ["explorer", "boxer"]
    player.press("Change face")
    assert {control.label for control in player.scene.focus.controls} == {*FREE_FACES.values(), "Cancel"}
    player.press("The Chef")
    assert player.saves.profile.face == "chef"


def test_a_resumed_match_shows_the_face_chosen_since_in_the_passport(player):
    player.press("Quick game", "Deal")
    player.await_turn()
    player.table.close()
    player.app.stack.push(Passport(player.app))
    player.press("Change face", "The Sailor", "Back", "Continue", "Quick game")
    assert faces(player.table.tabletop.sitters) == ["sailor", "mabel"]


def shown(player):
    player.scene.lay_out(player.app.canvas)
    return [(each.file.stem, each.mood) for each in player.scene.tree.walk() if isinstance(each, Portrait)]


def test_your_face_is_at_the_table_with_its_moods_and_gives_way_to_a_hint(player):
    player.saves.set_face(player.saves.profile.id, "chef")
    table = player.sit(deck="TH 9D KC KD AC 2D QH QD QC QS 3H 4S")
    player.await_turn()
    assert shown(player) == [("chef", "calm")]
    player.key("h")
    player.until(lambda: table.tabletop.note)
    assert not shown(player)
    player.key("escape")
    player.make("take TH AC 2D 3H 4S")
    player.until(lambda: shown(player) == [("chef", "pleased")])
    player.app.change_settings(speed="instant")
    player.play_round(1)
    player.until(lambda: player.scene.settled)
    assert [face for face, _ in shown(player)] == ["chef", "mabel"]


def test_guests_have_faces_of_their_own_which_they_may_change(player):
    player.saves.set_face(player.saves.profile.id, "aviator")
    player.press("Local players", "A match")
    player.choose("Seats", (4, False))
    player.press([each for each in player.scene.focus.controls if each.label == "Face…"][1], "The Aviator")
    assert isinstance(player.scene, FacePicker)
    player.press("The Scholar", "Name…", "B", "Done", "Deal")
    seated = faces(player.table.tabletop.sitters)
    assert seated[:2] == ["aviator", "scholar"]
    assert len(set(seated) & set(FACES)) == 4
    player.table.close()
    player.press("Back")
    player.saves.set_face(player.saves.profile.id, "scholar")
    player.press("Continue", "Local players")
    assert len(set(faces(player.table.tabletop.sitters)) & set(FACES)) == 4


def test_released_profiles_and_matches_have_faces_and_each_profile_is_asked_once(tmp_path):
    shutil.copytree(SAMPLES, home := tmp_path / "released")
    with Player(home) as player:
        for record in player.saves.unfinished():
            seats = (replace(seat, face="guest-2") if seat.is_person else seat for seat in record.setup.seats)
            seated = faces(sitters_of(player.app, replace(record.setup, seats=tuple(seats))))
            assert len(set(seated) & set(FACES)) == len(record.setup.people)
        first, second = player.saves.profiles
        offer_face(player.app)
        player.press("Not now", first.name, second.name, "The Cyclist", first.name, "Done")
    with Player(home) as player:
        offer_face(player.app)
        assert isinstance(player.scene, Title)
        assert [profile.face for profile in player.saves.profiles] == [first.face, "cyclist"]
        assert not player.app.saves.notices()


@pytest.mark.parametrize("kept", ["../guest", "", None, ["chef"]])
def test_a_face_that_is_not_one_gives_way_to_one_that_is(player, kept):
    player.saves.keep_progress(FACE_TOPIC, {"id": kept})
    assert player.saves.profile.face in FREE_FACES
