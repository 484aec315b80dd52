"""The scenes of story.toml."""

import re
from collections.abc import Collection, Mapping

from game.data_text import ToText
from game.engine import parse_cards
from game.engine.errors import quoted
from game.paths import LEVELS
from game.venues import limits
from game.venues.cast_file import CastTable, known_keys, needed_text, text_in
from game.venues.faults import VenueError, one_of
from game.venues.pictures.picture import MOODS
from game.venues.story import TRAVELLER, Meeting, StoryLine, StoryMoment, StoryScene

_OUTCOMES = (Meeting.WON, Meeting.LOST)
_LINE_KEYS = ("who", "mood", "says", "writes", "shows", "recalls", *_OUTCOMES)
_BACK = "back"


def read_scene(
    scene_id: str,
    table: CastTable,
    speakers: Collection[str],
    subjects: Mapping[StoryMoment, Collection[str]],
    to_text: ToText,
) -> StoryScene:
    """`subjects` has the moments that this venue can have, each with what it may name."""
    known_keys(table, ("title", "when", "lines"))
    title, given = needed_text(table, "title", limits.NAME_LETTERS), table.get("lines")
    moment, subject = _moment(needed_text(table, "when"), subjects)
    if not isinstance(given, list) or not given or not all(isinstance(line, dict) for line in given):
        raise VenueError('lines must be a list, as in lines = [{ who = "you", says = "Good evening." }]')
    if len(given) > limits.SCENE_LINES:
        raise VenueError(f"it has {len(given)} lines, and a scene has {limits.SCENE_LINES} at most; cut or split it")
    lines = []
    for number, line in enumerate(given, 1):
        try:
            lines.append(_line(line, speakers, subjects[StoryMoment.PLAYED], to_text))
        except VenueError as error:
            raise VenueError(f"in its line {number}, {error.faults[0].cause}") from None
    return StoryScene(scene_id, to_text(title), moment, subject, tuple(lines))


def _moment(when: str, subjects: Mapping[StoryMoment, Collection[str]]) -> tuple[StoryMoment, str]:
    word, _, subject = when.partition(" ")
    word = word.lower()
    if word in tuple(StoryMoment) and word not in subjects:
        raise VenueError(f"only the Grand Tour has an {word}; use arrival or stamp")
    moment = StoryMoment(one_of(word, subjects, "moment"))
    if moment in (StoryMoment.PLAYED, StoryMoment.BEATEN, StoryMoment.SOLVED):
        kind = "puzzle" if moment is StoryMoment.SOLVED else "opponent"
        if not subjects[moment]:
            raise VenueError("nobody here sets a puzzle; add one, or choose another moment")
        return moment, one_of(subject, subjects[moment], kind)
    if subject:
        raise VenueError(f'{moment} takes no name; write when = "{moment}"')
    return moment, ""


def _line(table: CastTable, speakers: Collection[str], rivals: Collection[str], to_text: ToText) -> StoryLine:
    known_keys(table, _LINE_KEYS)
    who, mood, shows, recalls = (text_in(table, key) for key in ("who", "mood", "shows", "recalls"))
    written, face_down = "writes" in table, shows.lower() == _BACK
    if written and ("says" in table or shows):
        raise VenueError("writes takes the place of says, and leaves no room to show a card; use two lines")
    if mood and not who:
        raise VenueError("a mood needs somebody to have it; add who")
    instead = {outcome: to_text(text_in(table, outcome)) for outcome in _OUTCOMES if text_in(table, outcome)}
    if bool(instead) != bool(recalls):
        raise VenueError("recalls names an opponent, and won or lost says how it went; give both or neither")
    if recalls and not _is_on_the_tour(recalls):
        one_of(recalls, rivals, "opponent")
    cards = () if face_down else parse_cards(shows)
    if len(cards) > 1:
        raise VenueError(f"shows is one card, as 2S, or {_BACK}, not {quoted(shows)}")
    return StoryLine(
        who and one_of(who, (TRAVELLER, *speakers), "speaker"),
        to_text(needed_text(table, "writes" if written else "says")),
        mood and one_of(mood.lower(), MOODS, "mood"),
        written,
        cards[0] if cards else None,
        face_down,
        recalls,
        instead,
    )


def _is_on_the_tour(face: str) -> bool:
    if not (named := re.fullmatch("([a-z]{1,40})/([a-z]{1,40})", face)):
        return False
    tiled_map = LEVELS / named[1] / f"{named[1]}.tmx"
    wanted = f'name="{named[2]}" type="(opponent|visitor)"'
    return tiled_map.is_file() and bool(re.search(wanted, tiled_map.read_text("utf-8")))
