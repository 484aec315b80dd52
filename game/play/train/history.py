"""What a profile's finished runs add up to, and what that has unlocked."""

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from game.play.charms.catalogue import all_charms
from game.play.train.ride import BestTake, Ride, Stage
from game.play.train.timetable import timetable


@dataclass(frozen=True)
class TrainHistory:
    deeds: dict[str, int] = field(default_factory=dict)  # by the names in `deeds.py`
    best_ticket: int = 0  # that has been won
    best: BestTake = field(default=BestTake())
    won_with: tuple[str, ...] = ()  # charms and trunks
    beaten: tuple[str, ...] = ()  # bosses, by face
    days: dict[str, int] = field(default_factory=dict)  # by date, the most bosses beaten in that day's run

    def done(self, deed: str, stars: int = 0) -> int:
        return stars if deed == "stars" else self.deeds.get(deed, 0)

    def has(self, needs: tuple[str, int] | None, stars: int) -> bool:
        return needs is None or self.done(needs[0], stars) >= needs[1]

    def charms(self, stars: int) -> tuple[str, ...]:
        return tuple(name for name, charm in all_charms().items() if self.has(charm.needs, stars))

    def trunks(self, stars: int) -> tuple[str, ...]:
        return tuple(name for name, trunk in timetable().trunks.items() if self.has(trunk.needs, stars))

    @property
    def tickets(self) -> int:
        """How many can be had."""
        return max(1, min(self.best_ticket + 1, len(timetable().tickets)))

    def streak(self, today: date) -> int:
        """Days in a row with a daily run. Today's may be still to come."""
        last = today if today.isoformat() in self.days else today - timedelta(1)
        return next(back for back in range(len(self.days) + 1) if (last - timedelta(back)).isoformat() not in self.days)

    def counting(self, ride: Ride) -> "TrainHistory":
        """With a run that is over. One that was given up before a table was finished adds only its takes."""
        won, deeds = ride.stage is Stage.WON, Counter(self.deeds)
        passed = ride.carriage - (not won)
        deeds.update(ride.deeds, runs=int(ride.tables > 0), wins=int(won))
        deeds["carriage"] = max(deeds["carriage"], ride.carriage)
        return replace(
            self,
            deeds=dict(deeds),
            best_ticket=max(self.best_ticket, ride.ticket * won),
            best=max(self.best, ride.best, key=lambda take: take.pay),
            won_with=tuple(dict.fromkeys((*self.won_with, *(ride.trunk, *ride.charms) * won))),
            beaten=tuple(dict.fromkeys((*self.beaten, *(boss.who.face for boss in ride.bosses[:passed])))),
            days={**self.days, ride.day: max(passed, self.days.get(ride.day, 0))}
            if ride.day and ride.tables
            else self.days,
        )
