"""How a match's feats stand, while it is played and when it is over."""

from dataclasses import dataclass
from enum import StrEnum

from game.engine.events import Event
from game.play.record import Record
from game.text import BLANK, Text, verbatim
from game.venues.feats import Feat, Story
from game.venues.venue import Challenge


class FeatState(StrEnum):
    OPEN = "open"
    DONE = "done"  # its star comes with the win
    MISSED = "missed"
    FORFEIT = "forfeit"  # by a hint or an undo
    ABSENT = "absent"  # it is about a signature, and the match began before there was one


@dataclass(frozen=True)
class FeatProgress:
    feat: Feat
    count: int
    state: FeatState

    @property
    def tally(self) -> Text:
        """Such as 1/3; empty where there is nothing to count."""
        return verbatim(f"{min(self.count, self.feat.goal)}/{self.feat.goal}") if self.feat.goal > 1 else BLANK


def story_of(record: Record) -> Story:
    match = record.setup.start()
    events: list[Event] = []
    piles = []
    for played in record.rounds:
        match, happened = match.deal(played.deck)
        events += happened
        for move in played.moves:
            match, happened = match.play(move)
            events += happened
        piles.append(match.round.piles[0])
    return Story(match, events, piles)


def feat_progress(challenge: Challenge, record: Record) -> tuple[FeatProgress, ...]:
    """It replays the record, so ask after a move and not every frame."""
    story = story_of(record)
    over = record.decided(story.match)

    def judge(feat: Feat) -> FeatProgress:
        count = feat.count(story)
        met = not count if feat.forbids else count >= feat.goal
        if feat.kind == "signature" and not any(line.featured for line in record.setup.rules.lines):
            return FeatProgress(feat, count, FeatState.ABSENT)
        if not record.clean:
            return FeatProgress(feat, count, FeatState.FORFEIT)
        if met:
            return FeatProgress(feat, count, FeatState.DONE if over or not feat.can_slip else FeatState.OPEN)
        return FeatProgress(feat, count, FeatState.MISSED if over or feat.forbids else FeatState.OPEN)

    return tuple(map(judge, challenge.feats))
