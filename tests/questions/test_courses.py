"""The five courses: how much is in each, and that a game loads only its own."""

import subprocess
import sys
from collections import Counter

import pytest

from appliance.questions.bank import families
from appliance.questions.topics import BUILT_IN, COURSES

NAMES = [course.name for course in COURSES]


def test_no_two_topics_or_families_share_a_name():
    topics = [topic.name for topic in BUILT_IN]
    counts = Counter(topics) | Counter(family.name for family in families(topics))
    assert [name for name, count in counts.items() if count > 1] == []
    assert [name for name in topics if not families([name])] == []


@pytest.mark.parametrize("course", COURSES, ids=NAMES)
def test_only_the_course_in_play_is_loaded_and_no_algebra_library(course):
    script = f"""
import sys
from appliance.questions.topics import whole_course
topics = whole_course({course.name!r})
assert "appliance.questions.family" not in sys.modules
from appliance.questions.dealing.dealer import Dealer, Learner
Dealer(topics, 1).deal({{1: Learner({course.name!r})}}, "easy", {{}})
loaded = {{name.split(".")[3] for name in sys.modules if name.startswith("appliance.questions.families.")}}
print(*loaded, *{{"sympy", "mpmath", "ziamath"}} & sys.modules.keys())
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.split() == [course.folder]
