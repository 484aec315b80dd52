"""The current profile's tour: what is open, what a match sets out, and what it earned."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from game.engine import Match
from game.play.record import Occasion, Record, Seat, Setup
from game.play.save_store import SaveStore
from game.play.tour.library import SIDE_TRIP, Stop, VenueLibrary, face_of
from game.play.tour.progress import Difficulty, HeadToHead, TourProgress, decode_progress, encode_progress
from game.play.tour.seating import clock_after, head_start_after, seat_of, setup_for
from game.play.tour.stars import FeatProgress, FeatState, feat_progress
from game.storage.document import Json
from game.venues.feats import Feat, margin
from game.venues.home_game import HomeGame
from game.venues.venue import Opponent, Venue

TOPIC = "tour"

Stars = tuple[bool, ...]
"""The win, then each feat."""


@dataclass(frozen=True)
class ChallengeResult:
    """What a decided match changed."""

    venue: Venue
    opponent: Opponent
    won: bool
    feats: tuple[FeatProgress, ...]
    stars_before: Stars
    stars: Stars
    champion_opened: Opponent | None
    stamped: bool  # just now
    stop_opened: Stop | None
    ending: bool  # the last stop has just been won
    in_knockout: bool  # it was a round of one


class Tour:
    """Follows the current profile, and keeps every change at once."""

    def __init__(self, library: VenueLibrary, saves: SaveStore) -> None:
        self.library = library
        self._saves = saves
        self._data: Json = {}
        self._progress = TourProgress()
        library.remembered = lambda: self.progress.visited

    @property
    def progress(self) -> TourProgress:
        if not self._saves.progress_is(TOPIC, self._data):
            data = self._saves.progress(TOPIC)
            self._data, self._progress = data, decode_progress(data)
        return self._progress

    def is_open(self, venue_id: str) -> bool:
        """A side trip always is."""
        stops = [stop.id for stop in self.library.stops]
        return venue_id not in stops[1:] or stops[stops.index(venue_id) - 1] in self.progress.stamps

    @property
    def furthest(self) -> Stop:
        return [stop for stop in self.library.stops if self.is_open(stop.id)][-1]

    @property
    def complete(self) -> bool:
        return self.library.stops[-1].id in self.progress.stamps

    def standing(self, venue: Venue, opponent: Opponent) -> HeadToHead:
        return self.progress.standings.get(face_of(venue, opponent), HeadToHead())

    def stars(self, venue: Venue, opponent: Opponent) -> Stars:
        standing = self.standing(venue, opponent)
        held = _feats_held(standing, opponent.challenge.feats)
        return (standing.wins > 0, *(feat.kind in held for feat in opponent.challenge.feats))

    def star_count(self, venue: Venue) -> int:
        return sum(sum(self.stars(venue, opponent)) for opponent in venue.opponents)

    @property
    def stars_earned(self) -> int:
        """At the tour's own stops, a hidden thing counting as one. Spending never lowers it."""
        stops = (stop.id for stop in self.library.stops if self.is_open(stop.id))
        venues = filter(None, map(self.library.venue, stops))
        return sum(
            (venue.id in self.progress.found) + sum(sum(self.stars(venue, each)) for each in venue.matches)
            for venue in venues
        )

    @property
    def stars_to_spend(self) -> int:
        return max(0, self.stars_earned - sum(self.progress.bought.values()))

    def has_done(self, venue: Venue, deed: str) -> bool:
        return f"{venue.id}/{deed}" in self.progress.done

    def beaten(self, venue: Venue) -> list[Opponent]:
        return [opponent for opponent in venue.opponents if self.standing(venue, opponent).wins]

    def due(self, venue: Venue) -> Opponent | None:
        """Whom the traveller meets next in a knockout that is not yet won. A loss puts them one round back."""
        if not venue.knockout or venue.id in self.progress.stamps:
            return None
        beaten = self.beaten(venue)
        reached = next((place for place, each in enumerate(venue.opponents) if each not in beaten), len(beaten) - 1)
        return venue.opponents[max(0, reached - (venue.id in self.progress.knocked_out))]

    def will_play(self, venue: Venue, opponent: Opponent) -> bool:
        """A champion waits until the regulars are beaten. A home game needs the stamp, and on the tour is bought."""
        if isinstance(opponent, HomeGame):
            owned = venue.id.startswith(SIDE_TRIP) or f"home/{venue.id}" in self.progress.bought
            return owned and venue.id in self.progress.stamps
        beaten, after = self.beaten(venue), opponent.challenge.after
        met = self.standing(venue, opponent).last_match
        if after and not (met or self.has_done(venue, after) or self.in_play(venue, opponent)):
            return False
        if (due := self.due(venue)) and opponent in venue.opponents:
            return self.is_open(venue.id) and (opponent == due or opponent in beaten or self.in_play(venue, opponent))
        earned = opponent in beaten or len(beaten) == len(venue.opponents) - 1
        return self.is_open(venue.id) and (earned or not opponent.challenge.champion)

    def in_play(self, venue: Venue, opponent: Opponent) -> bool:
        """Whether the unfinished tour match is with them."""
        setups = (record.setup for record in self._saves.unfinished() if record.setup.occasion is Occasion.TOUR)
        return any((setup.venue, setup.opponent) == (venue.id, opponent.id) for setup in setups)

    def round_under_way(self, setup: Setup) -> Record | None:
        """The unfinished round of a knockout that this match would replace."""
        record = self._saves.unfinished_like(setup)
        found = record and self.challenged(record.setup)
        return record if found and found[1] == self.due(found[0]) else None

    def clock(self, venue: Venue, opponent: Opponent) -> int:
        """The seconds on offer; 0 for no clock."""
        return clock_after(self.standing(venue, opponent).timeouts, opponent.challenge, self.progress.difficulty)

    def head_start(self, venue: Venue, opponent: Opponent) -> int:
        """The points on offer."""
        return head_start_after(self.standing(venue, opponent).losing_run, opponent.challenge, self.progress.difficulty)

    def setup(self, venue: Venue, opponent: Opponent, take_head_start: bool = False) -> Setup:
        if not self.will_play(venue, opponent):
            raise ValueError(f"{opponent.name} will not play yet")
        traveller = Seat(self._saves.profile.name, profile=self._saves.profile.id)
        head_start = self.head_start(venue, opponent) if take_head_start else 0
        setup = setup_for(venue, opponent, traveller, self.progress.difficulty, head_start)
        return replace(setup, clock=self.clock(venue, opponent))

    def challenged(self, setup: Setup) -> tuple[Venue, Opponent] | None:
        """None off the tour, or if the venue or the opponent has since gone."""
        venue = self.library.venue(setup.venue) if setup.occasion is Occasion.TOUR else None
        opponent = venue.opponent(setup.opponent) if venue else None
        return (venue, opponent) if venue and opponent else None

    def speaker(self, setup: Setup, face: str) -> Opponent | None:
        """Whose lines this face has at this table: a champion has others for their home game."""
        found = self.challenged(setup)
        return found[1] if found and face == setup.seats[1].face else self.library.opponent(face)

    def settle(self, record: Record, match: Match) -> ChallengeResult | None:
        """Count a decided tour match, once. Called before the match's last save, it puts both in one write."""
        found = self.challenged(record.setup)
        if not found or not record.decided(match):
            return None
        venue, opponent = found
        won, feats = record.winner(match) == 0, feat_progress(opponent.challenge, record)
        before, stars_before = self.progress, self.stars(venue, opponent)
        waiting = [other for other in venue.opponents if not self.will_play(venue, other)]
        standing, in_knockout = self.standing(venue, opponent), opponent == self.due(venue)
        if standing.last_match != record.id:
            standing = _after_win(standing, record, match, feats) if won else _after_loss(standing, record)
            self._count(venue, opponent, replace(standing, last_match=record.id), record, match)
        stamped = self.progress.stamps != before.stamps
        stops = self.library.stops
        following = {stop.id: after for stop, after in pairwise(stops)}
        return ChallengeResult(
            venue,
            opponent,
            won,
            feats,
            stars_before,
            self.stars(venue, opponent),
            champion_opened=next((other for other in waiting if self.will_play(venue, other)), None),
            stamped=stamped,
            stop_opened=following.get(venue.id) if stamped else None,
            ending=stamped and venue.id == stops[-1].id,
            in_knockout=in_knockout,
        )

    def guests(self) -> list[Seat]:
        """The beaten opponents, at their Standard levels, for Quick game."""
        known = (face.rpartition("/")[0] for face, standing in self.progress.standings.items() if standing.wins)
        venues = filter(None, map(self.library.venue, dict.fromkeys(known)))
        return [seat_of(venue, opponent) for venue in venues for opponent in self.beaten(venue)]

    def enter(self, venue: Venue) -> bool:
        """True on a first visit."""
        visited = self.progress.visited
        self._keep(at=venue.id, visited=tuple(dict.fromkeys((*visited, venue.id))))
        return venue.id not in visited

    def mark_done(self, venue: Venue, deed: str) -> None:
        self._keep(done=tuple(dict.fromkeys((*self.progress.done, f"{venue.id}/{deed}"))))

    def mark_found(self, venue: Venue) -> None:
        self._keep(found=tuple(dict.fromkeys((*self.progress.found, venue.id))))

    def buy(self, ware: str, price: int) -> None:
        if ware in self.progress.bought or price > self.stars_to_spend:
            raise ValueError(f"{ware} is already bought, or costs too much")
        self._keep(bought={**self.progress.bought, ware: price})

    def set_difficulty(self, difficulty: Difficulty) -> None:
        self._keep(difficulty=difficulty)

    def use(self, back: str, cloth: str) -> None:
        """Each is a stamped venue's id or a ware's, or empty for the table's own."""
        self._keep(back=back, cloth=cloth)

    def see_ending(self) -> None:
        self._keep(ending_seen=True)

    def _count(self, venue: Venue, opponent: Opponent, standing: HeadToHead, record: Record, match: Match) -> None:
        stamps = self.progress.stamps
        rest = (other for other in venue.opponents if other is not opponent)
        if standing.wins and opponent in venue.opponents and all(other in self.beaten(venue) for other in rest):
            stamps = tuple(dict.fromkeys((*stamps, venue.id)))
        out = self.progress.knocked_out
        if opponent == self.due(venue):
            others = tuple(each for each in out if each != venue.id)
            out = others if not standing.losing_run else (*others, venue.id)
        standings = {**self.progress.standings, face_of(venue, opponent): standing}
        data = self._changed(stamps=stamps, standings=standings, knocked_out=out)
        self._saves.save(record, match, {TOPIC: data})
        if self._saves.progress(TOPIC) != data:  # the save store had already counted the match
            self._saves.keep_progress(TOPIC, data)

    def _changed(self, **changes: Any) -> Json:
        return encode_progress(replace(self.progress, **changes), self._data)

    def _keep(self, **changes: Any) -> None:
        self._saves.keep_progress(TOPIC, self._changed(**changes))


def _feats_held(standing: HeadToHead, feats: Sequence[Feat]) -> list[str]:
    """A star that was won for a feat which has since been replaced passes to one of today's."""
    kinds = [feat.kind for feat in feats]
    won_first = sorted(kinds, key=lambda kind: kind not in standing.feats)
    return won_first[: len(set(standing.feats))]


def _after_loss(standing: HeadToHead, record: Record) -> HeadToHead:
    timeouts = standing.timeouts + record.out_of_time
    return replace(standing, losses=standing.losses + 1, losing_run=standing.losing_run + 1, timeouts=timeouts)


def _after_win(standing: HeadToHead, record: Record, match: Match, feats: tuple[FeatProgress, ...]) -> HeadToHead:
    done = (progress.feat.kind for progress in feats if progress.state is FeatState.DONE)
    lead = margin(match)
    return replace(
        standing,
        wins=standing.wins + 1,
        losing_run=0,
        feats=tuple(dict.fromkeys((*_feats_held(standing, [progress.feat for progress in feats]), *done))),
        best_margin=lead if standing.best_margin is None else max(lead, standing.best_margin),
        best_level=max(standing.best_level, record.setup.seats[1].level),
    )
