"""The classroom card: one sheet that sets up a class's micro:bits, and says what their pictures mean."""

from collections.abc import Sequence

from shakentake_art import aliens, gadgets
from shakentake_art.figures import WHITE, Point, mixed
from shakentake_hardware.printables import classroom_text
from shakentake_hardware.printables.classroom_text import Sign, Step
from shakentake_hardware.printables.document import GREY, PURPLE, Document
from shakentake_hardware.printables.rules import step_title

_GAP_MM = 3
_TEXT_LEFT_MM = 40
_SIGN_MM = 12
_ROW_MM = 16.2


def page(document: Document) -> None:
    with document.page():
        document.title("Classroom card", (1.5, 11), 34)
        document.label("Shake 'n Take on the micro:bit V2", (document.width_mm - 1, 10), 12, PURPLE, align=1)
        top_mm = 16.5
        for number, step in enumerate(classroom_text.steps(), 1):
            height_mm = 48 if step.signs else 40
            with document.shifted((0.5, top_mm)):
                _step(document, number, step, height_mm)
            top_mm += height_mm + _GAP_MM
        document.label("What each picture means", (4, top_mm + 7.5), 15, PURPLE)
        foot_mm = _signs(document, classroom_text.signs(), (4, top_mm + 10.5), 3)
        document.frame((0.5, top_mm), (document.width_mm - 1, foot_mm - top_mm))
        document.label(classroom_text.CAUTION, (0.5, document.height_mm - 0.8), 9)
        document.label("An unofficial edition.", (document.width_mm - 1, document.height_mm - 0.8), 7, GREY, align=1)


def _step(document: Document, number: int, step: Step, height_mm: float) -> None:
    width_mm = document.width_mm - 1
    document.frame((0, 0), (width_mm, height_mm), fill=mixed(aliens.SKINS[number - 1], WHITE, 0.9))
    document.draw(step.picture, (_TEXT_LEFT_MM / 2, height_mm / 2), 16)
    with document.shifted((_TEXT_LEFT_MM - 2, 0.5)):
        step_title(document, number, step.title)
    y_mm = 12.0
    for line in step.lines:
        y_mm = document.paragraph(line, (_TEXT_LEFT_MM, y_mm), width_mm - _TEXT_LEFT_MM - 3, 11)
    _signs(document, step.signs, (_TEXT_LEFT_MM, height_mm - _ROW_MM - 1), 4)


def _signs(document: Document, signs: Sequence[Sign], corner: Point, columns: int) -> float:
    """Fills the page's width from `corner`, and returns the y under the last row."""
    left_mm, top_mm = corner
    pitch_mm = (document.width_mm - 1.5 - left_mm) / columns
    y_mm = top_mm
    for index, sign in enumerate(signs):
        row, column = divmod(index, columns)
        x_mm, y_mm = left_mm + column * pitch_mm, top_mm + row * _ROW_MM
        document.draw(gadgets.leds(sign.frame), (x_mm + _SIGN_MM / 2, y_mm + _SIGN_MM / 2), _SIGN_MM / 2)
        words_mm = x_mm + _SIGN_MM + 1.5
        document.label(sign.title, (words_mm, y_mm + 2.9), 9)
        if document.paragraph(sign.text, (words_mm, y_mm + 3.9), pitch_mm - _SIGN_MM - 2.5, 9) > y_mm + _SIGN_MM:
            raise ValueError(f"this does not fit beside its picture: {sign.text}")
    return y_mm + _ROW_MM - 0.7
