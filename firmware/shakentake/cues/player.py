"""Plays the cue for each event: it steps through a picture's frames, and hands sounds and buzzes to the device."""

from shakentake import const
from shakentake.cues import BACK, LOOP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from shakentake.cues import Colour
    from shakentake.cues.sounds import Buzz, Score

    # Frames, colour, share of the light, ms a frame (0 for a still), ending, and whether it is the face on top.
    Picture = tuple[tuple[bytes, ...], Colour, int, int, int, bool]
    BoundCue = tuple[Picture | None, Score, Buzz]

    class ByValue(Protocol):
        """By the event's value or, if the event has none, by the egg's colour."""

        def get(self, __value: str) -> BoundCue | None: ...

    Book = dict[str, BoundCue | ByValue]  # by event

    class Stage(Protocol):
        def show(self, frame: bytes, colour: Colour, light_percent: int) -> None:
            """A frame has one byte a pixel, in reading order: 0 is dark, 1 is dim and 4 is lit."""

        def play(self, score: Score) -> None:
            """Starts a sound in place of any other."""

        def buzz(self, pattern_ms: Buzz) -> None: ...


_LAST_FRAME_PERCENT = const(99)


class Player:
    _top: "Picture"
    _picture: "Picture"

    def __init__(self, book: "Book", colour_name: str, stage: "Stage") -> None:
        self._book = book
        self._colour_name = colour_name
        self._stage = stage
        self._at = self._left_ms = 0
        self.moving = False  # while True, `update` must be called

    def hear(self, name: str, value: str, percent: int) -> None:
        cue = self._book.get(name)
        if not (cue is None or isinstance(cue, tuple)):
            cue = cue.get(value or self._colour_name)
        if not cue:
            return
        picture, score, pattern_ms = cue
        if picture:
            self._start(picture, percent)
        if score:
            self._stage.play(score)
        if pattern_ms:
            self._stage.buzz(pattern_ms)

    def update(self, elapsed_ms: int) -> None:
        self._left_ms -= elapsed_ms
        if self._left_ms <= 0:
            self._at += 1
            self._show()

    def _start(self, picture: "Picture", percent: int) -> None:
        self._picture = picture
        self._at = percent * len(picture[0]) // 100
        self._show()

    def _show(self) -> None:
        frames, colour, light_percent, frame_ms, ending, on_top = self._picture
        if on_top:
            self._top = self._picture
        if ending == LOOP:
            self._at %= len(frames)
        self.moving = False
        if self._at < len(frames):
            self._left_ms = frame_ms
            self.moving = frame_ms > 0
            self._stage.show(frames[self._at], colour, light_percent)
        elif ending == BACK:
            self._start(self._top, _LAST_FRAME_PERCENT)
