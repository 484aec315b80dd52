"""Moves, sums and standings in a player's words."""

from collections.abc import Iterable, Sequence

from game.engine import Build, Match, Move, Outcome, Rules, Turn
from game.engine.cards import Cards
from game.engine.position import Kind, Position, Table, Thing, cards_in
from game.engine.scoring import leader
from game.play.parties import Party
from game.text import BLANK, Message, Text, counted, in_context, joined, verbatim

MOST_NAMED = 6  # cards; more are only counted

_MOST_GROUPS = 4
_MOST_ON_A_CHIP = 4


def move_name(kind: Kind) -> Text:
    """For a move that somebody has made, where `verb` would read as an order."""
    return {
        Kind.TAKE: in_context("noun", "Take"),
        Kind.BUILD: in_context("noun", "Build"),
        Kind.TRAIL: in_context("noun", "Trail"),
    }[kind]


def verb(kind: Kind) -> Text:
    return {
        Kind.TAKE: in_context("verb", "Take"),
        Kind.BUILD: in_context("verb", "Build"),
        Kind.TRAIL: in_context("verb", "Trail"),
    }[kind]


def named(things: Iterable[Thing], rules: Rules) -> Text:
    cards = cards_in(things)
    return joined(" ", map(rules.card_name, cards)) if len(cards) <= MOST_NAMED else _cards(len(cards))


def sums(outcome: Outcome) -> Text:
    """How the groups make their value: `5 + 3 = 8  and  8`."""
    groups, value = outcome.groups, outcome.value
    if not value:
        return Message("A pair") if len(groups) == 1 else Message("Of one rank")
    if len(groups) > _MOST_GROUPS:
        return counted("{n} group, making {value}", "{n} groups, each making {value}", len(groups), value=value)
    if _pairing(outcome):
        return Message("{value} paired with {value}", value=value)
    if _match(outcome):
        return Message("Matches {value}", value=value)
    listed, *others = (_sum([each for _, each in group], value) for group in groups)
    for other in others:
        listed = Message("{sums}  and  {sum}", sums=listed, sum=other)
    return listed


def plain_sum(position: Position, things: Table) -> Text:
    """What table cards add up to before they are known to make a move."""
    values = [(thing.value,) if isinstance(thing, Build) else position.values(thing) for thing in things]
    if not all(0 < len(each) <= 2 for each in values) or len(things) > MOST_NAMED:
        return counted("{n} picked", "{n} picked", len(things))
    terms = [each[0] for each in values]
    return joined("  ·  ", (_sum(terms, sum(terms)), position.rules.game.taking.still_wanted(sum(terms))))


def promise(rules: Rules, move: Move, outcome: Outcome, scoring: bool = True) -> Text:
    """What a move will do, short enough for a button. A side in the finish is not `scoring`."""
    if move.kind is Kind.TRAIL:
        return Message("Lay {card} on the table", card=rules.card_name(move.card))
    if outcome.build and outcome.build.multiple:
        return Message("Multiple build of {value}", value=move.value)
    if outcome.build:
        return Message("Build of {value}", value=move.value)
    cards = (move.card, *move.targets)
    sweep = rules.game.sweep.one
    if rules.sweep_points and outcome.sweep:
        return counted("{n} card, {sweep}!", "{n} cards, {sweep}!", len(cards), sweep=sweep)
    if rules.sweep_points and not outcome.table:
        return counted("{n} card, too late for {sweep}", "{n} cards, too late for {sweep}", len(cards), sweep=sweep)
    prizes = [prize.name for card in cards if (prize := rules.prize(card))]
    points = sum(map(rules.points, cards)) * scoring
    extra = prizes[0] if len(prizes) == 1 else counted("{n} point", "{n} points", points) if points else BLANK
    return joined(", ", (_cards(len(cards)), extra))


def preview(rules: Rules, move: Move, outcome: Outcome, scoring: bool = True) -> Text:
    """A move that has not been made yet."""
    if move.kind is Kind.TRAIL:
        return Message("Trail {card}", card=rules.card_name(move.card))
    if outcome.build:
        return Message("Build {value}:  {sums}", value=move.value, sums=sums(outcome))
    if _match(outcome) or not outcome.value:
        taken = Message("Take {cards}", cards=named(outcome.things, rules))
    else:
        taken = Message("Take {sums}", sums=sums(outcome))
    return joined("  ·  ", (taken, promise(rules, move, outcome, scoring)))


def chip(rules: Rules, move: Move, outcome: Outcome, picked: bool) -> tuple[Text, Text]:
    """A move in a word or two, and what it uses: by name, or as a sum if the player has `picked` the cards."""
    cards = named(outcome.things, rules) if len(move.targets) <= _MOST_ON_A_CHIP else _cards(len(move.targets))
    uses = sums(outcome) if picked and len(outcome.groups) <= 2 else cards
    if outcome.build:
        return Message("Build {value}", value=move.value), uses if picked else Message("on {cards}", cards=cards)
    return rules.game.sweep.name if outcome.sweep and rules.sweep_points else verb(move.kind), uses


