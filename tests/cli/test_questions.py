import json

import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.questions.topics import TOPICS


def run(*arguments):
    return CliRunner().invoke(main, ["questions", *arguments])


def rows(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_it_lists_distinct_questions_with_their_solutions():
    listed = rows("--count", "60", "--seed", "1")
    assert len({row["problem"] for row in listed}) == 60
    assert listed == rows("--count", "60", "--seed", "1")
    for row in listed:
        assert row.keys() >= {"problem", "latex", "card", "difficulty", "topic", "family", "steps"}
        assert row["steps"][0].keys() == {"note", "latex"}
        assert row["topic"] != "warm-up"


def test_it_keeps_to_the_topics_and_difficulty():
    listed = rows(
        "--topic", "warm-up", "--topic", "series", "--difficulty", "hard", "--count", "40", "--seed", "2"
    )
    assert {(row["topic"], row["difficulty"]) for row in listed} == {("warm-up", "hard"), ("series", "hard")}


def test_asking_for_too_many_lists_them_all_and_says_so():
    result = run("--topic", "continuity", "--difficulty", "easy", "--count", "9" * 30, "--json")
    assert result.exit_code == 0
    assert f"only {len(set(result.stdout.splitlines()))} such questions" in result.stderr


def test_people_get_the_answer_and_the_steps():
    (row,) = rows("--count", "1", "--seed", "3", "--topic", "integrals")
    text = run("--count", "1", "--seed", "3", "--topic", "integrals", "--steps").stdout
    for part in (row["problem"], f"Answer: {row['card']}", row["steps"][0]["note"]):
        assert part in text


def test_it_lists_the_topics_in_teaching_order():
    assert [row["name"] for row in rows("--list-topics")] == [topic.name for topic in TOPICS]


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["--topic", "vectors"], "limit-laws"),
        (["--difficulty", "evil"], "medium"),
        (["--count", "0"], "x>=1"),
    ],
)
def test_a_wrong_call_names_the_choices(arguments, remedy):
    result = run(*arguments)
    assert result.exit_code == 2
    assert remedy in result.stderr
