"""Beside the chart: who plays next and at what, or who has won."""

from collections.abc import Iterator, Sequence

from game.ai import LEVELS
from game.play import words
from game.play.display_names import seat_name
from game.play.record import Seat
from game.play.scramble.results import BoutResult, bouts_so_far
from game.play.tournament.fixtures import Fixture, FixtureKind
from game.play.tournament.plan import SCRAMBLE
from game.play.tournament.tournament import Tournament
from game.scenes.common.tournaments import fixture_name, game_title
from game.scenes.tournament.pieces import art, face, game_blurb
from game.text import Message, Text, counted, in_context, joined
from game.ui.canvas import DisplayOptions
from game.ui.theme import BRASS, CREAM, GOLD, MUTED, SIDES, Font
from game.ui.widgets import Column, Divider, Icon, Label, Paragraph, Row, Widget

_VERSUS = in_context("between two players", "v")


def fixture_bill(
    tournament: Tournament, fixture: Fixture, options: DisplayOptions, bouts: Sequence[BoutResult] = ()
) -> Iterator[Widget]:
    """`bouts` are those played so far, in a match of Scramble."""
    game, (one, other) = tournament.game_of(fixture), tournament.seats(fixture)
    yield Label(fixture_name(tournament, fixture), 26, CREAM, Font.DISPLAY, height=38)
    yield Row(
        [_contender(one, 0), Label.heading(_VERSUS, 30, width=28, height=150), _contender(other, 1)],
        align="start",
        height=190,
    )
    yield Label(game_title(game), 38, GOLD, Font.DISPLAY, height=46)
    if bouts:
        yield Label(bouts_so_far(bouts, 2), 20, CREAM, height=26)
    else:
        yield Label(_terms(tournament, fixture), 18, BRASS, Font.BODY, height=26)
    if fixture.kind in (FixtureKind.LEAGUE, FixtureKind.PLAY_OFF):
        others = (each for each in tournament.fixtures if each.round == fixture.round and each != fixture)
        lines = [Label(_line(tournament, each), 18, MUTED, Font.BODY, height=26) for each in others]
        if lines:
            yield Column([Divider(Message("Also in this round"), height=28), *lines], justify="centre", grow=1)
            return
    yield Paragraph(game_blurb(game, options), 18, MUTED, align="centre", grow=1)


def champion_bill(tournament: Tournament) -> Iterator[Widget]:
    first = tournament.ranking[0]
    champion, wins = tournament.plan.entrants[first], sum(each.winner.entrant == first for each in tournament.results)
    how: Text = counted("Won {n} match", "Won {n} matches", wins)
    if tournament.fixtures[-1].kind is FixtureKind.PLAY_OFF:
        how = Message("Won the play-off")
    yield Icon(art("cup"), 170, grow=1)
    yield face(champion, 104, "pleased", GOLD)
    yield Label(seat_name(champion), 42, GOLD, Font.DISPLAY, height=60)
    yield Label(how, 20, BRASS, Font.BODY, height=44)


def _contender(seat: Seat, side: int) -> Widget:
    name = Label(seat_name(seat), 25, CREAM, Font.DISPLAY, height=36)
    level = None if seat.is_person else Label(LEVELS[seat.level].name, 15, MUTED, Font.BODY, height=14)
    return Column([face(seat, 68, ring=SIDES[side]), name, level], grow=1)


def _terms(tournament: Tournament, fixture: Fixture) -> Text:
    if tournament.game_of(fixture) == SCRAMBLE:
        return Message("The best of three bouts")
    setup, dealer = tournament.record_for(fixture).setup, tournament.plan.entrants[tournament.dealer(fixture)]
    return joined(
        " · ", [words.length(setup.rules, setup.round_limit), Message("{name} deals", name=seat_name(dealer))]
    )


def _line(tournament: Tournament, fixture: Fixture) -> Text:
    names = {entrant: seat_name(tournament.plan.entrants[entrant]) for entrant in tournament.seated(fixture)}
    if result := tournament.result_of(fixture):
        return Message("{winner} beat {loser}", winner=names[result.winner.entrant], loser=names[result.loser.entrant])
    if not fixture.is_bye:
        one, other = names.values()
        return Message("{one} v {other}", one=one, other=other)
    if fixture.kind is FixtureKind.LEAGUE:
        return Message("{name} sits this round out", name=names[fixture.known[0]])
    return Message("{name} has a bye, by lot", name=names[fixture.known[0]])
