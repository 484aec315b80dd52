"""The puzzles of story.toml, which have the keys of those in the puzzle book."""

from game.ai import solve
from game.data_text import ToText
from game.engine import EngineError, Match, Rules, parse_cards, parse_move
from game.engine.errors import quoted
from game.engine.games import Game
from game.venues import limits
from game.venues.cast_file import CastTable, known_keys, needed_text, text_in
from game.venues.faults import VenueError
from game.venues.story import VenuePuzzle

_DECK_LETTERS = 400


def read_venue_puzzle(puzzle_id: str, table: CastTable, game: Game, to_text: ToText, prove: bool) -> VenuePuzzle:
    known_keys(table, ("title", "invite", "idea", "rules", "deck", "moves", "lead"))
    title, invite = needed_text(table, "title", limits.NAME_LETTERS), needed_text(table, "invite")
    idea, lead = text_in(table, "idea", limits.IDEA_LETTERS), table.get("lead")
    chosen, written = table.get("rules", {}), table.get("moves")
    if not isinstance(chosen, dict):
        raise VenueError('rules must be a table, as in { game = "classic" }')
    if not isinstance(written, list) or not all(isinstance(move, str) for move in written):
        raise VenueError("moves must be a list of the moves so far, each in quotes")
    if type(lead) is not int:
        raise VenueError("lead must be a whole number: the points by which the best play finishes ahead")
    rules, deck = Rules.from_dict({"game": game, **chosen}), parse_cards(needed_text(table, "deck", _DECK_LETTERS))
    if rules.players != 2:
        raise VenueError(f"a venue's puzzle has two players, not {rules.players}")
    match, moves = Match.start(rules).deal(deck)[0], []
    for number, text in enumerate(written, 1):
        try:
            moves.append(parse_move(text))
            match, _ = match.play(moves[-1])
        except EngineError as error:
            raise VenueError(f"move {number}, {quoted(text)}: {error}") from None
    if match.round.stock or not match.in_round:
        raise VenueError("the moves must empty the stock, and leave something to play")
    if prove:
        _prove(match, lead)
    return VenuePuzzle(puzzle_id, to_text(title), to_text(invite), to_text(idea), rules, deck, tuple(moves), lead)


def _prove(match: Match, lead: int) -> None:
    leads = solve(match.view(match.round.turn))
    if not leads:
        raise VenueError("it has too many moves to be proved; play a card or two more in moves")
    if (best := max(leads.values())) != lead:
        raise VenueError(f"lead is {lead}, but the best play makes it {best}; write lead = {best}")
