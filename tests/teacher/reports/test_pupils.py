import csv
import io
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook

from appliance.questions.question import Slip
from appliance.records.classes.store import Classes
from appliance.records.entries import Setup, StoredMove
from appliance.records.history import Scope
from appliance.records.journal import Journal
from appliance.teacher.classes.export import exported
from appliance.teacher.reports import brief, csv_file, page, read_report, words, workbook
from tests.records.classes import HOLE, built, journal_of, like, said, sat
from tests.records.school import FIRST_MONDAY, School, names

TOPICS = ("limit-laws", "factoring", "one-sided", "at-infinity")


class Lessons:
    def __init__(self, path, *players, name="7B"):
        self.path, self.group, self._games = path, Classes(path).add(name, players), 0

    def game(self, answers, day=FIRST_MONDAY):
        """`answers` are by the names of a player or pair, joined by "+"."""
        self._games += 1
        game, journal = f"{self.group.id} {self._games}", Journal(self.path)
        journal.start(
            game, Setup("allplay", "quick", (1,), class_id=self.group.id), StoredMove(0, "", 0, 0, "")
        )
        given = [
            replace(answer, players=tuple(self.group.player(name).id for name in who.split("+") if name))
            for who, own in answers.items()
            for answer in own
        ]
        journal.store(game, StoredMove(1, "", 1, 60, ""), None, given)
        journal.close()
        with closing(sqlite3.connect(self.path)) as connection, connection:
            connection.execute("UPDATE games SET started = ? WHERE id = ?", [f"{day}T09:00", game])
        return self

    def report(self, **scope):
        return read_report([self.path], Scope(**scope))


@pytest.fixture
def lessons(tmp_path):
    return Lessons(tmp_path / "journal.sqlite3", "Ada", "Ben", "Cy", "Di")


def tries(right, wrong, **kind):
    return [said(mark, like(f"{kind}{n}", **kind)) for n, mark in enumerate(["6"] * right + ["0"] * wrong)]


def named(report):
    return [
        (group.name, need.pupil.name, tally.asked.topic, need.clear)
        for group in report.classes
        for need in group.needs
        for tally in need.topics
    ]


@pytest.mark.parametrize(("size", "weeks"), [(4, 8), pytest.param(28, 12, marks=pytest.mark.slow)])
def test_a_term_of_two_classes_names_the_one_weak_pupil_and_topic_and_few_others(data, size, weeks):
    planted = names(3)[2]
    school = School(data, TOPICS, weak={(planted, "one-sided")})
    classes = school.classes.add("12A", names(size)), school.classes.add("12B", names(size, size))
    for week in range(weeks):
        for group in classes:
            school.lesson(group, week)
    report = read_report([school.off()])
    assert {(pupil.answers, len(pupil.weeks)) for pupil in report.pupils} == {(15 * weeks, weeks)}
    assert named(report)[0] == ("12A", planted, "one-sided", True)
    assert sum(clear for *_, clear in named(report)) <= 2
    assert all(len(group.needs) <= 3 for group in report.classes)
    assert planted not in page.render(read_report([school.path], Scope("12B"))).decode()
    assert any(answer.slip_id for answer in report.overall.wrong)


def test_thin_evidence_is_shown_as_thin(lessons):
    report = lessons.game(
        {"Ada": tries(3, 9), "Ben": tries(1, 4), "Cy": tries(0, 3), "": tries(1, 0)}
    ).report()
    assert named(report) == [("7B", "Ada", "factoring", True), ("7B", "Ben", "factoring", False)]
    cells = [pupil.topics["factoring"] for pupil in report.pupils[:3]]
    assert [(words.in_the_grid(each), words.shade(each)) for each in cells] == [
        ("25", "clear"), ("1/5", "thin"), ("0/3", "thin"),
    ]  # fmt: skip
    assert brief.sections(report)["Who needs help"][1].endswith("1 of 5 right (only a hint)")
    assert (report.pupils[3].answers, report.classes[0].by_guests) == (0, 1)


def test_a_pairs_answer_counts_for_both_and_once_for_the_class(lessons):
    report = lessons.game({"Ada+Ben": tries(2, 1), "Ada": tries(1, 0)}).report()
    assert [(each.answers, each.right, each.in_a_pair) for each in report.pupils[:2]] == [
        (4, 3, 3),
        (3, 2, 3),
    ]
    assert report.answers == 4


def test_failed_steals_and_later_tries_are_no_evidence(tmp_path):
    steals = [replace(said("0", like(n), seat), kind="steal") for n in range(4) for seat in (2, 3, 2)]
    again = [built(card, "x", "Wrong sign") for card in "ab" for _ in range(3)]
    report = read_report([journal_of(tmp_path, *tries(2, 4), *steals, *again)])
    assert [(each.title, each.tally.count, each.clear) for each in report.reteach] == [
        (HOLE.method, 6, False)
    ]
    assert report.answers == 24


