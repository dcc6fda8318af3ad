"""Which gaps between two looks at the clock count."""

from types import SimpleNamespace

import pytest

from stockfinch.uwi.client import _stopwatch


@pytest.mark.parametrize(
    ("gap", "work", "counted"),
    [
        pytest.param(0.08, 0.0, 0.08, id="a wait"),
        pytest.param(3600, 0.02, 0.01, id="a sleep"),
        pytest.param(5, 4.9, 5, id="a bot that holds the GIL"),
    ],
)
def test_only_a_pause_is_left_out(monkeypatch, gap, work, counted):
    clocks = SimpleNamespace(perf_counter=lambda: 0.0, process_time=lambda: 0.0)
    monkeypatch.setattr(_stopwatch, "time", clocks)
    monkeypatch.setattr(_stopwatch.Stopwatch, "_tick", lambda _: None)
    stopwatch = _stopwatch.Stopwatch()
    clocks.perf_counter, clocks.process_time = lambda: gap, lambda: work
    assert stopwatch.now() == counted
