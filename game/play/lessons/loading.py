"""Reading lessons. Each is played through as it is read, and whatever is wrong is raised as a `BadFileError`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from game.data_text import ToText, text_from
from game.engine import Match, Move, Round, Rules, check, parse_cards, parse_move
from game.engine.cards import Cards
from game.engine.definition import Game
from game.engine.errors import quoted
from game.paths import LEVELS
from game.play.formats import toml
from game.play.formats.toml import BadFileError, TomlTable, faults_in
from game.play.lessons.lesson import PUPIL, Lesson, LessonStep, Technique
from game.text import Message, Text, verbatim

FOLDER = LEVELS / "lessons"

_PLACES = ("table", "hand", "teacher", "stock", "pile")
_KEYS: Mapping[str, toml.Expected] = {
    **dict.fromkeys(("title", "venue", *_PLACES, "done"), toml.TEXT),
    "basic": toml.FLAG,
    "take_back": toml.FLAG,
    "rules": toml.RULES,
    "rivals": (list, "a list of two hands, each in quotes"),
    "scores": (list, "a list of two scores, as in [19, 16]"),
    "step": (list, "[[step]] tables"),
}
_STEP_KEYS: Mapping[str, toml.Expected] = {
    **dict.fromkeys(("first", "say", "move", "why", "how"), toml.TEXT),
    "slips": (dict, 'a table, as in slips."trail 7H" = "The reason."'),
    "point": toml.FLAG,
}
_TABLE_ART = ("backdrop.svg", "cloth.svg", "back.svg")
_MOST_ON_TABLE = 9
_TITLE_LETTERS = 24
_SPEECH_LETTERS = 150
_CARDS_LETTERS = 240


def load_lessons(folder: Path = FOLDER) -> tuple[list[Lesson], list[Text]]:
    """Those that can be read, in the order of their files' names, and a notice for each of the others."""
    lessons: list[Lesson] = []
    faults: list[Text] = []
    for file in _files(folder):
        try:
            lessons.append(load_lesson(file))
        except BadFileError as error:
            faults.append(Message("A lesson was left out. {cause}", cause=str(error)))
    return lessons, faults


def lesson_ids() -> set[str]:
    """Without reading them."""
    return set(map(_id, _files(FOLDER)))


def lesson_file(game: Game) -> Path | None:
    """Of the lesson that introduces it. Classic has the basics instead."""
    return next(FOLDER.glob(f"[0-9][0-9]-{game.name}.toml"), None)


def load_lesson(file: Path) -> Lesson:
    with faults_in(file.name):
        return _lesson_in(file, toml.read_bytes(file))


def read_lessons_ahead() -> Iterator[None]:
    """As a background job, so that `load_lessons` is quick."""
    for file in _files(FOLDER):
        with suppress(BadFileError):
            load_lesson(file)
        yield


@lru_cache(64)
def _lesson_in(file: Path, data: bytes) -> Lesson:
    return read_lesson(_id(file), data, text_from(file.parent / _id(file)))


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.toml"))


def _id(file: Path) -> str:
    """Without its number, so that putting the lessons in another order loses nobody's progress."""
    return re.sub(r"^[0-9]+-", "", file.stem)


def read_lesson(lesson_id: str, data: bytes, to_text: ToText = verbatim) -> Lesson:
    fields = toml.checked(toml.parse(data), _KEYS)
    with faults_in("rules"):
        rules = Rules.from_dict(fields.get("rules"))
        if rules.sides != 2:
            raise BadFileError("a lesson is for two players, or two pairs")
    given = fields.get("step")
    if not given:
        raise BadFileError("it needs at least one [[step]]")
    opening = given[0].get("first") if isinstance(given[0], dict) else None
    start = match = _arranged(rules, fields, 0 if opening is None else str(opening).count(",") + 1)
    steps = []
    for number, each in enumerate(given, 1):
        with faults_in(f"step {number}"):
            step, match = _step(toml.checked(each, _STEP_KEYS), match, to_text)
        steps.append(step)
    title, done = to_text(_text(fields, "title", _TITLE_LETTERS)), to_text(_text(fields, "done", _SPEECH_LETTERS))
    basic, take_back = (fields.get(name, False) for name in ("basic", "take_back"))
    return Lesson(lesson_id, title, _venue(fields), start, tuple(steps), done, basic, take_back)


