"""One number written another way: as a decimal, a percentage, a fraction or a mixed number."""

from collections.abc import Callable
from fractions import Fraction

from appliance.maths import build, tree
from appliance.maths.numeric.arithmetic import rational
from appliance.maths.tree import Div, Expr, Neg, Number
from appliance.maths.verdicts import Unsure
from appliance.maths.walk import is_mixed, is_per_cent

_WRITERS: dict[tree.Form, Callable[[Fraction], build.Operand]] = {
    "write as a decimal": build.decimal,
    "write as a percentage": lambda value: build.per_cent(build.decimal(100 * value)),
    "write as a fraction": Fraction,
    "write as a fraction in lowest terms": Fraction,
    "write as a mixed number": build.mixed,
}


def is_conversion(task: tree.Task) -> bool:
    return isinstance(task, tree.Rewrite) and task.form in _WRITERS


def converted(task: tree.Rewrite) -> Expr:
    if (value := rational(task.body)) is None:
        raise Unsure("Only a fraction, a decimal or a percentage is converted.")
    try:
        size = build.term(_WRITERS[task.form](abs(value)))
    except ValueError:
        raise Unsure("Its decimal does not end, so the answer depends on how it is rounded.") from None
    return Neg(size.tree) if value < 0 else size.tree


def kind_of(number: Expr) -> tree.Form | None:
    """The form that it is written in."""
    size = number.operand if isinstance(number, Neg) else number
    if is_per_cent(size):
        return "write as a percentage"
    if is_mixed(size):
        return "write as a mixed number"
    match size:
        case Number():
            return "write as a decimal"
        case Div(Number(top) | Neg(Number(top)), Number(bottom)) if (
            top.denominator == bottom.denominator == 1
        ):
            return "write as a fraction"
    return None
