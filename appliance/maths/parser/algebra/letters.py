"""Refuses letters that may not be plain unknowns: stray words and the imaginary unit."""

from dataclasses import replace
from itertools import groupby

from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.tokens import Token, Tokens, flattened

# Words whose letters are in the order of the alphabet, as those of a product are.
_SHORT_WORDS = ("add", "all", "am", "an", "any", "be", "by", "do", "go", "how", "in", "it", "my", "no", "not")
_SIGNS = ("+", "-", "=")
_OPERANDS = ("number", "letter", "constant", "function", "group")


def with_words_as_letters(tokens: Tokens) -> list[Token]:
    """After a sign, as in v = u + at, "at" and "as" can only be products."""
    spelt: list[Token] = []
    for token in tokens:
        follows = spelt and (spelt[-1].text in _SIGNS or (spelt[-1].kind == "number" and not token.spaced))
        if token.text in ("at", "as") and follows:
            spelt.append(replace(token, kind="letter", text="a"))
            spelt.append(replace(token, kind="letter", text=token.text[1], spaced=False))
        else:
            spelt.append(replace(token, inside=tuple(with_words_as_letters(token.inside))))
    return spelt


def check_letters(tokens: Tokens, text: str) -> None:
    cases: dict[str, str] = {}
    for token in flattened(tokens):
        source = text[token.start : token.end]
        if token.text == "i":
            raise ParseError(
                "Only real numbers are known here. If i is a plain letter, use another.", token.start
            )
        if source == "E":
            raise ParseError("E would be taken for the number e. Use another letter.", token.start)
        for typed in source if token.kind == "letter" and not token.latex else "":
            if typed.lower() == token.text and cases.setdefault(token.text, typed) != typed:
                raise two_readings(
                    f"Are {typed.upper()} and {token.text} one letter? Use two different ones.", token.start
                )
    _check_neighbours(tokens)


def _check_neighbours(tokens: Tokens) -> None:
    runs = [list(run) for _, run in groupby(tokens, key=lambda token: token.start)]
    for place, run in enumerate(runs):
        first, before, after = run[0], runs[place - 1] if place else [], runs[place + 1 : place + 2]
        stands_apart = (first.spaced and before and before[-1].kind in _OPERANDS) or (
            after and after[0][0].spaced and after[0][0].kind in _OPERANDS
        )
        if stands_apart and _is_a_word(run):
            raise ParseError(
                "This word is not known. For a product of letters, write * between them.", first.start
            )
        _check_neighbours(first.inside)


def _is_a_word(run: list[Token]) -> bool:
    spelling = [token.text for token in run]
    is_letters = len(run) > 1 and all(token.kind == "letter" or token.text == "e" for token in run)
    # In "xe^x" and "2 xe^x" the e is the constant.
    is_jumbled = spelling != sorted(spelling) and spelling[1:] != ["e"]
    return is_letters and (is_jumbled or "".join(spelling) in _SHORT_WORDS)
