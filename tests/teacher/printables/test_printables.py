import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest
from pypdf import PdfReader

from appliance.maths.answers import spoken
from appliance.questions.chooser import Chooser
from appliance.questions.question import Step
from appliance.records.settings import PlaySettings, Settings
from appliance.rules.pirates.quiz import FORMS, paper
from appliance.rules.seats import SEATS
from appliance.teacher.printables import KINDS, PAPERS, NothingMissedError, PrintError, write_printable
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.sheet import Sheet
from tests.records.classes import built, journal_of, own, said

PAGES = {"cards": 7, "mats": 4, "rules": 2, "worksheet": 2, "pirates": 6, "test": 5}
UNPRINTABLE = 6.4  # millimetres at each edge of the paper


@pytest.fixture(autouse=True)
def nothing_off_the_page(monkeypatch):
    """Fails any test in which something is drawn where a printer cannot reach."""
    reach = []

    def watch(name):
        method = getattr(Sheet, name)

        def watched(sheet, area, *args, **kwargs):
            rest = method(sheet, area, *args, **kwargs)
            bottom = rest.top if isinstance(rest, Area) else area.bottom
            reach.append(min(area.left, area.top, sheet._pdf.w - area.right, sheet._pdf.h - bottom))
            assert reach[-1] > UNPRINTABLE, f"{name} {args[:1]} on page {sheet.pages}"
            return rest

        monkeypatch.setattr(Sheet, name, watched)

    for name in ("box", "drawing", "label", "paragraph"):
        watch(name)


@pytest.fixture
def printed(tmp_path):
    def text_of(kind, **options):
        write_printable(kind, tmp_path / "out.pdf", **options)
        return [" ".join(page.extract_text().split()) for page in PdfReader(tmp_path / "out.pdf").pages]

    return text_of


# Letter is the shorter paper, so it is the one that the quick run tries.
@pytest.mark.parametrize("size", ["Letter", pytest.param("A4", marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", KINDS)
def test_each_is_vector_with_its_own_fonts_on_the_right_paper(tmp_path, kind, size):
    out = tmp_path / "out.pdf"
    assert write_printable(kind, out, paper=size, count=2) == PAGES[kind]
    for page in PdfReader(out).pages:
        sides = sorted(float(side) * 25.4 / 72 for side in page.mediabox[2:])
        assert sides == pytest.approx(PAPERS[size], abs=0.1)
        assert not page.images
        fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
        assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def test_the_deck_has_four_of_each_card(printed):
    faces = re.sub(r"Solve or Steal!.*?Mathtable · \d", "", " ".join(printed("cards")))
    words = Counter(faces.split())
    assert {words[face] for face in (*map(str, range(19)), "∞", "−∞", "DNE")} == {4 * 3}  # and two corners
    assert {words[name] for name in ("Skull", "Continuous", "Discontinuous", "Lasso", "Heist")} == {4}


def test_rule_sheets_credit_the_inventors_and_follow_the_settings(printed):
    changes = {"steal": {"lesson": {"threes": 2, "steal_window": 7}}, "pirates": {"lesson": {"most_loot": 9}}}
    steal, pirates = printed("rules", settings=Settings(play=PlaySettings(preset="lesson"), presets=changes))
    for words in ("Group 1", "for the lesson game", "Two sets of three and a pair", "open for 7 seconds"):
        assert words in steal
    for words in ("Simplifying Radicals", "at most 9", "add up to 16"):
        assert words in pirates


def test_the_pirates_kit_has_52_offers_and_the_inventors_example_of_loot(printed):
    pages = printed("pirates")
    assert " ".join(pages).count("or take") == 52
    assert "1 to 2 1 3 to 4 2 5 to 6 3 7 to 8 4 9 or more 5" in pages[-1]


@pytest.mark.slow
@pytest.mark.parametrize("loot", [0, 20])
def test_the_kit_fits_with_the_most_extreme_settings(printed, loot):
    extreme = {"most_loot": loot, "margin_per_loot": 1, "first_level": 2, "level_step": 1, "top_level": 20}
    settings = Settings(presets={"pirates": {"lesson": extreme}})
    assert f"or more {loot}" in printed("pirates", paper="Letter", settings=settings)[-1]
    assert len(printed("rules", paper="Letter", settings=settings)) == 2


@pytest.mark.slow
def test_the_key_to_the_tests_is_the_quizs_own(printed):
    keys = re.findall(r"([A-D]): ", printed("test", seed=5)[-1])
    papers = [zip(*(paper(5, seat, form) for form in FORMS), strict=True) for seat in SEATS]
    assert keys == ["ABCD"[item.key] for rows in papers for row in rows for item in row]


def test_the_key_has_a_page_of_its_own_and_answers_the_questions_of_that_seed(printed):
    sheet, key = printed("worksheet", topics=["limit-laws"], count=3, seed=4)
    questions = islice(Chooser(["limit-laws"], 4).rest(), 3)
    assert Counter(re.findall(r"Answer: (\S+)", key)) == Counter(spoken(each.card) for each in questions)
    assert "Worksheet 4" in sheet
    assert "Answer:" not in sheet


def test_the_missed_worksheet_has_each_missed_question_once_and_the_worst_first(tmp_path, printed):
    once, twice, known = own("Missed once?"), own("Missed twice?"), own("Known?")
    tries = [said("1", once), said("1", twice), said(None, twice), said("6", known), built("x", "y", "Slip")]
    journal = journal_of(tmp_path, *tries)
    sheet, key = printed("worksheet", missed=[journal])
    assert re.findall(r"Missed \w+|Known|Build", sheet) == ["Missed twice", "Missed once"]
    assert key.count("From your own key") == 2
    with pytest.raises(NothingMissedError, match="in those topics"):
        printed("worksheet", missed=[journal], topics=["series"])


def test_a_teachers_text_stays_text_whatever_its_characters(printed):
    questions = [
        own("**a** __b__ --c-- {nb} [d](e) <b>f</b> \\(g\\)"),
        own("Cafe\u0301 Жук ∠ ⟹ 三 🦜\x00!", steps=(Step("x → 0⁺", r"\text{三}"),)),
        own("Broken maths", latex=r"\frac{"),
    ]
    sheet, key = printed("worksheet", own=questions)
    assert questions[0].prompt in sheet
    assert "CaféЖук∠⟹[U+4E09][U+1F99C]!" in sheet.replace(" ", "")
    assert sheet.count("Broken maths") == 2
    assert r"x→0⁺\text{[U+4E09]}" in key.replace(" ", "")


def test_text_longer_than_a_page_is_all_there(printed):
    long = own(
        "word " * 700 + "last", steps=tuple(Step(f"step{number} " + "so " * 90) for number in range(30))
    )
    pages = " ".join(printed("worksheet", paper="Letter", own=[long, replace(own("W" * 300), card="skull")]))
    assert (pages.count("word"), pages.count("last"), pages.count("step")) == (1400, 2, 30)


@pytest.mark.parametrize(
    ("kind", "name", "options", "message"),
    [
        ("dice", "a.pdf", {}, "no printable"),
        ("cards", "a.pdf", {"paper": "A3"}, "no paper"),
        ("cards", "a.sqlite3", {}, "must end in .pdf"),
        ("worksheet", "a.pdf", {"count": 0}, "from 1 to"),
        ("worksheet", "a.pdf", {"missed": []}, "has been missed"),
    ],
)
def test_a_refusal_leaves_the_old_file(tmp_path, kind, name, options, message):
    out = tmp_path / name
    out.write_text("old")
    with pytest.raises(PrintError, match=message):
        write_printable(kind, out, **options)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
