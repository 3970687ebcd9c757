"""An unexpected error never shows, and seldom costs the game."""

import pytest

from appliance.table.steal.flow import StealFlow
from tests.display.looks import flaws
from tests.players import Players
from tests.table.kiosk.visitors import endings


@pytest.mark.parametrize(
    ("failures", "scene", "ending"), [(1, "question", None), (2, "question", None), (99, "lobby", "crash")]
)
def test_errors_resume_the_game_then_skip_the_question_then_set_it_aside(
    data, monkeypatch, caplog, failures, scene, ending
):
    real, left = StealFlow._answer, [RuntimeError("a bug")] * failures

    async def faulty(flow):
        if left:
            raise left.pop()
        await real(flow)

    monkeypatch.setattr(StealFlow, "_answer", faulty)
    players = Players(data)
    players.begin(1)
    players.app.fail_safe = True
    players.until("fault")
    assert flaws(players.view) == []
    players.until(scene, seconds=20)
    assert endings(data) == [ending]
    assert "a bug" in caplog.text


def test_a_fault_that_outlasts_one_pass_does_not_cost_the_game(data):
    players = Players(data)
    players.begin(1)
    players.until("question")
    asked, show, left = players.state.asked, players.screen.show, [OSError("no display")] * 5

    def flaky(*arguments):
        if left:
            raise left.pop()
        return show(*arguments)

    players.screen.show, players.app.fail_safe = flaky, True
    players.until("fault")
    players.until("question")
    assert players.state.asked == asked
