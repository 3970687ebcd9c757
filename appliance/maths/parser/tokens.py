"""Turns text into tokens with one spelling each, and gathers brackets into groups."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from appliance.maths.parser import vocabulary
from appliance.maths.parser.errors import ParseError, two_readings
from appliance.maths.parser.sizes import MAX_LENGTH, MAX_NESTING

Kind: TypeAlias = Literal["number", "letter", "constant", "function", "word", "symbol", "group"]


@dataclass(frozen=True)
class Token:
    """A group's text is its opening bracket. `latex` marks what was written with a LaTeX command."""

    kind: Kind
    text: str
    start: int
    end: int
    spaced: bool = False
    latex: bool = False
    inside: tuple[Token, ...] = ()

    @property
    def is_glyph(self) -> bool:
        """Whether it was typed as one character, as ½ is."""
        return self.end - self.start == 1


Tokens: TypeAlias = Sequence[Token]

_TEXT = re.compile(
    r"\\(?:text(?:rm|it|bf|normal)?|math(?:rm|it|bf)|mbox|hbox|operatorname\*?)\s*\{([^{}]*)\}"
)
_LAYOUT = re.compile(
    r"""[\s$~\u200b-\u200d\u2061-\u2063\ufeff]+ | \\[,;:!>\s()\[\]] | \\(?:left|right)\s*\.
    | \\hspace\*?\{[^{}]*\} | \\(?:begin|end)\{(?:equation|displaymath|math)\*?\}
    | \\(?:q?quad|displaystyle|textstyle|ds|dst|(?:no)?limits|thinspace|enspace)(?![a-zA-Z])
    | \\(?:rm|mathop|underset)(?![a-zA-Z])""",
    re.VERBOSE,
)
_SIZING = re.compile(r"\\(?:(left|right)|[bB]igg?([lrm]?))(?![a-zA-Z])\s*(\||\\vert(?![a-zA-Z]))?")
_PHRASES = {
    re.compile(r"\\begin\{d?cases\*?\}"): "cases",
    re.compile(r"(?:\\left\s*)?\\\{\s*\\begin\{(?:array\}\s*\{[lcr ]*|matrix|aligned)\}"): "cases",
    re.compile(r"\\end\{(?:d?cases\*?|array|matrix|aligned)\}"): "end",
    re.compile(r"\\\\\s*\[[\d.]+\s*(?:pt|mm|em|ex)\]"): "\\\\",
}
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?|\.[0-9]+")
_SCIENTIFIC = re.compile(r"[eE][+-]?[0-9]")
_ORDINAL = re.compile(r"(?:st|nd|rd|th)(?=\s+deriv)", re.IGNORECASE)
_INCREMENT = re.compile(r"(?:Δ|\\Delta)\s*[a-z]")
_LETTERS = re.compile(r"[a-zA-Z]+(?:(?<=[wW]hat)['’]s)?")
_COMMAND = re.compile(r"\\not=|\\[a-zA-Z]+|\\.?")
_FRACTIONS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_NAMES: tuple[tuple[Kind, dict[str, str]], ...] = (
    ("function", vocabulary.FUNCTIONS),
    ("constant", vocabulary.CONSTANTS),
    ("letter", vocabulary.GREEK),
)
_LONGEST_NAME = 9
_MOST_LETTERS_TOGETHER = 3

Piece: TypeAlias = tuple[Kind, str]


def tokenise(text: str) -> list[Token]:
    if len(text) > MAX_LENGTH:
        raise ParseError(f"That is too long. Keep a problem within {MAX_LENGTH:,} characters.")
    return _grouped(_Scanner(text).tokens())


