"""Claims about the cards that two moves play and keep, and what the kept ones could take next."""

from collections.abc import Iterator

from game.ai.claims import Claim, HiddenComparison, named, spelled
from game.ai.prospect import Prospect
from game.engine import Card, Kind, Move, Position, is_legal
from game.engine.cards import Cards
from game.engine.parts.lines import Line
from game.text import Message, Text, counted


class HandComparison(HiddenComparison):
    def claims(self) -> Iterator[Claim]:
        yield from self._waiting()
        yield from self._plans()
        if not self.better.won:
            yield from self._played()
        kept, rules = self.other.move.card, self.rules
        # Wild jokers share a name, so with two of them both moves would keep "Joker".
        if self.better.keeps(kept) and rules.card_name(kept) not in (
            rules.card_name(card) for card in self.other.after.hand
        ):
            yield from self._kept(kept, self.better.move.card)

    def _waiting(self) -> Iterator[Claim]:
        better, take = self.better, self.other.move
        if take.kind is not Kind.TAKE or not better.sets_up(take):
            return
        takers = tuple(dict.fromkeys(card for target in take.targets for card in better.takers(target)))
        blanks = {"held": self.rules.card_title(take.card), "cards": named(self.rules, take.targets)}
        if not takers:
            words = Message("Your {held} can wait, as no unseen card can take {cards}.", **blanks)
            yield from self.claim(0.5, take.card, words, Prospect.can_wait, take)
        else:
            words = Message("Your {held} can still take {cards} later, unless a rival gets there first.", **blanks)
            yield from self.claim(0.3 * (1 - self.chance(takers)), take.card, words, Prospect.sets_up, take)

    def _plans(self) -> Iterator[Claim]:
        better, other = self.better, self.other
        for take in better.next_takes:
            # What a card of that rank wins by the other move, now or next turn, is no gain.
            alike = (each for each in (other.move, *other.next_takes) if each.card.rank == take.card.rank)
            hauls = ((each.card, *each.targets) for each in alike if each.kind is Kind.TAKE)
            anyway = max(hauls, key=self.worth, default=())
            if (gain := self.worth((take.card, *take.targets)) - self.worth(anyway)) > 1e-6:
                weight = 0.1 + gain * (0.9 if better.outcome.build and better.move.card in take.targets else 0.5)
                yield from self.claim(weight, take.card, self._plan(take, anyway + other.won), Prospect.sets_up, take)

    def _plan(self, take: Move, anyway: Cards) -> Text:
        held, cards = self.rules.card_title(take.card), named(self.rules, take.targets)
        prizes = [card for card in self.stakes.prizes(take.targets, [self.view.side]) if card not in anyway]
        if self.better.move.card not in take.targets:
            if self.other.keeps(take.card):
                return Message("This leaves {cards} for your {held} to take next turn.", held=held, cards=cards)
            return Message("This saves your {held} to take {cards} next turn.", held=held, cards=cards)
        if prizes and take.targets[1:]:
            return counted(
                "Next turn your {held} could take {number} card, including {prize}.",
                "Next turn your {held} could take {number} cards, including {prize}.",
                len(take.targets),
                number=spelled(len(take.targets)),
                held=held,
                prize=self.rules.card_phrase(prizes[0]),
            )
        return Message("This sets up your {held} to take {cards} next turn.", held=held, cards=cards)

    def _played(self) -> Iterator[Claim]:
        better, other = self.better, self.other
        ours, theirs = better.takers_of_played(), other.takers_of_played()
        if better.outcome.build and not ours:
            yield from self.claim(0.45, "risk", Message("No unseen card can take this build."), Prospect.lays_safely)
        if len(ours) >= len(theirs):
            return
        card, rival = better.move.card, other.move.card
        blanks = {
            **{"card": self.rules.card_name(card), "other": self.rules.card_name(rival)},
            **{"fewer": spelled(len(ours)), "more": spelled(len(theirs))},
        }
        if card == rival and ours:
            words = Message("Fewer unseen cards can take {card} there: {fewer} instead of {more}.", **blanks)
        elif card == rival:
            words = Message("This puts {card} where no unseen card can take it.", **blanks)
        elif ours:
            words = Message("Fewer unseen cards can take {card} than {other}: {fewer} against {more}.", **blanks)
        else:
            words = Message("No unseen card can take {card}, while {more} could take {other}.", **blanks)
        weight = 0.05 + (0.3 + self.worth((rival,))) * (self.chance(theirs) - self.chance(ours))
        yield from self.claim(weight, "risk", words, Prospect.takers_of_played)

    def _kept(self, kept: Card, played: Card) -> Iterator[Claim]:
        rules, card = self.rules, self.rules.card_phrase(kept)
        values, lower = (self.view.position.hand_values(each) for each in (kept, played))
        if len(values) > 2 >= len(lower):
            words = Message("This saves your wild card for a richer take.")
            yield from self.claim(0.6, "kept", words, Prospect.keeps, kept)
        if self.other.won:
            return
        if not self.better.won and (n := self.stakes.points(kept)) > self.stakes.points(played):
            words = counted(
                "It holds back {card}, which is worth {n} point.",
                "It holds back {card}, which is worth {n} points.",
                n,
                card=card,
            )
            yield from self.claim(0.4, "risk", words, Prospect.keeps, kept)
        for line in () if self.better.won else self.races:
            if self._would_count(line, kept) and not self._would_count(line, played):
                words = Message("It holds back {card}, which counts towards {goal}.", card=card, goal=line.phrase)
                yield from self.claim(line.card_share(kept), "kept", words, Prospect.keeps, kept)
        if (n := self._unseen_like(kept)) > self._unseen_like(played):
            words = counted(
                "It keeps {card}, which has more chances to pair: {number} of its rank is unseen.",
                "It keeps {card}, which has more chances to pair: {number} of its rank are unseen.",
                n,
                number=spelled(n),
                card=card,
            )
            yield from self.claim(0.04, "kept", words, Prospect.keeps, kept)
        goal, lesser = (max(map(rules.game.taking.goal, each), default=0) for each in (values, lower))
        if goal > max(lesser, 2):
            words = Message(
                "It keeps {card}, which can take more sums than {played}.", card=card, played=rules.card_name(played)
            )
            yield from self.claim(0.03, "kept", words, Prospect.keeps, kept)

    def _would_count(self, line: Line, card: Card) -> bool:
        return card in line.cards and card in line.telling((*self.better.telling(line), card))

    def _unseen_like(self, card: Card) -> int:
        """None, if it cannot take its own rank."""
        view = self.view
        alike = (each for each in view.unseen if each.rank == card.rank)
        return sum(
            is_legal(Position(view.rules, (each,), (card,), view.seat), Move.take(card, [each])) for each in alike
        )
