"""Getting to a moment of a run on the Night Train, and playing it through the real screens."""

from dataclasses import replace

from game.engine import parse_position
from game.engine.position import cards_in
from game.play.charms.catalogue import all_charms
from game.play.train.ride import Ride, Stage
from game.play.train.sitting import Swap
from game.scenes.common.rides import open_logbook
from game.scenes.common.routes import To, ToRide
from game.scenes.table.scene import TableScene
from tests.benchmarks.train_players import PLANNER


def ride_with(seed=1, **changes):
    return replace(Ride.begin(seed, 1, "carpet-bag", tuple(all_charms())), **changes)


def arranged(sitting, table, hand, rival=None):
    """The same table with these cards on it and in the hands, and the rest in the stock."""
    now = sitting.round
    position = parse_position(now.rules, table, hand)
    theirs = parse_position(now.rules, "", rival).hand if rival else None
    rest = [card for card in now.rules.pack if card not in (*cards_in(position.table), *position.hand, *(theirs or ()))]
    theirs = theirs or tuple(rest.pop() for _ in position.hand)
    return replace(sitting, round=replace(now, table=position.table, hands=(position.hand, theirs), stock=tuple(rest)))


def resume(player, ride, taught=True):
    """From the platform, with this run under way."""
    app, book = player.app, open_logbook(player.app)
    for above_the_title in app.stack.scenes[1:2]:
        app.stack.pop(above_the_title)
    if taught:
        book.mark_taught()
    book.keep(ride)
    app.go(To.TRAIN)
    app.go(ToRide(bool(ride.day)))
    player.step()
    return player.scene


def sit(player, taught=True, **changes):
    table = resume(player, ride_with(stage=Stage.TABLE, **changes), taught)
    player.await_turn()
    return table


def act(player, action):
    if not isinstance(action, Swap):
        player.make(action)
    elif player.device == "mouse":
        player.press("Swap")
        player.click(player.place_of(action.card))
    else:
        player.pick(action.card)
        player.key("r", "return") if player.device == "keys" else player.pad("r3", "a")


def play_until(player, wanted=lambda sitting, action: False, simulated=PLANNER):
    """Returns the first action that is wanted, not yet made; or None once the table is over."""
    table = player.table
    player.await_turn()
    while isinstance(player.scene, TableScene):
        sitting = table.director.sitting
        if wanted(sitting, action := simulated.action(sitting)):
            return action
        act(player, action)
        player.step()
        assert table.director.sitting.actions[len(sitting.actions) :][:1] == (action,), f"{action} was not made"
        player.await_turn()
    return None
