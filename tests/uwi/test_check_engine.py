"""``stockfinch check-engine``: Stockfinch passes, and each fault fails its own check alone."""

import shlex
import sys
from concurrent.futures import ThreadPoolExecutor

import mock_full_engine
import pytest
from mock_engine import mock_command
from terminal_runs import run
from uwi_process import ENGINE

from stockfinch.uwi.checks._conformance import CHECKS, check_engine
from stockfinch.uwi.checks._optional import OPTIONAL
from stockfinch.uwi.checks._required import EXITS, REQUIRED

PATIENCE = 4


def full_mock_command(fault=""):
    return shlex.join([sys.executable, mock_full_engine.__file__, fault])


def names(command, status):
    verdicts = check_engine(command, PATIENCE)
    return [verdict.check.name for verdict in verdicts if verdict.status == status]


def test_stockfinch_passes_every_check():
    result = run("check-engine", *ENGINE)
    assert result.out.splitlines()[-1] == f"{len(CHECKS)} passed, 0 failed, 0 skipped", result.out
    assert (result.status, result.err) == (0, "")


def test_the_smallest_player_passes_all_that_is_required():
    required = {check.name for check in (*REQUIRED, *EXITS)}
    assert set(names(mock_command(), "pass")) == required | {"infinite"}


@pytest.mark.parametrize(
    ("checks", "command"),
    [((*REQUIRED, *EXITS), mock_command), (OPTIONAL, full_mock_command)],
    ids=["required", "optional"],
)
def test_an_engine_with_one_fault_fails_exactly_that_check(checks, command):
    faults = [check.name for check in checks]
    with ThreadPoolExecutor(3) as pool:  # most of a run is waiting
        failures = list(pool.map(lambda fault: names(command(fault), "fail"), faults))
    assert failures == [[fault] for fault in faults]


def test_a_failure_ends_the_report_with_its_cause_its_transcript_and_a_hint():
    result = run("check-engine", f"cmd:{mock_command('handshake')}", "--log")
    lines = result.out.splitlines()
    assert result.status == 1
    assert lines[0] == "FAIL  handshake"
    assert lines[1].split() == ["skip", "id-name", "needs", "handshake"]
    assert lines[-6:] == [
        "handshake: the engine exited with status 1",
        "  > uwi",
        "  ! no such command: uwi",
        f"  Hint: {CHECKS[0].hint}",
        "",
        f"0 passed, 1 failed, {len(CHECKS) - 1} skipped",
    ]
    assert result.err == "> uwi\n! no such command: uwi\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["no-such-engine"], "cannot start 'no-such-engine'"),
        ([__file__], "if it is a script, put python"),
        ([""], "the command is empty"),
        (["--timeout", "nan", "engine"], "expected seconds"),
        (["my engine", "--timeout", "0"], "expected seconds"),
        ([], "required: COMMAND\n"),
    ],
)
def test_a_bad_command_line_is_refused(words, cause):
    result = run("check-engine", *words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
