"""Putting a match together: who sits where, at which game, for how long."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.ai import LEVELS
from game.engine import Rules, RulesError
from game.engine.games import Game
from game.engine.house_rules import HOUSE_RULES, RuleValue, priced_lines
from game.play.display_names import STAND_INS
from game.play.faces import FACES, spare_face
from game.play.profiles import Profile
from game.play.record import Occasion, Seat, Setup

FIRST_LEVEL = 2

Seating = tuple[int, bool]  # how many play, and whether as partners


def computer(level: int) -> Seat:
    return Seat(LEVELS[level].person, level, face=LEVELS[level].face)


def person(profile: Profile) -> Seat:
    return Seat(profile.name, profile=profile.id)


def direct_setup(rules: Rules, level: int | None, profile: Profile) -> Setup:
    """A person against computers of one level."""
    return told_apart(Setup(rules, (person(profile), *[computer(level or FIRST_LEVEL)] * (rules.players - 1))))


def first_setup(occasion: Occasion, profile: Profile, game: Game | None = None) -> Setup:
    rival = Seat("Guest 2") if occasion is Occasion.LOCAL else computer(FIRST_LEVEL)
    setup = Setup(Rules.of("classic"), (person(profile), rival), occasion)
    return with_game(setup, game) if game else setup


def brought_up_to_date(setup: Setup, current: Profile, profiles: Sequence[Profile]) -> Setup:
    """A remembered setup, after profiles may have been switched, renamed or deleted."""
    known = {profile.id: profile for profile in profiles}
    seats = [
        person(known[seat.profile]) if seat.profile in known else replace(seat, profile="") for seat in setup.seats
    ]
    if setup.occasion is Occasion.QUICK:
        seats = [person(current), *(computer(FIRST_LEVEL) if seat.is_person else seat for seat in seats[1:])]
    return replace(setup, seats=tuple(seats))


def short_target(rules: Rules) -> int:
    return (rules.game.ending.target + 1) // 2


def own_seating(rules: Rules) -> Seating:
    """Without what the game itself brought to it."""
    players = rules.players if "players" in rules.house_rules else 2
    return players, rules.partners and not rules.game.played_in_pairs


def for_players(game: Game, players: int | None) -> Rules:
    """As the game is usually played by so many. Raises `RulesError` if it cannot be."""
    rules = Rules.of(game) if players is None else Rules.of(game, players=players)
    return Rules.of(game, players=4, partners=True) if rules.players == 4 and game.played_in_pairs else rules


def with_game(setup: Setup, game: Game, seats: Seating | None = None) -> Setup:
    """Keeping the length, the player's own `seats`, and those house rules that mean the same in the new game."""
    old, (players, partners) = setup.rules, seats or own_seating(setup.rules)
    wanted = {**old.house_rules, "players": players, "partners": partners or game.played_in_pairs}
    if old.target == short_target(old):
        wanted["target"] = short_target(Rules.of(game))
    alike = _usual_prices(old.game) & _usual_prices(game)
    wanted["points"] = {line: points for line, points in old.line_points if any(line == each[0] for each in alike)}
    return _ruled(setup, game, wanted)


def with_seating(setup: Setup, seats: Seating) -> Setup:
    return _ruled(setup, setup.rules.game, {**setup.rules.house_rules, "players": seats[0], "partners": seats[1]})


def with_house_rules(setup: Setup, wanted: Mapping[str, RuleValue]) -> Setup:
    """These and no others, at the same seats."""
    rules = setup.rules
    return _ruled(setup, rules.game, {**wanted, "players": rules.players, "partners": rules.partners})


def with_rule(setup: Setup, name: str, choice: RuleValue) -> Setup:
    return _ruled(setup, setup.rules.game, {**setup.rules.house_rules, name: choice})


def with_seat(setup: Setup, number: int, seat: Seat) -> Setup:
    return replace(setup, seats=(*setup.seats[:number], seat, *setup.seats[number + 1 :]))


def with_head_start(setup: Setup, side: int, points: int) -> Setup:
    starts = list(setup.head_starts or (0,) * setup.rules.sides)
    starts[side] = points
    return replace(setup, head_starts=tuple(starts) if any(starts) else ())


def told_apart(setup: Setup) -> Setup:
    """A stand-in plays where a computer is seated twice."""
    stand_ins = list(STAND_INS.items())
    seats: list[Seat] = []
    for seat in setup.seats:
        if not seat.is_person and stand_ins and any(seat.face == other.face for other in seats):
            face, name = stand_ins.pop(0)
            seat = replace(seat, name=name, face=face)
        seats.append(seat)
    return replace(setup, seats=tuple(seats))


def with_faces(setup: Setup, profiles: Sequence[Profile]) -> Setup:
    """No two alike. A profile has its face of today and a guest the seat's, unless that is another's already."""
    known = {profile.id: profile.face for profile in profiles}
    seats = setup.seats
    faces: dict[int, str] = {}
    for number, seat in enumerate(seats):
        if seat.profile in known and known[seat.profile] not in faces.values():
            faces[number] = known[seat.profile]
    others = [number for number in setup.people if number not in faces]
    for number in sorted(others, key=lambda each: seats[each].face not in FACES):
        own, taken = seats[number].face, faces.values()
        faces[number] = own if own in FACES and own not in taken else spare_face(taken, number)
    return replace(setup, seats=tuple(replace(seat, face=faces.get(at, seat.face)) for at, seat in enumerate(seats)))


def _usual_prices(game: Game) -> set[tuple[str, bool, int]]:
    return {(line.id, line.additive, line.points) for line in priced_lines(game)}


def _ruled(setup: Setup, game: Game, wanted: dict[str, RuleValue]) -> Setup:
    """House rules that no longer apply are dropped, and the seats and head starts follow."""
    rules = Rules.of(game)
    for name in (name for name in HOUSE_RULES if name in wanted):
        try:
            rules = Rules.of(game, **{**rules.house_rules, name: wanted[name]})
        except RulesError:
            continue
    seats = list(setup.seats[: rules.players])
    while len(seats) < rules.players:
        guest = Seat(f"Guest {len(seats) + 1}")
        seats.append(guest if setup.occasion is Occasion.LOCAL else computer(seats[-1].level or FIRST_LEVEL))
    starts = setup.head_starts if rules.sides == setup.rules.sides else ()
    starts = tuple(min(points, rules.target - 1) for points in starts)
    return replace(setup, rules=rules, seats=tuple(seats), head_starts=starts if any(starts) else ())
