import json

import pytest
from click.testing import CliRunner

from appliance.cli import main
from appliance.maths.answers import ANSWERS
from appliance.maths.notation import notation
from appliance.maths.parser import parse
from appliance.questions.topics import COURSES, TOPICS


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


@pytest.mark.parametrize("course", [course.name for course in COURSES])
def test_a_course_is_listed_with_its_choices(course):
    listed = rows("--course", course, "--count", "40", "--seed", "1")
    assert len({row["text"] + str(sorted(c["text"] for c in row["choices"])) for row in listed}) == 40
    for row in listed:
        assert row.keys() >= {"problem", "card", "latex", "difficulty", "topic", "family", "steps"}
        assert row["course"] == course
        assert row["unit"] in (range(1, 11) if course == "calculus" else [None])
        assert row["figure"] in ("graph", "table", "drawing", None)
        assert row["card"] in (*ANSWERS, None)
        assert 2 <= len(row["choices"]) <= 4
        assert row["choices"][row["answer"]]["slip"] is None
    assert any(choice["slip"] for row in listed for choice in row["choices"])


def test_without_a_course_every_question_has_a_card_and_a_problem_for_the_solver():
    for row in rows("--count", "150", "--seed", "4"):
        assert row["card"] in ANSWERS
        assert notation(parse(row["problem"])) == row["problem"]
        assert row["latex"]


def test_a_topic_of_another_course_is_named():
    result = run("--course", "counting", "--topic", "series")
    assert (result.exit_code, "in the course calculus" in result.stderr) == (2, True)


def test_a_course_gives_the_answer_itself_and_not_its_card():
    arguments = ("--topic", "tens-and-ones", "--count", "12", "--seed", "1")
    listed, text = rows("--course", "counting", *arguments), run("--course", "counting", *arguments).stdout
    assert any(row["card"] == "skull" for row in listed)
    assert "skull" not in text
    for row in listed:
        assert f"Answer: {row['choices'][row['answer']]['text']}   (" in text
    assert "Answer: skull, for " in run(*arguments).stdout
