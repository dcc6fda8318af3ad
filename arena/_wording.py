"""Figures and sentences, as the terminal and the report both show them."""

from stockfinch.arena._estimates import Estimate
from stockfinch.arena._settings import Settings
from stockfinch.arena._summary import SprtState, Summary
from stockfinch.engine import Ruleset
from stockfinch.engine.internal import joined

MISSING = "-"


def percent(estimate: Estimate | None) -> str:
    """A share's interval is lopsided, so both its ends are shown."""
    if estimate is None:
        return MISSING
    if estimate.low is None or estimate.high is None:
        return f"{estimate.value:.1%}"
    return f"{estimate.value:.1%} ({100 * estimate.low:.1f}, {100 * estimate.high:.1f})"


def elo(estimate: Estimate | None) -> str:
    if estimate is None:
        return MISSING
    if estimate.low == estimate.high:
        return f"{estimate.value:z.0f}"
    return f"{estimate.value:+z.0f} ({estimate.low:+z.0f}, {estimate.high:+z.0f})"


def figure(estimate: Estimate | None, sign: str = "", scale: int = 1) -> str:
    if estimate is None:
        return MISSING
    text = f"{scale * estimate.value:{sign}z.1f}"
    if estimate.high is None or estimate.high == estimate.value:
        return text
    return f"{text} ±{scale * (estimate.high - estimate.value):.1f}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def conditions(summary: Summary) -> str:
    settings = summary.settings
    played = count(summary.games, "game")
    if not (summary.finished or summary.sprt):
        played = f"{summary.games:,} of {count(settings.games, 'game')}"
    parts = [
        f"{played} on {count(summary.deals, 'deal')}",
        f"from {count(len(settings.starts), 'start position')}" if settings.starts else "",
        _limit(settings),
        *_rules(settings.ruleset),
        f"{settings.goals} goals",
        _exclusions(settings),
        f"seed {settings.seed}",
    ]
    title = settings.format.replace("-", " ").capitalize()
    return f"{title} at {settings.seats} seats: {', '.join(filter(None, parts))}."


def findings(summary: Summary) -> list[str]:
    """What the table does not say."""
    sentences = []
    if summary.score:
        sentences.append(f"Mean score over all seats: {figure(summary.score)}.")
    if summary.forfeit_count:
        forfeits = count(summary.forfeit_count, "forfeited game")
        sentences.append(f"Wins and Elo count {forfeits}; margins and scores do not.")
        if summary.settings.sprt_margin:
            sentences.append("The SPRT leaves out each deal that has a forfeit.")
    is_timed = summary.settings.turn_time or summary.settings.clock
    if is_timed and any(row.faults["timeout"] for row in summary.standings):
        grace = summary.settings.grace
        sentences.append(f"A reply could be {grace:g} s late. On a busy machine, raise --grace.")
    if summary.sprt:
        sentences.append(_verdict(summary.sprt, summary.settings.labels[0]))
    return sentences


def _verdict(sprt: SprtState, name: str) -> str:
    h0, h1 = sprt.h0, sprt.h1

    def gain(size: float) -> str:
        unit = "Elo" if sprt.measure == "elo" else f"point{'s' * (abs(size) != 1)} a game"
        return f"{size:g} {unit}"

    outcome = {
        "H1": f"H1 accepted. {name} gains more than {gain(h0)}",
        "H0": f"H0 accepted. {name} gains less than {gain(h1)}",
        None: "undecided",
    }[sprt.accepted]
    state = f"LLR {sprt.llr:+z.2f} ({sprt.lower:+.2f}, {sprt.upper:+.2f})"
    title = "SPRT" if sprt.measure == "elo" else "Margin SPRT"
    return f"{title} [{h0:g}, {h1:g}], {state} after {count(sprt.deals, 'deal')}: {outcome}."


def _limit(settings: Settings) -> str:
    limits = [
        settings.nodes and count(settings.nodes, "node"),
        settings.turn_time and f"{settings.turn_time:g} s a turn",
        settings.clock and f"{settings.clock:g} s + {settings.increment:g} s a turn",
    ]
    return " and ".join(limit for limit in limits if isinstance(limit, str))


def _rules(ruleset: Ruleset) -> list[str]:
    """Nothing for the base game."""
    parts = []
    if sets := [name.capitalize() for name in ruleset.expansions]:
        parts.append(f"the {joined(sets)} expansion{'s' * (len(sets) > 1)}")
    if "oceania" in ruleset.expansions or ruleset.mat != "base":
        mat = "base" if ruleset.mat == "base" else ruleset.mat.capitalize()
        parts.append(f"{'nectar' if ruleset.nectar else 'no nectar'} on the {mat} mat")
    return parts


def _exclusions(settings: Settings) -> str:
    for preset, cards in settings.ruleset.presets.items():
        if set(cards) == set(settings.exclude):
            is_noun = preset.endswith(("-birds", "-cards"))
            return f"without the {preset.replace('-', ' ') if is_noun else f'{preset} cards'}"
    return f"without {count(len(settings.exclude), 'card')}" if settings.exclude else ""
