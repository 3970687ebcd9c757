"""How long a report over a school year takes: python -m bench.reporting"""

import random
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.maths.typeset import typeset
from appliance.questions.bank import families
from appliance.questions.question import Question
from appliance.questions.topics import whole_course
from appliance.records import database
from appliance.records.classes.roll import numbered
from appliance.records.classes.store import Classes
from appliance.records.history import EVERYTHING, Scope
from appliance.records.journal import packed
from appliance.teacher.reports import FORMATS, read_report, write_report

CLASSES, PUPILS, WEEKS, ROUNDS = 6, 32, 36, 25  # each pupil plays one game a week
DRAWN, COPIES = 4000, 15  # questions, and copies of each that count as different ones


def questions_to_ask() -> list[Question]:
    chance, every = random.Random(0), families(whole_course("calculus"))
    return [chance.choice(every).draw(chance) for _ in range(DRAWN)]


def fill(path: Path, weeks: int, questions: Sequence[Question]) -> None:
    """A journal of made-up answers, written in one go because play would sync the disk at every move."""
    chance, whole = random.Random(0), cache(lambda number, right: packed(questions[number], missed=not right))
    classes = [Classes(path).add(f"Class {number + 1}", numbered(PUPILS)) for number in range(CLASSES)]
    games = [
        (week, group, first) for week in range(weeks) for group in classes for first in range(0, PUPILS, 4)
    ]
    with closing(database.connect(path)) as connection, connection:
        for week, group, first in games:
            game, day = f"{chance.getrandbits(128):032x}", date(2025, 9, 1) + timedelta(weeks=week)
            facts = {"game": "allplay", "preset": "quick", "setup": "{}", "ended_by": "bell", "seconds": 700}
            _insert(connection, "games", id=game, started=day.isoformat(), **facts, **{"class": group.id})
            for place, number in enumerate(chance.sample(range(len(questions)), 4 * ROUNDS)):
                question = questions[number]
                question = replace(question, problem=f"{question.problem} ({chance.randrange(COPIES)})")
                player = group.players[first + place % 4].id
                seat = {"move": place // 4, "place": place % 4, "seat": 1 + place % 4, "players": player}
                answer = _answer(question, chance)
                _insert(
                    connection,
                    "questions",
                    game=game,
                    digest=number,
                    question=whole(number, answer["correct"]),
                )
                _insert(connection, "answers", game=game, digest=number, **seat, **answer)


def _answer(question: Question, chance: random.Random) -> dict[str, object]:
    key = question.choices[question.answer]
    given = key if chance.random() < 0.62 else chance.choice(question.choices)
    asked = {
        name: getattr(question, name) for name in ("topic", "problem", "latex", "family", "method", "level")
    }
    slip = {"slip": given.slip.reason, "slip_id": given.slip.id} if given.slip else {"slip": ""}
    marked = {"expected": key.text, "given": given.text, "correct": given is key}
    return {"computer": False, "kind": "turn", "seconds": chance.uniform(5, 40), **asked, **slip, **marked}


def _insert(connection: sqlite3.Connection, table: str, /, **row: object) -> None:
    marks = ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", list(row.values()))


def measure(journal: Path, scope: Scope) -> None:
    """In processor time, so that a busy machine does not count."""
    start = time.process_time()
    report = read_report([journal], scope)
    taken = time.process_time() - start
    print(f"{scope.class_name or 'All classes'}: {report.games:,} games, {report.answers:,} answers")
    print(f"  {'figures':<8} {taken:5.2f} s")
    del report
    for suffix in FORMATS:
        typeset.cache_clear()
        start = time.process_time()
        write_report([journal], journal.with_name(f"report{suffix}"), scope)
        print(f"  {suffix:<8} {time.process_time() - start:5.2f} s")


def main() -> None:
    with TemporaryDirectory() as folder:
        journal = Path(folder, database.FILE_NAME)
        fill(journal, WEEKS, questions_to_ask())
        print(f"A journal of {journal.stat().st_size / 1e6:.0f} MB")
        measure(journal, Scope("Class 1"))
        measure(journal, EVERYTHING)


if __name__ == "__main__":
    main()
