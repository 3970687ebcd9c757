"""The classes of several journals as one list. Two boxes' classes are one if their names are."""

import sqlite3
from functools import cached_property

from appliance.records.classes.roll import NO_CLASS, Class, ClassError, Pupil, class_named, folded, in_order
from appliance.records.read_only import expect, has_classes


class Rolls:
    """Add every journal first, and then ask."""

    def __init__(self) -> None:
        self._classes: dict[str, tuple[int, str]] = {}  # by id: the edits and the name
        self._players: dict[str, tuple[int, str, str]] = {}  # likewise, and the class's id
        self._seated: dict[str, tuple[str, ...]] = {}

    def add(self, connection: sqlite3.Connection) -> None:
        if not has_classes(connection):
            return
        for key, edits, name in connection.execute("SELECT id, edits, name FROM classes"):
            expect(str, key, name)
            expect(int, edits)
            self._classes[key] = max((edits, name), self._classes.get(key, (edits, name)))
        query = "SELECT id, edits, name, class FROM players ORDER BY rowid"
        for key, edits, name, of in connection.execute(query):
            expect(str, key, name, of)
            expect(int, edits)
            self._players[key] = max((edits, name, of), self._players.get(key, (edits, name, of)))

    @cached_property
    def classes(self) -> list[Class]:
        merged: dict[str, tuple[str, str, dict[str, Pupil]]] = {}
        for key, (_, name) in sorted(self._classes.items(), key=lambda each: (each[1][1], each[0])):
            *_, players = merged.setdefault(folded(name), (key, name, {}))
            for player, (_, called, of) in self._players.items():
                if of == key:
                    players.setdefault(folded(called), Pupil(player, called))
        every = (Class(key, name, tuple(players.values())) for key, name, players in merged.values())
        return sorted(every, key=lambda group: in_order(group.name))

    def class_name(self, class_id: str) -> str:
        return self._by_id[class_id].name if class_id in self._by_id else NO_CLASS

    def names(self, ids: str) -> tuple[str, ...]:
        """For an answer's `players`."""
        if ids not in self._seated:
            self._seated[ids] = tuple(map(self._name, ids.split()))
        return self._seated[ids]

    def spelling(self, class_name: str | None, player: str | None) -> tuple[str | None, str | None]:
        """The names as the classes have them. Raises `ClassError` for one that is not there."""
        if class_name is None or folded(class_name) == folded(NO_CLASS):
            if player is not None:
                raise ClassError(f"Say which class “{player}” is in.")
            return None if class_name is None else NO_CLASS, None
        group = self._by_id.get(class_name) or class_named(self.classes, class_name)
        return group.name, None if player is None else group.player(self._name(player) or player).name

    @cached_property
    def _by_id(self) -> dict[str, Class]:
        by_name = {folded(group.name): group for group in self.classes}
        return {key: by_name[folded(name)] for key, (_, name) in self._classes.items()}

    @cached_property
    def _spellings(self) -> dict[tuple[str, str], str]:
        return {(group.id, folded(each.name)): each.name for group in self.classes for each in group.players}

    def _name(self, player: str) -> str:
        _, name, of = self._players.get(player, (0, "", ""))
        return self._spellings[self._by_id[of].id, folded(name)] if of in self._by_id else ""
