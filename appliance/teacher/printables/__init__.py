"""Things to print, as vector PDF."""

import importlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from appliance.errors import MathtableError
from appliance.questions.question import Question
from appliance.records.settings import Settings
from appliance.table.games import presets_of

# Each kind's title. A module of the same name draws it.
KINDS = {
    "cards": "Solve or Steal! cards",
    "mats": "Solve or Steal! mats",
    "rules": "Rules of the games",
    "worksheet": "Worksheet and key",
    "pirates": "Polynomial Pirates kit",
    "test": "Polynomial Pirates tests",
}
PAPERS = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}  # millimetres
USUAL_COUNT, MOST_QUESTIONS = 12, 200


class PrintError(MathtableError):
    pass


class NothingMissedError(PrintError):
    """There is nothing to put on a worksheet of missed questions."""


@dataclass(frozen=True)
class Order:
    """What was asked for. Each kind takes what concerns it."""

    settings: Settings
    topics: Sequence[str]
    count: int
    seed: int
    own: Sequence[Question]
    missed: Sequence[Path] | None
    course: str = ""
    choices: bool | None = None

    def presets(self, game: str) -> dict[str, Any]:
        """A game's presets, as the settings file has changed them."""
        changes = self.settings.presets.get(game, {})
        return {name: replace(preset, **changes.get(name, {})) for name, preset in presets_of(game).items()}

    def chosen(self, game: str) -> tuple[str, Any]:
        """The preset that the box is set to, or else the game's usual one, and its name."""
        play = self.settings.play
        usual = importlib.import_module(f"appliance.rules.{game}.presets").DEFAULT_PRESET
        name = play.preset if play.game == game and play.preset else usual
        return name, self.presets(game)[name]


def write_printable(
    kind: str,
    out: Path,
    *,
    paper: str = "A4",
    settings: Settings | None = None,
    topics: Sequence[str] = (),
    count: int = USUAL_COUNT,
    seed: int = 0,
    own: Sequence[Question] = (),
    missed: Sequence[Path] | None = None,
    course: str = "",
    choices: bool | None = None,
) -> int:
    """Write one of `KINDS`, and return how many pages it has.

    A worksheet draws on a `course` or some `topics`, and the teacher's `own` questions; with none of them,
    on calculus. `choices` prints them or leaves them out, and by default only `counting` has them.
    Given journals as `missed`, it holds the questions that were missed most in them.
    """
    from appliance.records.saving import save
    from appliance.teacher.printables.sheet import Sheet

    if kind not in KINDS:
        raise PrintError(f"There is no printable called {kind!r}. Choose from {', '.join(KINDS)}.")
    if paper.title() not in PAPERS:
        raise PrintError(f"There is no paper called {paper!r}. Choose {' or '.join(PAPERS)}.")
    if out.suffix.lower() != ".pdf":
        raise PrintError(f"A printable's name must end in .pdf. {out.name} does not.")
    if not 1 <= count <= MOST_QUESTIONS:
        raise PrintError(f"A worksheet holds from 1 to {MOST_QUESTIONS} questions, not {count}.")
    sheet = Sheet(KINDS[kind], PAPERS[paper.title()])
    order = Order(settings or Settings(), topics, count, seed, own, missed, course, choices)
    importlib.import_module(f"{__name__}.{kind}").draw(sheet, order)
    save(out, sheet.content())
    return sheet.pages
