import pytest
from wording_games import finished_game, table

from stockfinch.engine import Game, IllegalMoveError, line_text, narrate

SWALLOW = {
    "hand": ["Barn Swallow"],
    "food": {"invertebrate": 1},
    "wetland": [{"bird": "Mallard", "eggs": 1}],
}


def test_a_price_without_a_move_of_its_own_is_told():
    assert (
        line_text(table(SWALLOW), ["play:barn-swallow:wetland"])
        == "Play Barn Swallow in the wetland, paying the egg on Mallard and an invertebrate"
    )


@pytest.mark.parametrize("seed", [{}, {"seed": 5}])
def test_a_line_passes_through_a_deck_draw_without_naming_the_card(seed):
    game = table(SWALLOW, **seed)
    assert (
        line_text(game, ["wetland", "draw:deck", "skip", "draw:killdeer"])
        == "Draw a card from the deck; with Mallard, draw Killdeer from the tray"
    )


def test_birds_that_get_as_many_eggs_are_named_together():
    game = table({"grassland": ["Bushtit", "Wild Turkey", "Bobolink", "Inca Dove"]})
    eggs = ["egg:bobolink", "egg:bushtit", "egg:bobolink", "egg:inca-dove"]
    assert (
        line_text(game, ["grassland", *eggs])
        == "Lay 2 eggs on Bobolink, and an egg each on Bushtit and Inca Dove"
    )


def test_a_line_passes_through_a_reroll():
    game = table(feeder=["fish"])
    assert (
        line_text(game, ["forest", "reroll", "die:rodent"])
        == "Gain food: reroll the feeder and take a rodent"
    )


@pytest.mark.parametrize("rival_moves", [[], ["gain:fish"]])
def test_a_rivals_decision_may_be_left_out(rival_moves):
    seat = {"hand": ["Brown Pelican"], "food": {"fish": 2}}
    game = table(seat, {"wetland": ["Belted Kingfisher"]})
    tokens = ["play:brown-pelican:wetland", *rival_moves, *["gain:fish"] * 3]
    assert (
        line_text(game, tokens)
        == "Play Brown Pelican in the wetland, paying 2 fish; with Brown Pelican, gain 3 fish"
    )


def test_a_line_may_start_by_declining():
    game = table(SWALLOW, None, "wetland", "draw:killdeer")
    assert (
        line_text(game, ["skip", "draw:deck"])
        == "No extra card; with Mallard, draw a card from the deck"
    )


def test_an_opening_is_told_as_what_is_kept():
    hand = ["Mallard", "Osprey", "Brant", "Bushtit", "Wood Duck"]
    seats = [{"hand": hand, "bonus": ["Forester", "Falconer"]}, {}]
    game = Game.from_position({"pending": {"setup": True}, "players": seats, "seed": 1})
    game.push("discard:brant")
    tokens = ["pay:fruit", "discard:bushtit", "pay:rodent", "pay:seed", "discard:falconer"]
    assert line_text(game, tokens[:2]) == "Give up Bushtit and the fruit"
    assert (
        line_text(game, tokens)
        == "Keep Mallard, Osprey and Wood Duck, an invertebrate and a fish, and Forester"
    )


def test_only_the_first_move_has_to_be_legal():
    assert line_text(table(), ["forest", "die:rodent"]) == "Gain food in the forest"
    assert line_text(table(), []) == ""
    with pytest.raises(IllegalMoveError):
        line_text(table(), ["die:fish"])


@pytest.mark.parametrize("seed", range(4))
def test_the_rest_of_a_turn_can_be_told_from_any_move(seed):
    game = finished_game(seed)
    positions, moves = [position for position, _ in game.history()], game.moves
    for turn in narrate(game):
        for number in range(turn.start, turn.end):
            text = line_text(positions[number], moves[number : turn.end])
            assert text[0].isupper() or text[0].isdigit()
            assert "None" not in text
            assert "  " not in text
