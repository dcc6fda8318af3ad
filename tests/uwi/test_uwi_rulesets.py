"""Rulesets on both sides of the protocol."""

import json
import threading

import pytest
from mock_engine import mock_command

from stockfinch.engine import Game, InputError
from stockfinch.search import Limit, Searcher
from stockfinch.uwi import Engine
from stockfinch.uwi.server._session import Session
from stockfinch.uwi.server._stockfinch import StockfinchPlayer

ONE_NODE = Limit(nodes=1)


def replies_to(*lines):
    replies = []
    session = Session(StockfinchPlayer(), replies.append)
    for line in lines:
        session.execute(line.encode(), threading.Event())
    return replies


def document_in(reply):
    return json.loads(reply.split(maxsplit=1)[1])


@pytest.mark.parametrize(
    ("words", "rules"),
    [
        ("expansions all nectar off mat base", {"expansions": "all", "nectar": False}),
        ("Nectar ON expansions Asia, oceania", {"expansions": ["oceania", "asia"]}),
        ("exclude kea expansions oceania", {"expansions": "oceania", "exclude": ["Kea"]}),
        ("mat oceania", {"mat": "oceania"}),
        ("expansions none nectar off mat base", {}),
    ],
)
def test_startpos_takes_the_rules(words, rules):
    [shown] = replies_to(f"position startpos {words} seed 1", "show json")
    assert document_in(shown) == Game(seed=1, **rules).position()


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("expansions", "needs at least one name"),
        ("expansions asai", "did you mean asia?"),
        ("expansions all nectar maybe", "nectar must be on or off"),
        ("expansions all mat base", "nectar needs the Oceania mat"),
        ("nectar on", "add oceania"),
        ("mat", "mat"),
        ("expansions asia exclude Kea", "Oceania"),
    ],
)
def test_bad_rules_get_one_error_and_change_nothing(words, cause):
    error, shown = replies_to("position startpos seed 1", f"position startpos {words}", "show json")
    assert error.startswith("error ")
    assert cause in error
    assert document_in(shown) == Game(seed=1).position()


@pytest.mark.parametrize(
    ("words", "has_nectar"),
    [("", False), ("expansions all nectar off", False), ("expansions oceania", True)],
)
def test_nectar_is_reported_in_nectar_games_only(words, has_nectar):
    score, info, _ = replies_to(f"position startpos seed 1 {words}", "score", "go nodes 1")
    assert ("nectar" in document_in(score)["players"][0]) == has_nectar
    assert ("nectar" in info.split()) == has_nectar


def test_the_client_reads_the_nectar_that_the_search_expects():
    game = Game(seed=1, expansions="all")
    expected = Searcher().search(game, ONE_NODE).lines[0].categories["nectar"]
    with Engine.in_process() as engine:
        assert engine.play(game, ONE_NODE).lines[0].nectar == pytest.approx(expected, abs=0.01)
        assert engine.play(Game(seed=1), ONE_NODE).lines[0].nectar is None


@pytest.mark.parametrize("rules", [{"expansions": "european"}, {"mat": "oceania"}])
def test_an_engine_without_the_feature_is_sent_no_other_game_and_goes_on(rules):
    log, base, other = [], Game(seed=1), Game(seed=1, **rules)
    with Engine.start(mock_command(), log=log.append) as engine:
        for call in (engine.play, engine.game_over):
            with pytest.raises(InputError, match="does not announce 'id features expansions'"):
                call(other)
        assert not [line for line in log if "position" in line]
        assert engine.play(base).move in base.legal_moves()
