import json
from datetime import date

import pytest

from game.play.rush import TopTen, TopTenEntry


def entry(score, initials="ABC"):
    return TopTenEntry(initials, score, level=3, seconds=55, day=date(2027, 1, 11), daily=score > 500)


def full():
    table = TopTen()
    for score in (300, 900, 100, 1100, 500, 700, 200, 1000, 400, 800, 600):
        table = table.with_entry(entry(score))
    return table


def test_it_keeps_the_ten_best_in_order():
    assert [each.score for each in full().entries] == list(range(1100, 100, -100))


def test_a_tie_goes_to_the_earlier_run_and_nothing_earns_no_place():
    assert [full().place(score) for score in (1101, 1100, 201, 200)] == [1, 2, 10, None]
    assert [each.initials for each in full().with_entry(entry(1100, "NEW")).entries[:2]] == ["ABC", "NEW"]
    assert TopTen().place(0) is None


def test_it_survives_json():
    assert TopTen.from_data(json.loads(json.dumps(full().to_data()))) == full()
    assert TopTen.from_data({}) == TopTen()


ROW = full().to_data()["runs"][0]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "list of runs"),
        ([7], "not a run"),
        ([{"initials": "ABC"}], "not a run"),
        ([{**ROW, "day": None}], "not a run"),
        ([{**ROW, "day": "soon"}], "soon"),
        ([{**ROW, "initials": "AB\0"}], "Initials"),
        ([{**ROW, "initials": "ABCD"}], "Initials"),
        ([{**ROW, "score": "9"}], "score"),
        ([{**ROW, "level": -1}], "level"),
        ([{**ROW, "daily": 1}], "daily"),
    ],
)
def test_damage_is_named(data, cause):
    with pytest.raises(ValueError, match=cause):
        TopTen.from_data({"runs": data})
