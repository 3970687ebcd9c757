"""The child process behind `Solver`. It reads one problem a line and answers in JSON, one result a line."""

import json
import os
import queue
import sys
import threading
from contextlib import suppress
from dataclasses import asdict

READY = "ready"
MAX_MEMORY = 1 << 30


def _cap_memory() -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS takes no such limit, and a lower one may be set already.
            resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))


def _listen(problems: queue.SimpleQueue[str]) -> None:
    """The pipe closes however the parent ends, and then this process ends too, even in mid-problem."""
    for line in sys.stdin:
        problems.put(json.loads(line))
    os._exit(0)


def main() -> None:
    _cap_memory()
    results, sys.stdout = sys.stdout, sys.stderr

    from appliance.maths.parser import parse
    from appliance.maths.verify import verify

    # On Windows, imports can stall while another thread waits on standard input, so listen only now.
    problems: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(problems,), daemon=True).start()
    print(json.dumps(READY), file=results, flush=True)
    while True:
        print(json.dumps(asdict(verify(parse(problems.get())))), file=results, flush=True)


if __name__ == "__main__":
    main()
