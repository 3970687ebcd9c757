"""Making classes, naming their players, and exporting and erasing them."""

from appliance.records.classes import erasing
from appliance.records.classes.roll import Class, numbered
from appliance.table.room.lesson import Lesson
from appliance.teacher.classes.export import exported
from appliance.teacher.classes.lists import list_for, lists_in
from appliance.teacher.file_names import file_name
from appliance.web.teacher.calls import Call, Calls, a_file
from appliance.web.teacher.workers import Workers
from appliance.web.wire import Message, RefusedError, Reply


class ClassLists:
    def __init__(self, lesson: Lesson, workers: Workers) -> None:
        self._lesson, self._classes, self._workers = lesson, lesson.stage.journal.classes, workers
        classes, quick, long = self._classes, workers.quick.later, workers.long.later
        self.reads: Calls = {
            "export": lambda call: long(lambda: self._exported(call)),
            "safety-copies": lambda call: long(lambda: len(erasing.copies_holding(classes, *_whom(call)))),
        }
        self.acts: Calls = {
            "read-names": lambda call: quick(lambda: _names_in(call)),
            "add-class": lambda call: quick(lambda: self._add(call), self._changed),
            "add-players": lambda call: quick(
                lambda: classes.add_players(call.text("group"), _lines(call)), self._changed
            ),
            "rename": lambda call: quick(lambda: self._rename(call), self._changed),
            "erase": self._erase,
        }

    def _add(self, call: Call) -> Class:
        """As at the box, a new class plays the next game, unless that would turn a room out."""
        group = self._classes.add(call.text("name"), _lines(call) or numbered(call.number("size")))
        if call.flag("choose"):
            self._classes.choose(group.id)
        return group

    def _rename(self, call: Call) -> Class:
        group, player = _whom(call)
        if player is None:
            return self._classes.rename(group, call.text("name"))
        return self._classes.rename_player(group, player, call.text("name"))

    def _changed(self, group: Class | None) -> Message:
        self._lesson.chosen_afresh()
        return {"id": group.id, "name": group.name, "size": len(group.players)} if group else {}

    def _erase(self, call: Call) -> object:
        """On the worker that Begin also waits for, so that no game starts in the meantime."""
        group, player = _whom(call)
        self._lesson.put_away()

        def erase() -> None:
            if player is None:
                erasing.erase_class(self._classes, group)
            else:
                erasing.erase_player(self._classes, group, player)

        return self._workers.quick.later(erase, self._changed)

    def _exported(self, call: Call) -> Reply:
        name, player = _whom(call)
        group = self._classes.named(name)
        title = f"Records of {(group if player is None else group.player(player)).name}"
        return a_file(file_name(title, ".xlsx"), exported(self._classes, name, player))


def _whom(call: Call) -> tuple[str, str | None]:
    """Only leaving the player out means the whole class."""
    if call.has("player") and not call.text("player"):
        raise RefusedError("Say which player.")
    return call.text("group"), call.text("player") or None


def _lines(call: Call) -> list[str]:
    return [line for line in call.text("names").splitlines() if line.strip()]


def _names_in(call: Call) -> Message:
    """For her to look over, before any is stored."""
    found = list_for(call.text("name"), lists_in(call.body, call.text("file") or "The list"))
    return {"names": found.names, "notes": found.notes}
