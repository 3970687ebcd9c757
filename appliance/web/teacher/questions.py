"""Writing, editing and deleting the teacher's own questions, one at a time."""

import secrets

from cachetools import LRUCache

from appliance.questions.blocks import Figure
from appliance.questions.question import Question
from appliance.records.packs import Pack, PackError, Packs, pack_name, same_name
from appliance.table.room.lesson import Lesson
from appliance.teacher import playing
from appliance.teacher.sheets.cells import RowError
from appliance.teacher.sheets.checking import Accepted, Rejected
from appliance.teacher.sheets.forms import Form, check_form, form_of
from appliance.teacher.sheets.showing.pictures import picture
from appliance.web.teacher.calls import Call, Calls, encoded
from appliance.web.teacher.showing import AT_A_TIME, shown, topic_title, verdict
from appliance.web.teacher.workers import Workers
from appliance.web.wire import Message, RefusedError, Reply

KEPT_FIGURES = 8
ITS_OWN = "own"  # in place of a picture's name: whatever figure the question being edited has


class Questions:
    def __init__(self, lesson: Lesson, packs: Packs, workers: Workers) -> None:
        self._lesson, self._stage, self._packs, self._solver = (
            lesson,
            lesson.stage,
            packs,
            workers.typing.solver,
        )
        self._figures: LRUCache[str, Figure] = LRUCache(KEPT_FIGURES)  # so that a picture is sent only once
        later = self._later = workers.typing.later
        self.reads: Calls = {"pack": lambda call: later(lambda: self._some_of(call))}
        self.acts: Calls = {
            "picture": lambda call: later(lambda: self._keep_picture(call.body)),
            "check": lambda call: later(lambda: encoded(verdict(self._checked(call)))),
            "save": lambda call: later(lambda: self._save(call)),
            "delete": lambda call: later(lambda: self._delete(call)),
            "remove-pack": self._remove,
        }

    def _some_of(self, call: Call) -> Reply:
        """The latest first."""
        questions, start = self._packs.named(call.text("pack")).questions[::-1], call.number("start")
        rows = [_editable(question) for question in questions[start : start + AT_A_TIME]]
        return encoded({"rows": rows, "total": len(questions)})

    def _keep_picture(self, content: bytes) -> str:
        try:
            self._figures[name := secrets.token_hex(8)] = picture(content, None)
        except RowError as error:
            raise RefusedError(str(error)) from error
        return name

    def _checked(self, call: Call) -> Accepted | Rejected:
        pack, editing = self._pack_name(call), call.text("editing")
        form = Form(
            call.text("question"),
            call.text("answer"),
            tuple(each for each in call.texts("wrong") if each.strip()),
            call.text("difficulty"),
            call.text("topic"),
            call.text("solution"),
            graph=call.text("graph"),
            figure=self._figure(call.text("picture"), pack, editing),
        )
        return check_form(form, pack, self._packs.listing()[0], editing=editing, solver=self._solver())

    def _pack_name(self, call: Call) -> str:
        name = pack_name(call.text("pack"))
        return next((pack.name for pack in self._packs.listing()[0] if same_name(pack.name, name)), name)

    def _figure(self, name: str, pack: str, editing: str) -> Figure | None:
        if name == ITS_OWN:
            for question in self._packs.named(pack).questions:
                if question.problem == editing:
                    return question.figure
            raise PackError(f"That question is no longer in the pack “{pack}”.")
        if name and name not in self._figures:
            raise RefusedError("The box no longer has that picture. Choose it again.")
        return self._figures.get(name)

    def _save(self, call: Call) -> Message:
        if isinstance(row := self._checked(call), Rejected):
            raise RefusedError(row.reason)
        name, editing = self._pack_name(call), call.text("editing")
        if editing:
            return saved(self._lesson, self._packs.edit(name, editing, row.question))
        return saved(self._lesson, self._packs.add(Pack(name, (row.question,))))

    def _delete(self, call: Call) -> Message:
        return saved(self._lesson, self._packs.delete(call.text("pack"), call.text("problem")))

    def _remove(self, call: Call) -> object:
        name = call.text("pack")

        def stop_playing(_: None) -> None:
            playing.switch(self._stage.file, name, on=False)
            self._lesson.chosen_afresh()

        return self._later(lambda: self._packs.remove(name), stop_playing)


def saved(lesson: Lesson, pack: Pack) -> Message:
    """For a worker: it also reads the pack for the game, which would otherwise do so in the loop."""
    lesson.stage.own_questions([pack.name])
    return {"pack": pack.name, "total": len(pack.questions)}


def _editable(question: Question) -> Message:
    form = form_of(question)
    fields = {
        "question": form.question,
        "answer": form.answer,
        "wrong": form.wrong,
        "difficulty": form.difficulty,
        "topic": topic_title(form.topic),
        "solution": form.solution,
        "picture": ITS_OWN if form.figure else "",
    }
    return {"problem": question.problem, "question": shown(question), "form": fields}
