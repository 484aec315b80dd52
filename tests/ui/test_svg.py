import pytest

from game.ui import images, svg

SQUARE = '<rect width="9999" height="9999" fill="#ff0000"/>'


@pytest.mark.parametrize(
    "frame",
    ['width="21mm" height="21mm"', 'width="80" height="80" viewBox="junk"', 'width="8" height="8" viewBox="0 0 0 0"'],
)
def test_a_home_made_drawing_is_framed_by_whatever_size_it_gives(player, tmp_path, frame):
    (tmp_path / "a.svg").write_text(f"<svg {frame}>{SQUARE}</svg>", "utf-8")
    image = player.app.canvas.renderer.surface(images.sized(svg.load(tmp_path / "a.svg"), 100))
    assert image.get_at(image.get_rect().center) == (255, 0, 0, 255)


@pytest.mark.parametrize("content", [None, "<svg", "<svg/>"])
def test_a_drawing_that_is_gone_or_spoilt_is_blank(player, tmp_path, caplog, content):
    if content:
        (tmp_path / "a.svg").write_text(content, "utf-8")
    assert not player.app.canvas.renderer.surface(images.sized(svg.load(tmp_path / "a.svg"), 100)).get_bounding_rect()
    assert "a.svg" in caplog.text
