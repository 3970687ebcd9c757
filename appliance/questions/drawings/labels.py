"""What every kind of drawing needs: numbers as labels, and a check of what it was given."""

from collections.abc import Iterable
from fractions import Fraction
from typing import TypeAlias

from appliance.questions.blocks import Drawing

Number: TypeAlias = float | Fraction
Label: TypeAlias = str | Number


def written(label: Label) -> str:
    if isinstance(label, str):
        return label
    return (str(label) if isinstance(label, Fraction) else f"{round(label, 6) + 0:.10g}").replace("-", "−")


def listed(labels: Iterable[Label]) -> str:
    return ", ".join(filter(None, map(written, labels)))


def made(name: str, numbers: Iterable[Number], labels: Iterable[Label], text: str) -> Drawing:
    plain = tuple(int(number) if number == int(number) else round(float(number), 6) for number in numbers)
    return Drawing(name, plain, tuple(map(written, labels)), text)


def check(what: str, value: Number, least: Number, most: Number) -> None:
    if not least <= value <= most:
        raise ValueError(f"{what} must be from {written(least)} to {written(most)}, not {written(value)}.")
