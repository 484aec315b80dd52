"""What the table says of a round as it goes: what was done, what is at stake, and what a sweep is worth."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engine import Match, Rules
from game.engine.cards import Cards
from game.engine.house_rules import SWEEPS_STOP_AT
from game.engine.scoring import leader
from game.play import words
from game.play.parties import Party
from game.play.shown_round import ShownRound
from game.text import BLANK, Message, Text, counted, joined, verbatim


class Told(NamedTuple):
    seat: int
    words: Text


class Stake(NamedTuple):
    heading: Text
    detail: Text
    side: int | None = None  # if it is about one


def told(shown: ShownRound, seats: Sequence[Party], latest: int = 0) -> list[Told]:
    """The dealer's opening take and the moves, or only so many of the latest."""
    rules, dealer = shown.rules, shown.dealer
    opening = [Told(dealer, words.dealer_took(rules, seats[dealer], shown.opening))] if shown.opening else []
    moves = (Told(turn.seat, words.told(rules, seats[turn.seat], turn)) for turn in shown.history[-latest:])
    return [*opening, *moves][-latest:]


def stakes(shown: ShownRound, sides: Sequence[Party]) -> Iterator[Stake]:
    """How earlier rounds have changed the one that is beginning."""
    for line in shown.rules.lines:
        if line.carried and line.points:
            worth = counted(
                "{line}: {n} point this round", "{line}: {n} points this round", line.points, line=line.title
            )
            yield Stake(Message("A tie is carried"), worth)
    if shown.rules.stopped_lines:
        stopped = Message("No {sweeps} this round", sweeps=shown.rules.game.sweep.many)
        yield Stake(stopped, Message("A side has reached {score} points", score=SWEEPS_STOP_AT))
    for need in shown.needs:
        yield Stake(need.heading, need.told(sides[need.side]), need.side)


def standing(match: Match, sides: Sequence[Party]) -> Text:
    """Where a round's score leaves the match, and the one line that the leader will then need."""
    ahead, rules = leader(match.scores), match.rules
    needed = "" if ahead is None or match.winner is not None else rules.game.ending.needs(rules, match.scores)[ahead]
    only = (Message("Only {line} will do.", line=line.phrase) for line in rules.lines if line.id == needed)
    return joined(" ", (words.standing(match, sides), *only))


def last_deal(rules: Rules) -> tuple[Text, Text]:
    """A heading, and what changes with it."""
    ends_sweeps = rules.sweep_points and not rules.allows_sweep(0, len(rules.pack))
    detail = Message("No more {sweeps} this round", sweeps=rules.game.sweep.many) if ends_sweeps else BLANK
    return Message("Last card") if rules.draw else Message("Last deal"), detail


def dealers_sum(rules: Rules, cards: Cards) -> Text:
    values = [min(rules.values(card), default=0) for card in cards]
    return Message(
        "{cards} = {total}: the dealer takes them", cards=verbatim(" + ".join(map(str, values))), total=sum(values)
    )


def no_sweep(rules: Rules, in_time: bool) -> Text:
    """Why clearing the table scores nothing, in a match where it usually would."""
    sweep = rules.game.sweep
    if rules.stopped_lines:
        return Message("No {sweeps} once a side has {score} points", sweeps=sweep.many, score=SWEEPS_STOP_AT)
    return BLANK if in_time or not rules.sweep_points else Message("Too late for {sweep}", sweep=sweep.one)


def sweep_worth(shown: ShownRound, side: int, number: int) -> Text:
    """Of so many sweeps that the side is making, before they are counted."""
    rules, points = shown.rules, shown.rules.sweep_points * number
    counts = [len(cards) + number * (each == side) for each, cards in enumerate(shown.sweeps)]
    if sum(line.cancelled(counts) for line in rules.lines if line.sweep_points) > shown.cancelled_sweeps:
        return Message("Cancels a rival’s") if rules.sides == 2 else Message("Cancels one all round")
    if not points:
        return BLANK
    if shown.need_of(side):
        return Message("No points in the finish")
    if rules.cancel_sweeps:
        return counted("{n} point, unless cancelled", "{n} points, unless cancelled", points)
    return counted("+{n} point", "+{n} points", points)
