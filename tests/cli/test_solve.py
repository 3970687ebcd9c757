import json

import pytest
from click.testing import CliRunner

from appliance.cli import main


def solve(*arguments, stdin=None):
    return CliRunner().invoke(main, ["solve", *arguments], input=stdin)


def results(run):
    return [json.loads(line) for line in run.stdout.splitlines()]


def test_a_leading_minus_is_not_an_option():
    run = solve("-3+5", "--json")
    assert run.exit_code == 0
    assert results(run) == [
        {
            "problem": "-3+5",
            "status": "verified",
            "card": "2",
            "value": "2",
            "latex": "2",
            "approx": 2.0,
            "reason": None,
        }
    ]


@pytest.mark.parametrize("text", ["-h+1", "-(x", "--3x", "-log(2)"])
def test_no_letter_after_a_minus_is_taken_for_an_option(text):
    run = solve("--json", text)
    assert run.exit_code == 1
    assert [(result["problem"], result["status"]) for result in results(run)] == [(text, "refused")]


def test_every_line_gets_exactly_one_result():
    lines = [
        b"\xef\xbb\xbf1+1\r",
        b"",
        b"\xff\xfe",
        b"9" * 300_000,
        b"1\x00\x0b\r2",
        "2\u2028+1".encode(),
        b"7",
    ]
    run = solve("-", "--json", stdin=b"\n".join(lines))
    assert run.exit_code == 1
    assert [result["card"] for result in results(run)] == ["2", None, None, None, None, "3", "7"]
    assert "UTF-8" in results(run)[2]["reason"]
    assert "too long" in results(run)[3]["reason"]


def test_people_get_a_plain_line_for_each_problem():
    run = solve("-", stdin="√9\n1/3\nlim x→0 1/x²\n4/2x\n".encode("utf-16"))
    assert run.stdout.splitlines()[:3] == [
        "3 (verified)",
        "1/3, about 0.333333 (verified; the card is the skull)",
        "∞ (verified)",
    ]
    assert run.stdout.splitlines()[3].startswith("Refused. At character 4")


@pytest.mark.parametrize("arguments", [[], ["1", "+", "2"], ["1", "--jsn"], ["1", "--time-limit", "nan"]])
def test_a_wrong_call_exits_with_2(arguments):
    assert solve(*arguments).exit_code == 2


@pytest.mark.parametrize("option", ["-h", "--help"])
def test_help(option):
    assert "PROBLEM" in solve(option).stdout
