"""Typesetting for pages and paper, where a formula that cannot be drawn gives way to its text."""

from functools import cache
from importlib.resources import files

from fontTools.ttLib import TTFont

from appliance.maths.typeset import Formula, TypesetError, typeset

MATHS_FONT = str(files("ziamath") / "fonts" / "STIXTwoMath-Regular.ttf")


@cache
def characters_in(font: str) -> frozenset[str]:
    with TTFont(font, lazy=True) as opened:
        return frozenset(map(chr, opened.getBestCmap()))


def formula(latex: str) -> Formula | None:
    """None if there is no formula, or it is broken, or a character of it would come out as an empty box."""
    if not latex.isascii() and not characters_in(MATHS_FONT).issuperset("".join(latex.split())):
        return None
    try:
        drawn = typeset(latex)
    except TypesetError:
        return None
    return drawn if drawn.width > 0 and drawn.height > 0 else None
