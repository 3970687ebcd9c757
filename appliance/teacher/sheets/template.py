"""The blank sheet that a teacher fills in."""

from pathlib import Path

import xlsxwriter

from appliance.questions.question import DIFFICULTIES
from appliance.teacher.sheets.cells import MAX_ROWS

_WIDTHS = {"Question": 52, "Answer": 14, "Difficulty": 12, "Topic": 22, "Solution": 44}
_ADVICE = (
    "Type one question a row, save, and plug the stick into the box. The pack takes the file’s name.",
    "A calculation is checked for you, so its answer may be left empty:   lim x->0 sin(3x)/x     d/dx x^3 at x=2"
    "     integral from 0 to 3 of 2x dx",
    "A word problem needs its answer: a number, inf, -inf, dne, continuous or discontinuous.",
    "Any number but 0 to 18 plays as the skull. Difficulty, topic and solution are optional.",
)


def write_template(out: Path) -> None:
    with out.open("wb") as file, xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        tab = book.add_worksheet("Questions")
        # As text, or the spreadsheet would make a date of 1/2 and a formula of -inf.
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        heading = book.add_format({"bold": True, "font_color": "white", "bg_color": "#1F3A5F"})
        advice = book.add_format({"font_color": "#555555"})
        tab.write_string(
            0, 0, "Own questions for Mathtable", book.add_format({"bold": True, "font_size": 14})
        )
        for row, line in enumerate(_ADVICE, 1):
            tab.write_string(row, 0, line, advice)
        header = len(_ADVICE) + 2
        for column, (name, width) in enumerate(_WIDTHS.items()):
            tab.set_column(column, column, width, text)
            tab.write_string(header, column, name, heading)
        column = list(_WIDTHS).index("Difficulty")
        choices = {"validate": "list", "source": list(DIFFICULTIES)}
        tab.data_validation(header + 1, column, header + MAX_ROWS, column, choices)
        tab.freeze_panes(header + 1, 0)
        tab.set_selection(header + 1, 0, header + 1, 0)
        tab.set_landscape()
        tab.fit_to_pages(1, 0)
