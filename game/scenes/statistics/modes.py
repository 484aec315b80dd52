"""A profile's record outside matches: on the Night Train, in Rush, in stars and in puzzles."""

from collections.abc import Mapping
from datetime import date

from game.paths import ASSETS
from game.play.charms.catalogue import all_charms
from game.play.puzzles.book import PuzzleBook
from game.play.rush.record import RushRecord
from game.play.train.timetable import TRAIN_FOLDER, timetable
from game.play.train.tuning import TITLE
from game.scenes.common.app import GameApp
from game.scenes.common.rides import open_logbook
from game.text import Message, Text, counted, in_context, large_number, verbatim
from game.ui import svg
from game.ui.ornaments import star_drawing
from game.ui.theme import CREAM, GOLD, MUTED, SLATE, Font
from game.ui.widgets import Column, Divider, Icon, Label, Panel, Rounded, Row, Stack, Widget

_NONE = verbatim("–")


def mode_records(app: GameApp) -> Widget:
    stars = app.tour.stars_earned
    return Row([_train(app, stars), _rush(app), Column([_tour(app, stars), _puzzles(app)], gap=18, grow=1)], gap=18)


def _train(app: GameApp, stars: int) -> Widget:
    history, known = open_logbook(app).history, timetable()
    won = known.tickets[: max(0, history.best_ticket)]
    figures: Mapping[Text, Text | int] = {
        in_context("on the train", "Runs"): history.done("runs"),
        Message("Won"): history.done("wins"),
        Message("Furthest carriage"): history.done("carriage") or _NONE,
        Message("Best ticket won"): won[-1].name if won else _NONE,
        Message("Best take"): large_number(history.best.pay),
        Message("Daily streak"): counted("{n} day", "{n} days", history.streak(date.today())),
        Message("Charms unlocked"): _of(len(history.charms(stars)), len(all_charms())),
        Message("Bosses beaten"): _of(len(history.beaten), len(known.bosses)),
    }
    return _panel(TITLE, Stack([Icon(svg.load(TRAIN_FOLDER / "engine.svg"), 280)], height=150), figures)


def _rush(app: GameApp) -> Widget:
    record = RushRecord.of(app.saves)
    medals = (
        Column(
            [Icon(svg.load(ASSETS / "table" / f"medal-{medal}.svg"), 80), Label(times, 26, GOLD if times else MUTED)],
            justify="centre",
            grow=1,
        )
        for medal, times in record.medals.items()
    )
    figures: Mapping[Text, Text | int] = {
        Message("Runs"): record.runs,
        Message("Best score"): large_number(record.best),
        Message("Highest level"): record.best_level or _NONE,
        Message("Best combo"): verbatim(f"×{record.best_combo}") if record.best_combo else _NONE,
        Message("Targets passed"): _of(record.targets_passed, record.targets),
    }
    return _panel(Message("Rush"), Row(medals, height=150), figures)


def _tour(app: GameApp, stars: int) -> Widget:
    tour = app.tour
    total = Row([Icon(star_drawing(GOLD), 64), Label(stars, 60, GOLD, Font.BOLD)], gap=14, justify="centre", height=90)
    figures: Mapping[Text, Text | int] = {
        Message("Stars to spend"): tour.stars_to_spend,
        Message("Stamps"): _of(len(tour.progress.stamps), len(tour.library.stops)),
    }
    return _panel(Message("Grand Tour"), total, figures, grow=1.4)


def _puzzles(app: GameApp) -> Widget:
    book = PuzzleBook(app.saves)
    marks = book.solved()
    solved = [marks[puzzle.name] for puzzle in book.puzzles if puzzle.name in marks]
    figures: Mapping[Text, Text | int] = {
        in_context("puzzles", "Solved"): _of(len(solved), len(book.puzzles)),
        Message("Without a hint"): sum(solved),
    }
    return _panel(Message("Puzzles"), None, figures)


def _of(have: int, whole: int) -> Text:
    return Message("{have} of {all}", have=have, all=whole)


def _panel(title: Text, picture: Widget | None, figures: Mapping[Text, Text | int], grow: float = 1) -> Widget:
    def line(place: int, name: Text) -> Widget:
        cells = Label(name, 22, CREAM, Font.BODY, "left", grow=1), Label(figures[name], 24, GOLD, Font.BOLD, "right")
        row = Row(cells, gap=12, pad=(14, 0), height=52)
        return Rounded([row], fill=SLATE, opacity=0.2 + 0.25 * (place % 2))

    lines = (line(place, name) for place, name in enumerate(figures))
    return Panel([Label.heading(title, 36, height=48), Divider(), picture, *lines], pad=24, gap=3, cut=16, grow=grow)
