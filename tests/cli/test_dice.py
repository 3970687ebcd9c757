import json

import pytest
from click.testing import CliRunner

from appliance.cli import main


def dice(*args):
    return CliRunner().invoke(main, ["dice", *args], catch_exceptions=False)


def fields(*args):
    result = dice(*args, "--json")
    return result.exit_code, json.loads(result.stdout)


def test_the_shortest_way_passes_the_check():
    code, found = fields("2y y 3x 2x", "xy")
    assert (code, found["dice_used"]) == (0, 3)
    assert fields("2y y 3x 2x", "xy", "--check", found["expression"])[1]["correct"]


def test_it_searches_to_five_dice_and_says_where_it_stopped():
    assert fields("x x x x x x", "5x")[1]["dice_used"] == 5
    assert fields("x x x x x x", "y")[1]["expression"] is None
    assert "5 of these dice or fewer" in dice("x x x x x x", "y").stdout
    assert "from these 2 dice" in dice("x,x", "y").stdout


def test_a_right_attempt():
    code, verdict = fields("2y y 3x 2x", "xy", "--check", "(2y - y)(3x - 2x)")
    assert (code, verdict["correct"], verdict["value"]) == (0, True, "xy")


def test_a_wrong_attempt_is_worked_out_and_its_slip_named():
    code, verdict = fields("x x", "x²", "--check", "x + x")
    assert (code, verdict["correct"], verdict["value"]) == (1, False, "2x")
    assert "Adding for multiplying" in verdict["reason"]
    assert verdict["practice"] == "multiplying-terms"
    said = dice("x x", "x^2", "--check", "x + x").stdout
    assert "x + x = 2x" in said
    assert "For practice: Algebra, Multiplying and dividing terms" in said


@pytest.mark.parametrize("attempt", ["", "x + x + x", "-x + y", "2 * x", "y / (x - x)", "(x + y", "print(1)"])
def test_a_slip_of_syntax_has_a_reason_and_no_value(attempt):
    code, verdict = fields("x x y", "2x", "--check", attempt)
    assert (code, verdict["correct"], verdict["value"]) == (1, False, None)
    assert verdict["reason"]


@pytest.mark.parametrize(
    ("roll", "card", "reason"),
    [
        ("x 4x", "xy", "No die has the face '4x'"),
        ("x", "x", "two to eight dice"),
        ("x " * 9, "x", "two to eight dice"),
        ("x y", "7x", "not one of the 52 cards"),
    ],
)
def test_a_bad_roll_or_card_is_refused(roll, card, reason):
    result = dice(roll, card, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert reason in result.stderr
