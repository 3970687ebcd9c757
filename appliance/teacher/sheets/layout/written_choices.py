"""Choices that share a cell: lettered within the question, or listed."""

import re
from collections.abc import Mapping, Sequence

from appliance.teacher.sheets.layout.headings import ROMAN

_STYLES = (r"\(({})\)", r"({})\)", r"\[({})\]", r"({})[.:](?= )")
_STARS = re.compile(r"^\*(?!\*) ?| ?(?<!\*)\*$| ?[✓✔]|(?i: ?[(\[]correct[)\]])$")
_OUTSIDE_BRACKETS = r"(?![^(){}\[\]]*[)}\]])"


def numbered(text: str) -> tuple[str, dict[int, str]]:
    """Takes "Which? (1) 3 (2) 4 (3) 5" apart, and the same with i, ii and iii."""
    for labels in ("12345678", ROMAN):
        for style in _STYLES[:3] if "\n" not in text else (*_STYLES[:3], r"(?<=\n)({})[.:](?= )"):
            if len(marks := _run(text, labels, style)) > 2 or (marks and "?" in text[: marks[0].start()]):
                return _apart(text, marks)
    return text, {}


def lettered(text: str) -> tuple[str, dict[int, str]]:
    """Takes "Which? A) 3 B) 4" apart. With no run of letters from A, there are no choices."""
    for letters in ("ABCDEFGH", "abcdefgh"):
        for style in _STYLES:
            if (marks := _run(text, letters, style)) and (found := _apart(text, marks))[1]:
                return found
    return text, {}


def _apart(text: str, marks: list[re.Match[str]]) -> tuple[str, dict[int, str]]:
    ends = [*(mark.start() for mark in marks[1:]), len(text)]
    pieces = (
        "*" * mark[0].startswith("*") + text[mark.end() : end].strip(" \n,;|")
        for mark, end in zip(marks, ends, strict=True)
    )
    choices = [re.sub(r",? or$", "", " ".join(piece.split())) for piece in pieces]
    return (text[: marks[0].start()].strip(), dict(enumerate(choices, 1))) if all(choices) else (text, {})


def _run(text: str, letters: Sequence[str], style: str) -> list[re.Match[str]]:
    """From the last A that has a B after it. A letter that closes a bracket, as in P(not A), is no mark."""

    def marks(letter: str, start: int) -> list[re.Match[str]]:
        found = re.compile(r"(?<![^\s?:;,])\*?" + style.format(letter)).finditer(text, start)
        return [mark for mark in found if not _in_brackets(text[: mark.start()])]

    for first in reversed(marks(letters[0], 0)):
        run = [first]
        for letter in letters[1:]:
            if not (following := marks(letter, run[-1].end())):
                break
            run.append(following[0])
        # "...to A. It is 3 km to B. How far" is a story, so with full stops two are not enough.
        if len(run) > 2 or (
            len(run) == 2 and ("[.:]" not in style or re.search("[?:]", text[: first.start()]))
        ):
            return run
    return []


def _in_brackets(before: str) -> bool:
    depth = 0
    for bracket in re.findall(r"[()\[\]]", before):
        depth = depth + 1 if bracket in "([" else max(0, depth - 1)
    return depth > 0


def listed(text: str) -> list[str]:
    """The choices in a cell of their own. A comma parts them only if nothing plainer does."""
    before, choices = lettered(text)
    if choices and not before:
        return list(choices.values())
    if quotations := re.fullmatch(r"""\[(["'].*["'])\]""", text):
        return re.split(r"""["'], ?["']""", quotations[1][1:-1])
    for mark in (r"\n", r" \| ", ";", r"(?<=\w)\|(?=[\w-])", ", ", r",(?!\d{3}\b)", " / "):
        pieces = [piece.strip() for piece in re.split(mark + _OUTSIDE_BRACKETS, text) if piece.strip()]
        if len(pieces) > 1:
            return pieces
    return [text] if text else []


def unstarred(choices: Mapping[int, str]) -> tuple[dict[int, str], list[str]]:
    """The choices without a star or a tick, and those that had one."""
    plain = {number: _STARS.sub("", text).strip() or text for number, text in choices.items()}
    starred = [text for number, text in plain.items() if text != choices[number]]
    if len(plain) > 1 and all(
        re.match(rf"(?i)\(?{chr(96 + n)}(?:\)|[.:] )", text) for n, text in plain.items()
    ):
        unlettered = {text: re.sub(r"^\(?\w[).:] ?", "", text) for text in plain.values()}
        return {n: unlettered[text] for n, text in plain.items()}, [unlettered[text] for text in starred]
    return plain, starred
