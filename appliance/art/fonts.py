"""Which font has which character, for the screen and for paper."""

import unicodedata
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path


def _within(package: str, name: str) -> str:
    """Found without importing the package, which is slow."""
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise ModuleNotFoundError(package)
    return str(Path(spec.origin).parent / "fonts" / name)


# These come with the typesetter, and serve where the usual font has no such character.
WIDE_FONT = _within("ziafont", "DejaVuSans.ttf")
MATHS_FONT = _within("ziamath", "STIXTwoMath-Regular.ttf")
SPARES = (WIDE_FONT, MATHS_FONT)

# Source Sans has all of these, so ordinary text is drawn without reading any font's tables.
COMMON = frozenset(map(chr, (*range(32, 127), *range(160, 256)))) | set("−–—‘’“”…′″≤≥≠≈∞√∫π→←€½⅓⅔²³₀₁₂₃")


@cache
def characters_in(font: str) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    with TTFont(font, lazy=True) as opened:
        # Made-up names save reading the real ones, which takes most of the time.
        opened.setGlyphOrder([str(number) for number in range(opened["maxp"].numGlyphs)])
        return frozenset(map(chr, opened.getBestCmap()))


def font_for(character: str, usual: str) -> str | None:
    """`usual` is one of the Source Sans files."""
    if character in COMMON:
        return usual
    return next((font for font in (usual, *SPARES) if character in characters_in(font)), None)


def legible(text: str, usual: str) -> str:
    """The text, with the code of any character that no font has in place of it, as in [U+4E2D]."""
    if COMMON.issuperset(text):
        return text
    return "".join(
        character if character == "\n" or font_for(character, usual) else f"[U+{ord(character):04X}]"
        for character in _visible(text)
    )


def by_font(text: str, usual: str) -> list[tuple[str, str]]:
    """Legible text as runs, each with the font that draws it."""
    return [(font, "".join(run)) for font, run in groupby(text, lambda each: font_for(each, usual) or usual)]


def undrawable(text: str) -> str:
    """The characters of `text` that no font has, each once, in order."""
    from font_source_sans_pro import SourceSansProSemibold

    missing = (each for each in _visible(text) if each != "\n" and not font_for(each, SourceSansProSemibold))
    return "".join(dict.fromkeys(missing))


def _visible(text: str) -> str:
    """Without joiners and the like, which have no look, and with every kind of blank as a space."""
    kept = []
    for character in unicodedata.normalize("NFC", text):
        kind = unicodedata.category(character)
        if character not in "\n\u00a0" and (character.isspace() or kind == "Cc"):
            kept.append(" ")
        elif kind != "Cf" and not "\ufe00" <= character <= "\ufe0f":
            kept.append(character)
    return "".join(kept)


def advances_in(font: str) -> dict[str, float]:
    """The width of each character, in ems."""
    from fontTools.ttLib import TTFont

    with TTFont(font, lazy=True) as opened:
        em, widths = opened["head"].unitsPerEm, opened["hmtx"]
        return {chr(code): widths[glyph][0] / em for code, glyph in opened.getBestCmap().items()}
