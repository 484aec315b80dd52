"""The director of a tournament's match of cards."""

from game.play.director import MatchDirector


class TournamentDirector(MatchDirector):
    @property
    def can_undo(self) -> bool:
        """Only a slip, even against a computer."""
        return self.in_grace