def told(rules: Rules, mover: Party, turn: Turn) -> Text:
    """A move that has been made."""
    move, name = turn.move, mover.name
    card, cards, value = rules.card_name(move.card), named(move.targets, rules), move.value
    if move.kind is Kind.TRAIL:
        yours, theirs = Message("You trailed {card}", card=card), Message("{name} trailed {card}", name=name, card=card)
    elif move.kind is Kind.BUILD:
        yours = Message("You built {value} with {card} on {cards}", value=value, card=card, cards=cards)
        theirs = Message("{name} built {value} with {card} on {cards}", name=name, value=value, card=card, cards=cards)
    elif turn.sweep and rules.sweep_points:
        sweep = rules.game.sweep.one
        yours = Message("You took {cards} with {card}: {sweep}", cards=cards, card=card, sweep=sweep)
        theirs = Message("{name} took {cards} with {card}: {sweep}", name=name, cards=cards, card=card, sweep=sweep)
    else:
        yours = Message("You took {cards} with {card}", cards=cards, card=card)
        theirs = Message("{name} took {cards} with {card}", name=name, cards=cards, card=card)
    return yours if mover.you else theirs


def dealer_took(rules: Rules, dealer: Party, cards: Cards) -> Text:
    """The first table cards, which went straight to the dealer."""
    game, taken = rules.game, named(cards, rules)
    if not rules.sweep_points:
        yours = Message("You dealt {cards} and took them", cards=taken)
        return yours if dealer.you else Message("{name} dealt {cards} and took them", name=dealer.name, cards=taken)
    number = game.taking.dealt_sweeps(rules, cards)
    sweeps = game.sweep.one if number == 1 else game.sweep.count(number)
    if dealer.you:
        return Message("You dealt {cards} and took them: {sweeps}", cards=taken, sweeps=sweeps)
    return Message("{name} dealt {cards} and took them: {sweeps}", name=dealer.name, cards=taken, sweeps=sweeps)


def announced(rules: Rules, name: Text, move: Move, outcome: Outcome) -> Text:
    """A computer's take or build, as it is held up."""
    if _pairing(outcome):
        return Message("{name} pairs {value} with {value}", name=name, value=outcome.value)
    if outcome.build:
        return Message("{name} builds {sums}", name=name, sums=sums(outcome))
    if _match(outcome) or (len(outcome.things) == 1 and not outcome.value):
        cards, card = named(outcome.things, rules), rules.card_name(move.card)
        return Message("{name} takes {cards} with {card}", name=name, cards=cards, card=card)
    return Message("{name} takes {sums}", name=name, sums=sums(outcome))


def took_last(side: Party) -> Text:
    others = counted("{name} took last", "{name} took last", len(side.others), name=side.named)
    return side.pick(Message("You took last"), Message("You & {name} took last", name=side.named), others)


def victory(side: Party) -> Text:
    others = counted("{name} wins!", "{name} win!", len(side.others), name=side.named)
    return side.pick(Message("You win!"), Message("You & {name} win!", name=side.named), others)


def standing(match: Match, sides: Sequence[Party]) -> Text:
    """Where a round's score leaves the match."""
    best, ahead = max(match.scores), leader(match.scores) if match.winner is None else match.winner
    if ahead is None:
        return Message("Level at {score}: another round.", score=best)
    side, name, short = sides[ahead], sides[ahead].named, match.rules.target - best
    if match.winner is not None:
        with_partner = Message("The match goes to you & {name}.", name=name)
        return side.pick(
            Message("The match goes to you."), with_partner, Message("The match goes to {name}.", name=name)
        )
    if match.round_limit is None:
        return side.pick(
            counted("{n} point to go for you.", "{n} points to go for you.", short),
            counted("{n} point to go for you & {name}.", "{n} points to go for you & {name}.", short, name=name),
            counted("{n} point to go for {name}.", "{n} points to go for {name}.", short, name=name),
        )
    points = counted("{n} point", "{n} points", short)
    rounds = counted("{n} more round", "{n} more rounds", match.round_limit - match.round_number)
    return side.pick(
        Message("{points} to go for you, or the lead after {rounds}.", points=points, rounds=rounds),
        Message(
            "{points} to go for you & {name}, or the lead after {rounds}.", points=points, name=name, rounds=rounds
        ),
        Message("{points} to go for {name}, or the lead after {rounds}.", points=points, name=name, rounds=rounds),
    )


def length(rules: Rules, round_limit: int | None) -> Text:
    if round_limit == 1:
        return Message("One round")
    if round_limit:
        return counted("To {target} or {n} round", "To {target} or {n} rounds", round_limit, target=rules.target)
    return Message("Match to {target}", target=rules.target)


def _cards(number: int) -> Text:
    return counted("{n} card", "{n} cards", number)


def _match(outcome: Outcome) -> bool:
    """Whether there is nothing to add up."""
    return [len(group) for group in outcome.groups] == [1]


def _pairing(outcome: Outcome) -> bool:
    """A card went on its equal, and the two count as one card."""
    return outcome.build is not None and not outcome.build.multiple and len(outcome.groups) > 1


def _sum(terms: Sequence[int], value: int) -> Text:
    written = " + ".join(map(str, terms)).replace("+ -", "\N{MINUS SIGN} ")
    return verbatim(written + (f" = {value}" if len(terms) > 1 else ""))


def minutes(seconds: int) -> Text:
    return verbatim(f"{seconds // 60}:{seconds % 60:02}")