def _arranged(rules: Rules, fields: TomlTable, moves_first: int) -> Match:
    """`moves_first` is how many seats play before the pupil."""
    table, hand, teacher, stock, pile = (_cards(fields, name, name in ("hand", "teacher")) for name in _PLACES)
    rivals = [_cards({"rivals": text}, "rivals", needed=True) for text in fields.get("rivals", ())]
    if len(rivals) != rules.players - 2:
        raise BadFileError("rivals must be two hands in a lesson for two pairs, and left out of any other")
    hands = (hand, *rivals[:1], teacher, *rivals[1:])
    named = Counter(card for cards in (table, *hands, stock, pile) for card in cards)
    for card, times in named.items():
        if times > 1 or card not in rules.pack:
            raise BadFileError(
                f"the card {card} " + ("is in two places" if times > 1 else "is not in this game's pack")
            )
    if len(table) > _MOST_ON_TABLE:
        raise BadFileError(f"table has more than {_MOST_ON_TABLE} cards")
    if any(len(each) != len(hand) for each in hands) or len(hand) > rules.hand_size:
        raise BadFileError(f"the hands must have the same number of cards, {rules.hand_size} at most")
    if stock and pile:
        raise BadFileError("pile makes it the round's last deal, so there can be no stock")
    rest = tuple(card for card in rules.pack if card not in named)
    stock, piles = ((), (pile, rest)) if pile else (stock + rest, ((), ()))
    with faults_in("scores"):
        scores = Match.start(rules, scores=fields.get("scores")).scores
    leader = (PUPIL - moves_first) % rules.players
    dealer, rules = (leader - 1) % rules.players, rules.for_round(scores)
    return Match.from_round(Round(rules, dealer, stock, hands, piles, ((), ()), leader, table, deal=1, scores=scores))


def _cards(fields: TomlTable, name: str, needed: bool) -> Cards:
    text = _text(fields, name, _CARDS_LETTERS) if needed or fields.get(name) else ""
    with faults_in(name):
        return parse_cards(text)


def _step(fields: TomlTable, match: Match, to_text: ToText) -> tuple[LessonStep, Match]:
    if not match.in_round:
        raise BadFileError("the round is already over")
    first: list[Move] = []
    for text in _text(fields, "first", _CARDS_LETTERS).split(",") if match.round.turn != PUPIL else ():
        if match.round.turn == PUPIL:
            raise BadFileError("first has too many moves: it is the pupil's turn before its last")
        first.append(_move(match, text, "first"))
        match, _ = match.play(first[-1])
    if match.round.turn != PUPIL:
        raise BadFileError("first must have a move for each seat that plays before the pupil")
    if "first" in fields and not first:
        raise BadFileError("it is not the teacher's turn, so there can be no first")
    move = _move(match, _text(fields, "move", _CARDS_LETTERS), "move")
    given = fields.get("slips", {})
    slips = {_move(match, text, "slips"): to_text(_text(given, text, _SPEECH_LETTERS)) for text in given}
    if move in slips:
        raise BadFileError(f"{move} is both the move and a slip")
    say, why = (to_text(_text(fields, name, _SPEECH_LETTERS)) for name in ("say", "why"))
    step = LessonStep(tuple(first), say, move, why, slips, fields.get("point", False), _technique(fields))
    return step, match.play(move)[0]


def _technique(fields: TomlTable) -> Technique | None:
    try:
        return Technique(fields["how"]) if "how" in fields else None
    except ValueError:
        raise BadFileError(f"how must be one of {', '.join(Technique)}") from None


def _move(match: Match, text: str, name: str) -> Move:
    with faults_in(name):
        move = parse_move(text)
        check(match.round.position, move)
    return move


def _venue(fields: TomlTable) -> str:
    venue = _text(fields, "venue", _TITLE_LETTERS)
    if not re.fullmatch("[a-z-]+", venue) or not all((LEVELS / venue / name).is_file() for name in _TABLE_ART):
        raise BadFileError(f"venue {quoted(venue)} is not a folder of levels with a backdrop, cloth and back")
    return venue


def _text(fields: TomlTable, name: str, limit: int) -> str:
    given = fields.get(name, "")
    if not isinstance(given, str):
        raise BadFileError(f"{name} must be text in quotes")
    text = " ".join(given.split())
    if not text:
        raise BadFileError(f"{name} is missing")
    if len(text) > limit or not text.isprintable():
        raise BadFileError(f"{name} must be at most {limit} printable characters: {quoted(text)}")
    return text
