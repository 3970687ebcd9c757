"""Opens the window, or says why there is none. It imports little, so the first frame comes quickly."""

import os
import sys

import pygame
from font_fredoka_one import FredokaOne
from pygame import Surface

from appliance.display.devices.library_messages import hushed
from appliance.display.drawing.theme import GOLD, TABLE
from appliance.errors import MathtableError

WINDOWED = (1280, 720)
_BLIND_DRIVERS = ("offscreen", "dummy", "evdev")


class NoScreenError(MathtableError):
    def __init__(self, cause: str) -> None:
        super().__init__(
            f"There is no screen to draw on ({cause}). "
            "On a Pi, plug in the display before switching on. "
            "To see a game played without one, run `mathtable demo --headless`."
        )


def probe() -> tuple[bool, str]:
    try:
        _start_video()
    except NoScreenError as error:
        return False, str(error)
    driver = pygame.display.get_driver()
    pygame.display.quit()
    return True, f"The screen is drawn through {driver}."


def open_window(size: tuple[int, int] | None, *, fill_screen: bool, headless: bool = False) -> Surface:
    """Show the title at once. With no `size`, it fills the screen or takes a size that suits the desktop."""
    if headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    _start_video()
    pygame.font.init()
    pygame.display.set_caption("Mathtable")
    bare = pygame.display.get_driver().lower() == "kmsdrm"
    try:
        if bare or (fill_screen and size is None and not headless):
            surface = pygame.display.set_mode(size or (0, 0), pygame.FULLSCREEN)
            pygame.mouse.set_visible(False)
        else:
            desktop = WINDOWED if headless else pygame.display.get_desktop_sizes()[0]
            fitting = min(WINDOWED[0], desktop[0]), min(WINDOWED[1], desktop[1])
            surface = pygame.display.set_mode(size or fitting, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoScreenError(str(error)) from error
    surface.fill(TABLE)
    title = pygame.font.Font(FredokaOne, min(surface.get_size()) // 7).render("Mathtable", True, GOLD)
    surface.blit(title, title.get_rect(center=surface.get_rect().center))
    pygame.display.flip()
    return surface


def _start_video() -> None:
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    if sys.platform == "linux" and not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")  # a Pi with no desktop has no other
    try:
        with hushed():
            pygame.display.init()
    except pygame.error as error:
        raise NoScreenError(str(error)) from error
    # Left to choose, SDL would settle for a driver that shows nothing.
    if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        pygame.display.quit()
        raise NoScreenError("no desktop and no display were found")