def flattened(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from flattened(token.inside)


class _Scanner:
    def __init__(self, text: str) -> None:
        self.in_text = {place for found in _TEXT.finditer(text) for place in range(*found.span(1))}
        # Text commands are blanked out, not removed, so that positions still fit what was typed.
        self.text = _TEXT.sub(lambda found: f"{found[1]} ".rjust(len(found[0])), text)
        self.text = "".join(map(_plain, self.text))
        self.position = 0

    def tokens(self) -> Iterator[Token]:
        spaced = False
        while self.position < len(self.text):
            start = self.position
            if self._take(_LAYOUT):
                spaced = True
                continue
            latex = self.text[start] == "\\" or start in self.in_text
            for kind, text in self._pieces():
                yield Token(kind, text, start, self.position, spaced, latex)
                spaced = False

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.position)
        if found:
            self.position = found.end()
        return found

    def _pieces(self) -> list[Piece]:
        start = self.position
        for pattern, meaning in _PHRASES.items():
            if self._take(pattern):
                return [("symbol", meaning)]
        if found := self._take(_SIZING):
            return self._bar(found[1] or found[2]) if found[3] else []
        if found := self._take(_NUMBER):
            if _SCIENTIFIC.match(self.text, self.position) and "\\" not in self.text:
                raise two_readings("Write a power of ten as 2*10^(-3), or a multiple of e as 2*e - 3.", start)
            self._take(_ORDINAL)
            return [("number", found[0])]
        if self._take(_INCREMENT):
            return [("letter", "delta")]
        if found := self._take(_LETTERS):
            return _word(re.sub("['’]", "", found[0].lower()), start)
        if found := self._take(_COMMAND):
            return [_command(found[0], start)]
        return (
            self._script("^", vocabulary.SUPERSCRIPTS)
            or self._script("_", vocabulary.SUBSCRIPTS)
            or self._sign()
        )

    def _bar(self, side: str) -> list[Piece]:
        if side.startswith("l"):
            return [("symbol", r"\lvert")]
        evaluates = self.text[self.position :].lstrip().startswith("_")
        return [("symbol", r"\rvert" if side.startswith("r") and not evaluates else "|")]

    def _script(self, mark: str, small: dict[str, str]) -> list[Piece]:
        """Raised or lowered characters, as if they had been written ^{...} or _{...}."""
        found = self._take(re.compile(f"[{''.join(small)}]+"))
        if not found:
            return []
        plain = "".join(small[character] for character in found[0])
        pieces = [(token.kind, token.text) for token in _Scanner(plain).tokens()]
        return [("symbol", mark), ("symbol", "{"), *pieces, ("symbol", "}")]

    def _sign(self) -> list[Piece]:
        start = self.position
        for length in (3, 2, 1):
            sign = self.text[start : start + length]
            self.position = start + len(sign)
            if sign in vocabulary.ADVICE:
                raise ParseError(vocabulary.ADVICE[sign], start)
            if sign in vocabulary.SYMBOLS:
                return [("symbol", vocabulary.SYMBOLS[sign])]
        if sign in '″”"‴':
            return [("symbol", "'")] * (3 if sign == "‴" else 2)
        if sign in _FRACTIONS:
            top, bottom = unicodedata.normalize("NFKC", sign).split("\N{FRACTION SLASH}")
            return [("word", "frac"), ("number", top), ("number", bottom)]
        if piece := _known(sign):
            return [piece]
        raise ParseError("This sign is not part of the notation. Leave it out.", start)


def _plain(character: str) -> str:
    """Word processors give italic and full-width letters codes of their own."""
    if unicodedata.decomposition(character).startswith(("<font>", "<wide>")) and character not in "ℝℕℤℚℂⅈ":
        return unicodedata.normalize("NFKC", character)[0]
    return character


def _name(spelling: str) -> Piece | None:
    return next(((kind, table[spelling]) for kind, table in _NAMES if spelling in table), None)


def _known(spelling: str) -> Piece | None:
    return ("word", vocabulary.WORDS[spelling]) if spelling in vocabulary.WORDS else _name(spelling)


def _command(command: str, start: int) -> Piece:
    if command in vocabulary.SYMBOLS:
        return ("symbol", vocabulary.SYMBOLS[command])
    name = command[1:]
    if name in ("d", "dd", "dee"):
        return ("letter", "d")
    if piece := _known(name):
        return piece
    raise ParseError(vocabulary.ADVICE.get(name, "This LaTeX command is not known here."), start)


def _word(word: str, start: int) -> list[Piece]:
    """A run of letters, split into names and single letters: xsinx is x, sin, x."""
    if word == "oo":
        return [("constant", "inf")]
    if piece := _known(word):
        return [piece]
    pieces: list[Piece] = []
    rest = word
    if len(word) == len("limx") and word.startswith("lim"):
        pieces, rest = [("word", "lim")], word[-1]
    while rest:
        for length in range(min(len(rest), _LONGEST_NAME), 0, -1):
            head = rest[:length]
            if head in vocabulary.ADVICE:
                raise ParseError(vocabulary.ADVICE[head], start)
            if piece := _name(head):
                break
        pieces.append(piece or ("letter", head))
        rest = rest[length:]
    if len({text for kind, text in pieces if kind == "letter"}) > _MOST_LETTERS_TOGETHER:
        raise ParseError("This word is not known. Write maths, such as lim x->0 sin(x)/x.", start)
    return pieces


def _grouped(tokens: Iterator[Token]) -> list[Token]:
    openers: list[Token] = []
    levels: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in vocabulary.BRACKETS:
            if len(openers) == MAX_NESTING:
                raise ParseError(f"Brackets may be nested at most {MAX_NESTING} deep.", token.start)
            openers.append(token)
            levels.append([])
        elif token.text in vocabulary.BRACKETS.values():
            if not openers or vocabulary.BRACKETS[openers[-1].text] != token.text:
                raise ParseError("This bracket has no partner. Open it, or leave it out.", token.start)
            inside = tuple(levels.pop())
            group = replace(openers.pop(), kind="group", end=token.end, inside=inside)
            is_padding = group.text == "{" and not inside
            if not is_padding:
                levels[-1].append(group)
        else:
            levels[-1].append(token)
    if openers:
        raise ParseError("This bracket is never closed. Close it.", openers[-1].start)
    return levels[0]
