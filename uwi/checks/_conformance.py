"""Runs the conformance checks on an engine."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from stockfinch.engine import InputError
from stockfinch.uwi.checks._optional import OPTIONAL
from stockfinch.uwi.checks._probe import Check, FailedError, NotOfferedError, Probe
from stockfinch.uwi.checks._required import EXITS, REQUIRED
from stockfinch.uwi.client._channel import Log
from stockfinch.uwi.client._errors import EngineError
from stockfinch.uwi.client._handshake import GRACE_SECONDS
from stockfinch.uwi.client._peers import CommandLine

CHECKS = (*REQUIRED, *OPTIONAL, *EXITS)


@dataclass(frozen=True)
class Verdict:
    check: Check
    status: Literal["pass", "fail", "skip"]
    detail: str = ""
    transcript: Sequence[str] = ()  # the end of it, for a failure


def check_engine(
    command: CommandLine, patience: float, log: Log | None = None, grace: float = GRACE_SECONDS
) -> Iterator[Verdict]:
    """Raises ``InputError`` if the command cannot start.

    A check is skipped if one that it needs did not pass, so one fault fails one check.
    """
    verdicts: dict[str, Verdict] = {}
    probe = Probe(command, patience, grace, log)
    try:
        for check in CHECKS:
            unmet = [verdicts[name] for name in check.needs if verdicts[name].status != "pass"]
            if not unmet and probe.channel.is_closed:
                probe = Probe(command, patience, grace, log)
            verdict = _skipped(check, unmet[0]) if unmet else _judge(check, probe)
            verdicts[check.name] = verdict
            yield verdict
    finally:
        probe.channel.close()


def _skipped(check: Check, unmet: Verdict) -> Verdict:
    cause = f"needs {unmet.check.name}" if unmet.status == "fail" else unmet.detail
    return Verdict(check, "skip", cause)


def _judge(check: Check, probe: Probe) -> Verdict:
    probe.transcript.clear()
    try:
        if check.needs and not probe.greeting:
            probe.greet()
        if check.needs and "handshake" not in check.needs:
            probe.await_loading()  # this also drops what the last check left unread
        check.run(probe)
    except NotOfferedError:
        return Verdict(check, "skip", "optional, and not offered")
    except (FailedError, EngineError, InputError) as fault:
        probe.channel.close(patience=0)
        return Verdict(check, "fail", str(fault), tuple(probe.transcript))
    return Verdict(check, "pass")
