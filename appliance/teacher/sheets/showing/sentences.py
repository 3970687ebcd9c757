"""Finds the maths inside a sentence. Whatever is not surely understood stays as it was typed."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from appliance.art.fonts import undrawable
from appliance.maths.parser import vocabulary
from appliance.questions.blocks import Span, Words
from appliance.teacher.sheets.problems import BLANK
from appliance.teacher.sheets.showing.formulas import CALCULUS, RELATION, depth_of, formula, split

# A price's sign has a digit after it, so it never closes a formula.
_MARKED = re.compile(r"\\\((.+?)\\\)|\\\[(.+?)\\\]|\$\$(.+?)\$\$|(?<![\\\w])\$(?! )([^$]*[^$ (\\])\$(?!\d)")
_SIGNS = {
    r"\\" + name + "(?![a-zA-Z])": sign
    for name, sign in zip(
        ("angle", "triangle", "cap", "cup", "in", "perp", "parallel", "cong", "sim", "equiv", "subset",
         "Rightarrow", "pi", "theta", "times", "div", "cdot", "pm", "infty", "leq?", "geq?", "neq?", "approx",
         "to", "[lc]?dots", "emptyset", "degree"),
        "∠△∩∪∈⊥∥≅∼≡⊂⇒πθ×÷·±∞≤≥≠≈→…∅°",
        strict=True,
    )
} | {
    r"\^\{?\\circ\}?": "°",
    r"\\mathbb\{R\}": "ℝ",
    r"\\(?:text|mathrm)\{([^{}]*)\}": r"\1",
    r"\\[,; ]": " ",
    r"\\([%${}])": r"\1",
    "([∠△]) ": r"\1",
    r"\b([ckm]?m|ft|in|yd|s|units?)\^\(?2\)?(?![\d)])": r"\1²",
    r"\b([ckm]?m|ft|in|yd|units?)\^\(?3\)?(?![\d)])": r"\1³",
}  # fmt: skip
_FUNCTION = "|".join(
    name for name in vocabulary.FUNCTIONS if name.isalpha() and name not in ("root", "floor", "ceiling")
)
_NAME = re.compile(rf"\\[a-zA-Z]+|{_FUNCTION}|pi|theta|alpha|beta|inf(?![a-z])")
_SHORT_WORDS = re.compile(
    r"am|an|as|at|be|by|do|go|he|if|in|is|it|me|my|no|of|on|or|so|to|up|us|we|mr|ms", re.IGNORECASE
)
_UNIT = re.compile(
    r"(?:[ckm]?[mlgL]|ft|yd|mi|lb|oz|hr|[shp])(?:[²³]|\^\(?[23]\)?)?(?:/[a-zL]+(?:[²³]|\^\(?[23]\)?)?)?"
)
_OPERATOR = r"[-+−–*/×÷·^=<>≤≥≠≈→]"
# A number alone, a range, a date, a time or a measure reads best as it is.
_NOT_WORTH_IT = re.compile(
    r"\(?[-−]?[\d.,]*%?\)?|\d+[-–]\d+|\d+(?:[-/]\d+){2}|\d+[a-zA-Z]{2}|\d+[mgslLhpc]|[A-Za]|\(\w\)"
)
_LONGEST_RUN = 24  # words that a limit or an integral may take


def sentence(text: str) -> Words:
    text = text if text.isascii() else "".join(map(_upright, text))
    if BLANK.search(text) and not re.search(
        r"[^\W\d_x]", text
    ):  # such as __ x 4 = 28, which stays in one piece
        return Words((Span(re.sub(r"(?<=[^-+=] )x(?= [^-+=])", "×", text)),))
    spans: list[Span] = []
    position = 0
    for marked in _MARKED.finditer(text):
        inside = "".join(filter(None, marked.groups())).strip()
        if marked[4] and not re.search(r"[\\^_]", inside) and not all(map(_may_be_maths, inside.split())):
            continue  # two prices
        spans += _unmarked(text[position : marked.start()])
        spans += [Span(inside, written)] if (written := formula(inside)) else _unmarked(inside)
        position = marked.end()
    spans += _unmarked(text[position:])
    return Words(tuple(_gathered(spans)))


def _upright(character: str) -> str:
    """Word processors give italic letters codes of their own, and such as ℃ and ㎡ too."""
    is_styled = unicodedata.decomposition(character).startswith("<font>") and character not in "ℝℕℤℚℂ"
    return unicodedata.normalize("NFKC", character) if is_styled or undrawable(character) else character


def _gathered(spans: list[Span]) -> Iterator[Span]:
    for is_maths, run in groupby((span for span in spans if span.text), key=lambda span: bool(span.latex)):
        if is_maths:
            yield from run
            continue
        text = "".join(span.text for span in run)
        for command, sign in _SIGNS.items() if re.search(r"[\\^]", text) else ():
            text = re.sub(command, sign, text)
        yield Span(text)


def _unmarked(text: str) -> Iterator[Span]:
    words, start = text.split(" "), 0
    while start < len(words):
        end = _calculus_end(words, start) or _run_end(words, start)
        yield Span(" " * bool(start))
        yield from _spans(" ".join(words[start:end])) if end > start else [Span(words[start])]
        start = max(end, start + 1)


def _calculus_end(words: list[str], start: int) -> int:
    if not CALCULUS.match(words[start]) or words[start] == "sum":
        return 0
    ends = range(min(len(words), start + _LONGEST_RUN), start, -1)
    return next((end for end in ends if formula(" ".join(words[start:end]).rstrip(".,;:?"))), 0)


def _run_end(words: list[str], start: int) -> int:
    """Maths goes on over a space only where a sign, a bracket or a function's name carries it."""
    after_a_number = start and re.fullmatch(r"[-−]?[\d.,/]*\d", words[start - 1])
    if after_a_number and _UNIT.fullmatch(words[start].rstrip(".,;:?!)")):
        return start
    if not _may_be_maths(words[start]) or re.fullmatch(_OPERATOR + "+", words[start]):
        return start
    end = start + 1
    while (
        end < len(words) and _may_be_maths(words[end]) and _carries_on(words[start:end], words[end : end + 2])
    ):
        end += 1
    while end > start + 1 and re.fullmatch(_OPERATOR + "+[?.]?", words[end - 1]):
        end -= 1
    return end


