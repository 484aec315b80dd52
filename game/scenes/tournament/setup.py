"""Setting a tournament up: who plays, at what, and in which format."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.games import GAMES
from game.play.families import by_family
from game.play.tournament.ledger import Ledger
from game.play.tournament.plan import FEWEST, SCRAMBLE, Format, Length, Plan, games_for_two
from game.scenes.common.app import GameApp
from game.scenes.common.dialogues import Question
from game.scenes.common.screen import Page, corner_button
from game.scenes.common.tournaments import TOURNAMENT, format_name, game_title, tournament_standing
from game.scenes.tournament.entrants import EntrantList
from game.scenes.tournament.hall import HallOfWinners
from game.scenes.tournament.pieces import HALL, game_blurb, length_name
from game.text import BLANK, Message, Text, counted, joined, verbatim
from game.ui.theme import GOLD, INK, MUTED
from game.ui.widgets import Button, Chooser, Column, Option, Panel, Paragraph, Row, Stack, Tag, Widget, grid

_GAMES_ACROSS = 4


class TournamentSetup(Page):
    heading = TOURNAMENT

    def __init__(self, app: GameApp, ledger: Ledger, begun: Callable[[Page], object]) -> None:
        """`begun` is given this page, once the ledger has the new tournament."""
        super().__init__(app)
        self.plan, self._ledger, self._begun = ledger.last_plan, ledger, begun
        families = by_family(games_for_two(GAMES.values()))
        self._games = [*(game.name for family in families.values() for game in family), SCRAMBLE]

    def state(self) -> object:
        return self.plan

    def corner(self) -> Widget:
        return corner_button(HALL, lambda: self.open(HallOfWinners(self.app, self._ledger.hall())))

    def content(self) -> Widget:
        right = Column([self._format_panel(), self._draw_button()], gap=16, pad=(0, 0, 0, 4), width=452)
        below = Row([self._games_panel(), right], gap=18, height=376)
        return Column([EntrantList(self.app, self.plan, self._change).panel(), below], gap=14)

    def _games_panel(self) -> Widget:
        plan = self.plan
        note: Text = Message("Each round plays the next game on your list.")
        if len(plan.games) > plan.rounds > 0:
            note = counted(
                "There is {n} round, so the later games wait for the next tournament.",
                "There are {n} rounds, so the later games wait for the next tournament.",
                plan.rounds,
            )
        words = Paragraph(self.focus.description, 19, align="centre", height=50)
        items = (
            grid(map(self._game_option, self._games), _GAMES_ACROSS, (10, 9), grow=1),
            Column(
                [words if self.focus.description else None, Paragraph(note, 18, MUTED, align="centre", height=26)],
                justify="centre",
                height=76,
            ),
        )
        return Panel(items, heading=Message("The games"), gap=8, pad=(22, 14, 22, 14), cut=16, grow=1)

    def _game_option(self, game: str) -> Widget:
        """A chosen one wears its place on the list."""
        games, toggle = self.plan.games, partial(self._change, self.plan.toggling(game))
        blurb = game_blurb(game, self.app.options)
        option = Option(game_title(game), toggle, chosen=game in games, description=blurb, font_size=20)
        if game not in games:
            return option
        badge = Tag(verbatim(games.index(game) + 1), 15, GOLD, INK)
        return Stack([option, Row([badge], justify="end", align="start", pad=(0, -9, -5, 0))])

    def _format_panel(self) -> Widget:
        plan, chooser = self.plan, partial(Chooser, field=270, height=46)
        formats, lengths = [(each, format_name(each)) for each in Format], [(one, length_name(one)) for one in Length]
        about = Message("The winner of each match goes on. Any byes are drawn by lot.")
        if plan.format is Format.LEAGUE:
            about = Message("Everybody meets everybody. A tie for first place is played off.")
        items = (
            chooser(Message("Format"), formats, plan.format, lambda kind: self._change(replace(plan, format=kind))),
            chooser(Message("Length"), lengths, plan.length, lambda length: self._change(replace(plan, length=length))),
            Paragraph(about, 18, MUTED, align="centre", grow=1),
        )
        return Panel(items, heading=Message("The matches"), gap=8, pad=(22, 14, 22, 16), cut=16, grow=1)

    def _draw_button(self) -> Widget:
        plan = self.plan
        button = partial(Button, Message("Make the draw"), self._ask, primary=True, first=True, font_size=34, height=94)
        return button(caption=_lack(plan) or _extent(plan), enabled=plan.playable)

    def _change(self, plan: Plan) -> None:
        self.plan = plan.brought_up_to_date(self.app.saves.profiles)

    def _ask(self) -> None:
        old = self._ledger.tournament
        if not old or old.over:
            self._begin()
            return
        words = Message(
            "A tournament is under way: {match}. A new one takes its place.", match=tournament_standing(old)
        )
        answers = (Message("Go back"), None), (Message("Continue it"), self.close), (Message("Start over"), self._begin)
        self.open(Question(self.app, Message("Start over?"), words, answers))

    def _begin(self) -> None:
        self._ledger.begin(self.plan)
        self._begun(self)


def _lack(plan: Plan) -> Text:
    if len(plan.entrants) < FEWEST:
        return Message("It takes {fewest} players at least", fewest=FEWEST)
    if not plan.people:
        return Message("One player at least must be a person")
    return BLANK if plan.games else Message("Choose one game at least")


def _extent(plan: Plan) -> Text:
    time = counted("about {n} minute", "about {n} minutes", plan.minutes)
    if plan.minutes > 100:
        time = counted("about {n} hour", "about {n} hours", round(plan.minutes / 60))
    return joined(" · ", [counted("{n} match", "{n} matches", plan.matches), time])
