"""Keeps Python's garbage collector from stalling the loop, and gives freed memory back.

A full collection visits every object, and nearly all of them belong to modules and their tables, which are
never freed. Exempting those leaves only the game's own few thousand to visit.
"""

import gc
import sys
from contextlib import suppress


class Sweeper:
    def __init__(self) -> None:
        self._modules = 0
        self._loading = False
        self._game = ""

    def in_a_lull(self, game: str) -> None:
        """Once in each game. glibc would keep the room of every picture that the last one let go."""
        if game != self._game and sys.platform == "linux":
            import ctypes

            self._game = game
            with suppress(AttributeError):  # another C library
                ctypes.CDLL(None).malloc_trim(0)

    def after_a_pass(self, *, loading: bool) -> None:
        """Exempt all that exists whenever more modules have been loaded.

        Any garbage among it is never freed, but modules are loaded only once, so that cannot add up.
        """
        more = len(sys.modules) != self._modules
        if more or self._loading:  # tables are built after their module is imported
            gc.freeze()
            self._modules, self._loading = len(sys.modules), loading
