"""Text that wraps and shrinks to fit its place."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, TypeAlias

import pygame
from font_fredoka_one import FredokaOne
from font_source_sans_pro import SourceSansProBold, SourceSansProSemibold
from pygame import Surface
from pygame.font import Font

from appliance.display.drawing.sprites import sprite
from appliance.display.drawing.theme import Colour

Style: TypeAlias = Literal["plain", "bold", "title"]
Align: TypeAlias = Literal["left", "centre", "right"]

_FILES: dict[Style, str] = {"plain": SourceSansProSemibold, "bold": SourceSansProBold, "title": FredokaOne}
_LEADING = 1.16
# Each size in use is an open font, so above the smallest they go in steps.
_SIZES = sorted({*range(1, 14), *(round(14 * 1.1**step) for step in range(40))})


@dataclass(frozen=True)
class Setting:
    """Text as it will be set."""

    lines: tuple[str, ...]
    style: Style
    pixels: int
    cut: bool = False  # it did not fit even at the smallest size


@lru_cache(maxsize=36)
def _font(style: Style, pixels: int) -> Font:
    return Font(_FILES[style], pixels)


@lru_cache(maxsize=2000)
def fit(text: str, style: Style, largest: int, smallest: int, width: int, height: int, wrap: bool) -> Setting:
    text = "".join(char if char.isprintable() or char == "\n" else " " for char in text)
    if style == "title" and not all(char.isascii() or char in "’…" for char in text):
        style = "bold"  # the title font has no maths
    pixels = max(smallest, _size_within(min(largest, height / _LEADING)))
    while True:
        font = _font(style, pixels)
        lines = _wrapped(text, font, width) if wrap else [text]
        room = max(1, int(height / (_LEADING * pixels)))
        widest = max(font.size(line)[0] for line in lines)
        if len(lines) <= room and widest <= width:
            return Setting(tuple(lines), style, pixels, cut=pixels > height)
        if pixels <= smallest:
            kept = [*lines[: room - 1], " ".join(lines[room - 1 :])] if len(lines) > room else lines
            return Setting(tuple(_shortened(line, font, width) for line in kept), style, pixels, cut=True)
        pixels = max(smallest, _size_within(pixels - 1 if wrap else min(pixels - 1, pixels * width / widest)))


def _size_within(pixels: float) -> int:
    return _SIZES[max(0, bisect_right(_SIZES, pixels) - 1)]


def _wrapped(text: str, font: Font, width: int) -> list[str]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        lines.append("")
        for word in paragraph.split():
            longer = f"{lines[-1]} {word}".lstrip()
            if not lines[-1] or font.size(longer)[0] <= width:
                lines[-1] = longer
            else:
                lines.append(word)
    return lines


def _shortened(line: str, font: Font, width: int) -> str:
    if font.size(line)[0] <= width:
        return line
    line = line[:width]  # no letter is narrower than a pixel
    while line and font.size(f"{line}…")[0] > width:
        line = line[: len(line) * 19 // 20]
    return f"{line}…"


@sprite
def lettered(setting: Setting, colour: Colour, align: Align) -> Surface:
    font, step = _font(setting.style, setting.pixels), int(_LEADING * setting.pixels)
    lines = [font.render(line, True, colour) for line in setting.lines]
    width = max(line.get_width() for line in lines)
    picture = Surface((width, step * len(lines)), pygame.SRCALPHA)
    for number, line in enumerate(lines):
        slack = width - line.get_width()
        left = {"left": 0, "centre": slack // 2, "right": slack}[align]
        picture.blit(line, (left, number * step + (step - line.get_height()) // 2))
    return picture


def width_of(setting: Setting) -> int:
    return max(_font(setting.style, setting.pixels).size(line)[0] for line in setting.lines)
