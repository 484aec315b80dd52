"""How a puzzle's goal and grade are put."""

from game.play.puzzles.book import GRADES
from game.text import Message, Text, counted
from game.ui.lettering import suit_drawing
from game.ui.theme import GOLD, SLATE
from game.ui.widgets import Icon, Label, Row, Widget


def goal(lead: int) -> Text:
    if lead > 0:
        return counted("Finish {n} point ahead", "Finish {n} points ahead", lead)
    if lead < 0:
        return counted("Finish only {n} point behind", "Finish only {n} points behind", -lead)
    return Message("Finish in a tie")


def grade_row(grade: int) -> Widget:
    pips = (Icon(suit_drawing("D", GOLD if place <= grade else SLATE), 16, width=14) for place in range(len(GRADES)))
    name = Label.capitals(GRADES[grade], align="left", tracking=1.5, grow=1)
    return Row([*pips, Widget(width=6), name], height=20)
