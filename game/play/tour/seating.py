"""The table that a challenge sets, and its terms in words."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.engine import Rules
from game.engine.house_rules import HOUSE_RULES, RuleValue, priced_lines
from game.play import rule_words
from game.play.record import Occasion, Seat, Setup
from game.play.rule_choices import in_effect
from game.play.tour.library import face_of
from game.play.tour.progress import Difficulty
from game.play.words import minutes
from game.text import Message, Text, all_of, counted, in_context
from game.venues.home_game import HomeGame
from game.venues.venue import Challenge, Opponent, Venue

_STEPS = 10  # about this many losses bring the head start to a whole match's points
_RELAXED_SHARE = 5  # on Relaxed the traveller starts with about a fifth of a round's points
_ROUNDS: Mapping[int, Text] = {1: Message("One round"), 2: Message("Two rounds"), 3: Message("Three rounds")}
_LAST_ROUNDS: Mapping[int, Text] = {0: Message("Final"), 1: Message("Semi-final"), 2: Message("Quarter-final")}
_SAID_ELSEWHERE = ("players", "partners", "target", "points")


@dataclass(frozen=True)
class Term:
    title: Text
    meaning: Text


_RULE_TERMS: Mapping[tuple[str, RuleValue], Term] = {
    ("sweeps", False): Term(Message("No points for sweeps"), Message("Clearing the table earns nothing.")),
    ("raise_own", False): Term(Message("No raising your own"), Message("An owner may not raise their own build.")),
    ("twin_builds", False): Term(
        Message("No twin builds"), Message("Two builds of one value may not lie side by side.")
    ),
    ("jokers", False): Term(Message("No jokers"), Message("The pack is the 52 cards alone.")),
    ("courts", "any"): Term(Message("Courts take all"), Message("A court may take any number of courts of its rank.")),
    ("courts", "one-or-three"): Term(
        Message("Courts take one or three"), Message("A court may take one or three courts of its rank.")
    ),
    ("must_capture", False): Term(Message("No need to capture"), Message("A card that could take may be trailed.")),
    ("must_pair", False): Term(Message("No need to pair"), Message("A loose card of your card’s rank may be left.")),
    ("cancel_sweeps", False): Term(Message("Sweeps do not cancel"), Message("Each side scores all of its own.")),
    ("carry_ties", False): Term(Message("Ties are not carried"), Message("The points of a tied majority are lost.")),
    ("ten_stops_sweeps", False): Term(Message("Sweeps never stop"), Message("They count whatever the score.")),
    ("finish", False): Term(Message("No special finish"), Message("The last points are won like any others.")),
}


def seat_of(venue: Venue, opponent: Opponent, difficulty: Difficulty = Difficulty.STANDARD) -> Seat:
    challenge = opponent.challenge
    face = f"{venue.id}/{opponent.champion_id}" if isinstance(opponent, HomeGame) else face_of(venue, opponent)
    return Seat(opponent.name, difficulty.level(challenge.level), challenge.style, face)


def setup_for(venue: Venue, opponent: Opponent, traveller: Seat, difficulty: Difficulty, head_start: int = 0) -> Setup:
    """The traveller has seat 0 and the opponent seat 1. A partner plays at their own level on any difficulty."""
    challenge = opponent.challenge
    company = {other.id: other for other in venue.opponents}
    partners = [seat_of(venue, company[challenge.partner])] if challenge.partner else []
    rivals = [seat_of(venue, company[name], difficulty) for name in challenge.joined_by]
    starts = (head_start + _given(challenge, difficulty), max(0, challenge.head_start), 0, 0)[: challenge.rules.sides]
    return Setup(
        challenge.rules,
        (traveller, seat_of(venue, opponent, difficulty), *partners, *rivals),
        Occasion.TOUR,
        head_starts=starts if any(starts) else (),
        round_limit=challenge.rounds,
        venue=venue.id,
        opponent=opponent.id,
    )


def _allowance(challenge: Challenge, difficulty: Difficulty) -> int:
    """The points that the difficulty adds to the traveller's start."""
    rules = challenge.rules
    room = rules.target - 1 + min(0, challenge.head_start)
    return min(min(rules.round_points, rules.target) // _RELAXED_SHARE, room) * (difficulty is Difficulty.RELAXED)


def _given(challenge: Challenge, difficulty: Difficulty) -> int:
    return max(0, -challenge.head_start) + _allowance(challenge, difficulty)


def head_start_after(losses: int, challenge: Challenge, difficulty: Difficulty) -> int:
    """It grows with each loss, and stops one point short of the whole match."""
    rules = challenge.rules
    whole = min(rules.target, rules.round_points * challenge.rounds) if challenge.rounds else rules.target
    return min(losses * max(1, round(whole / _STEPS)), max(0, whole - 1 - _given(challenge, difficulty)))


def clock_after(timeouts: int, challenge: Challenge, difficulty: Difficulty) -> int:
    """Each loss on time adds half as much again, so that nobody is barred for being slow."""
    seconds = challenge.clock * (2 if difficulty is Difficulty.RELAXED else 1)
    return seconds + timeouts * math.ceil(seconds / 2)


def round_name(venue: Venue, opponent: Opponent) -> Text:
    """Of a knockout."""
    number = venue.opponents.index(opponent) + 1
    return _LAST_ROUNDS.get(len(venue.opponents) - number) or in_context(
        "of a tournament", "Round {number}", number=number
    )


def terms(venue: Venue, opponent: Opponent, clock: int = 0, difficulty: Difficulty = Difficulty.STANDARD) -> list[Term]:
    """The match's length, then each twist. They come from the rules, so they are true whatever the opponent says."""
    challenge, name = opponent.challenge, opponent.name
    rules, start = challenge.rules, challenge.head_start
    names = {other.id: other.name for other in venue.opponents}
    rivals = all_of(names[other] for other in challenge.joined_by)
    found = [_length(rules.target, challenge.rounds)]
    if clock:
        title = Message("Against the clock: {time}", time=minutes(clock))
        found.append(Term(title, Message("It runs only on your move. If it runs out, you lose.")))
    if challenge.partner:
        partner = names[challenge.partner]
        sides = Message("You and {partner} play {name} and {rival}.", partner=partner, name=name, rival=rivals)
        found.append(Term(Message("Partners"), sides))
    elif rivals:
        size = Message("Three-handed") if rules.players == 3 else Message("Four-handed")
        found.append(Term(size, Message("You must also beat {rivals}.", rivals=rivals)))
    if start > 0:
        found.append(Term(Message("Starts {n} up", n=start), Message("{name} has a head start.", name=name)))
    elif start:
        found.append(Term(Message("You start {n} up", n=-start), Message("{name} gives you a head start.", name=name)))
    if allowance := _allowance(challenge, difficulty):
        title = counted("Relaxed: {n} point for you", "Relaxed: {n} points for you", allowance)
        found.append(Term(title, Message("Added to your score at the start.")))
    return [*found, *_house_rules(in_effect(rules))]


def _house_rules(rules: Rules) -> Iterator[Term]:
    for key, value in rules.house_rules.items():
        if key not in _SAID_ELSEWHERE:
            rule = HOUSE_RULES[key]
            meaning = rule_words.sweeps_until(rules) if key == "sweeps_until" else rule.meaning(rules)
            yield _RULE_TERMS.get((key, value)) or Term(
                rule_words.setting(rule_words.rule_title(key, rules), value), meaning
            )
    prices = dict(rules.line_points)
    for line in priced_lines(rules.game):
        if line.id in prices:
            title = Message("{rule}: {choice}", rule=line.title, choice=line.paying(prices[line.id]).worth)
            yield Term(title, Message("Usually {worth}.", worth=line.worth))


def _length(target: int, rounds: int | None) -> Term:
    if not rounds:
        reach = counted("Reach {n} point, alone in the lead.", "Reach {n} points, alone in the lead.", target)
        return Term(Message("First to {target}", target=target), reach)
    sooner = Message("The leader then wins, or sooner on reaching {target}. A tie is played off.", target=target)
    title = _ROUNDS.get(rounds) or counted("{n} round", "{n} rounds", rounds)
    return Term(title, sooner if rounds > 1 else Message("The leader then wins. A tie is played off."))
