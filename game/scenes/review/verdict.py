"""What the review says: about the move in sight, and about the round."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.claims import named
from game.engine import Move, Rules, check
from game.engine.position import Kind, cards_in
from game.play import words
from game.play.parties import Party
from game.play.review import GRADE_NAMES, Analysis, Grade, cost_figure, cost_words
from game.scenes.review.timeline import COLOURS, grade_drawing
from game.text import BLANK, Message, Text, counted, decimal, joined
from game.ui.actions import HAND_KEYS
from game.ui.canvas import Canvas
from game.ui.lettering import suit_drawing
from game.ui.ornaments import rounded, side_drawing
from game.ui.theme import BRASS, CREAM, GOLD, LIGHT_BRASS, MUTED, SLATE, Font
from game.ui.widgets import Button, Icon, Label, Painted, Panel, Paragraph, Row, Widget


class Verdict(NamedTuple):
    heading: Text
    note: Text  # beside the heading
    fact: Text
    comment: Text = BLANK


def verdict(analysis: Analysis, step: int, seats: Sequence[Party], sides: Sequence[Party], details: bool) -> Verdict:
    turns = analysis.replay.turns
    if step == len(turns):
        return _ending(analysis, sides)
    mover = seats[turns[step].seat]
    told = Message("{sentence}.", sentence=words.told(analysis.replay.matches[step].round.rules, mover, turns[step]))
    count = Message("Move {number} of {moves}", number=step + 1, moves=len(turns))
    if step not in analysis.steps:
        whose = Message("Your move") if mover.you else Message("{name}’s move", name=mover.name)
        return Verdict(whose, count, told, joined(" ", (_outlook(analysis, step), _opening(analysis, step, seats))))
    if not (grade := analysis.grade(step)):
        return Verdict(Message("Master is looking…"), count, told)
    appraisal = analysis.appraisals[step]
    if grade is Grade.BEST:
        return Verdict(GRADE_NAMES[grade], count, told, appraisal.reason)
    return Verdict(
        GRADE_NAMES[grade],
        cost_figure(appraisal) if details else cost_words(appraisal),
        told,
        joined(" ", (_would(analysis.replay.record.setup.rules, appraisal.best), appraisal.reason)),
    )


def verdict_panel(analysis: Analysis, step: int, said: Verdict, height: float) -> Widget:
    grade, replay = analysis.grade(step), analysis.replay
    if step in analysis.steps:
        mark = Icon(grade_drawing(grade), 30)
    elif step < len(replay.turns):
        mark = Icon(side_drawing(replay.record.setup.rules.side_of(replay.turns[step].seat)), 20, width=30)
    else:
        mark = Icon(suit_drawing("D", GOLD), 24, width=30)
    heading = Label(said.heading, 26, COLOURS[grade] if grade else LIGHT_BRASS, Font.DISPLAY, "left")
    note = Label(said.note, 18, MUTED, Font.BODY, "right")
    items = (
        Row([mark, Row([heading, note], gap=14, justify="spread", grow=1)], gap=8, height=38),
        Label(said.fact, 20, CREAM, align="left", height=27),
        Paragraph(said.comment, 18, LIGHT_BRASS, middle=False, grow=1),
    )
    return Panel(
        items, pad=(20, 8, 20, 3), finish="plain", line=COLOURS[grade] if grade else BRASS, width=572, height=height
    )


def summary_panel(analysis: Analysis, go: Callable[[int], object], details: bool) -> Widget:
    """The progress bar, and afterwards the costliest moves."""
    done, moves = len(analysis.appraisals), len(analysis.steps)
    items: Sequence[Widget]
    if not analysis.done:
        heading = Message("Analysing")
        items = (
            Painted(partial(_draw_progress, done / moves), height=48),
            Label(counted("{done} of {n} move", "{done} of {n} moves", moves, done=done), 21),
            Label(Message("Look round meanwhile"), 17, MUTED, Font.BODY),
        )
    elif worst := analysis.costliest():
        heading = Message("Costliest moves")
        items = [
            Button(_cost(analysis, step, details), partial(go, step), shortcut=key, font_size=19, height=35, minor=True)
            for step, key in zip(worst, HAND_KEYS, strict=False)
        ]
    else:
        heading, praise = (
            Message("No mistakes"),
            Message("Master finds no fault") if moves else Message("No move was made"),
        )
        items = Icon(grade_drawing(Grade.BEST if moves else None), 64, height=78), Label(praise, 18, CREAM, Font.BODY)
    title = Label.capitals(heading, 15, height=22)
    return Panel([title, *items], gap=5, pad=(12, 9), finish="plain", grow=1)


def _draw_progress(share: float, canvas: Canvas, rect: FRect) -> None:
    bar = rect.inflate(-24, 18 - rect.height).move(0, 7)
    rounded(canvas, bar, 9, SLATE)
    rounded(canvas, (bar.x, bar.y, 18 + (bar.width - 18) * share, bar.height), 9, GOLD)


def _cost(analysis: Analysis, step: int, details: bool) -> Text:
    if analysis.appraisals[step].decisive:
        return Message("Move {number}:  the match", number=step + 1)
    if not details:
        if (grade := analysis.grade(step)) is Grade.BLUNDER:
            return Message("Move {number}:  blunder", number=step + 1)
        if grade is Grade.MISTAKE:
            return Message("Move {number}:  mistake", number=step + 1)
        return Message("Move {number}:  slip", number=step + 1)
    return Message("Move {number}:  −{cost}", number=step + 1, cost=decimal(analysis.appraisals[step].cost))


def _outlook(analysis: Analysis, step: int) -> Text:
    """Of a move that is not graded."""
    move, now = analysis.replay.turns[step].move, analysis.replay.matches[step].round
    outcome = check(now.position, move)
    if move.kind is Kind.TRAIL:
        left = len(cards_in(outcome.table))
        return counted("That leaves {n} card on the table.", "That leaves {n} cards on the table.", left)
    if outcome.build and outcome.build.multiple:
        return Message("That makes a multiple build of {value}.", value=move.value)
    if outcome.build:
        return Message("That makes a build of {value}.", value=move.value)
    if outcome.sweep and now.rules.sweep_points:
        cards, sweep = len(move.targets) + 1, now.rules.game.sweep.one
        return counted("That wins {n} card, {sweep}.", "That wins {n} cards, {sweep}.", cards, sweep=sweep)
    scoring = not now.rules.game.ending.needs(now.rules, now.scores)[now.rules.side_of(now.turn)]
    return Message("That wins {haul}.", haul=words.promise(now.rules, move, outcome, scoring))


def _opening(analysis: Analysis, step: int, seats: Sequence[Party]) -> Text:
    """Why the first move finds the table empty. Before one's own move, the dealer's caption says so."""
    now = analysis.replay.matches[step].round
    if step or not now.opening:
        return BLANK
    return Message("{sentence}.", sentence=words.dealer_took(now.rules, seats[now.dealer], now.opening))


def _ending(analysis: Analysis, sides: Sequence[Party]) -> Verdict:
    match = analysis.replay.matches[-1]
    if match.in_round:
        ended = Verdict(Message("Conceded"), BLANK, Message("The round went no further."))
    else:
        points = (joined(" ", (side.name, each)) for side, each in zip(sides, match.results[-1].points, strict=True))
        ended = Verdict(Message("The round is over"), BLANK, joined(",  ", points))
    if not analysis.done or not analysis.steps:
        return ended
    grades, moves = Counter(map(analysis.grade, analysis.steps)), len(analysis.steps)
    best, sound = grades[Grade.BEST], grades[Grade.SOUND]
    tally = (
        counted("{n} matched Master", "{n} matched Master", best),
        counted("{n} was sound", "{n} were sound", sound),
        counted("{n} cost points", "{n} cost points", moves - best - sound),
    )
    return ended._replace(
        comment=counted("Of {n} move, {tally}.", "Of {n} moves, {tally}.", moves, tally=joined(", ", tally))
    )


def _would(rules: Rules, move: Move) -> Text:
    card, targets = rules.card_name(move.card), named(rules, move.targets)
    if move.kind is Kind.TRAIL:
        return Message("Master would trail {card}.", card=card)
    if move.kind is Kind.BUILD:
        return Message("Master would build {value} with {card} on {cards}.", value=move.value, card=card, cards=targets)
    return Message("Master would take {cards} with {card}.", cards=targets, card=card)
