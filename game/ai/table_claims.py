"""Claims about what two moves win at once, and what they leave to the rivals."""

from collections.abc import Iterator
from itertools import chain

from game.ai.claims import Claim, HiddenComparison, named, spelled
from game.ai.prospect import Prospect
from game.engine import Build, Move
from game.engine.parts.lines import Line
from game.text import Message, counted

_MATCH = 20  # the weight of winning it, or of stopping a rival from doing so
_CROWDED = 12  # things on the table, beyond which replies are not compared by size


class TableComparison(HiddenComparison):
    def claims(self) -> Iterator[Claim]:
        scored = self._finish, self._points, self._rewards, self._races, self._last_take
        won = self._cards, self._builds, self._sweep
        for some in (*scored, *won, self._open_sweeps, self._open_prizes, self._replies):
            yield from some()

    def _finish(self) -> Iterator[Claim]:
        better, needs = self.better, self.stakes.needs
        if (needed := needs[self.view.side]) and better.finishes():
            words = Message("This makes sure of {goal}, and so of the match.", goal=needed.phrase)
            yield from self.claim(2 * _MATCH, "points", words, Prospect.finishes)
        for line in dict.fromkeys(needs[rival] for rival in self.stakes.rivals):
            if line and line != needed and self.view.finisher is None and better.clinches(line):
                words = Message("This denies them {goal}, which they need to finish.", goal=line.phrase)
                yield from self.claim(_MATCH, "points", words, Prospect.clinches, line)

    def _points(self) -> Iterator[Claim]:
        better, other, rules = self.better, self.other, self.rules
        worth_having = self.stakes.prizes(better.won, [self.view.side])
        if prizes := tuple(card for card in worth_having if card not in other.won)[:3]:
            weight = sum(map(rules.points, prizes))
            if takers := other.takers(prizes[0]):
                blanks = {"prize": rules.card_phrase(prizes[0]), "cards": self.unseen(takers)}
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

    def _rewards(self) -> Iterator[Claim]:
        for line in self.rules.lines:
            if self.better.rewarded(line) and self.stakes.scores(self.view.side):
                words = counted(
                    "This earns {n} point for {goal}.",
                    "This earns {n} points for {goal}.",
                    line.points,
                    goal=line.phrase,
                )
                yield from self.claim(line.points, "reward", words, Prospect.rewarded, line)

    def _races(self) -> Iterator[Claim]:
        better, other, needed = self.better, self.other, self.stakes.needs[self.view.side]
        for line in self.races:
            if better.clinches(line):
                words = Message("This makes sure of {goal}.", goal=line.phrase)
                yield from self.claim(line.points, "points" if needed else "race", words, Prospect.clinches, line)
            if not line.goal:
                yield from self._best_cards(line)
            elif (more := better.reaches(line)) > (fewer := other.reaches(line)):
                blanks = {"more": more, "fewer": fewer, "goal": line.phrase}
                words = Message("You reach {more} instead of {fewer} in the race for {goal}.", **blanks)
                share = line.card_share(line.cards[0])
                if needed:
                    words = Message(
                        "You reach {more} instead of {fewer} for {goal}, which you need to finish.", **blanks
                    )
                    share = _MATCH / len(line.cards)
                yield from self.claim((more - fewer) * share, "race", words, Prospect.reaches, line)

    def _best_cards(self, line: Line) -> Iterator[Claim]:
        """For a line that goes by which cards a side has, not by how many."""
        ours, theirs = self.better.telling(line), self.other.telling(line)
        figures = dict(chain(*line.ranked_sets))
        gain = sum(figures.get(card, 0) for card in ours) - sum(figures.get(card, 0) for card in theirs)
        if gain > 0 and (new := tuple(card for card in ours if card in self.better.won and card not in theirs)):
            weight = 0.05 + max(0, sum(map(line.card_share, ours)) - sum(map(line.card_share, theirs)))
            words = Message(
                "This adds {cards} to your best cards for {goal}.", cards=named(self.rules, new), goal=line.phrase
            )
            yield from self.claim(1.5 * weight, "race", words, Prospect.telling, line)

    def _last_take(self) -> Iterator[Claim]:
        view = self.view
        if view.stock_size or len(view.hand) > 1:
            return
        for line in self.rules.lines:
            if not (line.cards or line.additive) and self.stakes.counts(line, view.side) and self.better.leads(line):
                words = Message("If no rival takes after this, you win {goal}.", goal=line.phrase)
                yield from self.claim(0.5 * line.points, "last take", words, Prospect.leads, line)

    def _cards(self) -> Iterator[Claim]:
        better, other = self.better, self.other
        # Saving a card explains nothing if the other move saves one that is as likely to be lost.
        given_up = max((len(better.takers(card)) for card in other.won if card in better.left), default=0)
        for card in better.move.targets if better.won else ():
            takers = other.takers(card) if card not in self.rules.prizes and card in self.view.table else ()
            if len(takers) > given_up:
                blanks = {"card": self.rules.card_name(card), "cards": self.unseen(takers)}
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

    def _sweep(self) -> Iterator[Claim]:
        rules, view, stakes = self.rules, self.view, self.stakes
        if not (n := rules.sweep_points) or not self.better.sweeps():
            return
        sweep, made = rules.game.sweep.one, [len(each) for each in view.sweeps]
        if rules.cancel_sweeps and all(made[rival] > made[view.side] for rival in stakes.rivals):
            if not any(map(stakes.scores, stakes.rivals)):
                return
            words = Message("This makes {sweep}, which cancels one of theirs.", sweep=sweep)
        elif not stakes.scores(view.side):
            return
        elif rules.cancel_sweeps:  # its points may yet be cancelled
            words = Message("This clears the table for {sweep}.", sweep=sweep)
        else:
            words = counted("This makes {sweep}, for {n} point.", "This makes {sweep}, for {n} points.", n, sweep=sweep)
        yield from self.claim(n + 0.5, "sweep", words, Prospect.sweeps)

    def _open_sweeps(self) -> Iterator[Claim]:
        if len(ours := self.better.sweepers()) < len(theirs := self.other.sweepers()):
            sweep = self.rules.game.sweep.one
            words = Message("This avoids leaving {sweep} for {cards}.", sweep=sweep, cards=self.unseen(theirs))
            if ours:
                blanks = {"sweep": sweep, "fewer": spelled(len(ours)), "more": spelled(len(theirs))}
                words = Message("Fewer unseen cards could then make {sweep}: {fewer} instead of {more}.", **blanks)
            weight = (self.rules.sweep_points + 1) * (self.chance(theirs) - self.chance(ours))
            yield from self.claim(weight, "reply", words, Prospect.sweepers)

    def _open_prizes(self) -> Iterator[Claim]:
        better, other, rules = self.better, self.other, self.rules
        for prize in self.stakes.prizes(other.left, self.stakes.rivals):
            if prize not in better.won and (takers := other.takers(prize)) and not better.takers(prize):
                blanks = {"prize": rules.card_phrase(prize), "cards": self.unseen(takers)}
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
