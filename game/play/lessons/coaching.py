"""What the teacher says during a first match. She is given the pupil's view, so she can give away no hidden card."""

from collections.abc import Iterator

from game.ai.stakes import Stakes
from game.engine import Build, Kind, Move, PlayerView, Position, Rules, Turn, check
from game.engine.advice import richest_take
from game.engine.position import cards_in
from game.engine.scoring import tallies
from game.play import words
from game.play.sensible import forced_move, full_takes
from game.text import BLANK, Message, Text, counted

_URGENT = ("sweep", "last deal")  # these may follow a remark on the turn before

_Remarks = Iterator[tuple[str, Text]]  # each with its topic


class Coach:
    """She raises each topic once, and lets a turn go by after speaking."""

    def __init__(self, greeting: Text) -> None:
        self._topics: set[str] = set()
        self._said: dict[tuple[Turn, ...], Text] = {(): greeting}  # by the moves before it, so that undo finds it

    def remark(self, view: PlayerView) -> Text:
        """On the pupil's turn. Usually blank."""
        if view.history not in self._said:
            just_spoke = self._said.get(view.history[: -view.rules.players])
            fresh = (
                (topic, said)
                for topic, said in ([] if forced_move(view.position) else remarks(view))
                if topic not in self._topics and (topic in _URGENT or not just_spoke)
            )
            topic, self._said[view.history] = next(fresh, ("", BLANK))
            self._topics.add(topic)
        return self._said[view.history]


def remarks(view: PlayerView) -> _Remarks:
    """All that is true and worth saying, the most pressing first."""
    position, rules, stakes = view.position, view.rules, Stakes(view)
    takes = [take for card in view.hand for take in full_takes(position, card)]
    for take in takes:
        if check(position, take).sweep and rules.sweep_points and stakes.scores(view.side):
            yield "sweep", _sweep(rules, take)
    if not view.stock_size:
        yield "last deal", Message("This is the last deal. Whoever takes last also gets the cards left on the table.")
    for prize in filter(stakes.points, stakes.prizes(sorted(cards_in(view.table)), [view.side])):
        for take in takes:
            if prize in take.targets:
                title, card = rules.card_title(prize), rules.card_name(take.card)
                yield (
                    "Cassino" if rules.prize(prize) else "ace",
                    Message("{prize} scores, and your {card} can take it.", prize=title, card=card),
                )
    yield from _own_builds(view, takes)
    yield from _missed(view)
    for tally in tallies(rules, view.piles, view.sweeps):
        if tally.clinched == view.side and stakes.counts(line := tally.line, view.side):
            yield "majority", Message("You have made sure of {majority}: it is on your score.", majority=line.phrase)


def _sweep(rules: Rules, take: Move) -> Text:
    card, sweep = rules.card_name(take.card), rules.game.sweep.one
    if rules.cancel_sweeps:
        return Message("Your {card} can clear the table: {sweep}.", card=card, sweep=sweep)
    return counted(
        "Your {card} can clear the table: {sweep}, worth {n} point.",
        "Your {card} can clear the table: {sweep}, worth {n} points.",
        rules.sweep_points,
        card=card,
        sweep=sweep,
    )


def _own_builds(view: PlayerView, takes: list[Move]) -> _Remarks:
    for build in (thing for thing in view.table if isinstance(thing, Build) and thing.owner == view.seat):
        for card in (view.rules.card_name(take.card) for take in takes if cards_in([build])[0] in take.targets):
            said = Message("Your build of {value} is safe so far. Your {card} takes it.", value=build.value, card=card)
            yield "build", said


def _missed(view: PlayerView) -> _Remarks:
    """A trail on the pupil's last turn, when a card held then could have taken a sum or a prize."""
    last = next((turn for turn in reversed(view.history) if turn.seat == view.seat), None)
    if last is None or last.move.kind is not Kind.TRAIL:
        return
    then = Position(view.rules, last.table, (last.move.card, *(view.hand if last.deal == view.deal else ())), view.seat)
    for take in filter(None, (richest_take(then, card) for card in then.hand)):
        if len(take.targets) > 1 or Stakes(view).points(take.targets[0]):
            card, cards = view.rules.card_name(take.card), words.named(take.targets, view.rules)
            yield (
                "missed",
                Message(
                    "Last turn your {card} could have taken {cards}. Try each card before you trail.",
                    card=card,
                    cards=cards,
                ),
            )
