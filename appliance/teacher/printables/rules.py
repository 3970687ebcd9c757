"""A page of rules for each game. Every figure on it comes from the presets."""

from collections.abc import Iterable, Mapping, Sequence

from appliance.art import icons, pirates
from appliance.rules.pirates import presets as pirates_presets
from appliance.rules.steal import presets as steal_presets
from appliance.teacher.printables import Order, rule_book
from appliance.teacher.printables.area import Area
from appliance.teacher.printables.inks import FAINT
from appliance.teacher.printables.parts import heading, masthead, table
from appliance.teacher.printables.sets import EXAMPLES, draw_set, target
from appliance.teacher.printables.sheet import Sheet

_SIZES = (11.5, 11, 10.5, 10, 9.5, 9, 8.5)  # the text takes the largest that fits
_GAP = 1.6
_HEADING = 8.5


def draw(sheet: Sheet, order: Order) -> None:
    _solve_or_steal(sheet, order, order.presets("steal"))
    _pirates(sheet, order, order.presets("pirates"))


def _solve_or_steal(sheet: Sheet, order: Order, presets: Mapping[str, steal_presets.Preset]) -> None:
    area = sheet.page("Solve or Steal! was invented by a team of students who sign themselves Group 1.")
    line = "Answer calculus questions, lay down cards, and be first to make your sets."
    area = masthead(sheet, area, "Solve or Steal!", line, (icons.LASSO, icons.SKULL, icons.HEIST))
    strip, area = area.top_slice(14, 3)
    for card_set, place in zip(EXAMPLES, strip.grid(len(EXAMPLES), gap=2), strict=True):
        draw_set(sheet, place, card_set)
    rows = [("Game", "To win", "Easy, medium, hard", "To steal", "Bell")]
    for name, preset in presets.items():
        timers = ", ".join(f"{timer:g}" for timer in preset.timers)
        rows.append(
            (
                name.title(),
                target(preset),
                f"{timers} s",
                f"{preset.steal_timer:g} s",
                _bell(preset.bell_minutes),
            )
        )
    area = _lengths(sheet, area, rows, (1.1, 5, 2.1, 1.1, 1))
    name, preset = order.chosen("steal")
    sections = {
        "The inventors’ rules": rule_book.steal_inventors(presets["classic"]),
        f"Our rulings, for the {name} game": rule_book.steal_ours(preset),
    }
    _columns(sheet, area, sections)


def _pirates(sheet: Sheet, order: Order, presets: Mapping[str, pirates_presets.Preset]) -> None:
    area = sheet.page("Polynomial Pirates was published in 2014 on the teaching blog Simplifying Radicals.")
    line = "Build algebra from dice, arm your ship, and take the treasure from the monster."
    area = masthead(sheet, area, "Polynomial Pirates", line, (pirates.SHIP, pirates.MONSTER))
    rows = [("Game", "To attack the monster you need", "The monster rolls", "Bell")]
    rows += [
        (name.title(), rule_book.arms(preset), rule_book.monster_roll(preset), _bell(preset.bell_minutes))
        for name, preset in presets.items()
    ]
    area = _lengths(sheet, area, rows, (1.1, 4.4, 3.8, 1))
    name, preset = order.chosen("pirates")
    sections = {
        "The inventor’s rules": rule_book.pirates_inventor(preset),
        f"Our rulings, for the {name} game": rule_book.pirates_ours(preset),
    }
    _columns(sheet, area, sections)


def _bell(minutes: float) -> str:
    return f"{minutes:g} min" if minutes else "None"


def _lengths(sheet: Sheet, area: Area, rows: Sequence[Sequence[str]], shares: Sequence[float]) -> Area:
    """The presets and a word on the buttons, at the foot of the page. Returns what is left above."""
    foot, rest = area.bottom_slice(6 * len(rows) + 7, 2)
    note = table(sheet, foot, rows, shares).below(1.5)
    buttons = "Your button: tap to step to the next choice, and hold to choose it."
    sheet.paragraph(note, buttons, 10, colour=FAINT, centred=True)
    return rest


def _columns(sheet: Sheet, area: Area, sections: Mapping[str, Sequence[str]]) -> None:
    columns = area.grid(len(sections), gap=7)

    def height(rules: Iterable[str], points: float) -> float:
        return sum(
            sheet.paragraph_height(columns[0].width, rule, points, marked=True) + _GAP for rule in rules
        )

    def fits(points: float) -> bool:
        return all(_HEADING + height(rules, points) <= area.height for rules in sections.values())

    points = next(filter(fits, _SIZES), _SIZES[-1])
    for (title, rules), column in zip(sections.items(), columns, strict=True):
        column = heading(sheet, column, title)
        for rule in rules:
            column = sheet.paragraph(column, rule, points, marked=True).below(_GAP)
