"""The teacher's own questions: one JSON file for each pack, holding every question as it was checked."""

import hashlib
import json
import logging
import os
import re
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from appliance.errors import MathtableError
from appliance.maths.answers import ANSWERS
from appliance.questions.question import Question
from appliance.records.plain import from_plain, to_plain

log = logging.getLogger(__name__)

# Raise this only with code that still reads every earlier format. New fields of Question need defaults.
FORMAT = 1
FOLDER_NAME = "packs"
LONGEST_NAME = 40


class PackError(MathtableError):
    """A pack could not be found, read or written."""


@dataclass(frozen=True)
class Pack:
    name: str
    questions: tuple[Question, ...]

    @property
    def unverified(self) -> int:
        return sum(not question.verified for question in self.questions)


def pack_name(text: str) -> str:
    """A name that fits on the screen and in the settings file."""
    printable = "".join(character if character.isprintable() else " " for character in text)
    name = " ".join(printable.split()) or "Own questions"
    # Cut from the middle, since the end is often all that tells one week's sheet from the next.
    half = LONGEST_NAME // 2
    return name if len(name) <= LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"


def same_name(one: str, other: str) -> bool:
    return pack_name(one).casefold() == pack_name(other).casefold()


def identity(question: Question) -> str:
    """What two copies of a question have in common, however each was typed."""
    return "".join(question.problem.casefold().split()).rstrip("?.")


class Packs:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._read_before: dict[Path, tuple[object, Pack]] = {}

    def listing(self) -> tuple[list[Pack], list[str]]:
        """Every pack that can be read, by name, and what is wrong with each of the others."""
        packs, problems = [], []
        for path in sorted(self.folder.glob("*.json")):
            try:
                packs.append(self._read(path))
            except PackError as error:
                problems.append(str(error))
        return sorted(packs, key=lambda pack: pack.name.casefold()), problems

    def named(self, name: str) -> Pack:
        packs, _ = self.listing()
        for pack in packs:
            if same_name(pack.name, name):
                return pack
        there = ", ".join(f"“{pack.name}”" for pack in packs) or "none"
        raise PackError(f"There is no pack called “{pack_name(name)}”. Packs here: {there}.")

    def questions(self, names: Sequence[str]) -> list[Question]:
        """For a game, so it never raises: a pack that has gone or is damaged gives nothing."""
        found: dict[str, Question] = {}
        disputed = set()
        for name in names:
            try:
                questions = self._read(self._path(name)).questions
            except PackError as error:
                log.warning("%s", error)
                continue
            for question in questions:
                if found.setdefault(identity(question), question).card != question.card:
                    disputed.add(identity(question))
        return [question for key, question in found.items() if key not in disputed]

    def save(self, pack: Pack) -> None:
        """Written beside the old file and then renamed, so a power cut leaves the old pack or the new."""
        text = json.dumps({"format": FORMAT, **to_plain(pack)}, indent=1, ensure_ascii=False)
        path = self._path(pack.name)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
                fresh = Path(scratch, "pack")
                with fresh.open("w", encoding="utf-8", newline="\n") as file:
                    file.write(text + "\n")
                    file.flush()
                    os.fsync(file.fileno())
                self._set_aside_if_unreadable(path)
                fresh.replace(path)
            self._flush_folder()
        except OSError as error:
            raise PackError(f"The pack could not be saved: {error.strerror}.") from error

    def remove(self, name: str) -> None:
        try:
            self._path(self.named(name).name).unlink()
            self._flush_folder()
        except OSError as error:
            raise PackError(f"The pack could not be removed: {error.strerror}.") from error

    def _path(self, name: str) -> Path:
        """Safe on any file system, whatever the name holds."""
        folded = pack_name(name).casefold()
        hint = "-".join(re.findall("[a-z0-9]+", folded)) or "pack"
        return self.folder / f"{hint}-{hashlib.sha256(folded.encode()).hexdigest()[:8]}.json"

    def _read(self, path: Path) -> Pack:
        try:
            status = path.stat()
            version = (status.st_ino, status.st_mtime_ns, status.st_size)
            if path not in self._read_before or self._read_before[path][0] != version:
                self._read_before[path] = (version, self._opened(path))
        except OSError as error:
            raise PackError(f"The pack {path.name} cannot be read: {error.strerror}.") from error
        return self._read_before[path][1]

    def _opened(self, path: Path) -> Pack:
        damaged = f"The pack {path.name} is damaged. Import its sheet again."
        try:
            plain = json.loads(path.read_bytes())
            if plain["format"] > FORMAT:
                raise PackError(f"The pack {path.name} is from a newer Mathtable. Update this one.")
            pack = from_plain(plain, Pack)
        except (ValueError, LookupError, TypeError, RecursionError, ExceptionGroup) as error:
            raise PackError(damaged) from error
        if not pack.questions or any(question.card not in ANSWERS for question in pack.questions):
            raise PackError(damaged)
        if path != self._path(pack.name):
            raise PackError(f"The pack {path.name} has been renamed. Call it {self._path(pack.name).name}.")
        return pack

    def _set_aside_if_unreadable(self, path: Path) -> None:
        try:
            self._read(path)
        except PackError:
            if path.exists():
                path.replace(path.with_suffix(f".{path.stat().st_mtime_ns}.unreadable"))

    def _flush_folder(self) -> None:
        """A rename is lost in a power cut until its folder is on the disk too. Windows has no such call."""
        if os.name == "posix":
            folder = os.open(self.folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
