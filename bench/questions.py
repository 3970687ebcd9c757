"""How long choosing and typesetting a question take: python bench/questions.py"""

import statistics
import time
from collections.abc import Callable

from appliance.maths.typeset import typeset
from appliance.questions.chooser import Chooser
from appliance.questions.topics import TOPICS

NAMES = [topic.name for topic in TOPICS]


def report(name: str, job: Callable[[], object], times: int) -> None:
    """In processor time, so that a busy machine does not count."""
    taken = []
    for _ in range(times):
        start = time.process_time()
        job()
        taken.append(1000 * (time.process_time() - start))
    late = sorted(taken)[len(taken) * 99 // 100]
    print(f"{name:<28} median {statistics.median(taken):6.1f} ms   99th percentile {late:6.1f} ms")


def main() -> None:
    report("First chooser of a process", lambda: Chooser(NAMES, 0), 1)
    report("Each later chooser", lambda: Chooser(NAMES, 0), 200)
    chooser = Chooser(NAMES, 0)
    report("Next question", chooser.next, 2000)
    typeset("x")
    formulas = iter([chooser.next().latex for _ in range(200)])
    report("Typesetting a question", lambda: typeset(next(formulas)), 200)


if __name__ == "__main__":
    main()
