"""Typesets formulas ahead of need, away from the loop: one can take longer than many frames."""

import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from appliance.maths.typeset import Formula, TypesetError, typeset

log = logging.getLogger(__name__)

KEPT = 160  # formulas


class Typesetter:
    """On a simulated clock there is no time to work ahead in, so `ahead=False` does each on demand."""

    def __init__(self, *, ahead: bool) -> None:
        self._worker = ThreadPoolExecutor(1, "typesetter") if ahead else None
        self._formulas: OrderedDict[str, Future[Formula | None]] = OrderedDict()
        self._latest: Future[Any] | None = None

    @property
    def busy(self) -> bool:
        return self._latest is not None and not self._latest.done()

    def prepare(self, *formulas: str) -> None:
        if self._worker:
            for latex in filter(None, formulas):
                self._job(latex)

    def preload(self, load: Callable[[], object]) -> None:
        """Use an idle moment of the same thread for a slow import."""
        if self._worker:
            self._latest = self._worker.submit(load)

    def ready(self, *formulas: str) -> bool:
        return self._worker is None or all(self._job(latex).done() for latex in filter(None, formulas))

    def get(self, latex: str) -> Formula | None:
        """The formula, waiting for it if need be; None if it cannot be typeset."""
        return self._job(latex).result()

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(cancel_futures=True)

    def _job(self, latex: str) -> Future[Formula | None]:
        job = self._formulas.pop(latex, None)
        if job is None and self._worker:
            job = self._latest = self._worker.submit(_typeset, latex)
        elif job is None:
            job = Future()
            job.set_result(_typeset(latex))
        self._formulas[latex] = job
        if len(self._formulas) > KEPT:
            self._formulas.popitem(last=False)
        return job


def _typeset(latex: str) -> Formula | None:
    try:
        return typeset(latex)
    except TypesetError as error:
        log.warning("%s", error)
        return None
