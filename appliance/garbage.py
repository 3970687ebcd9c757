"""Keeps Python's garbage collector from stalling the loop.

A full collection visits every object, and nearly all of them belong to modules and their tables, which are
never freed. Exempting those leaves only the game's own few thousand to visit.
"""

import gc
import sys


class Sweeper:
    def __init__(self) -> None:
        self._modules = 0
        self._loading = False

    def after_a_pass(self, *, loading: bool) -> None:
        """Exempt all that exists whenever more modules have been loaded.

        Any garbage among it is never freed, but modules are loaded only once, so that cannot add up.
        """
        more = len(sys.modules) != self._modules
        if more or self._loading:  # tables are built after their module is imported
            gc.freeze()
            self._modules, self._loading = len(sys.modules), loading
