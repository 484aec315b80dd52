"""The rules of the game in play, on one card."""

from pygame import FRect

from game.engine import Rules
from game.play import rule_words, words
from game.scenes.common.app import GameApp
from game.scenes.common.old_screen import Sheet, row
from game.scenes.rules.book import RuleBook
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.cards import draw_card, face_of
from game.ui.lettering import Font
from game.ui.old_widgets import Button
from game.ui.ornaments import divider
from game.ui.theme import GOLD, LIGHT_BRASS, MUTED


class RulesCard(Sheet):
    def __init__(self, app: GameApp, rules: Rules, round_limit: int | None = None) -> None:
        super().__init__(app)
        self.rules, self.heading = rules, rules.game.title
        self._length = words.length(rules, round_limit)
        box = self.centre(1380, 800)
        book, close = row((box.x + 810, box.bottom - 88, 520, 56), 2)
        closer = Button(close, "Close", self.back, shortcut=Action.BACK)
        self.focus.set([Button(book, "Rule book", self._open_book), closer], closer)

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        box = self.box
        self._moves(canvas, FRect(box.x + 50, box.y + 128, 700, 380))
        self._values(canvas, FRect(box.x + 50, box.y + 508, 700, 250))
        self._scoring(canvas, FRect(box.x + 810, box.y + 128, 520, 560))

    def _open_book(self) -> None:
        self.open(RuleBook(self.app, self.rules))

    def _moves(self, canvas: Canvas, box: FRect) -> None:
        divider(canvas, box.midtop, box.width, "On your turn, play one card")
        for place, (name, meaning) in enumerate(rule_words.moves(self.rules)):
            y = box.y + 24 + place * 86
            canvas.text(name, (box.x, y + 40), 30, LIGHT_BRASS, Font.DISPLAY, "left", width=112)
            canvas.paragraph(meaning, (box.x + 124, y, box.width - 124, 80), 21, middle=True)

    def _values(self, canvas: Canvas, box: FRect) -> None:
        divider(canvas, box.midtop, box.width, "Cards with no number")
        cards = rule_words.special_cards(self.rules)
        for place, card in enumerate(cards):
            x = box.centerx + (place - (len(cards) - 1) / 2) * 134
            draw_card(canvas, face_of(self.rules, card), (x, box.y + 100), 96)
            canvas.text(rule_words.value(self.rules, card), (x, box.y + 192), 21, GOLD, width=128)
        canvas.text(rule_words.dealing(self.rules), (box.centerx, box.y + 238), 19, MUTED, Font.BODY, width=box.width)

    def _scoring(self, canvas: Canvas, box: FRect) -> None:
        rules = self.rules
        divider(canvas, box.midtop, box.width, f"A round scores · {self._length}")
        step = min(72, 440 / len(rules.lines))
        for place, line in enumerate(rules.lines):
            y = box.y + 24 + step * (place + 0.5)
            canvas.text(words.line_title(line), (box.x, y), 22, align="left", width=226)
            canvas.text(words.line_worth(line), (box.right, y), 21, GOLD, align="right", width=116)
            for number, card in enumerate(line.cards if len(line.cards) <= 4 else ()):
                draw_card(canvas, face_of(rules, card), (box.x + 254 + number * 40, y), 38)
        if house_rules := words.house_rules(rules):
            divider(canvas, (box.centerx, box.y + 484), box.width, "House rules")
            canvas.paragraph(", ".join(house_rules), (box.x, box.y + 500, box.width, 76), 19, align="centre")
