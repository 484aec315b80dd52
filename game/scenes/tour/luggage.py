"""Under the passport: the card back and cloth to play with, and the way to the pedlar."""

from collections.abc import Callable, Mapping
from functools import partial

from game.play.tour.belongings import in_use, own_finery, put_in_use
from game.play.tour.wares import WareKind
from game.scenes.common.app import GameApp
from game.scenes.common.decor import Decor
from game.scenes.common.picker import Pictured, PicturePicker
from game.scenes.tour.pedlar import CART, Pedlar
from game.scenes.tour.purchase import PEDLAR, stars_to_spend
from game.scenes.tour.ware_pictures import finery_sample
from game.text import Message, Text
from game.ui import svg
from game.ui.theme import CREAM, GOLD
from game.ui.widgets import Column, Icon, Label, PanelButton, Row, Stack, Widget
from game.venues.pictures.picture import Art

_USUAL = Message("Each table’s own")
_NAMES: Mapping[WareKind, Text] = {WareKind.BACK: Message("Card back"), WareKind.CLOTH: Message("Cloth")}
_SHAPES: Mapping[WareKind, tuple[int, int]] = {WareKind.BACK: (7, 3), WareKind.CLOTH: (6, 3)}


def luggage(app: GameApp, to_spend: int) -> Widget:
    pedlar = _button(PEDLAR, stars_to_spend(to_spend), Icon(svg.load(CART), 108), lambda: app.stack.push(Pedlar(app)))
    return Row([*(_finery_button(app, kind) for kind in _NAMES), pedlar], gap=20, grow=1)


def _finery_button(app: GameApp, kind: WareKind) -> Widget:
    used = in_use(app.tour, kind)
    sample = finery_sample(kind, used.art if used else _house_art(kind), 82 if kind is WareKind.BACK else 72)
    return _button(
        _NAMES[kind], used.title if used else _USUAL, sample, partial(_ask, app, kind, used.id if used else "")
    )


def _button(label: Text, value: Text, sample: Widget, action: Callable[[], object]) -> Widget:
    def face(focused: bool) -> Widget:
        words = Label.capitals(label, 15, align="left"), Label(value, 25, GOLD if focused else CREAM, align="left")
        return Row([Stack([sample], width=108), Column(words, gap=4, justify="centre", grow=1)], gap=18, pad=(18, 0))

    return PanelButton(label, action, build=face, grow=1)


def _ask(app: GameApp, kind: WareKind, chosen: str) -> None:
    def sample(art: Art, _: bool) -> Widget:
        return finery_sample(kind, art, 128)

    choices = [Pictured("", _USUAL, partial(sample, _house_art(kind)))]
    choices += [Pictured(each.id, each.title, partial(sample, each.art)) for each in own_finery(app.tour, kind)]
    note, choose = Message("Champions give more, and Mrs Oddment sells them."), partial(put_in_use, app.tour, kind)
    app.stack.push(PicturePicker(app, _NAMES[kind], choices, chosen, choose, _SHAPES[kind], note))


def _house_art(kind: WareKind) -> Art:
    return Decor().back if kind is WareKind.BACK else Decor().cloth
