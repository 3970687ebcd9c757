"""Problems as teachers type them are read as meant, or refused with both readings named."""

from pathlib import Path

import pytest

from appliance.maths.latex import latex
from appliance.maths.notation import notation
from appliance.maths.parser import ParseError, parse

LINES = (Path(__file__).parent / "known" / "readings.txt").read_text("utf-8").splitlines()
CASES = [tuple(line.split(" ==> ")) for line in LINES if not line.startswith("#")]
REFUSALS = ("ambiguous", "refused")


@pytest.mark.parametrize(("text", "meant"), [case for case in CASES if case[1] not in REFUSALS])
def test_it_is_read_as_meant_and_survives_being_written(text, meant):
    problem = parse(text)
    assert problem == parse(meant)
    assert parse(notation(problem)) == parse(latex(problem)) == problem


@pytest.mark.parametrize(("text", "refusal"), [case for case in CASES if case[1] in REFUSALS])
def test_it_is_refused_and_flagged_only_if_it_has_two_readings(text, refusal):
    with pytest.raises(ParseError) as caught:
        parse(text)
    assert caught.value.ambiguous == (refusal == "ambiguous")
    assert " or " in caught.value.advice or not caught.value.ambiguous