def test_slips_are_grouped_by_id_whatever_their_words(tmp_path):
    def slipped(sentence, slip_id):
        return replace(said("0", like(sentence, slips=(Slip("0", sentence),))), slip_id=slip_id)

    ours = [slipped(f"{x} is the value", "value") for x in ("f(a)", "g(b)", "g(b)")]
    report = read_report([journal_of(tmp_path, *ours, slipped("g(b) is the value", "other"))])
    assert [(each.wording, each.count) for each in report.slips] == [("g(b) is the value", n) for n in (3, 1)]


@pytest.mark.parametrize(
    "impossible", ["1970-01-01", "2026-02-30", "9999-12-31", date.today() + timedelta(3)]
)
def test_an_impossible_date_heads_nothing_and_is_in_no_period(lessons, impossible):
    lessons.game({"Ada": tries(1, 0)}).game({"Ada": tries(0, 2)}, impossible)
    report = lessons.report()
    assert ([day.day for day in report.days], report.answers) == ([FIRST_MONDAY, None], 3)
    assert "<p>1 Sep 2025</p>" in page.render(report).decode()
    period = lessons.report(since=FIRST_MONDAY)
    assert (period.answers, period.undated) == (1, 1)


def test_a_period_has_its_first_and_last_day_and_progress_goes_by_week(lessons):
    for days, right in [(0, 2), (6, 3), (7, 9), (21, 10)]:
        lessons.game({"Ada": tries(right, 10 - right)}, FIRST_MONDAY + timedelta(days))
    assert lessons.report(since=date(2025, 9, 7), until=date(2025, 9, 8)).overall.right == 12
    ada = lessons.report().pupils[0]
    assert {monday.day: tally.right for monday, tally in ada.weeks.items()} == {1: 5, 8: 9, 22: 10}
    assert words.progress(ada) == "Rising: 25% right, then 95%."


def test_pirates_gains_go_by_pupil(lessons):
    ada, ben = sat(1, "pre-test", "100") + sat(1, "post-test", "111"), sat(2, "pre-test", "111")
    pupils = lessons.game({"Ada": ada, "Ben": ben}).report().pupils
    assert (words.before_and_after(pupils[0].gain), pupils[1].gain) == ("1 of 3 right before, 3 after", None)


def cells(content):
    return [cell for sheet in load_workbook(io.BytesIO(content)) for row in sheet.rows for cell in row]


def test_names_stay_text_in_every_format(tmp_path):
    hostile = ["<script>alert(1)</script>", "=HYPERLINK(1)", "'); DROP TABLE players; --", "{{ 7*7 }}"]
    lessons = Lessons(tmp_path / "journal.sqlite3", *hostile, name="@</title><b>")
    report = lessons.game({name: tries(1, 11) for name in hostile}).report()
    html = page.render(report).decode()
    assert ("<script" in html, "</title><b>" in html, "{{ 7*7 }}" in html) == (False, False, True)
    classes = Classes(lessons.path)
    for content in (workbook.render(report), exported(classes, lessons.group.name)):
        assert {cell.value for cell in cells(content) if cell.data_type == "s"} >= set(hostile)
        assert not [cell for cell in cells(content) if cell.data_type == "f"]
    for content in (csv_file.render(report), exported(classes, lessons.group.name, suffix=".csv")):
        texts = {text for row in csv.reader(io.StringIO(content.decode("utf-8-sig"))) for text in row}
        assert ("'=HYPERLINK(1)" in texts, any(text.startswith(("=", "@")) for text in texts)) == (
            True,
            False,
        )


def test_the_workbook_has_the_grid(lessons):
    report = lessons.game({"Ada": tries(3, 9), "Ben": tries(1, 1, topic="series")}).report()
    rows = list(load_workbook(io.BytesIO(workbook.render(report)))["Grid"].values)[2:5]
    assert rows == [("7B", "Factoring and conjugates", "Series"), ("Ada", 25, None), ("Ben", None, "1 of 2")]


def test_one_pupils_export_and_report_name_nobody_else(lessons):
    lessons.game({"Ada+Ben": tries(2, 1), "Cy": tries(5, 0), "Ada": tries(0, 1)})
    text = exported(Classes(lessons.path), "7B", "ada", ".csv").decode("utf-8-sig")
    answers = [row for row in csv.DictReader(io.StringIO(text)) if row["Table"] == "Answers"]
    assert [(row["Marked"], row["In a pair"]) for row in answers][2:] == [("wrong", "yes"), ("wrong", "no")]
    html = page.render(lessons.report(class_name="7B", player="Ada")).decode()
    assert [name for name in ("Ada", "Ben", "Cy") if name in text or f">{name}<" in html] == ["Ada"]
