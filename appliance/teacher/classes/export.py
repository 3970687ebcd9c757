"""Everything that is stored about a class or one pupil, as a spreadsheet."""

from collections.abc import Callable

from appliance.questions.topics import COURSES
from appliance.records.classes.roll import Class, ClassError, Pupil
from appliance.records.classes.store import Classes
from appliance.records.history import Answer, History, Played, Scope, read_history
from appliance.teacher.reports import csv_file, workbook
from appliance.teacher.reports.tables import Row
from appliance.teacher.reports.tally import TITLES

FORMATS: dict[str, Callable[[dict[str, list[Row]]], bytes]] = {
    ".xlsx": workbook.render_tables,
    ".csv": csv_file.render_tables,
}


def exported(classes: Classes, name: str, player: str | None = None, suffix: str = ".xlsx") -> bytes:
    """One pupil's export names nobody else."""
    if suffix.lower() not in FORMATS:
        raise ClassError(f"An export’s name must end in {' or '.join(FORMATS)}.")
    group = classes.named(name)
    pupils = group.players if player is None else (group.player(player),)
    assert classes.path
    history = read_history([classes.path], Scope(group.id, player=player))
    tables: dict[str, list[Row]] = {
        "Pupils": [{"Class": group.name, "Pupil": pupil.name} for pupil in pupils],
        "Answers": _answers(history),
        "Ratings": [row for pupil in pupils for row in _ratings(classes, group, pupil)],
    }
    return FORMATS[suffix.lower()]({title: rows for title, rows in tables.items() if rows})


def _answers(history: History) -> list[Row]:
    games = {game.id: game for game in history.games}
    return [_answer(answer, games[answer.game], history.scope.player) for answer in history.answers]


def _answer(answer: Answer, game: Played, only: str | None) -> Row:
    return {
        "Class": game.class_name,
        "Pupil": only or " & ".join(filter(None, answer.players)) or "A guest",
        "In a pair": "yes" if len(answer.players) > 1 else "no",
        "Game began": game.started.replace("T", " "),
        "Game": game.game,
        "Kind": answer.kind,
        "Topic": TITLES.get(answer.asked.topic, answer.asked.topic),
        "Question": answer.asked.problem,
        "Key": answer.asked.expected,
        "Given": answer.given,
        "Marked": "right" if answer.correct else "out of time" if answer.given is None else "wrong",
        "Seconds": round(answer.seconds, 1),
        "Slip": answer.slip,
    }


def _ratings(classes: Classes, group: Class, pupil: Pupil) -> list[Row]:
    learners = ((course, classes.learner(pupil.id, course.name)) for course in COURSES)
    return [
        {
            "Class": group.name,
            "Pupil": pupil.name,
            "Course": course.title,
            "Rating": round(learner.rating, 2),
            "Answers": learner.answers,
            "Families to come back": ", ".join(each.family for each in learner.comebacks),
        }
        for course, learner in learners
        if learner.answers
    ]
