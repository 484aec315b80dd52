import pytest

from tests.gallery.__main__ import PARTS
from tests.soak.run import episode


@pytest.mark.parametrize("part", PARTS)
def test_a_short_stretch_of_random_input_breaks_nothing(part):
    monkey = episode(part, 1, seed=1, events=400)
    assert monkey.events >= 400
    assert monkey.compared >= 5
