import pytest
from situation import GOALS, Table, activated, owning, perch
from wording_games import finished_game, table

from stockfinch.engine import Game, InputError, narrate

NAMES = ["Red", "Blue"]


def sentences(game, seat=None, names=NAMES):
    return [event.text for turn in narrate(game, seat, names) for event in turn.events]


@pytest.mark.parametrize("seed", range(8))
def test_a_seat_is_told_nothing_beyond_its_masked_record(seed):
    whole = finished_game(seed)
    for game in (whole, whole.truncated(22 + 7 * whole.players)):
        for seat in (1, game.players):
            masked = Game.from_record(game.record(seat))
            assert sentences(game, seat, None) == sentences(masked, None, None)


@pytest.mark.parametrize("seed", range(4))
def test_turns_cover_every_move_once(seed):
    game = finished_game(seed)
    turns = narrate(game)
    assert [turn.start for turn in turns] == [0, *(turn.end for turn in turns[:-1])]
    assert turns[-1].end == len(game.moves)
    kinds = [turn.kind for turn in turns]
    assert (kinds.count("turn"), kinds.count("round-end")) == (26 * game.players, 4)
    assert all(turn.events for turn in turns)
    assert all(event.start < event.end <= turn.end for turn in turns for event in turn.events)


def test_since_gives_the_same_turns_as_the_whole_story():
    game = finished_game(0)
    turns, moves = narrate(game, 2), len(game.moves)
    for since in [*range(0, moves, 11), moves - 1, moves]:
        assert narrate(game, 2, since=since) == [turn for turn in turns if turn.end > since]


def test_draws_and_tucks_are_named_only_to_their_owner():
    seat = {"wetland": ["Barn Swallow"], "hand": ["Osprey"]}
    game = table(seat, None, "wetland", "draw:deck", "deal:brant", "tuck:osprey", "draw:killdeer")
    game.push("deal:mallard")
    assert sentences(game, 1) == [
        "Red used the wetland: drew Brant from the deck.",
        "Barn Swallow: Red tucked Osprey and drew Killdeer from the tray.",
        "Mallard came to the tray.",
    ]
    assert sentences(game, 2)[:2] == [
        "Red used the wetland: drew a card from the deck.",
        "Barn Swallow: Red tucked a card and drew Killdeer from the tray.",
    ]


def test_hunts_and_pink_gains_are_told():
    game = table(
        {"forest": ["Barred Owl"]}, {"forest": ["Turkey Vulture"]}, "forest", "skip", "use"
    )
    missed = game.copy()
    missed.push("deal:osprey")
    assert sentences(missed)[1] == "Barred Owl: Red hunted and missed Osprey (160 cm)."
    game.push("deal:bushtit")
    game.push("die:fish")
    assert sentences(game)[1:] == [
        "Barred Owl: Red hunted and caught Bushtit (15 cm).",
        "Turkey Vulture: Blue took a fish.",
    ]


def test_a_draft_hands_its_last_card_to_the_owner():
    seat = {"hand": ["American Oystercatcher"], "food": {"invertebrate": 2}}
    laid_out = ["draw:killdeer", "draw:barn-owl", "draw:deck", "deal:brant"]
    moves = ["play:american-oystercatcher:wetland", "use", *laid_out, "pick:brant", "pick:killdeer"]
    assert sentences(table(seat, None, *moves), 2)[1:] == [
        "American Oystercatcher: Red laid out Killdeer and Barn Owl from the tray, "
        "and Brant from the deck, and picked Brant.",
        "American Oystercatcher: Blue picked Killdeer.",
        "American Oystercatcher: Red took Barn Owl as the last card.",
    ]


def test_the_last_goal_and_the_winner_are_told():
    seat = {"cubes": 1, "goal_points": [0, 0, 0]}
    game = table(seat | {"forest": [{"bird": "Bushtit", "eggs": 2}]}, seat, round=4)
    for move in ("wetland", "skip") * 2:
        game.push(move)
    assert sentences(game)[-2:] == [
        "Round 4 goal, eggs in bowl nests: Red had 2 and scored 7; Blue had 0 and scored 0.",
        "Red won with 11 points.",
    ]


@pytest.mark.parametrize("arguments", [{"seat": 3}, {"names": ["Red"]}, {"since": 1}])
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        narrate(table(), **arguments)


def told(table, seat=None):
    return sentences(table.game, seat, ["Red", "Blue", "Gus"][: table.game.players])


def test_a_bird_that_is_covered_is_told_with_what_it_loses():
    owner = owning(perch("Bushtit", eggs=2, cached_food={"seed": 1}), hand=["Red Kite"])
    assert told(Table(owner).play("cover:red-kite:bushtit")) == [
        "Red played Red Kite in the forest on top of Bushtit (losing 2 eggs and a cached food)."
    ]


def test_a_loop_is_told_as_one_payment_and_one_reward():
    table = activated("Peaceful Dove", food="seed seed")
    table.play("pay:seed egg:peaceful-dove " * 2)
    assert told(table)[-1] == "Peaceful Dove: Red paid 2 seeds and laid 2 eggs on it."


def test_cards_tucked_under_several_birds_name_each_bird():
    table = activated("Common Chaffinch", also=["Blue Jay"], hand=["Brant", "Osprey"])
    table.play("tuck:brant:blue-jay tuck:osprey:common-chaffinch")
    assert told(table, 2)[-1] == (
        "Common Chaffinch: Red tucked a card under each of Blue Jay and Common Chaffinch."
    )


def test_a_gift_is_named_only_to_its_two_seats():
    table = activated("Satyr Tragopan", {}, {}, hand=["Brant"]).play("give:brant:2")
    assert [told(table, seat)[-1] for seat in (1, 2, 3)] == [
        *["Satyr Tragopan: Red gave Brant to Blue."] * 2,
        "Satyr Tragopan: Red gave a card to Blue.",
    ]


def test_several_dice_of_one_face_are_dice():
    table = activated("Eurasian Kestrel", table={"feeder": "fish " * 5})
    assert told(table.play("remove:fish remove:fish"))[-1].endswith("2 fish dice from the feeder.")


def test_the_end_of_a_nectar_game_tells_what_is_lost_and_the_majorities():
    spent = ({"forest": 2, "wetland": 1}, {"forest": 1})
    seats = [
        owning(food="nectar", cubes=1, goal_points=[0] * 3, spent_nectar=each) for each in spent
    ]
    table = Table(*seats, round=4, goals=[*GOALS[:3], "no-goal"]).play("wetland skip skip " * 2)
    assert told(table)[-5:] == [
        "Unspent nectar is gone: Red lost 1; Blue lost 1.",
        "Round 4 has no goal.",
        "Nectar in the forest: Red spent 2 and scored 5; Blue spent 1 and scored 2.",
        "Nectar in the wetland: Red spent 1 and scored 5.",
        "Red won with 10 points.",
    ]
