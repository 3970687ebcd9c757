import gc
import mmap
import platform
import sys
import weakref
from pathlib import Path

import pytest

from appliance.garbage import Sweeper


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def _thaw():
    yield
    gc.unfreeze()


def is_visited(thing):
    return any(each is thing for each in gc.get_objects())


def test_what_was_loaded_is_exempt_and_a_games_garbage_is_still_freed(monkeypatch):
    sweeper, at_the_start = Sweeper(), Knot()
    sweeper.after_a_pass(loading=False)
    assert not is_visited(at_the_start)

    monkeypatch.setitem(sys.modules, "a_course", sys)
    sweeper.after_a_pass(loading=True)
    its_tables = Knot()
    sweeper.after_a_pass(loading=False)
    assert not is_visited(its_tables)

    of_a_game = Knot()
    for loading in (False, True, False):  # as when the settings change, and all is loaded already
        sweeper.after_a_pass(loading=loading)
    of_a_game = weakref.ref(of_a_game)
    gc.collect()
    assert of_a_game() is None


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has to be asked")
def test_room_between_things_still_in_use_goes_back_to_the_system():
    def resident_pages():
        return int(Path("/proc/self/statm").read_text().split()[1])

    pictures = [b"x" * 60_000 for _ in range(1000)]
    del pictures[::2]
    before = resident_pages()
    Sweeper().in_a_lull("a game")
    assert (before - resident_pages()) * mmap.PAGESIZE > 15_000_000
