"""The settings file: read forgivingly, changed a key at a time, and left alone if it is broken."""

import codecs
import os
import re
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from appliance.records.saving import write_whole
from appliance.records.settings import Settings
from appliance.records.settings_check import FORMAT, Catalogue, SettingError, check

LARGEST = 100_000  # bytes; a full file is about 1,500
_NEW_FILE = f"# Mathtable's settings. Change them while it is not running.\nformat = {FORMAT}\n"


class SettingsFile:
    """The settings in force, and where they are kept. With no path, nothing is read or kept."""

    def __init__(self, path: Path | None, catalogue: Catalogue) -> None:
        self.path = path
        self.settings = Settings()
        self.problems: tuple[str, ...] = ()
        self._catalogue = catalogue
        try:
            self.settings = self._read()[1]
        except _BrokenError as error:
            self.problems = (f"{error}. Mathtable is using its default settings.",)

    def override(self, section: str, **values: Any) -> None:
        """Change settings for this run only."""
        changed = replace(getattr(self.settings, section), **values)
        self.settings = replace(self.settings, **{section: changed})

    def change(self, section: str, **values: Any) -> None:
        """Change settings and remember them, keeping the file's comments and its other keys."""
        before = self.settings
        self.override(section, **values)
        if self.path is None or self.settings == before:
            return
        try:
            self._write(self.path, section, values)
        except _BrokenError as error:
            self.problems = self.problems or (f"{error}. Changes are not being saved.",)
        except OSError as error:
            self.problems = (f"The settings could not be saved: {error.strerror}.",)

    def _read(self) -> tuple[str, Settings]:
        if self.path is None:
            return _NEW_FILE, Settings()
        name = self.path.name
        try:
            with self.path.open("rb") as file:
                raw = file.read(LARGEST + 1)
        except (FileNotFoundError, NotADirectoryError):
            return _NEW_FILE, Settings()
        except OSError as error:
            raise _BrokenError(f"{name} cannot be read: {error.strerror}") from error
        if len(raw) > LARGEST:
            raise _BrokenError(f"{name} is too large to be a settings file. Move it away")
        text = _decoded(raw)
        try:
            return text, check(tomllib.loads(text), self._catalogue)
        except SettingError as error:
            raise _BrokenError(f"{name}, line {_line_of(error.place, text)}: {error}") from error
        except (ValueError, RecursionError) as error:
            raise _BrokenError(f"{name}, {_syntax_fault(str(error), text)}") from error

    def _write(self, path: Path, section: str, values: dict[str, Any]) -> None:
        import tomlkit  # slow to import, and most runs change nothing

        document: Any = tomlkit.parse(self._read()[0])
        table = document.setdefault(_as_written(section, document), tomlkit.table())
        for key, value in values.items():
            table[_as_written(key, table)] = list(value) if isinstance(value, tuple) else value
        text = tomlkit.dumps(document)
        try:
            check(tomllib.loads(text), self._catalogue)
        except SettingError as error:  # or the next start would throw all the settings out
            raise _BrokenError(f"The change does not suit {path.name}: {error}") from error
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text.replace("\n", os.linesep).encode())


class _BrokenError(Exception):
    pass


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


def _line_of(place: tuple[str, ...], text: str) -> int:
    """The first line that names as much of the place as any line does."""
    section: list[str] = []
    depths = []
    for line in text.lower().split("\n"):
        names = []
        if header := re.match(r"\s*\[+([^\]]+)\]", line):
            names = section = re.findall(r"[^\s.\"']+", header[1])
        elif key := re.match(r"([^#=]+)=", line):
            names = section + re.findall(r"[^\s.\"']+", key[1])
        depths.append(max(depth for depth in range(len(place) + 1) if tuple(names[:depth]) == place[:depth]))
    return depths.index(max(depths)) + 1


def _syntax_fault(message: str, text: str) -> str:
    lines = text.rstrip("\n").split("\n")
    found = re.search(r"at line (\d+)", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    if re.search("[“”‘’]", lines[number - 1]):
        remedy = 'it has curly quotes. Use straight ones, as in "quick"'
    elif re.search("overwrite|twice", message):
        remedy = "this is already set above. Remove one of the two"
    elif "Unclosed" in message:
        remedy = "a list on or above this line lacks a comma or its closing bracket. Add it"
    else:
        remedy = 'it cannot be read. Write a [section], or a setting such as preset = "quick" or volume = 70'
    return f"line {number}: {remedy}"
