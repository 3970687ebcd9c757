"""The seats' shapes and the picture cards."""

from appliance.art.svg import hole, solid, stroke, svg
from appliance.rules.seats import Seat

SHAPES: dict[Seat, str] = {
    1: svg('<circle cx="50" cy="50" r="46"/>'),
    2: svg(solid("M50 5L99 91H1z")),
    3: svg('<rect x="9" y="9" width="82" height="82" rx="6"/>'),
    4: svg(solid("M50 0L100 50L50 100L0 50z")),
}
SKULL = svg(
    solid(
        "M50 4C24 4 8 21 8 43c0 14 7 24 18 29v17q0 7 7 7h6V84h6v12h10V84h6v12h6q7 0 7-7V72c11-5 18-15 18-29"
        f"C92 21 76 4 50 4z{hole(33, 45, 11)}{hole(67, 45, 11)}M50 58l7 13H43z"
    )
)
LASSO = svg(
    stroke(
        "M44 50C18 50 8 40 10 29 13 14 36 7 58 8s35 11 33 22"
        "C88 44 66 50 44 50c-14 14 22 18 18 31-3 12-26 12-40 8",
        8,
    )
    + '<circle cx="44" cy="50" r="9"/>'
)
HEIST = svg(
    solid(
        "M2 38Q20 22 50 34Q80 22 98 38Q98 74 70 74Q58 74 50 62Q42 74 30 74Q2 74 2 38z"
        "M16 47Q28 38 41 52Q26 64 16 47zM84 47Q72 38 59 52Q74 64 84 47z"
    )
)
