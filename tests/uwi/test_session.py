"""Each command's reply, and each refusal, without a process."""

import json
import random
import threading
import time

import pytest

from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher
from stockfinch.uwi._commands import parse_command
from stockfinch.uwi._lines import MAX_LINE_BYTES, LineSplitter
from stockfinch.uwi.server._session import Session
from stockfinch.uwi.server._stockfinch import StockfinchPlayer


class Talk:
    def __init__(self, player=None):
        self._replies = []
        self._session = Session(player or StockfinchPlayer(), self._replies.append)
        self._stop = threading.Event()
        self._stop.set()

    def __call__(self, line, since=None):
        self._replies.clear()
        self._session.execute(line.encode(), self._stop, since)
        return [line for reply in self._replies for line in reply.splitlines()]

    def json(self, line):
        [reply] = self(line)
        return json.loads(reply.split(maxsplit=1)[1])


@pytest.fixture
def talk():
    talk = Talk()
    talk("position startpos seed 1 moves pay:fish")
    return talk


def test_an_opening_is_averaged_over_what_a_typed_setup_leaves_out(talk):
    own = {key: Game(seed=1).position()["players"][0][key] for key in ("hand", "bonus")}
    typed = {"pending": {"setup": True}, "players": [own, {}]}
    for position, is_open in ((typed, True), (typed | {"first_player": 1}, False)):
        game, limit = Game.from_position(position), Limit(nodes=1)
        line = Searcher().search(game, limit, any_first_player=is_open).lines[0]
        talk(f"position json {json.dumps(position)}")
        info, best = talk("go nodes 1")
        assert (f" margin {line.margin:.2f} " in info, best) == (True, f"bestmove {line.move}")


def test_startpos_takes_all_its_settings(talk):
    cards = "exclude Barn Owl, mallard,tournament"
    assert talk(f"position startpos players 4 goals blue first 3 {cards} seed 9") == []
    exclude = ["Barn Owl", "Mallard", "tournament"]
    game = Game(4, goal_side="blue", first_player=3, exclude=exclude, seed=9)
    assert talk.json("show json") == game.position()
    assert talk.json("show json seat 2") == game.position(2)
    assert talk.json("show record seat 2") == game.record(2)


@pytest.mark.parametrize("seed", ["", "seed 4"])
def test_a_front_end_with_no_rules_plays_a_whole_game(talk, seed):
    dice, dues = random.Random(0), set()
    talk(f"position startpos players 3 {seed}")
    while (legal := talk("legal")[0].split()) != ["legal", "over"]:
        dues.add(legal[1])
        assert [option["token"] for option in talk.json("describe")["options"]] == legal[3:]
        assert talk(f"move {dice.choice(legal[3:])}") == []
    assert dues == ({"seat"} if seed else {"seat", "chance"})
    score = talk.json("score")
    assert score["over"]
    assert score["winners"]
    assert " ".join(score["players"][2]) == "birds bonus goals eggs cached tucked total"
    assert Game.from_record(talk.json("show record")).position() == talk.json("show json")
    assert talk("go") == ["error there is nothing to decide: the game is over", "bestmove none"]


def test_undo_takes_back_decisions(talk):
    before = talk("show record")
    talk("move pay:seed pay:fruit pay:rodent")
    assert talk("undo") + talk("undo 2") == []
    assert talk("show record") == before


def test_position_json_takes_moves_and_records(talk):
    record = talk.json("show record")
    talk(f"position json {json.dumps(Game(seed=1).position())} moves pay:fish pay:seed")
    from_position = talk("show json")
    talk(f"position json {json.dumps(record)} moves PAY:Wheat")
    assert talk("show json") == from_position


def test_go_keeps_to_searchmoves(talk):
    assert talk("go nodes 9 searchmoves pay:mouse")[-1] == "bestmove pay:rodent"


@pytest.mark.parametrize(
    ("fields", "limit", "ignored"),
    [
        ("nodes 20 depth 3", Limit(nodes=20), "depth 3"),
        ("ponder wtime 5 6 nodes 20 searchmoves pay:seed", Limit(nodes=20), "ponder wtime 5 6"),
        ("nodes 20 inc 5", Limit(nodes=20), "inc 5"),
        ("time -35", Limit(time=0), ""),
        ("movetime -0.5", Limit(movetime=0), ""),
        ("time 12.5 inc -1 turnstogo 0", Limit(time=0.0125), ""),
        ("nodes 2 time 1e99", Limit(nodes=2, time=10**9), ""),
    ],
)
def test_go_moves_whatever_else_a_front_end_sends(talk, fields, limit, ignored):
    assert parse_command(f"go {fields}".encode()).limit == limit
    *remarks, _, bestmove = talk(f"go {fields}")
    assert remarks == [f"info string ignored '{ignored}'"] * bool(ignored)
    assert bestmove.split()[1] in talk("legal")[0].split()[3:]


