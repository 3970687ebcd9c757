"""What the teacher takes away: reports, printables and the blank sheet."""

import base64
import secrets
from dataclasses import replace
from pathlib import Path

from appliance.records.classes.roll import NO_CLASS
from appliance.records.history import Scope
from appliance.records.packs import Packs
from appliance.table.stage import Stage
from appliance.teacher.file_names import file_name
from appliance.teacher.printables import KINDS, PAPERS, USUAL_COUNT, Order, PrintError, make_printable
from appliance.teacher.reports import FORMATS, write_report
from appliance.teacher.sheets.template import write_template
from appliance.teacher.stick import REPORT, today
from appliance.teacher.stick_files import ALL_CLASSES, TEMPLATE, made
from appliance.web.teacher.calls import Call, Calls, a_file, encoded
from appliance.web.teacher.choosing import topics_asked
from appliance.web.teacher.workers import Workers
from appliance.web.wire import RefusedError, Reply

_CHOICES = {"": None, "always": True, "never": False}
_SECOND_CHANCE = "missed"  # a worksheet of the very questions that were missed


class Taking:
    def __init__(self, stage: Stage, packs: Packs, workers: Workers) -> None:
        self._stage, self._packs, self._later = stage, packs, workers.long.later
        self.reads: Calls = {
            "report": lambda call: self._later(lambda: self._report(call)),
            "template": lambda _: self._later(lambda: a_file(TEMPLATE, made(TEMPLATE, write_template))),
        }
        self.acts: Calls = {"print": self._print}

    def _journals(self) -> list[Path]:
        path = self._stage.journal.path
        return [path] if path and path.exists() else []

    def _class_name(self, call: Call) -> str | None:
        """Addresses hold a class's id, so that no name is left in a browser's history."""
        if (group := call.text("group")) in ("", NO_CLASS):
            return group or None
        return self._stage.journal.classes.named(group).name

    def _report(self, call: Call) -> Reply:
        suffix = "." + call.one_of("format", [each[1:] for each in FORMATS])
        scope = Scope(self._class_name(call), call.day("since"), call.day("until"))
        if scope.since and scope.until and scope.since > scope.until:
            raise RefusedError("The period ends before it begins. Change one of the dates.")
        if player := call.text("player"):
            scope = replace(
                scope, player=self._stage.journal.classes.named(call.text("group")).player(player).name
            )
        name = file_name(f"{REPORT} - {scope.player or scope.class_name or ALL_CLASSES} - {today()}", suffix)
        return a_file(name, made(name, lambda out: write_report(self._journals(), out, scope)))

    def _print(self, call: Call) -> object:
        what = call.one_of("kind", (*KINDS, _SECOND_CHANCE))
        self._stage.file.change("printing", paper=call.one_of("paper", [name.lower() for name in PAPERS]))
        order = Order(
            self._stage.settings,
            count=call.number("count", USUAL_COUNT),
            seed=call.number("number", 1000 + secrets.randbelow(9000)),
            choices=_CHOICES[call.one_of("choices", _CHOICES)],
            versions=call.number("versions", 1),
            title=call.text("title").strip(),
            separate_key=call.flag("separate"),
            since=call.day("since"),
            each_pupil=what == "homework" and call.flag("each"),
        )

        def work() -> Reply:
            printed = make_printable(
                "worksheet" if what == _SECOND_CHANCE else what, self._filled(what, order, call)
            )
            return encoded(
                [
                    {"name": p.name, "pages": p.pages, "content": base64.b64encode(p.content).decode()}
                    for p in printed
                ]
            )

        return self._later(work)

    def _filled(self, what: str, order: Order, call: Call) -> Order:
        """With where its questions come from."""
        if what in ("homework", _SECOND_CHANCE):
            own = self._packs.questions(order.settings.play.packs)
            return replace(order, own=own, missed=self._journals(), class_name=self._class_name(call))
        if what != "worksheet":
            return order
        own = self._packs.questions([self._packs.named(name).name for name in call.texts("packs")])
        if call.text("course"):
            course, topics = topics_asked(call)
            return replace(order, own=own, course=course, topics=topics)
        if not own:
            raise PrintError("Choose a course, or at least one of your packs.")
        return replace(order, own=own)
