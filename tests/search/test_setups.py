"""An opening is averaged over whatever of the table is unknown."""

import statistics
import threading

import pytest

from stockfinch.engine import Game, InputError
from stockfinch.engine.formats._packing import unpack
from stockfinch.search import Limit, Searcher
from stockfinch.search._advice import advise
from stockfinch.search._setups import Tables, lacks_first_player

OWN = {
    "hand": ["Chipping Sparrow", "Ruddy Duck", "Wild Turkey", "Trumpeter Swan", "Barn Owl"],
    "bonus": ["Wildlife Gardener", "Large Bird Specialist"],
}
TABLE = {
    "goals": ["birds-in-wetland", "eggs-in-bowl-nests", "egg-sets", "eggs-in-forest"],
    "feeder": ["seed", "fish"],
    "tray": ["Mallard", "Golden Eagle", "House Finch"],
}


def document(players=(OWN, {}), **table):
    return {"pending": {"setup": True}, "players": list(players), **table}


def setup(*players, **table):
    return Game.from_position(document(*players, **table))


def test_each_table_keeps_what_is_given_and_deals_the_rest_afresh():
    game = setup([{}, OWN, {}], to_move=2, goals=TABLE["goals"][:1], tray=["Mallard"])
    tables = [unpack(table) for table in Tables(game, 2, True, 0).first(30)]
    assert [table.first_player for table in tables] == [0, 1, 2] * 10
    assert all(table.goals[0] == "birds-in-wetland" for table in tables)
    assert all("Mallard" in table.tray for table in tables)
    assert not any(set(table.tray) & set(OWN["hand"]) for table in tables)
    assert len({frozenset(table.tray) for table in tables}) == 30
    assert len({tuple(table.goals) for table in tables}) > 25


def test_the_nets_value_of_a_keep_is_its_mean_over_explicit_deals():
    game = setup()
    best = Searcher().search(game, Limit(nodes=1)).lines[0]
    margins = [
        advise(Searcher(), game.sample_world(seed), Limit(nodes=1), lines=1, compared=[best.pv])
        .compared[0]
        .line.margin
        for seed in range(60)
    ]
    assert statistics.stdev(margins) > 1
    assert best.margin == pytest.approx(statistics.fmean(margins), abs=1.0)


def test_an_unknown_first_player_is_the_mean_of_each():
    def margin(game, **options):
        keep = Searcher().search(setup(**TABLE), Limit(nodes=1)).lines[0].pv
        advice = advise(Searcher(), game, Limit(nodes=1), lines=1, compared=[keep], **options)
        return advice.compared[0].line.margin

    first, second = (margin(setup(**TABLE, first_player=seat, to_move=1)) for seat in (1, 2))
    assert abs(first - second) > 0.2
    assert margin(setup(**TABLE), any_first_player=True) == pytest.approx((first + second) / 2)


def test_the_lines_are_whole_openings_that_repeat_whatever_the_threads_or_rivals_cards():
    named, unnamed = {"hand": ["Brant", "Osprey"], "bonus": ["Falconer"]}, {"hand": 2, "bonus": 1}
    answers = [
        Searcher(threads=threads).search(
            setup([OWN, rival]), Limit(nodes=90), multipv=3, any_first_player=True
        )
        for threads, rival in ((1, unnamed), (2, unnamed), (1, named))
    ]
    assert answers[0].lines == answers[1].lines == answers[2].lines
    assert len({frozenset(line.pv) for line in answers[0].lines}) == 3
    for line in answers[0].lines:
        game = setup().sample_world(1)
        for token in line.pv:
            game.push(token)
        assert game.to_move == 2


@pytest.mark.parametrize("limit", [Limit(movetime=0), Limit(infinite=True)])
def test_a_search_with_no_time_still_answers(limit):
    stop = threading.Event()
    stop.set()
    assert Searcher().search(setup(), limit, moves=["pay:fish"], stop=stop).best == "pay:fish"


def test_a_seat_whose_own_cards_are_not_all_named_is_refused():
    with pytest.raises(InputError, match="nothing to decide"):
        Searcher().search(setup([OWN | {"hand": OWN["hand"][:4]}, {}]))


@pytest.mark.parametrize(
    ("keys", "is_open"),
    [({}, True), ({"to_move": 2}, True), ({"First Player": 1}, False), ({"seed": 0}, False)],
)
def test_only_a_typed_setup_that_names_none_lacks_a_first_player(keys, is_open):
    typed = document(**keys)
    game = Game.from_position(typed)
    assert lacks_first_player(typed, game) == is_open
    assert not lacks_first_player(game.record(), game)
