import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.ui import text

pytestmark = pytest.mark.usefixtures("driver")
ANY_TEXT = st.text(st.characters(), max_size=40)
quick = settings(max_examples=60, derandomize=True, suppress_health_check=list(HealthCheck))


@pytest.mark.parametrize("name", ["", "\0", "\ud800", "\u200b\u200d", "\u0301", "a\nb", "🂡" * 999])
def test_names_that_crash_the_font_are_drawn(name):
    assert text.render(name, 20, room=200).get_width() <= 200


@quick
@given(ANY_TEXT, st.integers(40, 300))
def test_any_line_fits_its_room(words, room):
    assert text.render(words, 20, room=room).get_width() <= room


@quick
@given(ANY_TEXT, st.integers(60, 300))
def test_wrapping_keeps_every_letter_within_the_room(words, room):
    lines = text.wrap(words, 20, room)
    assert all(text.width(line, 20) <= room for line in lines)
    assert "".join("".join(lines).split()) == "".join(words.split())


def test_a_slightly_long_line_shrinks_instead_of_losing_its_end():
    words = "Play against bots"
    smaller = text.render(words, 20, room=text.width(words, 17))
    assert smaller.size == text.render(words, 17).size


def test_a_paragraph_stays_inside_its_box():
    surface = pygame.Surface((400, 400), pygame.SRCALPHA)
    box = pygame.Rect(100, 100, 150, 60)
    text.draw_wrapped(surface, "Козырь бьёт всё. " * 20, box, 20)
    assert box.inflate(0, 4).contains(surface.get_bounding_rect())
