"""Whatever is done to a file, it is read or refused in words."""

import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from appliance.teacher.sheets.cells import SheetError
from tests.teacher.sheets.books import FIXTURES, built, formatted, sheet, unzipped, zipped

TEXTS = {
    "table": ["question", "answer", "Answer 1", "Answer 2", "options", "B", "1", "x(", "=", *'",;\t\n|\0é'],
    "Aiken": ["ANSWER: ", "A) ", "b. ", "*", "B", "Q: ", "A: ", "1+1", "Explanation:", " ", "\n", "\n"],
    "GIFT": ["::", "{=", "}", "{", "~", "=", "#", "%50%", "%.%", "{T}", "\\", "1", "..", ":",
             "->", "\n", "$CATEGORY:"],
    "Anki": ["#separator:", "#tags column:", "#columns:", "Front", "{{c1::", "}}", "<sup>", "</sup>",
             "<img src=x>",
             "&#0;", "[$]", "3", "0", *' \t\n"^\\'],
    "cards": ["::", "||", " - ", "(1) ", "2. ", "1+1", "a?", "5", *";,\t\n\n("],
}  # fmt: skip
BOOKS = {
    "xlsx": lambda: built(formatted),
    "ods": (FIXTURES / "formatted.ods").read_bytes,
    "xls": (FIXTURES / "formatted.xls").read_bytes,
}


@pytest.mark.parametrize("kind", TEXTS)
@given(data=st.data())
def test_any_text_is_read_in_order_or_refused(kind, data):
    with suppress(SheetError):
        text = "".join(data.draw(st.lists(st.sampled_from(TEXTS[kind]), max_size=30)))
        rows = [entry.place.row for entry in sheet(text).entries]
        assert rows == sorted(set(rows))


def spoilt(content, chance):
    content = bytearray(content)
    digits = [place for place, byte in enumerate(content) if byte in b"0123456789"] or [0]
    for _ in range(chance.randint(1, 4)):
        content[chance.choice(digits)] = chance.choice(b"0123456789-")  # which leaves XML well formed
    if chance.random() < 0.5:
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)


@pytest.mark.parametrize("kind", BOOKS)
@pytest.mark.parametrize("tries", [12, pytest.param(400, marks=pytest.mark.slow)])
def test_a_spoilt_workbook_is_read_or_refused(kind, tries):
    whole, chance, outcomes = BOOKS[kind](), random.Random(tries), set()
    parts = {} if kind == "xls" else {name: part for name, part in unzipped(whole).items() if part}
    for _ in range(tries):
        name = chance.choice([name for name in parts if name.endswith(".xml")] or [""])
        content = zipped({**parts, name: spoilt(parts[name], chance)}) if parts else spoilt(whole, chance)
        try:
            outcomes.add(bool(sheet(content).entries))
        except SheetError as error:
            outcomes.add(str(error))
    assert True in outcomes
