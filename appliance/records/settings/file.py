"""The settings file: read forgivingly, and changed a key at a time. A bad line costs that setting alone."""

import codecs
import os
import re
import tomllib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from appliance.records.saving import write_whole
from appliance.records.settings import Settings
from appliance.records.settings.check import FORMAT, Catalogue, SettingError, salvage
from appliance.records.settings.lines import MOST_FAULTS, line_of, masked, unmasked

LARGEST = 100_000  # bytes; a full file is about 1,500
_IGNORED = ". Until then it is ignored."
_NEW_FILE = f"# Mathtable's settings. Change them while it is not running.\nformat = {FORMAT}\n"


@dataclass(frozen=True)
class _Reading:
    toml: str  # the text, with its unreadable lines masked
    settings: Settings
    mistakes: tuple[str, ...]
    stated: frozenset[tuple[str, ...]]  # each good setting's section and key


class SettingsFile:
    """The settings in force, and where they are kept. With no path, nothing is read or kept."""

    def __init__(self, path: Path | None, catalogue: Catalogue) -> None:
        self.path = path
        self._catalogue = catalogue
        self._for_this_run: dict[tuple[str, str], Any] = {}
        self.reread()

    def reread(self) -> None:
        """Take up what the file says now. Whatever was overridden for this run stays so."""
        self.settings = Settings()
        self.problems: tuple[str, ...] = ()
        self.unsaved = ""  # why the last change did not reach the file
        self._stated: set[tuple[str, ...]] = set()
        try:
            reading = self._reading(self._text())
            self.settings, self.problems = reading.settings, reading.mistakes
            self._stated.update(reading.stated)
        except _BrokenError as error:
            self.problems = (f"{error}. Mathtable is using its default settings.",)
        self._mistakes = self.problems
        for (section, key), value in self._for_this_run.items():
            self._set(section, {key: value})

    def states(self, section: str, key: str) -> bool:
        """Whether somebody chose this setting, even if they chose its default."""
        return (section, key) in self._stated

    def override(self, section: str, **values: Any) -> None:
        """Change settings for this run only."""
        self._set(section, values)
        self._for_this_run.update({(section, key): value for key, value in values.items()})

    def _set(self, section: str, values: dict[str, Any]) -> None:
        changed = replace(getattr(self.settings, section), **values)
        self.settings = replace(self.settings, **{section: changed})
        self._stated.update((section, key) for key in values)

    def change(self, section: str, **values: Any) -> None:
        """Change settings and remember them, keeping the file's comments and its other keys."""
        before = self.settings, len(self._stated)
        self._set(section, values)
        for key in values:
            self._for_this_run.pop((section, key), None)
        if self.path is None or (self.settings, len(self._stated)) == before:
            return
        try:
            self._mistakes, self.unsaved = self._write(self.path, section, values), ""
        except _BrokenError as error:
            self.unsaved = f"{error}. Changes are not being saved."
        except OSError as error:
            self.unsaved = f"The settings could not be saved: {error.strerror}."
        self.problems = (*self._mistakes, self.unsaved) if self.unsaved else self._mistakes

    def _text(self) -> str:
        if self.path is None:
            return _NEW_FILE
        name = self.path.name
        try:
            with self.path.open("rb") as file:
                raw = file.read(LARGEST + 1)
        except (FileNotFoundError, NotADirectoryError):
            return _NEW_FILE
        except OSError as error:
            raise _BrokenError(f"{name} cannot be read: {error.strerror}") from error
        if len(raw) > LARGEST:
            raise _BrokenError(f"{name} is too large to be a settings file. Move it away")
        return _decoded(raw)

    def _reading(self, text: str) -> _Reading:
        name = self.path.name if self.path else ""
        toml, unreadable = masked(text)
        if len(unreadable) > MOST_FAULTS:
            raise _BrokenError(f"{name}, line {min(unreadable)}: this is not a settings file. Move it away")
        document = tomllib.loads(toml)
        try:
            settings, errors = salvage(document, self._catalogue)
        except SettingError as error:
            raise _BrokenError(f"{name}, line {line_of(error.place, toml)}: {error}") from error
        faults = [*unreadable.items(), *((line_of(error.place, toml), str(error)) for error in errors)]
        mistakes = (f"{name}, line {line}: {remedy}{_IGNORED}" for line, remedy in sorted(faults))
        sections = {name.lower(): table for name, table in document.items() if isinstance(table, dict)}
        written = frozenset((name, key.lower()) for name, table in sections.items() for key in table)
        return _Reading(toml, settings, tuple(mistakes), written - {error.place for error in errors})

    def _write(self, path: Path, section: str, values: dict[str, Any]) -> tuple[str, ...]:
        """Returns the mistakes that are still in the file. They stay as they were written."""
        before = self._reading(self._text())
        text = unmasked(_edited(before.toml, section, values))
        after = self._reading(text)
        wanted = replace(before.settings, **{section: replace(getattr(before.settings, section), **values)})
        if after.settings != wanted and after.mistakes:  # the next start would not read it back
            news = [mistake for mistake in after.mistakes if mistake not in before.mistakes] or after.mistakes
            raise _BrokenError(f"The change does not suit {news[0].removesuffix(_IGNORED)}")
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.replace("\n", os.linesep).encode())
        return after.mistakes


class _BrokenError(Exception):
    pass


def _edited(toml: str, section: str, values: dict[str, Any]) -> str:
    import tomlkit  # slow to import, and most runs change nothing

    try:
        document: Any = tomlkit.parse(toml)
        table = document.setdefault(_as_written(section, document), tomlkit.table())
        for key, value in values.items():
            written: Any = list(value) if isinstance(value, tuple) else value
            if isinstance(value, dict):
                written = tomlkit.inline_table()
                written.update(value)
            table[_as_written(key, table)] = written
    except (ValueError, TypeError, AttributeError) as error:  # such as `play = 1`
        raise _BrokenError(f"The settings file has no proper [{section}] section") from error
    return tomlkit.dumps(document)


def _as_written(name: str, table: Any) -> str:
    return next((str(key) for key in table if key.lower() == name), name)


def _decoded(raw: bytes) -> str:
    """Text as any editor may have saved it."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")
