"""Solves people's text in a child process, which can be stopped when a problem takes too long."""

import queue
from contextlib import suppress
from dataclasses import replace
from typing import Self

from appliance.child import Child
from appliance.errors import MathtableError
from appliance.maths.parser import ParseError, parse
from appliance.maths.result import Result

TIME_LIMIT = 15.0
# Loading SymPy from a slow memory card does not count against the first problem.
START_LIMIT = 120.0


class SolverError(MathtableError):
    pass


class Solver:
    """Use as `with Solver() as solver: solver.solve(text)`. The child starts when it is first needed."""

    def __init__(self, time_limit: float = TIME_LIMIT) -> None:
        self.time_limit = time_limit
        self._child: Child | None = None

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

    def _running(self) -> Child:
        if self._child and self._child.alive:
            return self._child
        self.close()
        with suppress(OSError):
            self._child = Child("appliance.maths.worker")
            if self._child.started(START_LIMIT):
                return self._child
        self.close()
        raise SolverError("The solver would not start. Run `mathtable doctor` to check the installation.")
