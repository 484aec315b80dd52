"""Claims about what two moves win at once, and what they leave to the rivals."""

from collections.abc import Iterator

from game.ai.aids import prizes_among
from game.ai.claims import Claim, HiddenComparison, spelled
from game.ai.prospect import Prospect
from game.engine import Build, Move
from game.text import Message, counted

_CROWDED = 12  # things on the table, beyond which replies are not compared by size


class TableComparison(HiddenComparison):
    def claims(self) -> Iterator[Claim]:
        for some in (self._points, self._cards, self._builds, self._sweeps, self._open_prizes, self._replies):
            yield from some()

    def _points(self) -> Iterator[Claim]:
        better, other, rules = self.better, self.other, self.rules
        if prizes := tuple(card for card in prizes_among(rules, better.won) if card not in other.won)[:3]:
            weight = sum(map(rules.points, prizes))
            if takers := other.takers(prizes[0]):
                blanks = {"prize": rules.card_title(prizes[0]), "cards": self.unseen(takers)}
                words = Message("This wins {prize}, which would otherwise lie open to {cards}.", **blanks)
                yield from self.claim(weight, "points", words, Prospect.wins, prizes[:1])
            words = Message("This puts {prizes} safely in your pile.", prizes=self.titles(prizes))
            share = 1.1 if prizes[1:] else 0.2 if other.won and other.keeps(prizes[0]) else 0.6
            yield from self.claim(weight * share, "points", words, Prospect.wins, prizes)
        elif (n := better.points()) > (fewer := other.points()):
            words = counted("This scores {n} point at once.", "This scores {n} points at once.", n)
            if fewer:
                words = counted(
                    "This scores {n} point at once instead of {fewer}.",
                    "This scores {n} points at once instead of {fewer}.",
                    n,
                    fewer=fewer,
                )
            yield from self.claim(0.7 * (n - fewer), "points", words, Prospect.points)

    def _cards(self) -> Iterator[Claim]:
        better, other = self.better, self.other
        for line in self.races:
            if better.clinches(line):
                words = Message("This makes sure of {goal}.", goal=line.phrase)
                yield from self.claim(line.points, "race", words, Prospect.clinches, line)
            if (more := better.reaches(line)) > (fewer := other.reaches(line)):
                blanks = {"more": more, "fewer": fewer, "goal": line.phrase}
                words = Message("You reach {more} instead of {fewer} in the race for {goal}.", **blanks)
                yield from self.claim(
                    (more - fewer) * line.card_share(line.cards[0]), "race", words, Prospect.reaches, line
                )
        # Saving a card explains nothing if the other move saves one that is as likely to be lost.
        given_up = max((len(better.takers(card)) for card in other.won if card in better.left), default=0)
        for card in better.move.targets if better.won else ():
            takers = other.takers(card) if card not in self.rules.prizes and card in self.view.table else ()
            if len(takers) > given_up:
                blanks = {"card": card.name, "cards": self.unseen(takers)}
                words = Message("This wins {card}, which would otherwise lie open to {cards}.", **blanks)
                weight = 0.1 + 3 * self.worth((card,)) * self.chance(takers)
                topic = "points" if any(map(self.rules.points, better.won)) else "open"
                yield from self.claim(min(weight, 0.6), topic, words, Prospect.wins, (card,))

    def _builds(self) -> Iterator[Claim]:
        better, other, view = self.better, self.other, self.view
        # A sentence knows a build by its value alone.
        touched = {thing.value for thing in other.outcome.things if isinstance(thing, Build)}
        for build in view.position.builds:
            if build not in better.outcome.things or build.value in touched:
                continue
            weight, value = 0.3 + self.worth(build.cards), build.value
            rivals = view.victims(Move.take(better.move.card, [build]))
            if rivals and better.won:
                words = Message("This takes a rival’s build of {value} before they can.", value=value)
                yield from self.claim(2 * weight, "open", words, Prospect.wins, build.cards)
            elif rivals and better.raises(build):
                new = better.move.value
                words = Message("This spoils a rival’s build of {old} by making it {new}.", old=value, new=new)
                yield from self.claim(weight, "open", words, Prospect.raises, build)
            elif better.won and (takers := other.takers(build.cards[0])):
                blanks = {"value": value, "cards": self.unseen(takers)}
                words = Message("This brings the build of {value} home, safe from {cards}.", **blanks)
                yield from self.claim(weight * self.chance(takers), "open", words, Prospect.wins, build.cards)
        if better.builds_multiple() and other.outcome.build:
            words = Message("This makes a multiple build, which nobody can raise.")
            yield from self.claim(0.2, "risk", words, Prospect.builds_multiple)

    def _sweeps(self) -> Iterator[Claim]:
        if not (n := self.rules.sweep_points):
            return
        if self.better.sweeps():
            words = counted("This sweeps the table, for {n} point.", "This sweeps the table, for {n} points.", n)
            yield from self.claim(n + 0.5, "sweep", words, Prospect.sweeps)
        if len(ours := self.better.sweepers()) < len(theirs := self.other.sweepers()):
            words = Message("This avoids leaving a sweep for {cards}.", cards=self.unseen(theirs))
            if ours:
                blanks = {"fewer": spelled(len(ours)), "more": spelled(len(theirs))}
                words = Message("Fewer unseen cards could then sweep: {fewer} instead of {more}.", **blanks)
            weight = (n + 1) * (self.chance(theirs) - self.chance(ours))
            yield from self.claim(weight, "reply", words, Prospect.sweepers)

    def _open_prizes(self) -> Iterator[Claim]:
        better, other, rules = self.better, self.other, self.rules
        for prize in prizes_among(rules, other.left):
            if prize not in better.won and (takers := other.takers(prize)) and not better.takers(prize):
                blanks = {"prize": rules.card_title(prize), "cards": self.unseen(takers)}
                words, topic = Message("This avoids leaving {prize} open to {cards}.", **blanks), "reply"
                if better.keeps(prize):
                    words, topic = Message("This keeps {prize} in your hand, safe from {cards}.", **blanks), "risk"
                weight = 2 * rules.points(prize) * self.chance(takers)
                yield from self.claim(weight, topic, words, Prospect.takers, prize)

    def _replies(self) -> Iterator[Claim]:
        better, other = self.better, self.other
        if len(self.view.table) <= _CROWDED:
            (fewer, _), (n, takers) = better.biggest_reply(), other.biggest_reply()
            if n > max(fewer, 1):
                words = counted(
                    "This avoids leaving a take of {number} card for {cards}.",
                    "This avoids leaving a take of {number} cards for {cards}.",
                    n,
                    number=spelled(n),
                    cards=self.unseen(takers),
                )
                yield from self.claim(0.25 * (n - fewer) * self.chance(takers), "reply", words, Prospect.biggest_reply)
        if len(ours := better.takers_of_any()) < len(theirs := other.takers_of_any()):
            words = Message("It leaves nothing that an unseen card can take.")
            if ours:
                blanks = {"fewer": spelled(len(ours)), "more": spelled(len(theirs))}
                words = Message("Fewer unseen cards could then take anything: {fewer} instead of {more}.", **blanks)
            weight = 0.02 + 0.3 * (self.chance(theirs) - self.chance(ours))
            yield from self.claim(weight, "risk", words, Prospect.takers_of_any)
