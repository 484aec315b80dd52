"""The table that a challenge sets, and its terms in words."""

from dataclasses import dataclass

from game.engine.games import Award
from game.engine.rules import HOUSE_RULES, RuleValue
from game.play.record import Occasion, Seat, Setup
from game.play.tour.library import face_of
from game.play.tour.progress import Difficulty
from game.venues.venue import Challenge, Opponent, Venue

_STEPS = 10  # about this many losses bring the head start to a whole match's points
_NUMBERS = {1: "One round", 2: "Two rounds", 3: "Three rounds"}
_SAID_ELSEWHERE = ("game", "players", "partners", "target")


@dataclass(frozen=True)
class Term:
    title: str
    meaning: str


_TURNED: dict[tuple[str, RuleValue], Term] = {
    ("sweeps", False): Term("No points for sweeps", "Clearing the table earns nothing."),
    ("raise_own", False): Term("No raising your own", "An owner may not raise their own build."),
    ("twin_builds", False): Term("No twin builds", "Two builds of one value may not lie side by side."),
    ("jokers", False): Term("No jokers", "The pack is the 52 cards alone."),
    ("courts", "any"): Term("Courts take all", "A court may take any number of courts of its rank."),
    ("courts", "one-or-three"): Term("Courts take one or three", "A court may take one or three courts of its rank."),
}


def seat_of(venue: Venue, opponent: Opponent, difficulty: Difficulty = Difficulty.STANDARD) -> Seat:
    challenge = opponent.challenge
    return Seat(opponent.name, difficulty.level(challenge.level), challenge.style, face_of(venue, opponent))


def setup_for(venue: Venue, opponent: Opponent, traveller: Seat, difficulty: Difficulty, head_start: int = 0) -> Setup:
    """The traveller has seat 0 and the opponent seat 1. A partner plays at their own level on any difficulty."""
    challenge = opponent.challenge
    company = {other.id: other for other in venue.opponents}
    partners = [seat_of(venue, company[challenge.partner])] if challenge.partner else []
    rivals = [seat_of(venue, company[name], difficulty) for name in challenge.joined_by]
    starts = (head_start + max(0, -challenge.head_start), max(0, challenge.head_start), 0, 0)[: challenge.rules.sides]
    return Setup(
        challenge.rules,
        (traveller, seat_of(venue, opponent, difficulty), *partners, *rivals),
        Occasion.TOUR,
        head_starts=starts if any(starts) else (),
        round_limit=challenge.rounds,
        venue=venue.id,
        opponent=opponent.id,
    )


def head_start_after(losses: int, challenge: Challenge) -> int:
    """It grows with each loss, and stops one point short of the whole match."""
    rules = challenge.rules
    counted_singly = (Award.EACH, Award.PRIZES)
    in_a_round = sum(line.points * (len(line.cards) if line.award in counted_singly else 1) for line in rules.lines)
    whole = min(rules.target, in_a_round * challenge.rounds) if challenge.rounds else rules.target
    return min(losses * max(1, round(whole / _STEPS)), max(0, whole - 1 + min(0, challenge.head_start)))


def terms(venue: Venue, opponent: Opponent) -> list[Term]:
    """The match's length, then each twist. They come from the rules, so they are true whatever the opponent says."""
    challenge = opponent.challenge
    rules, rounds = challenge.rules, challenge.rounds
    names = {other.id: other.name for other in venue.opponents}
    rivals = " and ".join(names[name] for name in challenge.joined_by)
    found = [Term(f"First to {rules.target}", f"Reach {rules.target} points, alone in the lead.")]
    if rounds:
        sooner = f", or sooner on reaching {rules.target}" if rounds > 1 else ""
        found = [Term(_NUMBERS.get(rounds, f"{rounds} rounds"), f"The leader then wins{sooner}. A tie is played off.")]
    if challenge.partner:
        found.append(Term("Partners", f"You and {names[challenge.partner]} play {opponent.name} and {rivals}."))
    elif rivals:
        found.append(Term("Three-handed" if rules.players == 3 else "Four-handed", f"You must also beat {rivals}."))
    if challenge.head_start > 0:
        found.append(Term(f"Starts {challenge.head_start} up", f"{opponent.name} has a head start."))
    elif challenge.head_start:
        found.append(Term(f"You start {-challenge.head_start} up", f"{opponent.name} gives you a head start."))
    for name, value in rules.to_dict().items():
        if name not in _SAID_ELSEWHERE:
            found.append(_TURNED.get((name, value), Term(HOUSE_RULES[name].title, HOUSE_RULES[name].meaning)))
    return found
