"""Reads an expression. Wherever two readings are both natural, it refuses and shows how to write each."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, cast

from appliance.maths.parser import functions, school
from appliance.maths.parser.cursor import OperandReader
from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.phrases import match
from appliance.maths.parser.piecewise import has_conditions, read_piecewise
from appliance.maths.parser.sizes import MAX_DEPTH, MAX_NESTING
from appliance.maths.parser.tokens import Token, Tokens, flattened
from appliance.maths.tree import (
    Add,
    Call,
    Constant,
    Div,
    Expr,
    Function,
    Mul,
    Neg,
    Number,
    Pow,
    Sub,
    Variable,
)
from appliance.maths.walk import depth, substitute, variables

ONE = Number(Fraction(1))
TOO_DEEP = f"That is too complicated. Keep within {MAX_DEPTH} operations in a row."
_FENCES: dict[str, Function] = {"⌊": "floor", "⌈": "ceil", r"\lvert": "abs"}
_ONE_PROBLEM = (
    "A limit, derivative, integral or sum must come first and stand alone. Ask one thing at a time."
)
_STRAY = {
    "": "The expression stops short. Finish it.",
    "=": "Leave out the = and what follows it. Equations are not solved here.",
    ",": "A comma does not belong here. Write decimals as 1.5 and thousands as 1000.",
    "'": "Say what the function is and where, as in f(x) = x^2, f'(3).",
    "_": "Letters cannot have subscripts. Use one plain letter.",
    **dict.fromkeys(["lim", "int", "sum", "derivative"], _ONE_PROBLEM),
}


@dataclass(frozen=True)
class Definition:
    """A function named in the problem, as by f(x) = x^2."""

    name: str
    variable: str
    body: Expr


def read_expression(tokens: Tokens, definition: Definition | None = None) -> Expr:
    if not tokens:
        raise ParseError("Something is missing. Write a whole problem, such as lim x->0 sin(x)/x.")
    return Reader(tokens, definition).whole()


class Reader(OperandReader):
    """Recursive descent, from sums down to atoms."""

    def __init__(self, tokens: Tokens, definition: Definition | None, nesting: int = 0) -> None:
        super().__init__(tokens)
        self.definition = definition
        self.nesting = nesting

    def read(self, tokens: Tokens) -> Expr:
        return Reader(tokens, self.definition, self.nesting).whole()

    def whole(self) -> Expr:
        expression = self.sum()
        if self.rest():
            raise self._stray()
        return expression

    def sum(self) -> Expr:
        total = self._signed_term()
        while self.peek().text in ("+", "-"):
            sign, term = self.take(), self._signed_term()
            school.check_added_per_cent(total, term, sign)
            total = Add(total, term) if sign.text == "+" else Sub(total, term)
        return total

    def _signed_term(self) -> Expr:
        if self.skip("-"):
            with self._deeper():
                return Neg(self._signed_term())
        self.skip("+")
        return self._term()

    def _term(self) -> Expr:
        product, last_sign = self._factor(), ""
        while True:
            sign = self.peek().text
            if sign in ("×", "÷") or (sign == "of" and school.is_share(product)):
                product = self._school_step(product, last_sign)
            elif self.skip("*"):
                product = Mul(product, self._fraction() if last_sign == "/" else self._signed_factor())
            elif self.skip("/"):
                product = Div(product, self._divisor())
            elif self.starts_factor():
                self._check_juxtaposition(product)
                product = Mul(product, self._factor())
            else:
                return product
            last_sign = sign

    def _school_step(self, product: Expr, last_sign: str) -> Expr:
        """After ×, ÷ or "of" a fraction is one number, so 4 ÷ 2/3 is 6."""
        if self.peek().text == "of" and last_sign == "÷":
            raise self.doubt('Which comes first, ÷ or "of"? Write 6 ÷ (1/2 of 4) or (6 ÷ 1/2) × 4.')
        sign = self.take().text
        operand = self._fraction()
        if sign != "÷":
            return Mul(product, operand, written="×" if sign == "×" else "of")
        is_spread = self.peek(-2).text == "/" and self.peek(-2).spaced and last_sign != "/"
        if self.starts_factor() or self.peek().text == "/" or is_spread:
            raise self.doubt("How much of this divides? Write 6 ÷ (2x) or (6 ÷ 2)x.")
        return Div(product, operand, written="÷")

    def _fraction(self) -> Expr:
        negative = self.skip("-")
        top = self._signed_factor()
        fraction = Div(top, self._divisor()) if self.skip("/") else top
        return Neg(fraction) if negative else fraction

    def _divisor(self) -> Expr:
        divisor = self.signed_power()
        if self.starts_factor() or self.peek().text == "%":
            raise self.doubt("Is this above or below the line? Write (4/2)x or 4/(2x).")
        return divisor

    def _signed_factor(self) -> Expr:
        if self.skip("-"):
            return Neg(self._factor())
        self.skip("+")
        return self._factor()

    def _factor(self) -> Expr:
        amount = school.read_mixed(self) or self.power()
        if self.peek().text == "%" and isinstance(amount, Pow):
            raise self.doubt("Is the % in the exponent? Write 2^(50%) or (2^50)%.")
        return school.with_per_cent(self, amount)

    def _check_juxtaposition(self, product: Expr) -> None:
        before, token, after = self.peek(-1), self.peek(), self.peek(1)
        last = product.right if isinstance(product, Mul) else product
        last = last.operand if isinstance(last, Neg) else last
        if school.fraction_ahead(self) and before.kind == "number":
            raise self.doubt(school.MIXED_OR_PRODUCT)
        if token.kind == "number":
            # (x+1)2 is what is left of a square when text is pasted.
            if (before.kind in ("letter", "constant") or before.text == "(") and after.text != "^":
                raise self.doubt("Is this number a power or a factor? Write x^2 or x*2.")
            if isinstance(last, Number) or token.text.startswith("."):
                raise self.error(
                    "A sign is missing before this number. Write * to multiply or ^ for a power."
                )
        if token.text == "frac" and isinstance(last, Number):
            parts = [part for part in flattened([after, self.peek(2)]) if part.kind != "group"]
            if all(part.kind == "number" for part in parts) or (after.text.isdigit() and len(after.text) > 1):
                raise self.doubt(school.MIXED_OR_PRODUCT)
        if (
            token.text == "|"
            and after.text in ("+", "-")
            and any(t.text == "|" for t in self.tokens[: self.place])
        ):
            raise self.doubt(
                "These bars can be paired in two ways. Write abs(a)*b*abs(c) or abs(a*abs(b)*c)."
            )

    def signed_power(self) -> Expr:
        if self.skip("-"):
            return Neg(self.power())
        self.skip("+")
        return self.power()

    def power(self) -> Expr:
        with self._deeper():
            base = self._factorial(self.atom())
            if not self.skip("^"):
                return base
            if self.peek().text == "{" and self.peek(1).text != "^":
                return self._factorial(Pow(base, self.atom()))
            if self.peek(1).text == "^" and self.peek(2).text == "{":
                self.check_digits()
            exponent = self.signed_power()
            self._check_bare_exponent(base, exponent)
            return Pow(base, exponent)

    def _factorial(self, operand: Expr) -> Expr:
        if not self.skip("!"):
            return operand
        if self.peek().text == "!":
            raise self.error("Double factorials are not known. For a factorial of a factorial, write (n!)!.")
        return Call("factorial", operand)

    def _check_bare_exponent(self, base: Expr, exponent: Expr) -> None:
        token = self.peek()
        size = exponent.operand if isinstance(exponent, Neg) else exponent
        if token.spaced or self.peek(-1).kind != "number" or not isinstance(size, Number):
            return
        if token.text == "/" and size == ONE:
            raise self.doubt("Is the fraction in the exponent? Write x^(1/2) or (x^1)/2.")
        letters = variables(base)
        runs_on = token.kind == "letter" and (not letters or token.text in letters)
        if runs_on or (base == Constant("e") and (token.text in ("(", "pi") or token.kind == "function")):
            raise self.doubt("Is this part of the exponent? Write e^(2x) or e^2*x.")

    def atom(self) -> Expr:
        if not self.starts_factor() and self.peek().text != "|":
            raise self._stray()
        token = self.take()
        match token.kind:
            case "number":
                return school.number(token)
            case "constant":
                return Constant(cast(Literal["pi", "e", "inf"], token.text))
            case "letter":
                return self._letter(token)
            case "function":
                return functions.read_call(self, token)
            case "group":
                return self._group(token)
        if token.text == "frac":
            return Div(self._frac_part(), self._frac_part())
        if token.text == "piecewise":
            return read_piecewise(self.take().inside, token.start, self.read)
        return self._bars(token)

    def _letter(self, token: Token) -> Expr:
        if not self.definition or token.text != self.definition.name:
            return Variable(token.text)
        if self.peek().text != "(":
            return self.definition.body
        # The name is not known inside its own brackets, as f(f(f(x))) would grow without bound.
        argument = Reader([self.take()], None, self.nesting).whole()
        if depth(self.definition.body) > MAX_DEPTH:
            raise ParseError(TOO_DEEP)
        return substitute(self.definition.body, self.definition.variable, argument)

    def _group(self, group: Token) -> Expr:
        if group.text == "cases" or (group.text in ("{", r"\{") and has_conditions(group.inside)):
            return read_piecewise(group.inside, group.start, self.read)
        if parts := match(group.inside, r"<top> \over <bottom>"):
            return Div(self.read(parts["top"]), self.read(parts["bottom"]))
        inner = self.contents(group)
        if group.text in _FENCES:
            return Call(_FENCES[group.text], inner)
        if group.text == "[" and (isinstance(inner, Variable) or [t.text for t in group.inside] == ["["]):
            raise two_readings("Some books mean floor by [x]. Write floor(x) or (x).", group.start)
        if group.text == r"\{" and isinstance(inner, Variable):
            raise two_readings("Some books mean the fractional part. Write x - floor(x) or (x).", group.start)
        if group.text == "{" and self.peek().text == "^" and isinstance(inner, Neg | Add | Sub):
            raise two_readings("Braces do not show. Write (-2)^2 or -(2^2).", group.start)
        return inner

    def _frac_part(self) -> Expr:
        self.split_digit()
        if self.peek().kind not in ("number", "letter", "constant", "group"):
            raise self.error(r"A fraction needs a top and a bottom, as in \frac{1}{2}.")
        return self.read([self.take()])

    def _bars(self, opener: Token) -> Expr:
        self.open_bars += 1
        inner = self.sum()
        self.open_bars -= 1
        if not self.skip("|"):
            raise ParseError("This bar is never closed. Close it, or write abs(...).", opener.start)
        return Call("abs", inner)

    def _stray(self) -> ParseError:
        return self.error(
            _STRAY.get(self.peek().text, "This does not belong here. Check what comes before it.")
        )

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        if self.nesting > MAX_NESTING:
            raise self.error(f"Powers, signs and functions may be nested at most {MAX_NESTING} deep.")
        self.nesting += 1
        yield
        self.nesting -= 1
