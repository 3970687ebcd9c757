"""No answer key is wrong and no solution shows a false line."""

import random
from dataclasses import replace
from pathlib import Path

import pytest

from appliance.maths.answers import DNE, INF
from appliance.maths.build import cos, derivative, integral, limit, sin, x
from appliance.maths.typeset import typeset
from appliance.questions import bank
from appliance.questions import families as folder
from appliance.questions.bank import families, variants
from appliance.questions.chooser import Chooser
from appliance.questions.family import Worked
from appliance.questions.working import between, both, rising, slope, step, then
from tests.questions.checking import false_claims, faults

ROOT = Path(__file__).parents[2]
RECIPE = ROOT / "docs" / "recipes" / "question_family.py"
WIDEST_QUESTION, WIDEST_STEP = 20, 21  # in ems

each_family = pytest.mark.parametrize("family", families(), ids=lambda family: family.name)


def sample(family):
    return random.Random(family.name).choice(list(variants(family)))


@each_family
def test_a_sampled_question_is_right(family):
    assert faults(sample(family)) == []


@pytest.mark.slow
@each_family
def test_every_question_is_right(family):
    assert [fault for variant in variants(family) for fault in faults(variant)] == []


@pytest.mark.slow
@each_family
def test_the_longest_formulas_typeset_and_fit(family):
    for form in family.forms:
        built = [variant.question() for variant in variants(family) if variant.form is form]
        question = typeset(max((question.latex for question in built), key=len))
        assert question.width / question.em <= WIDEST_QUESTION
        longest = max(built, key=lambda question: sum(len(line.latex) for line in question.steps))
        for formula in (typeset(line.latex) for line in longest.steps if line.latex):
            assert formula.width / formula.em <= WIDEST_STEP


def test_a_wrong_key_is_caught():
    variant = sample(families(["integrals"])[0])
    off_by_one = replace(variant.form, answer=lambda *numbers: variant.answer + 1)
    assert any("key" in fault for fault in faults(replace(variant, form=off_by_one)))


def test_a_skull_with_the_wrong_value_is_caught():
    variant = families(["integrals"])[0].variants["skull"][0]
    assert any(
        "key" in fault for fault in faults(replace(variant, form=replace(variant.form, answer=lambda *_: 99)))
    )


HOLE = (x**2 - 4) / (x - 2)


@pytest.mark.parametrize(
    ("right", "planted"),
    [
        (then("", limit(x + 2, 2)), then("", limit(x + 3, 2))),
        (step("", HOLE, x + 2), step("", HOLE, x - 2)),
        (step("", abs(x) ** 2, x**2), step("", abs(x), x)),
        (slope("", sin(2 * x), 2 * cos(2 * x)), slope("", sin(2 * x), cos(2 * x))),
        (
            step("", integral(2 * x, 1, 2), between(x**2, 1, 2)),
            step("", integral(2 * x, 1, 2), between(x**2, 0, 2)),
        ),
        (step("", limit(1 / x, 0), DNE), step("", limit(1 / x, 0), INF)),
        (both("", (derivative(x, 1), 1), (x.at(2), 2)), both("", (derivative(x, 1), 1), (x.at(2), 3))),
        (rising("", -1, sin(x), 1), rising("", 0, sin(x), 1)),
    ],
)
def test_a_false_line_is_caught(right, planted):
    ending = step("", limit(HOLE, 2), 4)
    assert false_claims(Worked(limit(HOLE, 2), right, ending), 4) == []
    assert false_claims(Worked(limit(HOLE, 2), planted, ending), 4) != []


def test_a_solution_that_stops_short_of_the_answer_is_caught():
    assert false_claims(Worked(limit(HOLE, 2), then("", limit(x + 2, 2))), 4) != []


def test_the_recipe_adds_a_sound_family_to_the_game(tmp_path, monkeypatch):
    (tmp_path / RECIPE.name).write_bytes(RECIPE.read_bytes())
    monkeypatch.setattr(folder, "__path__", [*folder.__path__, str(tmp_path)])
    monkeypatch.setattr(bank, "_of_course", bank._of_course.__wrapped__)
    monkeypatch.setattr(bank.family_files, "makers", bank.family_files.makers.__wrapped__)

    (added,) = (family for family in families() if family.name == "tangent-slope")
    assert [fault for variant in list(variants(added))[::8] for fault in faults(variant)] == []
    chooser = Chooser(["derivative-rules"], 1)
    assert added.name in {chooser.next().family for _ in range(60)}


def test_the_docs_show_the_recipe_as_it_is():
    assert RECIPE.read_text(encoding="utf-8") in (ROOT / "docs" / "questions.md").read_text(encoding="utf-8")
