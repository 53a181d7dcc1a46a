"""Many random games against the page's Python alone, and a short one against the real page."""

from support.phone_child import FAULTS, Child, PythonAlone, RealPage


def test_random_play_against_the_python():
    seen = set()
    for seed in range(12):
        child = Child(PythonAlone, seed, look_every_ms=1)
        try:
            child.play(60)
        except AssertionError as error:
            error.add_note(f"seed {seed}")
            raise
        seen |= child.seen
    assert {"alien", "passed", "void", "cancel", "near-miss", "pick star", "timer stop", "time-up", *FAULTS} <= seen


def test_random_play_against_the_real_page(open_phone):
    child = Child(lambda **chosen: RealPage(open_phone(), **chosen), seed=20, look_every_ms=1000)
    child.play(12)
    assert {"sand", "face", "rolling"} <= child.seen
