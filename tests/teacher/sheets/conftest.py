import pytest

from appliance.maths.solver import Solver


@pytest.fixture(scope="package")
def solver():
    with Solver() as solver:
        yield solver
