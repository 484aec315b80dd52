"""How a profile has fared: overall, by game and by opponent."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from game.engine import Match
from game.engine.scoring import tallies
from game.play.record import Record, Seat, Setup

FORM_LENGTH = 30


@dataclass(frozen=True)
class RecentResult:
    won: bool
    lead: int  # over the best other side at the end; below 0 when behind


@dataclass(frozen=True)
class StatisticsRow:
    title: str  # in English, as it was last saved: see `display_names`
    played: int = 0
    wins: int = 0
    clean_wins: int = 0  # without a hint or an undo
    streak: int = 0
    best_streak: int = 0
    sweeps: int = 0
    best_round: int = 0

    def plus(self, later: "StatisticsRow") -> "StatisticsRow":
        """With the figures of one more match, and under its title."""
        streak = self.streak + 1 if later.wins else 0
        return StatisticsRow(
            later.title,
            self.played + later.played,
            self.wins + later.wins,
            self.clean_wins + later.clean_wins,
            streak,
            max(self.best_streak, streak),
            self.sweeps + later.sweeps,
            max(self.best_round, later.best_round),
        )


@dataclass(frozen=True)
class Statistics:
    overall: StatisticsRow = StatisticsRow("All games")
    by_game: dict[str, StatisticsRow] = field(default_factory=dict)  # by the game's name
    by_opponent: dict[str, StatisticsRow] = field(default_factory=dict)  # by `opponent_key`
    form: tuple[RecentResult, ...] = ()  # oldest first

    def counting(self, record: Record, match: Match, seat: int) -> "Statistics":
        """With a decided match, as it went for this seat."""
        rules = match.rules
        side = rules.side_of(seat)
        if record.winner(match) is None and record.conceded != side:
            return self  # someone else gave up, and left the rest level
        won = record.winner(match) == side
        one = StatisticsRow(
            self.overall.title,
            played=1,
            wins=int(won),
            clean_wins=int(won and record.clean),
            sweeps=_sweeps(match, side),
            best_round=max((result.points[side] for result in match.results), default=0),
        )
        rivals = (rival for number, rival in enumerate(record.setup.seats) if rules.side_of(number) != side)
        lead = match.scores[side] - max(score for other, score in enumerate(match.scores) if other != side)
        return Statistics(
            self.overall.plus(one),
            _added(self.by_game, {rules.game.name: rules.game.title}, one),
            _added(self.by_opponent, {opponent_key(rival): rival.name for rival in rivals}, one),
            (*self.form, RecentResult(won, lead))[-FORM_LENGTH:],
        )

    def calling(self, key: str, title: str) -> "Statistics":
        """With an opponent's new name."""
        if key not in self.by_opponent:
            return self
        return replace(self, by_opponent={**self.by_opponent, key: replace(self.by_opponent[key], title=title)})


def opponent_key(seat: Seat) -> str:
    """The same from match to match, whatever the level or a profile's name."""
    if not seat.is_person:
        return seat.face or f"level:{seat.level}"
    return profile_key(seat.profile) if seat.profile else f"guest:{seat.name.casefold()}"


def profile_key(profile: str) -> str:
    return f"profile:{profile}"


def person_keys(setup: Setup) -> dict[int, str]:
    """By seat, each person's `opponent_key`. Guests who share a name are told apart by the order that they sit in."""
    keys = [opponent_key(seat) for seat in setup.seats]
    namesakes = {seat: keys[:seat].count(keys[seat]) for seat in setup.people}
    return {seat: f"{before + 1}:{keys[seat]}" if before else keys[seat] for seat, before in namesakes.items()}


def _added(
    table: Mapping[str, StatisticsRow], titles: Mapping[str, str], one: StatisticsRow
) -> dict[str, StatisticsRow]:
    rows = {key: table.get(key, StatisticsRow(title)).plus(replace(one, title=title)) for key, title in titles.items()}
    return {**table, **rows}


def _sweeps(match: Match, side: int) -> int:
    """Those made in rounds that score them, cancelled ones and those of a conceded round included."""
    lines = [tally for result in match.results for tally in result.tallies]
    if match.in_round:
        lines += tallies(match.round.rules, match.round.piles, match.round.sweeps)
    return sum(tally.counts[side] for tally in lines if tally.line.sweep_points)
