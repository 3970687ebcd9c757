"""How large to draw when the size is "auto"."""

from typing import TypeAlias

Size: TypeAlias = tuple[int, int]

WINDOWED = (1280, 720)
LARGEST = (1920, 1080)  # 4K is four times the work, for a Pi that draws with its processor
WINDOW_SHARE = 2 / 3  # of a large desktop


def capped(screen: Size) -> Size:
    """The screen's own shape, shrunk if need be to fit the largest size, whichever way up it stands."""
    scale = min(1, LARGEST[0] / max(screen), LARGEST[1] / min(screen))
    return round(screen[0] * scale), round(screen[1] * scale)


def window_on(desktop: Size) -> Size:
    """A window is measured in true pixels, so on a dense screen it needs more of them."""
    scale = max(1, WINDOW_SHARE * min(desktop[0] / WINDOWED[0], desktop[1] / WINDOWED[1]))
    width, height = capped((round(WINDOWED[0] * scale), round(WINDOWED[1] * scale)))
    return min(width, desktop[0]), min(height, desktop[1])
