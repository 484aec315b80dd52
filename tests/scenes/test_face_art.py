"""The faces that players choose from, as the game's own loader draws them."""

from itertools import product

import pygame
import pytest

from game.paths import ASSETS
from game.play.faces import FACES
from game.scenes.tour import marks
from game.ui import portrait, svg
from game.venues.pictures.picture import MOODS

EVERYBODY = (*FACES, "guest")
DIRECTIONS = ("down", "up", "side")


def drawn(drawing, scale=0.5):
    return svg.render_rows(drawing.markup, drawing.box, scale, 0, round(drawing.box[3] * scale))


def all_differ(drawings):
    pictures = [pygame.image.tobytes(drawn(drawing), "RGBA") for drawing in drawings]
    return all(map(any, pictures)) and len(set(pictures)) == len(pictures)


def file_of(face):
    return ASSETS / "people" / f"{face}.svg"


@pytest.mark.parametrize("face", EVERYBODY)
def test_a_face_has_every_mood_and_blinks_and_holds_cards(face):
    file = file_of(face)
    groups = ["hands", "eyes-shut", *(f"{part}-{mood}" for part, mood in product(("mood", "eyes"), MOODS))]
    assert portrait.body(file).box == (0, 0, *portrait.SIZE)
    assert all_differ(svg.load(file, frozenset({group}), common=False) for group in groups)


@pytest.mark.parametrize("face", EVERYBODY)
def test_a_face_walks_in_every_direction(face):
    assert all_differ(marks.traveller(face, f"{way}-{step}") for way, step in product(DIRECTIONS, (0, 1, 3)))


def test_nobody_looks_like_anybody_else():
    assert all_differ(portrait.body(file_of(face)) for face in EVERYBODY)
    assert all_differ(marks.traveller(face, f"{way}-0") for face, way in product(EVERYBODY, DIRECTIONS))


def test_the_shared_limbs_take_each_faces_colours():
    hands = {face: tuple(drawn(marks.traveller(face), 1).get_at((17, 102))) for face in ("musician", "cyclist")}
    assert hands["musician"][3] == hands["cyclist"][3] == 255
    assert hands["musician"][0] < 150 < hands["cyclist"][0]


def test_a_face_that_has_gone_walks_as_the_guest():
    assert marks.traveller("../nobody") == marks.traveller("guest")
