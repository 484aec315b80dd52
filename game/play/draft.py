"""A setup while it is being chosen. Looking through the games loses nothing, and picks up nothing from them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.engine import Rules
from game.engine.games import Game
from game.play import seating
from game.play.record import Setup
from game.play.rule_choices import apart_from_seating
from game.play.rule_sets import RuleSet, one_in_force
from game.play.seating import Seating


@dataclass(frozen=True)
class Draft:
    setup: Setup
    edited: Setup  # as the player last changed it, perhaps in another game
    seats: Seating  # the player's own choice, which a game may overrule
    set_key: str | None = None  # of the named house rules that were last chosen or saved

    @classmethod
    def of(cls, setup: Setup) -> "Draft":
        return cls(setup, setup, seating.own_seating(setup.rules))

    def in_game(self, game: Game, sets: Iterable[RuleSet] = ()) -> "Draft":
        """House rules follow to another game, unless they are one of these sets, which belongs to its own."""
        edited = self.edited
        if game == edited.rules.game:
            return replace(self, setup=edited)
        if one_in_force(sets, edited.rules):
            edited = seating.with_house_rules(edited, {})
        return replace(self, setup=seating.with_game(edited, game, self.seats))

    def changed(self, setup: Setup) -> "Draft":
        return replace(self, setup=setup, edited=setup)

    def reseated(self, seats: Seating) -> "Draft":
        rules, players = self.setup.rules, seats[0]
        if players != rules.players and players == 4 and rules.game.played_in_pairs:
            seats = players, True
        setup = seating.with_seating(self.setup, seats)
        return replace(self.changed(setup), seats=seating.own_seating(setup.rules))

    def under(self, key: str, rules: Rules) -> "Draft":
        """With a named set of house rules. The seats change only if one of the rules needs others."""
        present, wanted = self.in_game(rules.game).setup, apart_from_seating(rules)
        setup = seating.with_house_rules(present, wanted)
        if apart_from_seating(setup.rules) != wanted:
            setup = seating.with_house_rules(seating.with_seating(present, (rules.players, rules.partners)), wanted)
        if "target" in wanted:
            setup = replace(setup, round_limit=None)
        return replace(self.changed(setup), set_key=key)
