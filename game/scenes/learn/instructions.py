"""How to work the controls, in words for the device in use."""

from game.engine import Kind, Move, Rules
from game.play import words
from game.play.lessons.lesson import Technique
from game.text import BLANK, Message, Text, all_of, joined
from game.ui.actions import Action, Device
from game.ui.inputs import Inputs


def making(rules: Rules, move: Move, technique: Technique, inputs: Inputs, confirming: bool) -> Text:
    """`confirming` is the setting that asks for every move to be confirmed on its chip."""
    by_pointer = _by_finger if inputs.by_finger else _by_mouse
    told = by_pointer(rules, technique, move) if inputs.pointing else _by_buttons(rules, technique, move, inputs)
    ends_on_chip = technique is Technique.CHIP or (inputs.pointing and technique is Technique.PICK)
    return joined(" ", (told, Message("Then confirm it.") if confirming and not ends_on_chip else BLANK))


def taking_back(inputs: Inputs) -> Text:
    if inputs.by_finger:
        return Message("Wrong card? In a match, a quick tap on “Take back” mends it.")
    if inputs.device is Device.MOUSE:
        return Message("Wrong card? In a match, a quick right-click takes it back.")
    return Message("Wrong card? In a match, a quick press of {key} takes it back.", key=inputs.label(Action.UNDO))


def _by_mouse(rules: Rules, technique: Technique, move: Move) -> Text:
    card, cards = rules.card_name(move.card), all_of(map(rules.card_name, move.targets))
    match technique:
        case Technique.PLAY:
            return Message("Click your {card} to play it.", card=card)
        case Technique.PREVIEW:
            return Message("Point at each of your cards to see its move. Click the best.")
        case Technique.PICK:
            return Message(
                "Click {cards} on the table, then your {card}, then “{chip}”.", cards=cards, card=card, chip=_chip(move)
            )
        case Technique.CHIP:
            return Message("This card has a choice. Click your {card}, then “{chip}”.", card=card, chip=_chip(move))
        case Technique.BUILD:
            return Message("Drag your {card} onto {cards}.", card=card, cards=words.named(move.targets, rules))
        case Technique.TRAIL:
            return Message("Drag your {card} to bare cloth beside the table’s cards.", card=card)


def _by_finger(rules: Rules, technique: Technique, move: Move) -> Text:
    card, cards = rules.card_name(move.card), all_of(map(rules.card_name, move.targets))
    match technique:
        case Technique.PLAY:
            return Message("Tap your {card} to see its move, and again to play it.", card=card)
        case Technique.PREVIEW:
            return Message("Tap each of your cards to see its move. Tap the best again.")
        case Technique.PICK:
            return Message(
                "Tap {cards} on the table, then your {card}, then “{chip}”.", cards=cards, card=card, chip=_chip(move)
            )
        case Technique.CHIP:
            return Message("This card has a choice. Tap your {card}, then “{chip}”.", card=card, chip=_chip(move))
        case Technique.BUILD | Technique.TRAIL:  # both are dragged
            return _by_mouse(rules, technique, move)


def _by_buttons(rules: Rules, technique: Technique, move: Move, inputs: Inputs) -> Text:
    card, label = rules.card_name(move.card), inputs.label
    play = label(Action.PICK if inputs.device is Device.PAD else Action.CONFIRM)
    match technique:
        case Technique.PLAY:
            return Message("Go left or right to your {card}, and press {key} to play it.", card=card, key=play)
        case Technique.PREVIEW:
            return Message("Go left and right to see each card’s move. Press {key} on the best.", key=play)
        case Technique.PICK:
            return Message(
                "From your {card} go up to the table, pick {cards} with {pick}, then press {key}.",
                card=card,
                cards=all_of(map(rules.card_name, move.targets)),
                pick=label(Action.PICK),
                key=label(Action.CONFIRM),
            )
        case Technique.CHIP:
            return Message(
                "From your {card} go up, then across to “{chip}”, and press {key}.",
                card=card,
                chip=_chip(move),
                key=play,
            )
        case Technique.BUILD:
            return Message("Go to your {card} and press {key} to build.", card=card, key=label(Action.BUILD))
        case Technique.TRAIL:
            return Message("Go to your {card} and press {key} to trail it.", card=card, key=label(Action.TRAIL))


def _chip(move: Move) -> Text:
    return Message("Build {value}", value=move.value) if move.kind is Kind.BUILD else words.verb(move.kind)
