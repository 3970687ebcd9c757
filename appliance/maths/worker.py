"""The child process behind `Solver`."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from appliance.child import serve


def _load() -> Callable[[Any], object]:
    from appliance.maths.parser import parse
    from appliance.maths.verify import verify

    return lambda problem: asdict(verify(parse(problem)))


def main() -> None:
    serve(_load)


if __name__ == "__main__":
    main()
