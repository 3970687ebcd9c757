"""Pictures that ask and explain without words, for children who cannot read yet."""

from appliance.questions.blocks import Drawing
from appliance.questions.drawings.counting import named
from appliance.questions.drawings.labels import check, made


def counted(count: int, thing: str = "counter", *, crossed: int = 0) -> Drawing:
    """Each has its number under it, and the last stands out. More follow, crossed out. Numbers: both."""
    check("The count", count + crossed, 1, 20)
    text = f"{named(count, thing)}, counted one by one" + (f", and {crossed} crossed out" if crossed else "")
    return made("counted", (count, crossed), [thing], text)
