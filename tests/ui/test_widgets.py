"""Layout, focus and the draw list, by themselves."""

import pytest
from pygame import FRect

from game.engine import Card
from game.text import verbatim
from game.ui.actions import Action, FocusLost, PointerDown, PointerMove, PointerUp, Press
from game.ui.focus import Focus
from game.ui.widgets import Anchor, Button, CardControl, Column, Label, Paragraph, Row, Widget


def placed(player, tree, box=(0, 0, 600, 400)):
    tree.place(player.app.canvas, FRect(box))
    return [child.rect for child in tree.children]


def test_a_longer_word_moves_its_neighbour(player):
    short, long = (
        placed(player, Row([Label(verbatim(word), 20), Widget(width=50)], gap=10)) for word in ("Go", "Proseguiamo")
    )
    assert long[1].left == pytest.approx(long[0].right + 10)
    assert long[1].left > short[1].left + 60


def test_without_room_the_longest_gives_way_and_a_fixed_size_never_does(player):
    row = Row([Widget(min_width=100), Widget(min_width=900), Widget(width=200)])
    assert [rect.width for rect in placed(player, row)] == [100, 300, 200]


def test_growing_children_share_what_is_left(player):
    column = Column([Widget(height=100), Widget(grow=1), Widget(grow=2)], pad=(0, 15), gap=15)
    assert [rect.height for rect in placed(player, column)] == [100, 80, 160]


def test_a_paragraph_is_as_tall_as_its_lines(player):
    wide, narrow = (
        placed(player, Column([Paragraph(verbatim("a word " * 20), 20)]), (0, 0, width, 900)) for width in (1500, 300)
    )
    assert narrow[0].height > 3 * wide[0].height


def test_an_anchor_keeps_its_child_on_the_stage(player):
    assert placed(player, Anchor("center", (1590, 10), Widget(width=100, height=50))) == [FRect(1500, 0, 100, 50)]


def buttons(player, pressed, *labels):
    row = Row(Button(verbatim(label), lambda label=label: pressed.append(label), width=100) for label in labels)
    placed(player, row, (0, 0, 600, 50))
    return row.children


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ([PointerDown((50, 20))], []),
        ([PointerDown((50, 20)), PointerUp((60, 25))], ["a"]),
        ([PointerDown((50, 20)), PointerMove((150, 20)), PointerUp((150, 20))], []),
        ([PointerDown((50, 20)), FocusLost(), PointerUp((50, 20))], []),
        ([PointerUp((50, 20))], []),
        ([Press(Action.RIGHT), Press(Action.CONFIRM)], ["b"]),
    ],
)
def test_a_press_acts_on_release_over_the_same_control(player, inputs, expected):
    pressed, focus = [], Focus(player.app.audio)
    focus.set(buttons(player, pressed, "a", "b"))
    for given in inputs:
        focus.handle(given)
    assert pressed == expected


def test_the_focus_and_a_held_press_follow_their_control_into_the_next_tree(player):
    pressed, focus = [], Focus(player.app.audio)
    focus.set(buttons(player, pressed, "a", "b"))
    focus.handle(PointerDown((150, 20)))
    focus.set(buttons(player, pressed, "c", "a", "b"))
    focus.handle(PointerUp((150, 20)))
    assert (focus.identity, pressed) == ("b", ["b"])


def test_a_drag_is_called_off_when_its_card_goes(player):
    heard, focus = [], Focus(player.app.audio, menu=False)
    focus.set([CardControl(Card("AS"), FRect(0, 0, 90, 90), print).draggable(14, heard.append, heard.append)])
    for given in (PointerDown((10, 10)), PointerMove((15, 10)), PointerMove((60, 10))):
        focus.handle(given)
    focus.set([])
    focus.handle(PointerUp((60, 10)))
    assert heard == [(60, 10), None]


def test_a_still_screen_gives_equal_draw_lists_and_a_change_does_not(player):
    player.press("Settings")
    lists = []
    for keys in ((), (), ("down",)):
        player.key(*keys)
        player.screenshot()
        lists.append(list(player.app.canvas.commands))
    assert lists[0] == lists[1] != lists[2]
