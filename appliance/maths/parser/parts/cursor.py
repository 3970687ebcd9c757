"""A place in a run of tokens."""

from abc import ABC, abstractmethod
from dataclasses import replace

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.tokens import Token, Tokens
from appliance.maths.tree import Expr


class Cursor:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = list(tokens)
        self.place = 0
        self.open_bars = 0
        end = tokens[-1].end if tokens else 0
        self._end = Token("symbol", "", end, end, spaced=True)

    def peek(self, ahead: int = 0) -> Token:
        """The token that far ahead. Past the end there is one with no text."""
        place = self.place + ahead
        return self.tokens[place] if 0 <= place < len(self.tokens) else self._end

    def take(self) -> Token:
        token = self.peek()
        self.place += 1
        return token

    def skip(self, *texts: str) -> bool:
        found = self.peek().text in texts
        self.place += found
        return found

    def split_digit(self) -> None:
        r"""Make the next digit a token of its own, as LaTeX does in \frac12."""
        token = self.peek()
        if token.text.isdigit() and len(token.text) > 1:
            rest = replace(token, text=token.text[1:], start=token.start + 1, spaced=False)
            self.tokens[self.place : self.place + 1] = [replace(token, text=token.text[0]), rest]

    def check_digits(self) -> None:
        r"""LaTeX raises or lowers just one digit, so in \sin^23x only the author knows what was meant."""
        digits = self.peek()
        if digits.kind == "number" and len(digits.text) > 1 and not self.peek(1).spaced:
            raise self.doubt("How many of these digits are raised or lowered? Write x^{12} or x^{1}*2.")

    def starts_factor(self) -> bool:
        token = self.peek()
        if token.text == "|":
            return not self.open_bars
        return token.kind not in ("word", "symbol") or token.text in ("frac", "piecewise")

    def rest(self) -> Tokens:
        return self.tokens[self.place :]

    def error(self, advice: str) -> ParseError:
        return ParseError(advice, self.peek().start)

    def doubt(self, advice: str) -> ParseError:
        return two_readings(advice, self.peek().start)


class OperandReader(Cursor, ABC):
    """What the reader of a function or a bracket needs from the reader of whole expressions."""

    @abstractmethod
    def read(self, tokens: Tokens) -> Expr:
        """A separate expression, such as the inside of a group."""

    @abstractmethod
    def sum(self) -> Expr:
        """Everything up to the end, or to a closing bar."""

    @abstractmethod
    def power(self) -> Expr:
        """The next atom, with its exponent."""

    @abstractmethod
    def atom(self) -> Expr:
        """The next number, letter, group, fraction or function."""

    def contents(self, group: Token) -> Expr:
        if not group.inside:
            raise ParseError("These brackets are empty. Fill them or leave them out.", group.start)
        return self.read(group.inside)
