"""A venue's home game: the champion again, teaching and playing another game, from home.toml."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.data_text import ToText
from game.engine.errors import quoted
from game.engine.games import GAMES
from game.text import BLANK, Text
from game.venues import limits
from game.venues.cast_file import CastTable, read_tables
from game.venues.challenges import read_challenge
from game.venues.faults import VenueError, locating_faults, one_of, warn
from game.venues.fields import prose
from game.venues.folder import VenueFolder
from game.venues.properties import FEATS
from game.venues.unsaid import warn_of_unsaid
from game.venues.venue import Challenge, Cue, Opponent

HOME_FILE = "home.toml"

_ID = "@home"  # which no person on a map can have
_MATCH_KEYS = ("game", "level", "style", "rules", "rounds", "head_start", "joined_by", "partner", "clock", *FEATS)
_WORD_KEYS = ("about", "invite", "teach", "praise", "taught", *Cue)
_PRAISE_LETTERS = 20


@dataclass(frozen=True)
class HomeGame(Opponent):
    """Its own id keeps its stars apart from the champion's."""

    champion_id: str
    teach: Text  # offering the lesson
    praise: tuple[Text, ...]  # after each right move in it
    taught: Text  # when it is over


def read_home_game(folder: VenueFolder, opponents: Sequence[Opponent]) -> HomeGame | None:
    """A fault costs only the home game: a venue may have had a file of this name before it meant anything."""
    try:
        if not (file := folder.optional(HOME_FILE)):
            return None
        with locating_faults(file):
            return _home_game(read_tables(folder, file), opponents, folder)
    except VenueError as error:
        for fault in error.faults:
            warn(f"{fault.cause}. Until then, there is no home game", fault.file or folder.path / HOME_FILE)
        return None


def _home_game(table: CastTable, opponents: Sequence[Opponent], folder: VenueFolder) -> HomeGame:
    *others, champion = opponents
    if others and not champion.challenge.champion:
        raise VenueError("a home game is the champion's, and there is none; tick champion for one opponent")
    for key in table:
        one_of(key, (*_MATCH_KEYS, *_WORD_KEYS), "key")
    to_text = folder.to_text(champion.id)

    def said(key: str, limit: int = limits.SPEECH_LETTERS) -> Text:
        return to_text(prose(table.get(key, ""), key, limit))

    def lines(key: str, limit: int = limits.LINE_LETTERS) -> tuple[Text, ...]:
        given = table.get(key, [])
        each = (prose(line, f"a line of {key}", limit) for line in (given if isinstance(given, list) else [given]))
        return tuple(map(to_text, dict.fromkeys(filter(None, each))))

    home = HomeGame(
        _ID,
        champion.name,
        said("about", limits.LINE_LETTERS) or champion.about,
        champion.position,
        champion.portrait,
        champion.figure,
        _challenge(table, champion, others, to_text),
        champion.short_name,
        said("invite"),
        BLANK,
        {cue: lines(cue) for cue in Cue},
        champion.id,
        said("teach"),
        lines("praise", _PRAISE_LETTERS),
        said("taught"),
    )
    warn_of_unsaid(home, {key: table[key] for key in table if key in _WORD_KEYS}, has_rivals=False)
    return replace(home, lines={cue: own or champion.lines[cue] for cue, own in home.lines.items()})


def _challenge(table: CastTable, champion: Opponent, others: Sequence[Opponent], to_text: ToText) -> Challenge:
    fields = {"level": str(champion.challenge.level), "champion": "true"}
    for key in filter(table.__contains__, _MATCH_KEYS):
        if type(table[key]) not in (str, int):
            raise VenueError(f"{key} must be a whole number or text in quotes, not {quoted(table[key])}")
        fields[key] = str(table[key]).strip()
    if not (named := fields.pop("game", "").lower()):
        raise VenueError(f'game is missing; write game = "...", with one of {", ".join(GAMES)}')
    titled = {game.title.lower(): name for name, game in GAMES.items()}
    game = GAMES[one_of(titled.get(named, named.replace(" ", "-")), GAMES, "game")]
    return read_challenge(fields, game, "", [other.id for other in others], to_text)
