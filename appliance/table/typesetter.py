"""Typesets formulas ahead of need, away from the loop: one can take longer than many frames."""

import logging
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor

from appliance.maths.typeset import Formula, TypesetError, typeset

log = logging.getLogger(__name__)

KEPT = 300  # formulas


class Typesetter:
    """On a simulated clock there is no time to work ahead in, so `ahead=False` does each on demand."""

    def __init__(self, *, ahead: bool) -> None:
        self._worker = ThreadPoolExecutor(1, "typesetter") if ahead else None
        self._formulas: OrderedDict[str, Future[Formula | None]] = OrderedDict()

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._formulas.values())

    def prepare(self, *formulas: str) -> None:
        if self._worker:
            for latex in filter(None, formulas):
                self._job(latex)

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
            job = self._worker.submit(_typeset, latex)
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