def _carries_on(run: list[str], coming: list[str]) -> bool:
    last, following = run[-1], " ".join(coming)
    return bool(
        depth_of("".join(run)) > 0
        or re.search(rf"(?:{_OPERATOR}|(?:{_FUNCTION})(?:\^?\d|[²³])?|\\[a-z]+)$", last)
        or (
            last[-1] not in ".,;:?" and re.match(rf"(?![-−]\S){_OPERATOR}|\\[a-z]|(?:{_FUNCTION})", following)
        )
        or (last[-1].isdigit() and re.match(r"x \d", following))
        or (last.isdecimal() and re.match(r"\d+/\d+\b", following))
        or (last == "x" and len(run) > 1 and run[-2][-1].isdigit() and following[0].isdigit())
    )


def _may_be_maths(word: str) -> bool:
    core = word.rstrip(".,;:?!")
    if not core or re.search(r"[$£€¥₹\"“”]|[a-z]['’][a-z]|^[a-z]\.[a-z]$|^\w-[a-z]{3}", core):
        return False
    core = re.sub(r"\\(?:begin|end|text|overline|overrightarrow)\{\w*\}?", "^", core)
    runs = re.findall(r"[^\W\d_²³¹⁰-⁹½¼¾ⁿ]+", _NAME.sub(" ", core))
    if re.search(r"[\d^=+²³]", core):
        return all(len(run) <= 3 for run in runs) and not re.search(r"\d(?:st|nd|rd|th)$|-[a-z]{3}", core)
    if core.isalpha() and runs and len(core) > 2:
        return bool(re.fullmatch(rf"(?:{_FUNCTION})[xyθ]", core))  # sinx, but not cost
    return all(len(run) <= 2 and not _SHORT_WORDS.fullmatch(run) for run in runs)


def _spans(run: str) -> Iterator[Span]:
    """All of it as one formula, or else each side of its relations by itself."""
    core = run.rstrip(".,;:?").removesuffix("!" * (not re.search(r"(?:^|[\W_])[\dn]+!|\)!", run)))
    start = 1 if core.startswith("(") and depth_of(core) > 0 else 0
    end = len(core) - (core.endswith(")") and depth_of(core) < 0)
    yield Span(run[:start])
    whole = _span(run[start:end])
    if whole.latex:
        yield whole
    else:
        yield from map(_span, split(run[start:end], re.compile(rf" ?(?:{RELATION.pattern}) ?")))
    yield Span(run[end:])


def _span(text: str) -> Span:
    is_plain = _NOT_WORTH_IT.fullmatch(text) and not re.fullmatch(r"\(.+,.+\)", text)
    is_a_word = (len(text) > 1 and text.isalpha() and not _NAME.match(text)) or (
        "/" in text and _UNIT.fullmatch(text)
    )
    return Span(text, "" if is_plain or is_a_word else formula(text))
