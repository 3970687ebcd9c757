"""LaTeX for a piece of maths from a sentence. It is written from the parsed tree, never passed through."""

import re
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from typing import Any

from appliance.maths import tree
from appliance.maths.latex import latex
from appliance.maths.parser import ParseError, parse, parse_expression, vocabulary
from appliance.teacher.sheets.showing.constructs import rebuilt

_RELATIONS = {
    spelling: sign
    for sign, spellings in {
        r"\le": r"<= ≤ ⩽ \leq \le",
        r"\ge": r">= ≥ ⩾ \geq \ge",
        r"\ne": r"!= ≠ \neq \ne",
        r"\approx": r"≈ \approx",
        r"\to": r"-> → \to",
        "=": "=",
        "<": r"< \lt",
        ">": r"> \gt",
    }.items()
    for spelling in spellings.split()
}
RELATION = re.compile("|".join(re.escape(sign) + "(?![a-z])" * sign[-1].isalpha() for sign in _RELATIONS))
CALCULUS = re.compile(r"\\?(?:lim|int|sum)(?![a-z])|(?:limit|integral)\(|[∫∑Σ]")

_PRIMES = {"'": 1, "′": 1, "’": 1, "″": 2}
_APPLIED = re.compile(r"(?<![a-zA-Z\\_])([a-zA-Z])(['′’″]{0,3}|⁻¹|\^\(-1\)|\^\{-1\}|\^-1)(?:\\left)?\(")
_DECORATED = re.compile(
    r"(?<![a-zA-Z\\])([a-zA-Z])(?:(['′’″]{1,3})(?![a-z(])|_(\w|\([^()]*\)|\{[^{}]*\})|([₀-₉ₙ]+))"
)
_LEIBNIZ = re.compile(r"(?<![a-zA-Z])d([a-zA-Z]?)/d([a-z])(?![a-z])|\\frac\{d([a-zA-Z]?)\}\{d([a-z])\}")
_NAMES = re.compile(rf"\\[a-zA-Z]+|(?i:{'|'.join(sorted(vocabulary.FUNCTIONS, key=len, reverse=True))}|pi)")
_SPARE = 987_650  # numbers from here stand in for what the parser does not read
_DEEPEST = 4


def formula(text: str, depth: int = 0) -> str:
    """Empty unless all of it is understood."""
    text = text.strip()
    if CALCULUS.match(text) and (whole := _side(text, depth)):
        return whole
    pieces = split(text, RELATION)
    sides = [_side(side, depth) for side in pieces[::2]]
    if not all(sides):
        return ""
    signs = [_RELATIONS[sign] for sign in pieces[1::2]]
    return " ".join([sides[0], *(f"{sign} {side}" for sign, side in zip(signs, sides[1:], strict=True))])


def split(text: str, marks: re.Pattern[str]) -> list[str]:
    """The pieces, with the marks between them. Marks inside brackets do not count."""
    pieces, start = [], 0
    for mark in marks.finditer(text):
        if not depth_of(text[: mark.start()]):
            pieces += [text[start : mark.start()], mark[0]]
            start = mark.end()
    return [*pieces, text[start:]]


def depth_of(text: str) -> int:
    return sum(map(text.count, ("(", "[", "{", r"\begin"))) - sum(map(text.count, (")", "]", "}", r"\end")))


def with_capitals(node: Any, text: str) -> Any:
    """The parser reads A as a. This puts capitals back, and gives None where that cannot be done."""
    letters = set(re.findall("[a-zA-Z]", _NAMES.sub("", text)))
    capitals = {letter.lower() for letter in letters if letter.isupper()}
    return None if capitals & {*letters, "e"} else _capitalised(node, capitals) if capitals else node


def with_her_capitals(problem: tree.Problem, text: str, key: str) -> tree.Problem:
    """For a formula such as A = πr², but only where the answer shows them too, as it then must."""
    capitals = set(re.findall("[A-Z]", _NAMES.sub("", key))) & set(text) - {"C", "E"}
    return _capitalised(problem, {letter.lower() for letter in capitals}) if capitals else problem


