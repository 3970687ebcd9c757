"""What the parser says when it will not guess."""

from appliance.errors import MathtableError

EXCERPT = 12


class ParseError(MathtableError):
    """`advice` says what to write instead. `position` counts from 0, and is None for the text as a whole.

    `ambiguous` means that the text has two natural readings, and the advice shows how to write each.
    """

    def __init__(
        self, advice: str, position: int | None = None, text: str = "", ambiguous: bool = False
    ) -> None:
        super().__init__(advice, position, text, ambiguous)
        self.ambiguous = ambiguous
        self.advice = advice
        self.position = position
        self.text = text

    def within(self, text: str) -> "ParseError":
        """The same error, able to quote the place."""
        return ParseError(self.advice, self.position, text, self.ambiguous)

    def __str__(self) -> str:
        if self.position is None:
            return self.advice
        excerpt = self.text[self.position : self.position + EXCERPT]
        shown = "".join(character if character.isprintable() else "?" for character in excerpt).strip()
        place = f'At character {self.position + 1} ("{shown}")' if shown else "At the end"
        return f"{place}: {self.advice}"


def two_readings(advice: str, position: int | None) -> ParseError:
    return ParseError(advice, position, ambiguous=True)
