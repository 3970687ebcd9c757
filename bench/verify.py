"""The time to verify an answer. Each problem is solved once, so that no cache helps."""

import statistics
import time

from appliance.maths.solver import Solver

PROBLEMS = {
    "limits": [
        "lim x->5 (x^2-25)/(x^2-4x-5)",
        "lim x->7 (sqrt(x+2)-3)/(x-7)",
        "lim x->0 (1-cos(6x))/(x*sin(x))",
        "lim x->1- abs(x-1)/(x^2-1)",
        "lim x->-inf sqrt(16x^2+x)/(3-2x)",
        "lim x->0+ (1+4x)^(1/x)",
        "lim x->0 x^2*cos(5/x)",
        "lim n->inf 7^n/n!",
    ],
    "derivatives and continuity": [
        "d/dx x^2*ln(x) at x=e",
        "d/dx (3x+1)/(x^2+2) at x=1",
        "f(x) = sin(2x)*e^x, f'''(0)",
        "d/dx (x-4)*abs(x-4) at x=4",
        "Is piecewise(tan(x)/x if x!=0, 1 if x=0) continuous at x=0?",
        "Is floor(2x) continuous at x=1/2?",
    ],
    "integrals": [
        "int_1^3 (6x^2-4x) dx",
        "int_0^2 x*sqrt(2x^2+1) dx",
        "int_0^pi x*sin(2x) dx",
        "int_-1^3 abs(x^2-1) dx",
        "int_1^inf ln(x)/x^3 dx",
        "int_0^3 1/(x-2)^2 dx",
    ],
    "series": [
        "sum n=1 to inf of 6*(2/5)^n",
        "sum n=2 to inf of 4/(n^2-1)",
        "sum n=0 to inf of 2^n/n!",
        "sum n=1 to inf of n/(n^2+3)",
    ],
}


def _seconds(solver: Solver, problem: str) -> float:
    start = time.perf_counter()
    result = solver.solve(problem)
    if result.status != "verified":
        raise SystemExit(f"{problem}: {result.reason}")
    return time.perf_counter() - start


def main() -> None:
    with Solver() as solver:
        print(f"Starting the solver: {_seconds(solver, '1 + 1'):.2f} s")
        times = {
            kind: [_seconds(solver, problem) for problem in problems] for kind, problems in PROBLEMS.items()
        }
    times["all"] = [seconds for kind in PROBLEMS for seconds in times[kind]]
    for kind, seconds in times.items():
        median, worst = statistics.median(seconds), max(seconds)
        print(f"Verifying {kind} ({len(seconds)}): median {median:.3f} s, slowest {worst:.3f} s")


if __name__ == "__main__":
    main()
