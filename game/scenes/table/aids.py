"""The two corners beside the hand: how to play with the device in use, and the tracker of unseen cards."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.engine import Rules
from game.engine.cards import JOKER, RANKS, SUIT_SIGNS, Cards
from game.play import words
from game.play.selection import Selection
from game.ui.actions import Action, Device
from game.ui.canvas import Canvas
from game.ui.inputs import Inputs
from game.ui.lettering import Font
from game.ui.ornaments import key_cap, key_cap_width, panel
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, NIGHT

_PROMPTS = FRect(214, 716, 166, 150)
_TRACKER = FRect(1128, 664, 160, 212)


def draw_prompts(canvas: Canvas, inputs: Inputs, choice: Selection) -> None:
    again = bool(choice.takeable) and not choice.things
    if inputs.device is Device.MOUSE:
        advice = "Click it again for its best take" if again else "" if choice.card else "Click or drag a card"
        canvas.paragraph(advice, (_PROMPTS.x, 740, _PROMPTS.width, 90), 18, LIGHT_BRASS, align="centre", middle=True)
        return
    prompts = [("D-pad" if inputs.device is Device.PAD else "Arrows", "Move")]
    prompts.append((inputs.label(Action.PICK), "Best take" if again else "Pick"))
    if choice.card or choice.things:
        prompts.append((inputs.label(Action.BACK), "Put back"))
    for place, (key, meaning) in enumerate(prompts):
        y = _PROMPTS.y + 28 + place * 36
        width = key_cap(canvas, key, (_PROMPTS.x + key_cap_width(canvas, key), y), CREAM, NIGHT)
        canvas.text(
            meaning, (_PROMPTS.x + width + 8, y), 17, CREAM, Font.BODY, "left", width=_PROMPTS.width - width - 4
        )


def draw_tracker(canvas: Canvas, rules: Rules, unseen: Cards) -> None:
    panel(canvas, _TRACKER, "plain", cut=10)
    box = (_TRACKER.x, _TRACKER.y, _TRACKER.width, _TRACKER.height)
    canvas.layer(("tracker", rules, unseen), box, partial(_paint_tracker, rules, unseen))


def _paint_tracker(rules: Rules, unseen: Cards, canvas: Canvas) -> None:
    canvas.text("UNSEEN", (_TRACKER.centerx, _TRACKER.y + 17), 14, BRASS, tracking=2)
    left = Counter(card.rank for card in unseen)
    ranks = [next((card for card in rules.pack if card.rank == rank), None) for rank in RANKS + JOKER]
    cells = [("Jo" if card.is_joker else words.rank_name(card), left[card.rank]) for card in filter(None, ranks)]
    suits = {line.cards[0].suit for line in rules.lines if 4 < len(line.cards) < len(rules.game.pack) / 2}
    cells += [(SUIT_SIGNS[suit], sum(card.suit == suit for card in unseen)) for suit in sorted(suits)]
    for place, (name, number) in enumerate(cells):
        x, y = _TRACKER.x + 34 + place // 7 * 72, _TRACKER.y + 43 + place % 7 * 25
        canvas.text(name, (x, y), 18, CREAM if number else "#5D7386", align="right", width=28)
        canvas.text(
            f"×{number}" if number else "–", (x + 6, y), 17, GOLD if number else "#5D7386", Font.BODY, "left", width=38
        )
