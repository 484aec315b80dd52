"""The match that an opponent offers, from their object's properties."""

import re
import unicodedata
from collections.abc import Collection, Mapping

from game.ai import LEVELS, STYLES
from game.data_text import ToText
from game.engine import Rules
from game.engine.errors import quoted
from game.engine.games import Game
from game.engine.house_rules import HOUSE_RULES, RuleValue
from game.venues import limits
from game.venues.faults import VenueError, locating_faults, one_of, warn
from game.venues.feats import Feat, read_feat
from game.venues.fields import Properties, flag, prose, whole, words
from game.venues.properties import FEATS
from game.venues.signatures import Signature, read_signature
from game.venues.venue import Challenge

COMMAS = ",，、،"  # as each keyboard types one
STARS = 1 + len(FEATS)  # a match: the win, and each feat
_USUAL_FEATS = ("sweeps 1", "aces 3")
_MOST_ROUNDS = 20
_MOST_SECONDS = 3600
_PRICE = "points."  # before the id of a scoring line


def read_challenge(fields: Properties, game: Game, usual: str, others: Collection[str], to_text: ToText) -> Challenge:
    """`usual` is the map's `rules`, and `others` the ids of the venue's other opponents, who may join the table."""
    try:
        with locating_faults():
            if "game" in (chosen := _house_rules(usual)):
                raise VenueError("game is a property of its own")
            return _challenge(fields, game, chosen, others, to_text)
    except VenueError as error:
        challenge = _challenge(fields, game, {}, others, to_text)
        warn(f"the map's rules are ignored for this match until they are mended: {error.faults[0].cause}")
        return challenge


def _challenge(
    fields: Properties, game: Game, usual: Mapping[str, RuleValue], others: Collection[str], to_text: ToText
) -> Challenge:
    joined_by, partner = _company(fields, others)
    chosen = {**usual, **_house_rules(fields.get("rules", ""))}
    signature, game = _signature(fields, game, to_text)
    rules = _rules(game, chosen, 2 + len(joined_by) + bool(partner), bool(partner))
    if signature and not signature.is_in(rules):
        raise VenueError("the signature could never pay, as rules turns its line off; change one or the other")
    if signature and signature.line in dict(rules.line_points):
        raise VenueError(f"points.{signature.line} is the signature's to set; remove it from rules")
    style = re.sub(r"[ _]", "-", fields.get("style", "").lower())
    return Challenge(
        level=whole(fields, "level", low=1, high=len(LEVELS)),
        style=style and one_of(style, STYLES, "style"),
        champion=flag(fields, "champion"),
        rules=rules,
        rounds=whole(fields, "rounds", 0, high=_MOST_ROUNDS) or None,
        head_start=whole(fields, "head_start", 0, low=1 - rules.target, high=rules.target - 1),
        joined_by=joined_by,
        partner=partner,
        twist=to_text(prose(fields.get("twist", ""), "twist", limits.SPEECH_LETTERS)),
        feats=_feats(fields, rules),
        signature=signature,
        clock=whole(fields, "clock", 0, high=_MOST_SECONDS),
        after=words(fields.get("after", ""), "after", limits.NAME_LETTERS),
    )


def _signature(fields: Properties, game: Game, to_text: ToText) -> tuple[Signature | None, Game]:
    title = prose(fields.get("signature_title", ""), "signature_title", limits.NAME_LETTERS)
    if text := words(fields.get("signature", ""), "signature", limits.LINE_LETTERS):
        return read_signature(text, to_text(title), game)
    if title:
        warn("signature_title is never shown, as there is no signature; add one, or remove it")
    return None, game


def _company(fields: Properties, others: Collection[str]) -> tuple[tuple[str, ...], str]:
    listed = words(fields.get("joined_by", ""), "joined_by", limits.LINE_LETTERS)
    joined_by = tuple(name.strip() for name in re.split(f"[{COMMAS}]", listed) if name.strip())
    partner = words(fields.get("partner", ""), "partner", limits.LINE_LETTERS)
    seated = [*joined_by, partner] if partner else list(joined_by)
    for name in seated:
        if name not in others:
            mend = f"choose from {', '.join(sorted(others))}" if others else "add one"
            raise VenueError(
                f"{quoted(name)} cannot join the table: no other opponent on this map has that name; {mend}"
            )
        if seated.count(name) > 1:
            raise VenueError(f"{quoted(name)} is seated twice; name them once")
    if partner and len(joined_by) != 1:
        raise VenueError("with a partner, joined_by must name one opponent, to partner this one")
    if len(joined_by) > 2:
        raise VenueError("a table has four seats, so joined_by may name two opponents at most")
    return joined_by, partner


def _rules(game: Game, chosen: Mapping[str, RuleValue], players: int, partners: bool) -> Rules:
    prices = {name.removeprefix(_PRICE): value for name, value in chosen.items() if name.startswith(_PRICE)}
    given = {"game": game, "points": prices, **{name: chosen[name] for name in chosen if not name.startswith(_PRICE)}}
    plain = Rules.from_dict({"game": given["game"]})
    if not HOUSE_RULES["players"].offered(plain) and (players, partners) != (plain.players, plain.partners):
        in_pairs = "is played by two pairs; give every opponent a partner and a joined_by, which name two others"
        cause = in_pairs if plain.partners else "is played by two; remove joined_by and partner"
        raise VenueError(f"{plain.game.name} {cause}")
    return Rules.from_dict({**given, "players": players, "partners": partners})


def _house_rules(text: str) -> dict[str, RuleValue]:
    chosen: dict[str, RuleValue] = {}
    for item in filter(str.strip, re.split(f"[{COMMAS};\n]", unicodedata.normalize("NFKC", text).lower())):
        name, equals, value = map(str.strip, item.partition("="))
        name = re.sub("[ _-]", "-" if name.startswith(_PRICE) else "_", name)
        if name == "points":
            raise VenueError("points is set a line at a time, as in 'points.cards=1, points.sweeps=2'")
        if not equals or name in chosen:
            raise VenueError(f"rules must be like 'target=11, sweeps=false', each given once, not {quoted(text)}")
        if name in ("players", "partners"):
            raise VenueError(f"{name} cannot be set in rules; seat people with joined_by and partner")
        truth = {"true": True, "false": False}
        chosen[name] = int(value) if re.fullmatch(r"[0-9]{1,9}", value) else truth.get(value, value)
    return chosen


def _feats(fields: Properties, rules: Rules) -> tuple[Feat, ...]:
    feats = [read_feat(fields[name], rules) for name in FEATS if name in fields]
    kinds = {feat.kind for feat in feats}
    if len(kinds) < len(feats):
        raise VenueError("feat1 and feat2 must be of different kinds; change one")
    usual = (read_feat(text, rules) for text in _USUAL_FEATS)
    return (*feats, *(feat for feat in usual if feat.kind not in kinds))[: len(FEATS)]
