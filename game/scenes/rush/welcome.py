"""What a run says before its first move, over the far row, which is empty until then."""

from datetime import date

from game.play.rush.result import Deck
from game.scenes.common.dates import day_and_month
from game.scenes.rush.cabinet import TABLE_AREA
from game.text import Message, Text, joined
from game.ui.actions import Action, Device
from game.ui.inputs import Inputs
from game.ui.widgets import Anchor, Label, Panel, Paragraph, Stack, Widget


def welcome(deck: Deck, day: date, inputs: Inputs, undo: Widget | None) -> Widget:
    """`undo` is the way back to a run that has just been restarted."""
    title = {
        Deck.FRESH: Message("Ready when you are"),
        Deck.DAILY: Message("Daily run, {date}", date=day_and_month(day)),
        Deck.CHOSEN: Message("Practice on a chosen seed"),
    }[deck]
    advice = Message("Restarted by mistake?") if undo else _how(inputs)
    words = joined(" ", [Message("The clock starts with your first move."), advice])
    items = [
        Label.heading(title, 36, height=52),
        Paragraph(words, 19, align="centre", grow=1),
        Stack([undo], min_width=340) if undo else None,
    ]
    panel = Panel(items, pad=(30, 10, 30, 8), cut=18, align="centre", width=760, min_height=152, max_height=176)
    return Anchor("midtop", (TABLE_AREA.centerx, TABLE_AREA.y + 24), panel)


def _how(inputs: Inputs) -> Text:
    if inputs.by_finger:
        return Message("Tap a card to see its moves, and again to play the lit one. Taking a build raises the combo.")
    if inputs.device is Device.MOUSE:
        return Message("Click a card to play its lit move, or right-click to build. Taking a build raises the combo.")
    key = inputs.label(Action.PICK)
    if inputs.device is Device.PAD:
        return Message("Point with left and right. To pick table cards yourself, go up and press {key}.", key=key)
    return Message("Point with the arrows or 1 to 4. To pick table cards yourself, go up and press {key}.", key=key)
