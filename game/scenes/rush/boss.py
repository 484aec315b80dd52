"""A boss's face and rule, as shown before their level and during it."""

from game.play.rush import CharmedRun, tuning
from game.scenes.cabinets.fittings import ALARM
from game.scenes.common.decor import portrait_of
from game.scenes.rush.cabinet import BOSS
from game.text import Message, joined
from game.ui.theme import BRASS, CREAM, LIGHT_BRASS, Font
from game.ui.widgets import Area, Column, Label, Panel, Paragraph, Portrait, Row, Widget

SKIPPED = Message("NO PAY")  # on a card that the rule leaves out of the count
_WARNING = tuning.LEVEL_TICKS // 2


def boss_is_near(run: CharmedRun) -> bool:
    return bool(run.boss) or (run.level + 1 == run.boss_level and run.level_in <= _WARNING)


def boss_notice(run: CharmedRun, grow: float = 0) -> Widget:
    """The one in charge, or else the next."""
    boss = run.next_boss
    when = Message("Boss") if run.boss else Message("Boss at level {level}", level=run.boss_level)
    words = [
        Label.capitals(joined(" · ", [when, boss.name]), 14, ALARM if run.boss else BRASS, align="left", tracking=1),
        Label(boss.rule.name, 24, LIGHT_BRASS, Font.DISPLAY, "left", height=28),
        Paragraph(boss.rule.says, 18, CREAM, max_height=50),
    ]
    face = Portrait(portrait_of(boss.face), 44, "pleased" if run.boss else "calm", ALARM if run.boss else BRASS)
    return Row([face, Column(words, justify="centre", grow=1)], gap=14, grow=grow)


def boss_plate(run: CharmedRun) -> Widget:
    """On the cabinet, in the place of its name."""
    return Area(BOSS, Panel([boss_notice(run, 1)], pad=(14, 8), line=ALARM if run.boss else BRASS, cut=16))
