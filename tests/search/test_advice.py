"""Advice lists each turn once, and values played and compared turns in the same search."""

import itertools

import pytest
from played_games import decisions, turn_start
from review_games import EAGLE, last_turns, opening
from wording_games import table

from stockfinch.engine import InputError, line_text
from stockfinch.search import Limit, Searcher
from stockfinch.search._advice import advise
from stockfinch.search._turns import is_same_turn

NESTS = ["Wild Turkey", "Mourning Dove", "Carolina Chickadee"]


def advice_for(game, nodes=200, lines=4, **options):
    return advise(Searcher(), game, Limit(nodes=nodes), lines=lines, **options)


@pytest.mark.parametrize("nodes", [1, 200])
def test_two_dice_in_either_order_are_one_line(nodes):
    seat = {"forest": NESTS[:2]}
    game = table(seat, None, "forest", feeder=["seed", "fish", "fruit", "rodent", "invertebrate"])
    lines = advice_for(game, nodes).lines
    assert len({tuple(sorted(line.pv)) for line in lines}) == len(lines) == 4


def test_no_two_lines_of_a_game_are_one_turn():
    repeats = 0
    for game in decisions(seed=3):
        plain = Searcher().search(game, Limit(nodes=40), multipv=4).lines
        repeats += any(is_same_turn(a.pv, b.pv) for a, b in itertools.combinations(plain, 2))
        texts = [line_text(game, line.pv) for line in advice_for(game, 40).lines]
        assert len(set(texts)) == len(texts)
    assert repeats > 3


def test_using_one_power_and_not_the_next_is_not_the_reverse():
    assert is_same_turn(["egg:a", "skip", "egg:b"], ["egg:b", "skip", "egg:a"])
    assert not is_same_turn(["use", "skip"], ["skip", "use"])


@pytest.mark.parametrize("nodes", [1, 200])
def test_a_compared_move_stands_where_it_belongs_and_leaves_the_ranks_alone(nodes):
    advice = advice_for(last_turns(), nodes, 2, compared=[["wetland"], [EAGLE]])
    worst, eagle = advice.compared
    assert [row.rank for row in advice.rows] == [1, 2, None]
    assert (worst, worst.line.move) == (advice.rows[2], "wetland")
    assert eagle.line is advice.lines[eagle.rank - 1]
    assert advice.lines[0].margin - worst.line.margin == pytest.approx(8, abs=2)


def test_comparing_a_poor_move_does_not_change_the_advice():
    game = turn_start()
    worst = advice_for(game, lines=20).lines[-1].move
    assert advice_for(game, lines=2, compared=[[worst]]).lines == advice_for(game, lines=2).lines


def test_all_the_rows_come_from_the_same_worlds():
    game = turn_start()
    advice = advice_for(game, 300, 1, compared=[[move] for move in game.legal_moves()])
    assert [row.line.move for row in advice.compared] == game.legal_moves()
    assert len(advice.rows) == len(game.legal_moves())
    assert len({row.line.visits for row in advice.rows}) == 1


def test_the_played_row_is_the_whole_turn_and_not_its_first_move():
    advice = advice_for(last_turns(forest=NESTS), played=["grassland", "skip"])
    eggs = next(row for row in advice.rows if row.rank and row.line.move == "grassland")
    assert advice.played.line.pv == ("grassland", "skip")
    assert advice.played.rank is None
    assert advice.played.line.categories["eggs"] == 0
    assert eggs.line.categories["eggs"] >= 2
    assert advice.rows.index(advice.played) > advice.rows.index(eggs)


def test_a_listed_turn_that_was_played_in_another_order_is_that_row():
    game = table({"forest": NESTS[:2]}, None, "forest", feeder=["seed", "fish", "fruit", "rodent"])
    best = advice_for(game).lines[0]
    swapped = (best.pv[1], best.pv[0], *best.pv[2:])
    advice = advice_for(game, played=swapped)
    assert (advice.played.rank, advice.played.line.pv) == (1, swapped)
    assert advice.played.line.margin == advice.lines[0].margin
    assert len(advice.rows) == len(advice.lines)


def test_a_slip_after_a_roll_counts_against_the_turn_that_was_played():
    def played(last_move):
        game = last_turns(forest=["Carolina Chickadee"])
        game = game.from_position(game.position() | {"feeder": ["fish"]})
        roll = "roll:seed+seed+fish+fish+fruit"
        advice = advice_for(game, played=["forest", "die:fish", roll, "skip", last_move])
        return advice.played.line

    cached, refused = played("cache:seed"), played("skip")
    assert refused.pv == ("forest", "die:fish", "skip", "skip")
    assert (cached.categories["cached"], refused.categories["cached"]) == pytest.approx((1, 0))
    assert cached.margin - refused.margin == pytest.approx(1, abs=0.3)


def test_the_played_turn_is_told_with_the_dice_that_really_came():
    game = table({"forest": ["Wild Turkey", "Mourning Dove"]}, feeder=["fish"])
    roll = "roll:seed+fruit+rodent+rodent+rodent"
    advice = advice_for(game, played=["forest", "die:fish", roll, "die:rodent", "skip", "skip"])
    assert advice.text(advice.played) == "Gain food: take a fish and a rodent"


def test_a_refusal_is_spelt_out_if_nothing_else_tells_two_rows_apart():
    game = table({"forest": NESTS[:1]}, None, "grassland")
    advice = advice_for(game, 1, played=["egg:wild-turkey", "skip"])
    texts = [advice.text(row) for row in advice.rows]
    assert texts[:2] == ["Lay an egg on Wild Turkey", "Lay an egg on Wild Turkey; decline the rest"]


def test_the_played_row_ends_with_the_turn_and_needs_all_of_it():
    assert advice_for(last_turns(), played=[EAGLE, "forest"]).played.line.pv == (EAGLE,)
    assert advice_for(last_turns(), played=["forest"]).played is None


def test_an_opening_is_played_and_compared_whole():
    game = opening()
    hoard = [f"pay:{food}" for food in ("invertebrate", "seed", "fish", "fruit", "rodent")]
    hoard.append("discard:omnivore-expert")
    advice = advice_for(game, played=hoard)
    assert (advice.played.line.pv, advice.rows[-1]) == (tuple(hoard), advice.played)
    with pytest.raises(InputError, match="whole opening"):
        advice_for(game, compared=[hoard[:2]])
