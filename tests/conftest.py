import os

import pytest

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test may touch the real saved games."""
    monkeypatch.setenv("CASSINO_HOME", str(tmp_path / "home"))


@pytest.fixture
def player(tmp_path):
    """The game at its title screen, at instant speed."""
    from tests.player import Player

    with Player(tmp_path / "home", speed="instant") as player:
        yield player
