"""The fonts on a sheet, and what becomes of a character that they lack."""

import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import Literal, TypeAlias

from font_fredoka_one import FredokaOne
from font_source_sans_pro import SourceSansPro, SourceSansProBold
from fpdf import FPDF

from appliance.teacher.reports.formulas import MATHS_FONT, characters_in

Style: TypeAlias = Literal["plain", "bold", "title"]

_PLAIN, _BOLD = (str(Path(font).with_suffix(".ttf")) for font in (SourceSansPro, SourceSansProBold))
# These come with the typesetter. They are large, so each is loaded only when some text needs it.
_SPARES = {"wide": str(files("ziafont") / "fonts" / "DejaVuSans.ttf"), "maths": MATHS_FONT}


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
        return "".join(map(self._character, unicodedata.normalize("NFC", text)))

    def _character(self, character: str) -> str:
        if character == "\n":
            return character
        if character.isspace() or unicodedata.category(character) == "Cc":
            return " "
        if unicodedata.category(character) == "Cf":  # joiners and the like, which have no look
            return ""
        if character in characters_in(_PLAIN):
            return character
        for name, font in _SPARES.items():
            if character in characters_in(font):
                self._load(name)
                return character
        return f"[U+{ord(character):04X}]"

    def _load(self, spare: str) -> None:
        if spare not in self._spares:
            self._spares.append(spare)
            self._pdf.add_font(spare, "", _SPARES[spare])
            self._pdf.set_fallback_fonts(self._spares, exact_match=False)
