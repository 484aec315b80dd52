"""How a game is played, in sentences drawn from the rules in force."""

from game.engine import Rules
from game.engine.cards import RANKS, Card, Cards
from game.play import words


def moves(rules: Rules) -> list[tuple[str, str]]:
    """Each kind of move, and the sweep."""
    take = "Capture cards of your card’s value, and any groups that add up to it."
    if any(not rules.values(card) for card in rules.pack):
        take += f" {court_take(rules)}"
    if rules.game.owned_builds:
        build = (
            "Add your card to table cards, to take them next turn. You must hold that value, and a rival may steal it."
        )
    else:
        build = (
            f"Put your card on one card or build, up to {rules.highest_value}. It counts as one card, and is nobody’s."
        )
    trail = "Lay your card on the table."
    if rules.game.owned_builds and not rules.owner_may_trail:
        trail += " Not while you own a build."
    if rules.must_capture:
        trail += " Not with a card that could take."
    sweep = "Take everything on the table." if rules.sweep_points else "Clearing the table scores nothing here."
    return [
        ("Take", take),
        ("Build", build),
        ("Trail", trail),
        ("Sweep", f"{sweep} A round’s leftovers go to the last side to take, and are no sweep."),
    ]


def court_take(rules: Rules) -> str:
    """For a game whose courts have no value."""
    number = {"one": "one", "one-or-three": "one or three", "any": "any number"}[rules.courts]
    return f"A court takes {number} of its own rank."


def departures(rules: Rules) -> list[str]:
    """Every house rule in force, the seating and the target too."""
    named = {"players": f"{rules.players} players", "target": f"Match to {rules.target}"}
    return [*(said for name, said in named.items() if name in rules.to_dict()), *words.house_rules(rules)]


def special_cards(rules: Rules) -> Cards:
    """One card of each rank whose value is not printed on it."""
    cards = (Card(rank + suit) for rank, suit in zip(RANKS[0] + RANKS[-3:], "SHCD", strict=True))
    return (*cards, *[card for card in rules.pack if card.is_joker][:1])


def value(rules: Rules, card: Card) -> str:
    values = rules.values(card)
    if len(values) > 2:
        return f"{values[0]} to {values[-1]}"
    return " or ".join(map(str, values)) or "Pairs only"


def dealing(rules: Rules) -> str:
    missing = [Card(f"{rank}S").index_text for rank in RANKS if all(card.rank != rank for card in rules.pack)]
    pack = f"{len(rules.pack)} cards" + (f" (no {', '.join(missing)})" if missing else "")
    deals = "a card drawn after each move" if rules.draw else f"{rules.deals} deals a round"
    return f"{pack} · hands of {rules.hand_size} · {deals}"


def deal_in_full(rules: Rules) -> str:
    short = f" The last {rules.short_deal} cards go out one at a time." if rules.short_deal else ""
    return f"{dealing(rules)}. Four start on the table. The seat after the dealer leads.{short}"
