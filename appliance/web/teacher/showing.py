"""Questions as the page shows them. Typesetting is slow, so these are for a worker."""

from appliance.art.markup import blocks_html, span_html
from appliance.questions.blocks import Span
from appliance.questions.question import Choice, Question
from appliance.questions.topics import all_topics
from appliance.teacher.reports.formulas import formula
from appliance.teacher.sheets import account
from appliance.teacher.sheets.checking import UNCHECKED, Accepted, Rejected
from appliance.web.box.parts import without_styles
from appliance.web.wire import Message

AT_A_TIME = 10  # questions of a pack or a sheet


def shown(question: Question) -> Message:
    return {
        "body": without_styles(blocks_html(question.blocks, formula)),
        "choices": [without_styles(_choice(choice)) for choice in question.choices],
        "answer": question.answer,
        "verified": question.verified,
    }


def verdict(row: Accepted | Rejected) -> Message:
    if isinstance(row, Rejected):
        return {"place": str(row.place), "text": account.shortened(row.text), "reason": row.reason}
    notes = [*account.facts(row), *(note for note in row.notes if note != UNCHECKED)]
    return {"place": str(row.place), "question": shown(row.question), "notes": notes}


def topic_title(name: str) -> str:
    return next((topic.title for topic in all_topics() if topic.name == name), name)


def _choice(choice: Choice) -> str:
    if choice.figure:
        return blocks_html([choice.figure], formula)
    return span_html(Span(choice.text, choice.latex), formula)