def test_the_smallest_players_commands_ignore_what_follows_them(talk):
    assert talk("newgame fast") + talk("isready now") == ["readyok"]


def test_go_needs_a_seat_that_knows_its_cards(talk):
    talk("position startpos")
    assert talk("go")[0].startswith("error there is nothing to decide: chance")
    talk(f"position json {json.dumps(Game(seed=1).position(2))}")
    error, bestmove = talk("go infinite")
    assert ("unknown cards" in error, bestmove) == (True, "bestmove none")


def test_time_is_counted_from_when_go_was_read():
    class Spy(StockfinchPlayer):
        def choose(self, request):
            self.limit = request.limit
            return "skip"

    talk = Talk(spy := Spy())
    talk("position startpos seed 1")
    talk("go movetime 1000 time 900000", since=time.perf_counter() - 100)
    assert spy.limit.movetime == 0
    assert 700 < spy.limit.time <= 800


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("postion", "did you mean position?"),
        ("legal now", "takes nothing after it"),
        ("position", "startpos, json"),
        ("position json [1]", "needs a JSON object"),
        ("position json {" + "[" * 5000, "nested deeper"),
        ('position json {"round": 1, "round": 2}', "twice"),
        ('position json {"rond": 1}', "did you mean round?"),
        ('position json {"round": 1} mvoes skip', "did you mean moves?"),
        ("position startpos players 6", "from 2 to 5"),
        ("position startpos players 2 players 3", "given twice"),
        ("position startpos first 3", "from 1 to 2"),
        ("position startpos seed", "seed must be a whole number"),
        ("position startpos seed 9007199254740992", "to 9007199254740991"),
        ("position startpos exclude Malard", "did you mean Mallard?"),
        ("position startpos seed 2 moves pay:fish forest", "move 2 of 2: forest is not legal"),
        ("move", "at least one token"),
        ("move pay:seed pay:seed", "move 2 of 2"),
        ("move \x1b[2J", r"\x1b"),
        ("move " + "skip " * 30_000, "limit of 20000"),
        ("undo 2", "1 can be taken back"),
        ("undo -1", "whole number"),
        ("show", "show json [seat N]"),
        ("show json seat 3", "expected 1 to 2"),
        ("perft 13", "from 0 to 12"),
        ("setoption Hash 4", "setoption name NAME value VALUE"),
        ("setoption name Hsah value 4", "did you mean Hash?"),
        ("setoption name Level value 9", "from 1 to 8"),
        ("setoption name Threads value " + "9" * 5000, "whole number"),
        ("setoption name EvalFile value no such.net", "no such.net"),
        ("go nodes 0", "nodes must be"),
        ("go nodes 5 6", "unknown field of go '6'"),
        ("go movetime soon", "movetime must be"),
        ("go time nan", "time must be"),
        ("go time", "time must be"),
        ("go searchmoves", "at least one token"),
        ("go infinite searchmoves forest", "forest is not legal"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_a_bad_line_gets_one_error_and_changes_nothing(talk, line, cause):
    before = talk("show record")
    error, *rest = talk(line)
    assert error.startswith("error ")
    assert cause in error
    assert len(error) < 400
    assert rest == (["bestmove none"] if line.startswith("go") else [])
    assert talk("show record") == before
    assert talk("go nodes 1")[-1] != "bestmove none"


def test_shuffled_words_never_raise(talk):
    dice = random.Random(1)
    verbs = ["go", "position startpos", "position json", "setoption name", "show", "move", "undo"]
    words = "nodes time inc infinite searchmoves moves seed exclude first value Level MultiPV json"
    words = [*words.split(), "seat", "0", "1", "2", "-1", "{", "}", "{}", ",", "pay:seed", "\u2028"]
    for _ in range(1500):
        replies = talk(" ".join([dice.choice(verbs), *dice.choices(words, k=dice.randrange(5))]))
        assert {line.split()[0] for line in replies} <= {"error", "info", "bestmove", "position"}


@pytest.mark.parametrize("size", [1000, 1 << 15, 1 << 22])
def test_lines_do_not_depend_on_how_the_bytes_arrive(size):
    longest = b"x" * MAX_LINE_BYTES
    stream = b"a\n\n" + longest + b"\n" + longest * 2 + b"\nlast"
    splitter = LineSplitter()
    chunks = [stream[start : start + size] for start in range(0, len(stream), size)]
    lines = [line for chunk in [*chunks, b""] for line in splitter.feed(chunk)]
    assert lines == [b"a", b"", longest, longest + b"x", b"last"]
