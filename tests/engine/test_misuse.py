"""No call, argument or accepted position can crash a game or lead it to an illegal state."""

import contextlib
import copy
import pickle
import random
from pathlib import Path

import pytest
from game_checks import RULESETS
from odd_positions import ODD_VALUES, check_plays_on, mutated, opened, with_random_tasks, with_task
from situation import Table, owning

from stockfinch import engine
from stockfinch.engine import Game, IllegalMoveError, InputError, InvalidMoveError
from stockfinch.engine.cards._facts import TASK_NAMES
from stockfinch.engine.formats._files import read_document

SAMPLES = sorted(Path(__file__).parent.glob("version*/*"))
# A position cannot hold these, or only before a certain other task, or only when it is due.
NEVER_ALONE = {"setup", "opening", "goal", "reveal", "end-turn", "bonus"}
NEVER_ALONE |= {"offer", "deal-offer", "action", "end-round"}
ARGUMENTS = [*ODD_VALUES, float("nan"), -(2**31), 10**5000, b"forest", "\0", "\ud800", object()]
CALLS = {
    "players": lambda game, value: Game(value),
    "seed": lambda game, value: Game(seed=value),
    "goal_side": lambda game, value: Game(goal_side=value),
    "first_player": lambda game, value: Game(first_player=value),
    "exclude": lambda game, value: Game(exclude=value),
    "expansions": lambda game, value: Game(expansions=value),
    "nectar": lambda game, value: Game(expansions="all", nectar=value),
    "mat": lambda game, value: Game(mat=value),
    "bonus_standing": lambda game, value: game.bonus_standing(value, "Forester"),
    "bonus_standing's card": lambda game, value: game.bonus_standing(1, value),
    "perft": lambda game, value: game.perft(3 if value == 5 else value),
    **{
        name: lambda game, value, name=name: getattr(game, name)(value)
        for name in (
            *("from_position", "from_record", "from_document", "view", "position", "record"),
            *("sample_world", "truncated", "goal_standings", "nectar_standings", "push"),
        )
    },
    **{
        name: lambda game, value, name=name: getattr(engine, name)(value)
        for name in ("parse_move", "power_text", "cost_text", "bonus_text", "goal_text")
    },
}


@pytest.fixture(scope="module")
def sample_games():
    return [Game.read(path) for path in SAMPLES]


@pytest.mark.parametrize("call", CALLS)
def test_any_argument_is_taken_or_refused_and_changes_nothing(call, sample_games):
    for game in (Game(), *(game.copy() for game in sample_games)):
        before = game.record()
        for value in ARGUMENTS:
            with contextlib.suppress(InputError):
                CALLS[call](game, value)
        assert game.record() == before


@pytest.mark.parametrize(
    ("token", "error", "message"),
    [
        ("fly", InvalidMoveError, "'fly' is not a move"),
        ("play:malard:wetland", InvalidMoveError, "did you mean Mallard"),
        ("skip", IllegalMoveError, "the moves are forest, grassland, wetland"),
        ("deal:brant", IllegalMoveError, "not legal here"),
        ("play:brant:wetland", IllegalMoveError, "Brant is not in seat 1's hand"),
        ("play:wild-turkey:forest", IllegalMoveError, "hand; it is in the tray"),
        ("play:mallard:wetland", IllegalMoveError, "hand; it is on seat 1's mat"),
        ("play:osprey:forest", IllegalMoveError, "Osprey cannot live in the forest"),
        ("play:osprey:wetland", IllegalMoveError, "that slot costs 1 egg"),
        ("play:barred-owl:forest", IllegalMoveError, "cannot pay rodent"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(token, error, message):
    game = Table(owning("Mallard", food="fish", hand=["Osprey", "Barred Owl"])).game
    before = game.record()
    with pytest.raises(error, match=message):
        game.push(token)
    assert game.record() == before


def test_a_refused_card_is_said_to_be_elsewhere_only_if_all_can_see_it():
    game = Table(owning("Mallard"), owning(hand=["Brant"])).play("wetland draw:deck").game
    with pytest.raises(IllegalMoveError, match="Mallard is on seat 1's mat"):
        game.push("deal:mallard")
    with pytest.raises(IllegalMoveError, match="deal:brant is not legal here"):
        game.push("deal:brant")


def test_a_move_is_read_as_people_type_it():
    game = Table().game
    game.push(" Forest ")
    game.push("DIE:worm")
    assert game.moves == ["forest", "die:invertebrate"]
    assert engine.parse_move("pay:mouse+Wheat").token == "pay:seed+rodent"


def test_nothing_comes_before_the_start_or_after_the_end():
    with pytest.raises(IllegalMoveError, match="no decision to take back"):
        Game(seed=1).pop()
    finished = next(game for game in map(Game.read, SAMPLES) if game.is_over)
    with pytest.raises(IllegalMoveError, match="the game is over"):
        finished.push("forest")


def test_what_a_game_hands_out_is_no_handle_on_it():
    game = Game(seed=1)
    before = copy.deepcopy(game.record())
    for twin in (game.copy(), copy.copy(game), pickle.loads(pickle.dumps(game))):
        assert twin == game
        twin.push("pay:fish")
    for items in (game.moves, game.legal_moves(), game.position()["tray"], game.record()["moves"]):
        items.clear()
    assert (game.record(), len(game.legal_moves())) == (before, 10)


@pytest.mark.parametrize("seed", range(12))
def test_any_accepted_stack_of_tasks_plays_on(seed):
    rng = random.Random(seed)
    games = filter(None, (opened(with_random_tasks(rng, 25)) for _ in range(20)))
    check_plays_on(next(games), rng, moves=15)


@pytest.mark.parametrize("seed", range(8))
def test_any_accepted_stack_of_expansion_tasks_plays_on(seed):
    rng, ruleset = random.Random(seed), RULESETS[seed % 4]
    games = filter(None, (opened(with_random_tasks(rng, 15, ruleset)) for _ in range(20)))
    check_plays_on(next(games), rng, moves=8)


@pytest.mark.parametrize("name", sorted({*TASK_NAMES} - NEVER_ALONE))
def test_any_task_that_is_accepted_plays_on(name):
    rng = random.Random(name)
    table = next(filter(None, (with_task(rng, RULESETS[0], name) for _ in range(20))))
    check_plays_on(opened(table), rng, moves=3)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_damaged_file_is_refused_or_plays_on(path):
    rng, document = random.Random(1), read_document(path)
    games = [opened(mutated(document, rng)) for _ in range(60)]
    assert None in games
    for game in [game for game in games if game][:8]:
        check_plays_on(game, rng, moves=2)
