"""A journal in which named pupils have answered built-in questions."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from uuid import uuid4

from appliance.records.entries import Setup, StoredMove
from appliance.records.journal import Journal
from tests.records.classes import said


class Lessons:
    def __init__(self, folder, classes):
        self.path, self.asked, self._places = folder / "journal.sqlite3", set(), Counter()
        with closing(Journal(self.path)) as journal:
            self.classes = {name: journal.classes.add(name, players) for name, players in classes.items()}

    def answer(self, class_name, pupil, family, marks):
        """A game of its own, with the family's next questions. An x is a miss."""
        group, game, answers = self.classes[class_name], uuid4().hex, []
        for mark in marks:
            question = family.variant(self._places[family]).question()
            self._places[family] += 1
            self.asked.add(question.problem)
            answer = said("1", question)
            answers.append(replace(answer, correct=mark != "x", players=(group.player(pupil).id,)))
        with closing(Journal(self.path)) as journal:
            setup = Setup("allplay", "quick", (1,), (), class_id=group.id)
            journal.start(game, setup, StoredMove(0, "Deal", False, 0, "{}"))
            journal.store(game, StoredMove(1, "Mark", True, 30, "{}"), None, answers)
            journal.finish(game, "target")
