"""`mathtable questions`: list the built-in questions."""

import random
from dataclasses import asdict

import click

from appliance.cli.output import emit, json_option, warn
from appliance.cli.parts import topic_option
from appliance.maths.answers import spoken
from appliance.questions.question import DIFFICULTIES, Difficulty, Question
from appliance.questions.topics import CALCULUS, TOPICS


@click.command()
@click.option("--count", type=click.IntRange(min=1), default=10, show_default=True, help="How many to list.")
@click.option("--seed", type=int, help="The same seed gives the same list.")
@topic_option("Only this topic; may be repeated. Without it, every topic but the warm-up.")
@click.option(
    "--difficulty",
    "difficulties",
    type=click.Choice(DIFFICULTIES, case_sensitive=False),
    multiple=True,
    help="Only this difficulty; may be repeated.",
)
@click.option("--steps", "with_steps", is_flag=True, help="Show each worked solution, in LaTeX.")
@click.option("--list-topics", is_flag=True, help="List the topics instead.")
@json_option
def command(
    count: int,
    seed: int | None,
    topics: tuple[str, ...],
    difficulties: tuple[Difficulty, ...],
    with_steps: bool,
    list_topics: bool,
    as_json: bool,
) -> None:
    """List built-in questions with their answers, without repeats."""
    from appliance.questions.chooser import Chooser

    if list_topics:
        _list_topics(as_json)
        return
    chooser = Chooser(
        topics or CALCULUS,
        random.getrandbits(32) if seed is None else seed,
        difficulties=difficulties or DIFFICULTIES,
    )
    listed = 0
    for listed, question in zip(range(1, count + 1), chooser.rest(), strict=False):
        fields = {name: value for name, value in asdict(question).items() if name != "graph"}
        emit(as_json, fields, _describe(listed, question, with_steps))
    if listed < count:
        warn(f"There are only {listed} such questions.")


def _describe(number: int, question: Question, with_steps: bool) -> str:
    about = f"{question.topic}, {question.difficulty}: {question.method}"
    lines = [
        f"{number:>3}. {question.problem}",
        f"     Answer: {spoken(question.card)}   ({about})",
    ]
    if with_steps:
        lines += (f"     - {step.note}   {step.latex}".rstrip() for step in question.steps)
    return "\n".join(lines)


def _list_topics(as_json: bool) -> None:
    from appliance.questions.bank import families, variants

    for topic in TOPICS:
        own = families([topic.name])
        size = sum(1 for family in own for _ in variants(family))
        cards = len({card for family in own for card in family.variants})
        fields = {**asdict(topic), "families": len(own), "questions": size, "cards": cards}
        sizes = f"{len(own):>3} families {size:>4} questions {cards:>3} cards"
        emit(as_json, fields, f"{topic.name:<23} {topic.title:<30}{sizes}")
