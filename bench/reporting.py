"""How long a report over a school year takes: python bench/reporting.py"""

import random
import time
from collections.abc import Sequence
from contextlib import closing
from datetime import date, timedelta
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from appliance.maths.answers import ANSWERS
from appliance.maths.typeset import typeset
from appliance.questions.chooser import Chooser
from appliance.questions.question import Question
from appliance.questions.topics import TOPICS
from appliance.records import database
from appliance.records.plain import to_json
from appliance.teacher.reports import FORMATS, read_report, write_report

DAYS, GAMES_A_DAY, ANSWERS_A_GAME, QUESTIONS = 190, 10, 35, 6000


def fill(path: Path, days: int, questions: Sequence[Question]) -> None:
    """A journal of made-up answers, written in one go because play would sync the disk at every move."""
    chance, stored = random.Random(0), cache(to_json)
    known = {question.family: chance.uniform(0.35, 0.95) for question in questions}
    with closing(database.connect(path)) as connection, connection:
        for number in range(days * GAMES_A_DAY):
            weeks, weekday = divmod(number // GAMES_A_DAY, 5)
            day = date(2025, 9, 1) + timedelta(weeks=weeks, days=weekday)
            game = [f"{chance.getrandbits(128):032x}", day.isoformat()]
            connection.execute(
                "INSERT INTO games VALUES (?, 'steal', 'quick', '{}', ?, 'target', '[1]', 700)", game
            )
            for move, question in enumerate(chance.sample(questions, ANSWERS_A_GAME)):
                wrong = chance.choice([None, chance.choice(ANSWERS), *(slip.card for slip in question.slips)])
                given = question.card if chance.random() < known[question.family] else wrong
                row = (
                    *(game[0], move, move % 4 + 1, False, "turn", question.topic, question.problem),
                    *(question.latex, question.card, given, given == question.card),
                    *(chance.uniform(5, 40), question.slip(given), stored(question), False),
                )
                connection.execute(f"INSERT INTO answers VALUES ({', '.join('?' * len(row))})", row)


def main() -> None:
    """In processor time, so that a busy machine does not count."""
    questions = list(islice(Chooser([topic.name for topic in TOPICS], 0).rest(), QUESTIONS))
    with TemporaryDirectory() as folder:
        for days in (DAYS // 10, DAYS):
            journal = Path(folder, f"{days}.sqlite3")
            fill(journal, days, questions)
            start = time.process_time()
            report = read_report([journal])
            taken = time.process_time() - start
            size = journal.stat().st_size / 1e6
            print(f"{report.games:,} games, {report.answers:,} answers, {size:.0f} MB")
            print(f"  {'figures':<8} {taken:5.2f} s")
            for suffix in FORMATS:
                typeset.cache_clear()
                start = time.process_time()
                write_report([journal], Path(folder, f"report{suffix}"))
                print(f"  {suffix:<8} {time.process_time() - start:5.2f} s")


if __name__ == "__main__":
    main()
