"""A round's deck from the top, where each card went, and the seed that shuffled it."""

from collections.abc import Sequence
from itertools import groupby

from pygame import FRect

from game.play.review import Replay
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Page, Prompt
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import TALL, card_image, draw_card, face_of
from game.ui.lettering import Font
from game.ui.ornaments import divider, panel, rounded, side_mark
from game.ui.sprite import RenderBudget
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, NIGHT, SIDES, SLATE, WIDTH

_COLUMNS = 16
_CARD, _ACROSS, _DOWN = 74, 90, 156
_TOP = 196
_SEED = FRect(80, 756, 1440, 92)
_NEW_CARDS_A_FRAME = 4


class DeckPage(Page):
    def __init__(self, app: GameApp, replay: Replay, names: Sequence[str]) -> None:
        super().__init__(app)
        self.heading = f"The deck of round {replay.number}"
        self.dealt = replay.dealt()
        self.seed_words = _seed_words(replay)
        self._replay, self._names = replay, names
        self._behind = True
        self.focus.set([self.back_button()])

    @property
    def moving(self) -> bool:
        return self._behind

    def prompts(self) -> Sequence[Prompt]:
        return ((Action.BACK, "Back"),)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        budget, rules = RenderBudget(_NEW_CARDS_A_FRAME), self._replay.record.setup.rules
        for place, card in enumerate(self._replay.deck):
            face = face_of(rules, card)
            if canvas.has(card_image(canvas, face, _CARD, 0)) or budget.spend():
                draw_card(canvas, face, _centre(place), _CARD)
        self._behind = budget.ran_out
        self._draw_deals(canvas)
        self._draw_takers(canvas)
        panel(canvas, _SEED)
        seed, sentence = self.seed_words
        canvas.text("SEED", (_SEED.x + 160, _SEED.y + 25), 14, BRASS, tracking=2)
        canvas.text(seed, (_SEED.x + 160, _SEED.y + 58), 36, GOLD, Font.BOLD, width=270)
        canvas.fill((_SEED.x + 320, _SEED.y + 18, 1, _SEED.height - 36), BRASS)
        canvas.paragraph(sentence, (_SEED.x + 346, _SEED.y + 10, _SEED.width - 376, 72), 21, middle=True)

    def _draw_deals(self, canvas: Canvas) -> None:
        deals = [f"Deal {each.deal}" if each.deal else "Drawn" for each in self.dealt]
        deals += ["Never dealt"] * (len(self._replay.deck) - len(deals))
        for (deal, _), run in groupby(range(len(deals)), lambda place: (deals[place], place // _COLUMNS)):
            places = list(run)
            (left, y), (right, _) = _centre(places[0]), _centre(places[-1])
            divider(canvas, ((left + right) / 2, y - _CARD * TALL / 2 - 13), right - left + _CARD, deal)

    def _draw_takers(self, canvas: Canvas) -> None:
        """One label under each packet."""
        rules = self._replay.record.setup.rules
        seats = [each.seat for each in self.dealt]
        for (seat, _), run in groupby(range(len(seats)), lambda place: (seats[place], place // _COLUMNS)):
            places = list(run)
            (left, y), (right, _) = _centre(places[0]), _centre(places[-1])
            label = FRect(left - _CARD / 2 - 3, y + _CARD * TALL / 2 + 2, right - left + _CARD + 6, 22)
            if seat is None:
                rounded(canvas, label, 11, NIGHT, SLATE, 1.5)
                canvas.text("Table", label.center, 15, LIGHT_BRASS, width=label.width - 12)
            else:
                rounded(canvas, label, 11, NIGHT, SIDES[rules.side_of(seat)], 1.5)
                at = (label.centerx + 7, label.centery)
                width = canvas.text(self._names[seat], at, 15, CREAM, width=label.width - 24)
                side_mark(canvas, rules.side_of(seat), (label.centerx - width / 2 - 1, label.centery), 10)
        canvas.text("From the top, in the order dealt", (1552, 66), 17, MUTED, Font.BODY, "right", width=300)


def _centre(place: int) -> tuple[float, float]:
    return WIDTH / 2 + (place % _COLUMNS - (_COLUMNS - 1) / 2) * _ACROSS, _TOP + place // _COLUMNS * _DOWN


def _seed_words(replay: Replay) -> tuple[str, str]:
    if replay.seed is None:
        return "Sealed", "The seed shuffles every round of the match, so it stays sealed until the match is over."
    if not replay.follows_seed:
        return str(replay.seed), "This deck was arranged: shuffling by the seed gives another order."
    return str(replay.seed), (
        "Shuffled again just now by this seed, the pack came out exactly like this. "
        "The seed was drawn before the first deal, and nothing else decides the order."
    )
