"""Pictures that ask and explain without words, for children who cannot read yet."""

from dataclasses import replace

from appliance.questions.blocks import Drawing
from appliance.questions.drawings.counting import named, row
from appliance.questions.drawings.labels import Label, check, made
from appliance.questions.drawings.measures import clock
from appliance.questions.drawings.shapes import shape

CORNERS = {
    **dict.fromkeys(("triangle", "right triangle", "thin triangle"), 3),
    **dict.fromkeys(("square", "rectangle", "rhombus", "parallelogram", "trapezoid", "kite"), 4),
    **{name: count for count, name in enumerate(("pentagon", "hexagon", "heptagon", "octagon"), start=5)},
}


def counted(count: int, thing: str = "counter", *, crossed: int = 0) -> Drawing:
    """Each has its number under it, and the last stands out. More follow, crossed out. Numbers: both."""
    check("The count", count + crossed, 1, 20)
    text = f"{named(count, thing)}, counted one by one" + (f", and {crossed} crossed out" if crossed else "")
    return made("counted", (count, crossed), [thing], text)


def boxed(*parts: Drawing | Label) -> Drawing:
    """A `row` on a card, which keeps it apart from its neighbours. `parts_of` gives the parts back."""
    inner = row(*parts)
    return replace(inner, name="boxed", text=f"[{inner.text}]")


def ladybird(left: int, right: int) -> Drawing:
    """Numbers: the spots on each wing."""
    for spots in (left, right):
        check("A wing's spots", spots, 0, 7)
    return made(
        "ladybird", (left, right), (), f"A beetle with {left} spots on one wing and {right} on the other"
    )


def corners(name: str, *, turn: int = 0, numbered: bool = True) -> Drawing:
    """A `shape` with a dot on each corner, or its number. Numbers: turn, numbered."""
    if name not in CORNERS:
        raise ValueError(f"A {name} has no corners to count. Choose from {', '.join(CORNERS)}.")
    text = f"{shape(name, turn=turn).text} with its corners {'numbered' if numbered else 'marked'}"
    return made("corners", (turn, numbered), [name], text)


def clock_read(hour: int, minute: int = 0) -> Drawing:
    """A `clock` beside its time, with each hand's part of it in that hand's colour."""
    face = clock(hour, minute)
    return replace(face, name="clock-read", text=f"{face.text} shows {face.numbers[0]}:{minute:02}")
