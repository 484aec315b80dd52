"""The rules of the game in play, on one card."""

from collections.abc import Iterator
from functools import partial
from itertools import starmap

from game.engine import Card, Rules
from game.engine.definition import Game
from game.play import rule_words, words
from game.play.lessons.examples import display
from game.scenes.common.app import GameApp
from game.scenes.common.screen import Sheet
from game.scenes.rules.book import RuleBook
from game.scenes.rules.figures import card_picture
from game.text import Message, Text, by_pack, joined
from game.ui.theme import CREAM, GOLD, MUTED, Font
from game.ui.widgets import Button, Column, Divider, Label, Paragraph, Row, Widget

_TWO_LINES = 115  # characters; a longer meaning gets more of the height


class RulesCard(Sheet):
    width, height = 1380, 800

    def __init__(self, app: GameApp, rules: Rules, round_limit: int | None = None) -> None:
        super().__init__(app)
        self.rules, self.heading = rules, rules.game.title
        self._length = words.length(rules, round_limit)

    @property
    def game(self) -> Game:
        return self.rules.game

    def content(self) -> Widget:
        book = Button(Message("Rule book"), lambda: self.open(RuleBook(self.app, self.rules)), grow=1)
        close = self.back_button(Message("Close"), first=True, grow=1)
        dealing = Paragraph(rule_words.dealing(self.rules), 19, MUTED, align="centre", height=40)
        left = Column([*self._moves(), *self._values(), *self._own_rules(), dealing], gap=4, grow=1)
        right = Column(
            [*self._scoring(), *self._sections(), *self._house_rules(), Row([book, close], gap=16)], gap=8, width=520
        )
        return Row([left, right], gap=60, pad=(0, 2, 0, 0))

    def _moves(self) -> list[Widget]:
        rows = rule_words.moves(self.rules)
        shares = [max(len(meaning), _TWO_LINES) for _, meaning in rows]
        names = (Label.heading(name, 30, align="left", grow=n) for (name, _), n in zip(rows, shares, strict=True))
        meanings = (Paragraph(meaning, 21, grow=n) for (_, meaning), n in zip(rows, shares, strict=True))
        columns = Column(names, gap=10, min_width=112, max_width=170), Column(meanings, gap=10, grow=1)
        table = Row(columns, gap=18, pad=(0, 7), grow=1)
        return [Divider(Message("On your turn, play one card")), table]

    def _values(self) -> list[Widget]:
        cards, cells = rule_words.special_cards(self.rules), []
        for card in cards:
            places = rule_words.values_by_place(self.rules, card)
            size = 21 if len(places) == 1 else 17
            value = Column((Paragraph(each, size, GOLD, Font.STRONG, "centre", grow=1) for each in places), height=46)
            picture = card_picture(self.rules, card, 96, held=True)
            cells.append(Column([picture, value], min_width=128, max_width=128))
        numbered = any(
            card.rank in "23456789T" or (card.is_joker and len(self.rules.values(card)) == 1) for card in cards
        )
        unnumbered = by_pack(Message("Cards with no number"), Message("Card values"))
        heading = Divider(Message("Card values") if numbered else unnumbered)
        return [heading, Row(cells, gap=6, justify="centre", pad=(0, 19, 0, 0))] if cells else []

    def _own_rules(self) -> Iterator[Widget]:
        """A line that pays for a kind of take is not explained by its title."""
        for line in self.rules.lines:
            if line.for_takes:
                told = Message("{rule}: {choice}", rule=line.title, choice=line.explanation(self.rules))
                yield Paragraph(told, 19, GOLD, align="centre", height=50)

    def _scoring(self) -> list[Widget]:
        lines, picture = self.rules.lines, partial(card_picture, self.rules, width=38)
        named = (Paragraph(line.title, 22, GOLD if line.featured else CREAM, Font.STRONG, grow=1) for line in lines)
        titles = Column(named, grow=1)
        chips = Column((Row(map(picture, line.chips), gap=2, pad=(0, 2), grow=1) for line in lines), width=160)
        worths = Column(
            (Label(line.worth, 21, GOLD, align="right", grow=1) for line in lines), min_width=116, max_width=160
        )
        table = Row([titles, chips, worths], gap=4, min_height=72 * len(lines), max_height=72 * len(lines))
        heading = Divider(joined(" · ", [Message("A round scores"), self._length]))
        return [heading, Column([table], pad=(0, 6), grow=1)]

    def _sections(self) -> Iterator[Widget]:
        def cell(card: Card, figure: Text) -> Widget:
            return Column([card_picture(self.rules, card, 48), Label(figure, 20, GOLD, height=28)], height=98)

        for section in rule_words.sections(self.rules):
            yield Divider(section.title)
            key = display(self.rules, section.key)
            yield Paragraph(section.lead, 19, align="centre", middle=False, height=54 if key else 84)
            yield from [Row(starmap(cell, key), justify="spread", pad=(0, 0, 0, 6), height=104)] if key else []

    def _house_rules(self) -> list[Widget]:
        listed = joined(", ", rule_words.house_rules(self.rules))
        words = Paragraph(listed, 19, align="centre", middle=False, height=74)
        return [Divider(Message("House rules")), words] if listed else []
