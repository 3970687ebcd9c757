"""Turns text into tokens, and gathers brackets into groups."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from appliance.maths.parser import vocabulary
from appliance.maths.parser.errors import ParseError
from appliance.maths.parser.scanner import Kind, scan
from appliance.maths.parser.sizes import MAX_NESTING, check_length


@dataclass(frozen=True)
class Token:
    """A group's text is its opening bracket. `typed` is the spelling that the token came from.

    `latex` marks what was written with a LaTeX command, and braces that only group and do not show.
    """

    kind: Kind
    text: str
    start: int
    end: int
    spaced: bool = False
    latex: bool = False
    inside: tuple[Token, ...] = ()
    typed: str = field(default="", compare=False)

    @property
    def is_in_words(self) -> bool:
        """Whether a sign was spelt out, as in "squared" or "square root of"."""
        return " " in self.typed or (self.kind == "symbol" and self.typed.isascii() and self.typed.isalpha())


Tokens: TypeAlias = Sequence[Token]


def tokenise(text: str) -> list[Token]:
    check_length(text)
    tokens = (Token(*piece, typed=text[piece.start : piece.end]) for piece in scan(text))
    return _without_idle_braces(_grouped(tokens), is_latex="\\" in text or "$" in text)


def flattened(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from flattened(token.inside)


def _grouped(tokens: Iterator[Token]) -> list[Token]:
    openers: list[Token] = []
    levels: list[list[Token]] = [[]]
    follows_padding = False
    for token in tokens:
        if follows_padding and token.text == "^":
            token = replace(token, spaced=True)  # {}^3 is raised on nothing
        follows_padding = False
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
            follows_padding = group.text == "{" and not inside
            if not follows_padding:
                levels[-1].append(group)
        else:
            levels[-1].append(token)
    if openers:
        raise ParseError("This bracket is never closed. Close it.", openers[-1].start)
    return levels[0]


def _without_idle_braces(tokens: Tokens, is_latex: bool) -> list[Token]:
    r"""Braces that neither show nor group anything go, as in {\rm d}x and 2{\frac12}."""
    kept: list[Token] = []
    for place, token in enumerate(tokens):
        inside = _without_idle_braces(token.inside, is_latex)
        if token.text != "{":
            kept.append(replace(token, inside=tuple(inside)) if inside else token)
            continue
        is_argument = _wants_argument(kept)
        is_raised = [later.text for later in tokens[place + 1 : place + 3]] == ["^", "{"]
        is_hidden = is_latex or is_argument or is_raised or [part.text for part in inside] in ([","], ["("])
        if is_hidden and not is_argument and _is_one_thing(inside):
            kept += [replace(inside[0], spaced=token.spaced), *inside[1:]]
        else:
            kept.append(replace(token, inside=tuple(inside), latex=is_hidden))
    return kept


def _wants_argument(before: Tokens) -> bool:
    texts = ["", "", *(token.text for token in before[-2:])]
    if texts[-1] in ("^", "_", "frac", "|") or texts[-2:] == ["sqrt", "["]:
        return True
    if texts[-2] == "frac":
        return not (texts[-1].isdigit() and len(texts[-1]) == 2)
    return bool(before) and before[-1].kind == "function"


def _is_one_thing(tokens: Tokens) -> bool:
    if len(tokens) == 1:
        return tokens[0].text != "lim"  # it may be what \underset writes under
    return len(tokens) <= 3 and tokens[0].text == "frac" and all(t.kind != "symbol" for t in tokens)
