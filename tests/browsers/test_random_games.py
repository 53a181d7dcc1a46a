"""A random game with each die, against the real page in Chromium."""

import pytest

from support.phone_child import Child, RealPage


@pytest.mark.parametrize(("seed", "scene"), [(3, "passed"), (1, "any"), (2, "time-up")])
def test_random_play(open_phone, seed, scene):
    child = Child(lambda **chosen: RealPage(open_phone(), **chosen), seed, look_every_ms=500)
    child.play(25)
    assert scene in child.seen
