"""The blank sheet that a teacher fills in."""

from pathlib import Path

import xlsxwriter

from appliance.questions.question import DIFFICULTIES
from appliance.teacher.sheets.cells import MAX_ROWS

_WIDTHS = {
    "Question": 52,
    "Answer": 14,
    "Wrong 1": 12,
    "Wrong 2": 12,
    "Wrong 3": 12,
    "Picture": 18,
    "Graph": 18,
    "Difficulty": 12,
    "Topic": 20,
    "Solution": 40,
}
_ADVICE = (
    "Type one question a row, save, and plug the stick into the box. The pack takes the file’s name.",
    "Maths is checked for you, so its answer may be left empty:     3/4 of 20     Solve 2x + 7 = 1"
    "     Factor x^2 + 5x + 6     lim x->0 sin(3x)/x",
    "A word problem needs its answer:     12     $4.50     3 cm     2x + 1     x > 3"
    "     (2, 5)     true     or words.",
    "If you give no wrong choices, near misses are made. An answer in words needs yours. "
    "The rest is optional.",
    "Picture: place one in the row, or name a file that is beside this one. "
    "Graph: a function, such as y = x^2 - 4.",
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
