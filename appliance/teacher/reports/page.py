"""The report as one web page, which needs no network and runs no script."""

import base64
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from appliance.maths.answers import SKULL, spoken
from appliance.teacher.reports import words
from appliance.teacher.reports.formulas import formula
from appliance.teacher.reports.summary import ENOUGH, Report
from appliance.teacher.reports.tally import FEW, WEAK, Tally

# Each formula takes a while to typeset, so the page shows only the top of each list.
QUESTIONS, FAMILIES, CARDS, SLIPS, DAYS = 8, 6, 6, 8, 30


@dataclass(frozen=True)
class _Picture:
    address: str
    ems: float  # its width


def render(report: Report) -> bytes:
    environment = Environment(
        loader=PackageLoader(__package__, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    dated = [day for day in report.days if day.day]
    page = environment.get_template("report.html").render(
        report=report,
        questions=report.missed[:QUESTIONS],
        families=_other_families(report)[:FAMILIES],
        cards=report.cards[:CARDS],
        slips=report.slips[:SLIPS],
        dated=dated,
        recent=dated[-DAYS:],
        words=words,
        spoken=spoken,
        picture=_picture,
        SKULL=SKULL,
        FEW=FEW,
        ENOUGH=ENOUGH,
        WEAK=WEAK,
    )
    return page.encode(errors="replace")


def _other_families(report: Report) -> list[Tally]:
    """The weak ones that have several missed questions, less those put forward for reteaching."""
    shown = {(lesson.tally.topic, lesson.method) for lesson in report.reteach}
    weak = (tally for tally in report.families if tally.weak and _questions_missed(tally) > 1)
    return [tally for tally in weak if (tally.topic, tally.example.method) not in shown]


def _questions_missed(tally: Tally) -> int:
    return len({answer.asked for answer in tally.wrong})


def _picture(latex: str) -> _Picture | None:
    """As an image, so that nothing in a teacher's formula becomes part of the page."""
    if (drawn := formula(latex)) is None:
        return None
    address = f"data:image/svg+xml;base64,{base64.b64encode(drawn.svg.encode()).decode()}"
    return _Picture(address, round(drawn.width / drawn.em, 2))
