"""First loads, such as a game's questions, done in a thread while people sit down."""

import logging
import sys
import threading
from collections import deque
from collections.abc import Callable, Hashable
from functools import partial

log = logging.getLogger(__name__)

GIVE_WAY = 0.1  # seconds at most, since the loop may be waiting for a module that is half loaded


class Loader:
    """A load only fills a cache or imports a module, so with `ahead=False` it is left to its first use."""

    def __init__(self, *, ahead: bool = False) -> None:
        self.ahead = ahead
        self._asked: set[Hashable] = set()
        self._waiting: deque[Callable[[], object]] = deque()
        self._thread: threading.Thread | None = None
        self._go = threading.Event()

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._working

    def want(self, load: Callable[..., object], *arguments: object) -> None:
        """Have `load(*arguments)` called, once however often it is asked for.

        The arguments must be hashable, and the load must leave the stage alone.
        """
        if self.ahead and (load, arguments) not in self._asked:
            self._asked.add((load, arguments))
            self.add(partial(load, *arguments))

    def add(self, load: Callable[[], object]) -> None:
        """Have `load` called, even if it has been before."""
        if self.ahead:
            self._waiting.append(load)

    def hold(self) -> None:
        """The loop calls this as a pass begins: two threads at work would each go at under half speed."""
        self._go.clear()

    def carry_on(self) -> None:
        """The loop calls this as a pass ends. Nothing loads until it first does, so the lobby comes first."""
        self._go.set()
        if self._waiting and not self._working:
            self._thread = threading.Thread(target=self._work, name="loader", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """A load in hand is left to end by itself, or with the process."""
        self._waiting.clear()
        self._go.set()

    @property
    def _working(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def _give_way(self, *_: object) -> None:
        if not self._go.is_set() and not self._go.wait(GIVE_WAY):
            self._go.set()

    def _work(self) -> None:
        sys.settrace(self._give_way)  # Python calls it whenever this thread enters a function
        while True:
            try:
                load = self._waiting.popleft()
            except IndexError:
                return
            try:
                load()
            except Exception:  # the first real use will meet it again, where it can be reported
                log.debug("could not load ahead", exc_info=True)
