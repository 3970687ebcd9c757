"""The fonts on a sheet, and what becomes of a character that they lack."""

from pathlib import Path
from typing import Literal, TypeAlias

from font_fredoka_one import FredokaOne
from font_source_sans_pro import SourceSansPro, SourceSansProBold
from fpdf import FPDF

from appliance.art.fonts import MATHS_FONT, WIDE_FONT, by_font, characters_in, legible

Style: TypeAlias = Literal["plain", "bold", "title"]

_PLAIN, _BOLD = (str(Path(font).with_suffix(".ttf")) for font in (SourceSansPro, SourceSansProBold))
# These are large, so each is loaded only when some text needs it.
_SPARES = {WIDE_FONT: "wide", MATHS_FONT: "maths"}


class Lettering:
    def __init__(self, pdf: FPDF) -> None:
        self._pdf = pdf
        self._spares: list[str] = []
        pdf.add_font("text", "", _PLAIN)
        pdf.add_font("text", "B", _BOLD)
        pdf.add_font("title", "", FredokaOne)

    def use(self, style: Style, points: float, text: str) -> None:
        if style == "title" and characters_in(FredokaOne).issuperset(text):
            self._pdf.set_font("title", "", points)
        else:
            self._pdf.set_font("text", "" if style == "plain" else "B", points)

    def printable(self, text: str) -> str:
        """The text, with the code of any character that no font has in place of it, as in [U+4E2D]."""
        text = legible(text, _PLAIN)
        for font, _ in by_font(text.replace("\n", ""), _PLAIN):
            if font in _SPARES:
                self._load(font)
        return text

    def _load(self, font: str) -> None:
        if (name := _SPARES[font]) not in self._spares:
            self._spares.append(name)
            self._pdf.add_font(name, "", font)
            self._pdf.set_fallback_fonts(self._spares, exact_match=False)