def _capitalised(node: Any, letters: set[str]) -> Any:
    if isinstance(node, str):
        return node.upper() if node in letters else node
    if isinstance(node, tuple):
        return tuple(_capitalised(part, letters) for part in node)
    if is_dataclass(node) and not isinstance(node, type):
        return replace(node, **{f.name: _capitalised(getattr(node, f.name), letters) for f in fields(node)})
    return node


def _side(text: str, depth: int) -> str:
    text = text.strip()
    if not text or depth > _DEEPEST or text[0] in "*/^=" or text[-1] in "=?,.;:":
        return ""
    pair = re.fullmatch(r"(?:\\left)?([(\[])(.*?)(?:\\right)?([)\]])", text)
    if pair and len(split(pair[2], re.compile(","))) > 1 and not _closes_early(pair[2]):
        inside = _arguments(pair[2], depth)
        return inside and rf"\left{pair[1]}{inside}\right{pair[3]}"
    tamed, stand_ins = _tamed(text, depth)
    with suppress(ParseError):
        node = with_capitals(parse(tamed) if CALCULUS.match(tamed) else parse_expression(tamed), tamed)
        written = "" if node is None or isinstance(node, tree.Task) else latex(node)
        for spare, meaning in stand_ins.items():
            written = written.replace(latex(parse_expression(spare)), meaning)
        return "" if _lost_brackets(text, written) or str(_SPARE)[:-2] in written else written
    return ""


def _closes_early(inside: str) -> bool:
    return any(depth_of(inside[:end]) < 0 for end in range(1, len(inside) + 1))


def _lost_brackets(typed: str, written: str) -> bool:
    """A question may be about brackets that the tree does not keep, as in (2 + 3) + 4."""
    if re.search(r"\\int|∫", typed):
        return False
    needless = 2 * typed.count("/") + len(re.findall(r"[\^_√∛]", typed)) + len(_NAMES.findall(typed))
    return typed.count("(") > written.count("(") + needless


def _arguments(text: str, depth: int) -> str:
    parts = [formula(part, depth + 1) for part in split(text, re.compile(","))[::2]]
    return r",\ ".join(parts) if all(parts) else ""


def _tamed(text: str, depth: int) -> tuple[str, dict[str, str]]:
    """With an atom in place of each f(x), y′, aₙ and dy/dx, and the LaTeX that each stands for."""
    stand_ins: dict[str, str] = {}

    def stand_in(meaning: str) -> str:
        spare = f"⌊{_SPARE + len(stand_ins)}⌋"
        stand_ins[spare] = meaning
        return spare

    def decorated(found: re.Match[str]) -> str:
        if found[2]:
            return stand_in(found[1] + _primes(found[2]))
        lowered = found[3] or "".join(vocabulary.SUBSCRIPTS[each] for each in found[4])
        index = formula(lowered[1:-1] if lowered[0] in "({" else lowered, depth + 1)
        return stand_in(f"{found[1]}_{{{index}}}") if index else found[0]

    text = rebuilt(text, lambda part: formula(part, depth + 1), stand_in)
    text = _LEIBNIZ.sub(lambda d: stand_in(rf"\frac{{d{d[1] or d[3] or ''}}}{{d{d[2] or d[4]}}}"), text)
    start = 0
    while applied := _APPLIED.search(text, start):
        start = applied.end()
        end = next((end for end in range(start, len(text) + 1) if not depth_of(text[start - 1 : end])), 0)
        inside = (
            end and text[end - 1] == ")" and _arguments(text[start : end - 1].removesuffix(r"\right"), depth)
        )
        if inside and text[end : end + 1] not in ("^", "²", "³"):
            mark = "^{-1}" if "1" in applied[2] or "¹" in applied[2] else _primes(applied[2])
            spare = stand_in(rf"{applied[1]}{mark}\left({inside}\right)")
            text, start = text[: applied.start()] + spare + text[end:], applied.start()
    return _DECORATED.sub(decorated, text), stand_ins


def _primes(marks: str) -> str:
    return "'" * sum(_PRIMES[mark] for mark in marks)
