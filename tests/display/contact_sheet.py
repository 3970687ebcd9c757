"""Draws sample questions at the size of the smallest desk, with their choices and solutions, to look at.

    python -m tests.display.contact_sheet COURSE|TOPIC|FAMILY|FILE.py... --out sheet.png [--each 2] [--seed 1]

The right choice is green. Under each question are its smallest letters and figure labels, in pixels.
"""

import math
import random
from pathlib import Path

import click
import pygame

from appliance.art.layout.desk import BODY, CHOICE, READABLE
from appliance.display.blocks import choice_size, draw_body, draw_choice, draw_steps
from appliance.display.devices.window import open_window
from appliance.display.drawing.canvas import Canvas
from appliance.display.drawing.frame import Frame, repaint
from appliance.display.drawing.theme import BAD, GOOD, MIST, PAPER
from appliance.questions.bank import course_families
from appliance.questions.topics import COURSES
from appliance.table.ahead.typesetter import Typesetter

TILE, ACROSS, DOWN = (630, 174), 2, 6
_typesetter = Typesetter(ahead=False)


def blank(width, height):
    if not pygame.display.get_surface():
        open_window((800, 480), fill_screen=False, headless=True)
    return Canvas(Frame(1, _typesetter), width / 2, height / 2, width, height)


def draw_desk(canvas, question):
    """The body, over the choices in one row or two."""
    body = canvas.part(2, 0, *BODY)
    body.inset(-2, 0).box(PAPER, 4)
    draw_body(body, question.blocks, 22)
    sizes = {room: choice_size(canvas.part(0, 0, *room), question.choices, 24) for room in CHOICE}
    width, height = max(CHOICE, key=lambda room: min(sizes[room], READABLE))
    across = int(BODY[0] // width)
    for number, choice in enumerate(question.choices):
        left, top = number % across * (width + 4) + 2, BODY[1] + 4 + number // across * (height + 3)
        place = canvas.part(left, top, width, height)
        place.inset(-1, -1).box(GOOD if number == question.answer else PAPER, 4)
        draw_choice(place, choice, sizes[width, height])


def on_a_desk(question):
    """The frame, whose `smallest`, `smallest_label` and `cramped` say how it went."""
    canvas = blank(*TILE)
    draw_desk(canvas, question)
    return canvas.frame


def tile(question):
    canvas = blank(*TILE)
    draw_desk(canvas, question)
    frame = canvas.frame
    sizes = {"letters": frame.smallest, "labels": frame.smallest_label}
    poor = frame.smallest < READABLE
    working = canvas.part(312, 0, 304, 150)
    working.box(PAPER, 4)
    frame.smallest = math.inf
    draw_steps(working.inset(3), question.steps, 18)
    said = (f"{what} {size:.0f}" for what, size in {**sizes, "solution": frame.smallest}.items() if size < 99)
    note = f"{question.family}: {', '.join(said)}{' CUT' * bool(frame.cramped)}"
    if poor or frame.cramped:
        print(f"{note}: {question.problem}")
    canvas.part(0, 151, 620, 17).text(note, 14, BAD if poor or frame.cramped else MIST, align="left")
    picture = pygame.Surface(TILE)
    repaint(picture, frame.marks, None)
    return picture


def chosen(name):
    if name.endswith(".py"):
        path = Path(name).resolve()
        course = next(course for course in COURSES if course.folder in path.parts)
        return [family for family in course_families(course.name) if f'"{family.name}"' in path.read_text()]
    if name in (course.name for course in COURSES):
        return list(course_families(name))
    everything = (family for course in COURSES for family in course_families(course.name))
    return [family for family in everything if name in (family.name, family.topic)]


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True)
@click.option("--out", required=True, type=click.Path(path_type=Path))
@click.option("--each", default=2, help="Questions from each family.")
@click.option("--seed", default=1)
@click.option("--figures", is_flag=True, help="Only questions with a figure.")
def main(names, out, each, seed, figures):
    rng = random.Random(seed)
    questions = [family.draw(rng) for name in names for family in chosen(name) for _ in range(each)]
    questions = [q for q in questions if not figures or q.figure or q.choices[0].figure]
    if not questions:
        raise click.UsageError("No family matches.")
    for page, start in enumerate(range(0, len(questions), ACROSS * DOWN)):
        batch = questions[start : start + ACROSS * DOWN]
        sheet = pygame.Surface((ACROSS * TILE[0], -(-len(batch) // ACROSS) * TILE[1]))
        for number, question in enumerate(batch):
            sheet.blit(tile(question), (number % ACROSS * TILE[0], number // ACROSS * TILE[1]))
        pygame.image.save(sheet, path := out.with_stem(f"{out.stem}-{page + 1}") if page else out)
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
