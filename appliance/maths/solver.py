"""Solves people's text in a child process, which can be stopped when a problem takes too long."""

import json
import os
import queue
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from appliance.errors import MathtableError
from appliance.maths.parser import ParseError, parse
from appliance.maths.result import Result
from appliance.maths.worker import READY

TIME_LIMIT = 15.0
# Loading SymPy from a slow memory card does not count against the first problem.
START_LIMIT = 120.0


class SolverError(MathtableError):
    pass


class _Child:
    def __init__(self) -> None:
        # The child runs this very copy of the code, whatever is in the current folder. A fixed hash seed
        # makes SymPy take the same path every time.
        folders = [str(Path(__file__).parents[2]), *filter(None, [os.environ.get("PYTHONPATH")])]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "appliance.maths.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="ascii",
            env={**os.environ, "PYTHONPATH": os.pathsep.join(folders), "PYTHONHASHSEED": "0"},
        )
        self.lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self) -> None:
        assert self.process.stdout
        with self.process.stdout as output:
            for line in output:
                self.lines.put(line)
        self.lines.put("")

    def send(self, text: str) -> None:
        assert self.process.stdin
        print(json.dumps(text), file=self.process.stdin, flush=True)

    def receive(self, seconds: float) -> Any:
        """Raises `queue.Empty` if nothing comes in time, and `ValueError` if the child has ended."""
        return json.loads(self.lines.get(timeout=seconds))

    def stop(self) -> None:
        assert self.process.stdin
        self.process.kill()
        with suppress(OSError):
            self.process.stdin.close()
        self.process.wait()


class Solver:
    """Use as `with Solver() as solver: solver.solve(text)`. The child starts when it is first needed."""

    def __init__(self, time_limit: float = TIME_LIMIT) -> None:
        self.time_limit = time_limit
        self._child: _Child | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._child:
            self._child.stop()
            self._child = None

    def solve(self, text: str) -> Result:
        """Any text gives a result. `SolverError` means that the installation itself is broken."""
        try:
            parse(text)
        except ParseError as error:
            return Result(text, "refused", reason=str(error))
        child = self._running()
        try:
            child.send(text)
            return replace(Result(**child.receive(self.time_limit)), problem=text)
        except queue.Empty:
            reason = f"No answer was found within {self.time_limit:g} seconds."
        except (OSError, ValueError):
            reason = "The solver stopped on this problem. It may have run out of memory."
        except KeyboardInterrupt:
            self.close()  # Its late answer must not be taken for the next problem's.
            raise
        self.close()
        return Result(text, "unverified", reason=reason)

    def _running(self) -> _Child:
        if self._child and self._child.process.poll() is None:
            return self._child
        self.close()
        with suppress(queue.Empty, OSError, ValueError):
            self._child = _Child()
            if self._child.receive(START_LIMIT) == READY:
                return self._child
        self.close()
        raise SolverError("The solver would not start. Run `mathtable doctor` to check the installation.")
