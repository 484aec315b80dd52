"""The rule book, drawn from the rules in force. Its examples keep to 2 to 7, which every game has and values alike."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from game.engine import Card, Rules
from game.engine.games import Award, Line
from game.engine.rules import HOUSE_RULES
from game.play import rule_words, words
from game.play.lessons.examples import Display, Example


@dataclass(frozen=True)
class Passage:
    heading: str
    words: str
    picture: Example | Display = ()
    badge: str = ""  # its points, or its setting
    house_rule: str = ""  # the one that decides it

    def changed(self, rules: Rules) -> bool:
        """Whether a house rule in force has a say in it."""
        return self.house_rule in rules.to_dict()


@dataclass(frozen=True)
class Chapter:
    title: str
    lead: str
    passages: tuple[Passage, ...]


def chapters(rules: Rules) -> list[Chapter]:
    moves = dict(rule_words.moves(rules))
    building = _building(rules) if rules.game.owned_builds else _stacking(rules)
    changed = "Those in force are marked." if rule_words.departures(rules) else "None is in force."
    return [
        Chapter("The game", rules.game.blurb, tuple(_game(rules))),
        Chapter("Taking", moves["Take"], tuple(_taking(rules))),
        Chapter("Building", moves["Build"], tuple(building)),
        Chapter("Raising", "A build is never safe until it is taken.", tuple(_raising(rules))),
        Chapter("Trailing", moves["Trail"], tuple(_trailing(rules))),
        Chapter("Scoring", "Each side’s pile is counted when the pack has been played out.", tuple(_scoring(rules))),
        Chapter("House rules", f"Choose them as you set up a match. {changed}", tuple(_house_rules(rules))),
        Chapter("Advice", "What the old hands say.", tuple(_advice(rules))),
    ]


def _game(rules: Rules) -> Iterator[Passage]:
    aim = f"Capture the cards that score, round after round, until a side leads with {rules.target} or more."
    yield Passage("The aim", aim, _prizes(rules), house_rule="target")
    deal = rule_words.deal_in_full(rules)
    yield Passage("The deal", deal, tuple((card, "") for card in map(Card, ("5C", "KH", "3D", "7H"))), "", "draw")
    values = tuple((card, rule_words.value(rules, card)) for card in rule_words.special_cards(rules))
    yield Passage("Values", "Number cards count their number. The others count as shown.", values, "", "ace_high")
    turn = "Play one card: to take, to build or to trail. In these pictures your hand is left of the arrow."
    yield Passage("Your turn", turn, Example.of(rules, "7C 4D", "7H", "take 7H 7C"))


def _taking(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    adding = "Cards whose values add up to yours are a group, and so is a single card that matches."
    yield Passage("Matching and adding", adding, example("5C 2D 6H", "7H", "take 7H 5C 2D"))
    several = "Take as many groups as you like, with no card in two of them. You need not take all that you could."
    yield Passage("Several at once", several, example("7C 5C 2D 4H 3D 6H", "7H", "take 7H 7C 5C 2D 4H 3D"))
    if king := rules.values(Card("KS")):
        other = f"{king[0] - 7}D"
        courts = f"Courts take and are taken by their values. A king is {king[0]}."
        yield Passage("Courts", courts, example(f"7C {other} QH", "KS", f"take KS 7C {other}"))
    else:
        courts = f"A court has no value, so it is in no sum and no build. {rule_words.court_take(rules)}"
        yield Passage("Courts", courts, example("KH KD KC 4D", "KS", "take KS KH KD KC"), house_rule="courts")
    if jokers := [card for card in rules.pack if card.is_joker]:
        wild = f"A joker is anything from {rule_words.value(rules, jokers[0])}, but one value for the whole move."
        yield Passage("Jokers", wild, example("7C 5D 6H 6C 3D", jokers[0], f"take {jokers[0]} 7C 5D 6H 6C"))
    elif rules.game.high_ace:
        high = example("7C 7D 3H", "AH", "take AH 7C 7D")
        ace = high.says(f"An ace is 1 or {rules.game.high_ace}, but one value for the whole move.", "An ace is only 1.")
        yield Passage("Aces", ace, high, house_rule="ace_high")


def _building(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    single = "Name the value that the cards add up to. The last player to add to a build owns it."
    yield Passage("A single build", single, example("5C 6H", "2H 7D", "build 7 2H 5C"))
    backing = "You must hold a card of that value, and keep one for as long as you own the build."
    backing += " A partner’s does not count." * rules.partners + " One yet to be drawn does not count." * rules.draw
    yield Passage("The card to take it", backing, example("5C 6H", "2H 4D", "build 7 2H 5C"))
    twin = example("*[7 5C 2H] 3D", "4H 7D", "build 7 4H 3D")
    multiple = "Two or more groups of one value make a multiple build. " + twin.says(
        "They may also lie apart, as twin builds.", "Two builds of one value may not lie apart."
    )
    joined = example("*[7 5C 2H] 3D", "4H 7D", "build 7 4H 3D 5C 2H")
    yield Passage("A multiple build", multiple, joined, house_rule="twin_builds")
    yield _in_sums(rules)


def _stacking(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    free = "Its value is the sum, and you need not hold a card to take it. You may build even if you could take."
    yield Passage("A build", free, example("5C 6H", "2H 4D", "build 7 2H 5C"))
    alone = "Your card goes on exactly one thing, so there are no multiple builds."
    yield Passage("One at a time", alone, example("3C 2D", "2H 7D", "build 7 2H 3C 2D"))
    if jokers := [card for card in rules.pack if card.is_joker]:
        named = "With a joker you name the build’s value, and the joker then keeps it."
        yield Passage("With a joker", named, example("5C 6H", jokers[0], f"build 12 {jokers[0]} 5C"))
    yield _in_sums(rules)


def _in_sums(rules: Rules) -> Passage:
    summed = Example.of(rules, "[5 3C 2D] 2H 6H", "7D", "take 7D 3C 2D 2H")
    sentence = summed.says(
        f"In a take, a {'single ' * rules.game.owned_builds}build counts as one card of its value.",
        "A build is taken whole, by a card of its own value. It is never part of a sum.",
    )
    return Passage("Builds in sums", sentence, summed, house_rule="builds_in_sums")


def _raising(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    steal = "Anyone with the right card may take a build, whoever made it."
    yield Passage("Stealing", steal, example("[5 3C 2D] 6H", "5H", "take 5H 3C 2D"))
    raised = example("[5 3C 2D] 6H", "2H 7D", "build 7 2H 3C 2D")
    if not rules.game.owned_builds:
        yield Passage("Raising", "Anyone may put a card on a build, to change its value.", raised)
        limit = f"No build may be worth more than {rules.highest_value}."
        yield Passage("The limit", limit, example("[13 7C 6D]", "2H", "build 15 2H 7C 6D"))
        return
    raising = (
        "Add your card to a single build, if you hold the new value. The build becomes yours. Loose cards cannot help."
    )
    yield Passage("Raising", raising, raised)
    own = example("*[5 3C 2D] 6H", "2H 5H 7D", "build 7 2H 3C 2D")
    sentence = own.says("You may raise your own single build too.", "You may not raise a build that you own.")
    yield Passage("Your own build", sentence, own, house_rule="raise_own")
    fixed = "A multiple build can be added to or stolen, but it never changes value."
    yield Passage("A multiple build", fixed, example("{4 4C 4D} 6H", "3H 7D", "build 7 3H 4C 4D"))


def _trailing(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    loose = "The card lies loose, for anyone to take or build on."
    yield Passage("Trailing", loose, example("7C 6H", "4D", "trail 4D"))
    could = example("7C 6H", "7D", "trail 7D")
    sentence = could.says(
        "Taking is optional: a card that could take may be trailed.", "A card that can take may not be trailed."
    )
    yield Passage("When it could take", sentence, could, house_rule="must_capture")
    if rules.game.owned_builds:
        owner = example("*[7 5C 2H] 6H", "4D 7D", "trail 4D")
        sentence = owner.says(
            "An owner may trail, but not the last card that can take the build.",
            "An owner may not trail, and must take or build instead.",
        )
        yield Passage("When you own a build", sentence, owner, house_rule="owner_may_trail")
    worth = f"scores {words.counted(rules.sweep_points, 'point')}" if rules.sweep_points else "scores nothing here"
    sweep = f"A take that empties the table is a sweep, and {worth}."
    yield Passage("Sweeps", sweep, example("4C 3D 7C", "7H", "take 7H 4C 3D 7C"), house_rule="sweeps")


def _scoring(rules: Rules) -> Iterator[Passage]:
    for line in rules.lines:
        shown = line.cards if len(line.cards) <= 4 else line.cards[2 :: len(line.cards) // 4][:4]
        picture = tuple((card, "") for card in shown)
        yield Passage(words.line_title(line), _earned(rules, line), picture, words.line_worth(line))
    yield Passage("Leftovers", "The last side to take gets what is left on the table. That is no sweep.")
    wins = f"at {rules.target} or more and alone in the lead wins."
    end = (
        f"Points are counted one item at a time, in this order. The first side {wins}"
        if rules.count_out
        else f"After a round, a side {wins} Otherwise the next seat deals."
    )
    yield Passage("The match", end, house_rule="count_out")


def _earned(rules: Rules, line: Line) -> str:
    if line.award is Award.MOST:
        return "More than every other side. A tie scores nothing."
    if line.award is Award.AT_LEAST:
        return f"For a side with {line.need} of the {len(line.cards)}."
    if line.award is Award.SWEEPS:
        return "For each take that empties the table."
    if len(line.cards) > 1:
        return f"For each of the {len(line.cards)}."
    card = line.cards[0]
    more = rules.points(card) > line.points
    return f"For the {card.name}" + (f", which is worth {rules.points(card)} in all." if more else ".")


def _house_rules(rules: Rules) -> Iterator[Passage]:
    for name, rule in HOUSE_RULES.items():
        if rule.offered(rules):
            yield Passage(rule.title, rule.meaning, (), words.choice_name(getattr(rules, name)), name)


def _advice(rules: Rules) -> Iterator[Passage]:
    example = partial(Example.of, rules)
    named = [
        line.name if "Cassino" in line.name else "the " * (len(line.cards) == 1) + words.line_title(line).lower()
        for line in rules.lines
        if line.award is not Award.SWEEPS
    ]
    yield Passage("Play for points", f"Go for {', '.join(named[:-1])} and {named[-1]}.", _prizes(rules))
    prize = _prizes(rules)[0][0]
    keep = "A card that scores is a gift to whoever takes it. Trail one that is worth nothing."
    yield Passage("Don’t trail those", keep, example("KC", f"4H {prize}", "trail 4H"))
    build = "A build makes one card win several, and uses up a card that you would otherwise have to trail."
    yield Passage("Prefer builds", build, example("5C 6H", "2H 7D", "build 7 2H 5C"))
    guard = (
        f"A court on the table {'makes a sweep hard' if rules.values(Card('KS')) else 'bars any sum from sweeping'}."
    )
    risk = "Take the last, and you may leave a sweep" + ("." if rules.sweep_points else ", though it scores nothing.")
    rash = replace(example("KH 4C 3D", "KS", "take KS KH"), verdict="Allowed, but now any 7 sweeps", unwise=True)
    yield Passage("Mind the last court", f"{guard} {risk}", rash)


def _prizes(rules: Rules) -> Display:
    """A card from each line that is about a few cards."""
    lines = (line for line in rules.lines if 0 < len(line.cards) <= 4)
    return tuple(
        (line.cards[0], words.counted(rules.points(line.cards[0]), "pt") if line.award is Award.PRIZES else "All four")
        for line in lines
    )
