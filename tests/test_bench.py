"""The bench's verdicts, on made-up figures."""

import os

import pytest
from click.testing import CliRunner

from bench import targets


@pytest.mark.parametrize(("lobby", "status"), [(0.49, 0), (0.51, 1)])
def test_a_missed_target_fails_the_run(monkeypatch, lobby, status):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setattr(targets.startup, "start_times", lambda game, cpu: (0.1, 0.2, lobby))
    result = CliRunner().invoke(targets.main, ["--only", "start", "--game", "steal"])
    assert (result.exit_code, result.output.count("MISSED")) == (status, status)


@pytest.mark.parametrize(
    ("sizes", "missed"),
    [([[120, 70]] * 20, 0), ([[120, 90]] * 20, 1), ([[100 + n, 30] for n in range(20)], 1)],
)
def test_memory_counts_every_process_and_any_steady_rise(monkeypatch, sizes, missed):
    monkeypatch.setattr(targets, "in_a_fresh_process", lambda *_: sizes)
    card = targets.Scorecard()
    targets.follow_memory(card, ("steal",), len(sizes))
    assert card.missed == missed
