"""A subclass of ``Bot`` as a UWI engine."""

import json
import random
import subprocess
import sys
import threading

import pytest
from uwi_process import PATIENCE

from stockfinch.bots import Bot, make_bot
from stockfinch.bots._served import BotPlayer
from stockfinch.engine import Game
from stockfinch.search import Limit
from stockfinch.uwi.server._session import Session

START = "position startpos seed 1"
VIEW = Game(seed=1).view(1)
SCRIPT = """
from stockfinch.bots import Bot

class Chatty(Bot):
    wants_moves = True

    def choose(self, view, limit):
        print("I have seen", *view.moves[-1:])
        for _ in self.budget(view, limit):
            pass
        return view.legal_moves()[0]

    def close(self):
        print("closed")

Chatty().serve()
"""


class Spy(Bot):
    def __init__(self, pick=lambda view: view.legal_moves()[0]):
        self.pick = pick
        self.seeds, self.views, self.endings = [], [], []

    def new_game(self, seed):
        self.seeds.append(seed)

    def choose(self, view, limit):
        self.views.append(view)
        return self.pick(view)

    def game_over(self, view):
        self.endings.append(view)


def replies_of(bot, *lines):
    replies = []
    session = Session(BotPlayer(bot, "Spy"), replies.append)
    for line in lines:
        session.execute(line.encode(), threading.Event())
    return replies


@pytest.mark.parametrize("wants_moves", [False, True])
def test_a_bot_is_given_only_its_view_though_the_position_holds_everything(wants_moves):
    bot, game = Spy(), Game(seed=1)
    bot.wants_moves = wants_moves
    replies_of(bot, START, "go")
    [view] = bot.views
    assert view.position() == game.position(1)
    assert view.record() == (game.record(1) if wants_moves else game.view(1).record())


@pytest.mark.parametrize("plays_expansions", [False, True])
def test_a_bot_is_asked_about_expansions_only_if_it_announces_them(plays_expansions):
    bot = Spy()
    bot.plays_expansions = plays_expansions
    greeting, answer = replies_of(bot, "uwi", f"{START} expansions all", "go")
    assert ("expansions" in greeting.split()) == plays_expansions
    assert [view.ruleset.nectar for view in bot.views] == [True] * plays_expansions
    assert answer.startswith("bestmove " if plays_expansions else "error this engine plays only")


def test_a_game_begins_before_the_first_move_and_takes_the_seed_option():
    replies_of(bot := Spy(), START, "go", "go", "setoption name Seed value 7", "newgame")
    assert bot.seeds == [0, 7]


def test_searchmoves_narrow_the_view_but_not_the_positions_after_it():
    bot = Spy(lambda view: view.sensible_moves()[-1])
    assert replies_of(bot, START, "go searchmoves pay:seed pay:fish") == ["bestmove pay:fish"]
    [view] = bot.views
    assert view.legal_moves() == ["pay:seed", "pay:fish"]
    view.push("pay:seed")
    assert "pay:rodent" in view.legal_moves()


def test_a_bot_that_strays_from_searchmoves_is_kept_to_them():
    bot = Spy(lambda view: view.sample_world(1).legal_moves()[0])
    assert replies_of(bot, START, "go searchmoves pay:fish") == ["bestmove pay:fish"]


def test_an_illegal_push_inside_a_bot_is_an_error_line_and_a_traceback(capsys):
    [reply] = replies_of(Spy(lambda view: view.push("forest")), START, "go")
    assert reply.startswith("error forest is not legal")
    assert reply.endswith("\nbestmove none")
    assert 'view.push("forest")' in capsys.readouterr().err


def test_a_bot_sees_the_final_position_once():
    game, dice = Game(seed=1), random.Random(1)
    while not game.is_over:
        game.push(dice.choice(game.sensible_moves()))
    ending = f"position json {json.dumps(game.position())}"
    replies_of(bot := Spy(), START, "go", ending, ending)
    assert bot.endings == [game.view(1)]


def test_the_budget_follows_the_limit_and_stop_belongs_to_one_bot():
    bot, stopped = Spy(), Spy()
    stopped.stop.set()
    assert list(stopped.budget(VIEW, Limit(infinite=True))) == [0]
    assert list(bot.budget(VIEW, Limit(nodes=3))) == [0, 1, 2]
    assert list(bot.budget(VIEW, Limit(), default=2)) == [0, 1]
    assert list(bot.budget(VIEW, Limit(nodes=3, movetime=0))) == [0]
    assert list(bot.budget(VIEW, Limit(time=0))) == [0]


def test_a_served_bot_hears_stop_and_its_prints_stay_out_of_the_protocol():
    script = f"uwi\n{START} moves pay:fish\ngo movetime 999999\nstop\n"
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT],
        input=script,
        text=True,
        capture_output=True,
        timeout=PATIENCE,
    )
    name, features, *_, uwiok, bestmove = done.stdout.splitlines()
    assert (name, features.split()[-1], uwiok) == ("id name Chatty", "wants-moves", "uwiok")
    assert bestmove == f"bestmove {VIEW.legal_moves()[0]}"
    assert done.stderr == "I have seen pay:fish\nclosed\n"


def test_an_engine_that_wants_moves_is_sent_them_masked(tmp_path):
    (path := tmp_path / "chatty.py").write_text(SCRIPT)
    game, transcript = Game(seed=1), []
    with make_bot(f'cmd:"{sys.executable}" "{path}"', log=transcript.append) as bot:
        assert bot.wants_moves
        bot.choose(game, Limit(nodes=1))
    [position] = [line for line in transcript if line.startswith("> position")]
    start, moves = position.removeprefix("> position json ").split(" moves ")
    assert moves.split() == game.record(1)["moves"] != game.moves
    assert not {"seed", "deck", "streams"} & set(json.loads(start))
