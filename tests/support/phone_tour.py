"""Plays the main journeys through every screen of the phone's page, in any browser."""

from shakentake import VERSION
from support.phone import ALIEN, BLANK, SHAKING, STOPPING, TOSS_MS


def tour(phone):
    """Stops at each screen, and gives its name."""
    yield "welcome"
    phone.tap("Rules")
    yield "rules"
    phone.tap("Done")
    assert phone.play() == f"ready {VERSION} web egg"
    yield "ready"
    assert phone.run(SHAKING) == BLANK[:1]
    assert phone.caption().startswith("Rolling")
    yield "rolling"
    assert phone.run(STOPPING) == BLANK[1:]
    assert phone.caption().startswith("Blank")
    yield "blank"
    phone.load_die(0)
    assert phone.shake() == ALIEN
    assert "Take the marker" in phone.caption()
    yield "alien"
    phone.rest(3000)
    assert "marker" not in phone.caption()
    yield "passed"
    phone.tap("Boards")
    yield "boards"
    phone.tap("Done")

    phone.tap("First screen")
    assert phone.check("first-mode", "shape-die") == [f"ready {VERSION} web shape-die"]
    yield "welcome-die"
    phone.tap("Play")
    phone.load_die(5)
    assert phone.shake() == ["shake", "settle", "roll any"]
    phone.rest(500)
    yield "any"
    assert phone.tap("Star") == ["pick star"]
    yield "shape"

    phone.choose(mode="d6", colour="blue")
    assert phone.shake() == ["shake", "settle", "roll 6"]
    phone.rest(500)
    yield "d6"

    phone.choose(mode="shapes-up", colour="orange")
    yield "shapes-up"
    assert phone.shake() + phone.rest(500) == ["shake", "settle", "roll hand"]
    assert phone.tap("Start timer") + phone.rest(3500) == ["timer start"]
    assert phone.caption().startswith("7 seconds")
    yield "sand"
    assert phone.tap("Settings") + phone.wait(8000) == []
    yield "settings"
    assert phone.tap("Done") + phone.wait(6500) == ["timer end"]
    assert phone.caption().startswith("Time is up!")
    yield "time-up"  # with the note that motion has stopped, this is the fullest screen
    phone.tap("Rules")
    yield "rules-shapes-up"
    phone.tap("Done")
    assert phone.tap("Roll") + phone.wait(TOSS_MS) == ["shake", "settle", "roll hand"]
