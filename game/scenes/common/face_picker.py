"""Choosing a face, for a profile or a guest."""

from collections.abc import Callable, Collection
from functools import partial

from game.play.display_names import person_name
from game.play.faces import FACES, FREE_FACES
from game.play.profiles import FACE_TOPIC
from game.play.tour.belongings import own_faces
from game.scenes.common.app import GameApp
from game.scenes.common.decor import portrait_of
from game.scenes.common.language import language_choice
from game.scenes.common.name_entry import NameEntry
from game.scenes.common.picker import Pictured, PicturePicker
from game.text import Message, Text
from game.ui.theme import BRASS, GOLD
from game.ui.widgets import Button, Column, Portrait, Row, Widget

CHOOSE_FACE = Message("Choose your face")

_ACROSS = 6


class FacePicker(PicturePicker):
    """Among those that the current profile has, but for any that are `taken`."""

    width = 1240

    def __init__(
        self,
        app: GameApp,
        heading: Text,
        chosen: str,
        choose: Callable[[str], object],
        taken: Collection[str] = (),
        profile: str = "",
    ) -> None:
        """Another `profile` would keep its choice, so it is lent none that the current one has bought."""
        mine = profile in ("", app.saves.profile.id)
        faces = list(dict.fromkeys([*(own_faces(app.tour) if mine else FREE_FACES), chosen]))
        radius = 78 if len(faces) <= 2 * _ACROSS else 62
        choices = [
            Pictured(face, FACES[face], partial(_medallion, face, radius, face in taken), face not in taken)
            for face in faces
        ]
        note = Message("You can change it at any time. A pedlar on the Grand Tour sells more.")
        if taken:
            note = Message("No two people at the table can have the same face.")
        elif len(faces) == len(FACES):
            note = Message("You can change it at any time.")
        super().__init__(app, heading, choices, chosen, choose, (_ACROSS, 3), note)


class FaceOffer(FacePicker):
    """For a profile that has just come by a face. `then` follows, whatever the answer."""

    way_out = Message("Not now")

    def __init__(self, app: GameApp, then: Callable[[], object] = lambda: None) -> None:
        profile = app.saves.profile
        super().__init__(app, CHOOSE_FACE, profile.face, partial(app.saves.set_face, profile.id))
        self._then = then

    def content(self) -> Widget:
        """It is the first thing that a new player sees."""
        return Column([Row([language_choice(self.app)], justify="centre"), super().content()], gap=14)

    def aside(self) -> Widget:
        """The first profile is made without a name being asked."""
        saves, profile = self.app.saves, self.app.saves.profile
        entry = partial(NameEntry, self.app, Message("Your name"), profile.name, partial(saves.rename, profile.id))
        label = Message("Name: {name}", name=person_name(profile.name))
        return Button(label, lambda: self.open(entry()), key="name", font_size=21, min_width=200, max_width=340)

    def close(self) -> None:
        super().close()
        self._then()


def change_face(app: GameApp) -> None:
    profile = app.saves.profile
    app.stack.push(FacePicker(app, CHOOSE_FACE, profile.face, partial(app.saves.set_face, profile.id)))


def offer_face(app: GameApp, then: Callable[[], object] = lambda: None) -> None:
    """Once to each profile that was made without one."""
    saves = app.saves
    if saves.progress(FACE_TOPIC):
        then()
    else:
        saves.set_face(saves.profile.id, saves.profile.face)
        app.stack.push(FaceOffer(app, then))


def _medallion(face: str, radius: float, taken: bool, focused: bool) -> Widget:
    mood = "glum" if taken else "pleased" if focused else "calm"
    return Portrait(portrait_of(face), radius, mood, GOLD if focused and not taken else BRASS)
