"""How a finished run stands: among the cast, the medals, the top ten and the day's runs."""

from collections.abc import Iterator

from game.play.rush.result import Deck, RunResult
from game.play.rush.scores import RushScores
from game.play.rush.targets import Medal, medal_for, next_rung, passed
from game.scenes.rush.targets import PASSED, rung_line
from game.text import Message, Text, joined, number
from game.ui.theme import SLATE
from game.ui.widgets import Column, Paragraph, Rounded, Row, Widget


def verdict(result: RunResult, scores: RushScores) -> Widget:
    score = result.entry.score
    lines = [rung_line(target, PASSED, True, 44) for target in passed(score)[-1:]]
    if ahead := next_rung(score):
        short = Message("{points} to go", points=number(ahead.score - score + (not isinstance(ahead, Medal))))
        lines.append(rung_line(ahead, short, False, 44))
    plates = (Rounded([line], fill=SLATE, opacity=0.4, radius=12, pad=(16, 8), width=352) for line in lines)
    words = Paragraph(joined(" ", _sentences(result, scores)), 22, align="centre", grow=1)
    return Column([Row(plates, gap=16, justify="centre", height=112), words], gap=6, pad=(0, 0, 0, 8), grow=1)


def _sentences(result: RunResult, scores: RushScores) -> Iterator[Text]:
    score, entries = result.entry.score, scores.top_ten.entries
    if result.place == 1:
        yield Message("The best run on this cabinet.")
    elif result.own_best:
        yield Message("Your best run yet.")
    if result.deck is Deck.CHOSEN:
        yield Message("A run with a chosen seed is kept out of the top ten.")
    elif not medal_for(score):
        yield Message("It takes a medal to enter the top ten.")
    elif above := entries[: (result.place or len(entries) + 1) - 1]:
        more = number(above[-1].score - score + 1)
        yield Message("{points} more would have passed {initials}.", points=more, initials=above[-1].initials)
    if result.deck is Deck.DAILY:
        yield Message("The day's best is {score}.", score=number(scores.best(result.entry.day)))
