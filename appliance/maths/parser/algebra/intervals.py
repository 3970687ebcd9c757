"""Reads interval notation, whose brackets need not match: (-inf, 2] U {3}."""

import re

from appliance.maths.parser.algebra.statements import pieces
from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.expression import read_expression
from appliance.maths.parser.tokens import tokenise
from appliance.maths.tree import Interval, Intervals
from appliance.maths.walk import infinite_sign

_UNION = re.compile(r"(?<=[)\]}]) ?(?:[∪Uu⋃]|\\cup|or|union) ?(?=[(\[]|\\?\{)")
_ENCLOSED = re.compile(r"([(\[\]]|\\?\{)(.+?)([)\]\[]|\\?\})")


def read_intervals(text: str, is_a_set: bool) -> Intervals | None:
    """None if the text is something else. A lone (2, 5) is left to be a point, unless it `is_a_set`."""
    written = _UNION.split(text)
    found = list(map(_intervals, written))
    parts = tuple(part for some in found for part in some)
    if not all(found) or (len(written) == 1 and text[0] not in "([]"):
        return None
    first = parts[0]
    is_plain_pair = not (
        first.has_lower or first.has_upper or infinite_sign(first.lower) or infinite_sign(first.upper)
    )
    is_a_set |= text[0] == "]"  # as in ]2, 5[
    return None if is_plain_pair and len(parts) == 1 and not is_a_set else Intervals(parts)


def _intervals(text: str) -> list[Interval]:
    if not (found := _ENCLOSED.fullmatch(text)):
        return []
    opening, inside, closing = found.groups()
    try:
        ends = list(map(read_expression, pieces(tokenise(inside), ",", ";")))
    except ParseError:
        return []
    if "{" in opening or "}" in closing:
        return [Interval(end, end, True, True) for end in ends]
    return [Interval(ends[0], ends[1], opening == "[", closing == "]")] if len(ends) == 2 else []
