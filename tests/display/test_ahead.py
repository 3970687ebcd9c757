"""Pictures that are kept, and scenes that are drawn before they are shown."""

import pygame
import pytest
from pygame import Surface

from appliance.display import ahead
from appliance.display.drawing import sprites
from appliance.display.drawing.frame import Frame
from appliance.table.ahead.typesetter import Typesetter
from tests.players import Players
from tests.waiting import eventually


@pytest.fixture
def made():
    return []


@pytest.fixture
def square(made):
    @sprites.sprite
    def square(side, name=""):
        made.append((side, name))
        return Surface((side, side))

    return square


def test_pictures_are_kept_within_the_budget_and_the_least_used_go_first(square, made):
    side = int((sprites.BUDGET / 4 / 3.5) ** 0.5)  # three fit
    for name in "abcadab":
        square(side, name)
    assert "".join(name for _, name in made) == "abcdb"


def test_a_picture_larger_than_the_whole_budget_is_still_kept(square):
    side = int((sprites.BUDGET / 4) ** 0.5) + 10
    assert square(side) is square(side)


def test_a_rehearsal_makes_each_picture_once_however_short_its_slices(square, made, monkeypatch):
    monkeypatch.setattr(ahead, "SLICE", 0)

    def compose():
        for side in (1, 2, 3):
            square(side)
        return Frame(1, typesetter)

    typesetter = Typesetter(ahead=False)
    rehearsal, counts = ahead.Rehearsal(compose, typesetter), []
    while not rehearsal.over:
        rehearsal.carry_on()
        counts.append(len(made))
    assert counts == [1, 2, 3]
    assert square(4)  # the ration ends with the slice


def test_a_rehearsal_has_its_formulas_typeset_without_waiting_for_them():
    typesetter, got = Typesetter(ahead=True), []

    def compose():
        got.append(typesetter.get("y"))
        return Frame(1, typesetter)

    rehearsal = ahead.Rehearsal(compose, typesetter)
    eventually(lambda: rehearsal.carry_on() or rehearsal.over)
    typesetter.close()
    assert (len(got), got[0].width > 0, typesetter.waits) == (1, True, 0)


def test_a_rehearsal_that_fails_is_logged_and_dropped(caplog):
    rehearsal = ahead.Rehearsal(lambda: 1 / 0, Typesetter(ahead=False))
    rehearsal.carry_on()
    assert rehearsal.over
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("rehearsed", [True, False])
def test_a_rehearsed_solution_is_not_shown_and_then_needs_no_formula_drawn(monkeypatch, rehearsed):
    sprites._kept.clear()
    players = Players(size=(800, 480), play={"computers": "none", "topics": ("limit-laws",)})
    players.tap(1, 2)
    players.choose(1, "Begin")
    players.until("question")
    players.tap(players.state.answering)
    players.until("steal", "wrong")
    players.wait(0.1)
    screen, settings = players.screen, players.stage.settings
    before = pygame.image.tobytes(screen.surface, "RGB")
    if rehearsed:
        screen.rehearse(players.app.table.coming_view(), settings)
        for _ in range(ahead.MOST_SLICES):
            screen.rehearse(None, settings)
    assert pygame.image.tobytes(screen.surface, "RGB") == before

    drawn, load = [], pygame.image.load_sized_svg
    monkeypatch.setattr(
        pygame.image, "load_sized_svg", lambda file, size: drawn.append(file.getvalue()) or load(file, size)
    )
    players.until("solution")
    steps = [players.stage.typesetter.get(step.latex) for step in players.state.asked.steps if step.latex]
    assert steps
    assert [step.svg.encode() in drawn for step in steps] == [not rehearsed] * len(steps)
