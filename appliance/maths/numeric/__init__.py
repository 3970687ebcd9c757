"""The numeric route: real arithmetic on the tree with mpmath. It shares no code with the symbolic route."""

from appliance.maths.numeric.real import evaluate
from appliance.maths.verdicts import Undefined

__all__ = ["Undefined", "evaluate"]
