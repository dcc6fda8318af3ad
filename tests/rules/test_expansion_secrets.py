"""Hidden cards stay hidden through gifts, shown cards, copies and cards set aside."""

import json

from situation import Table, activated, deal, draw, game_end, owning, played, round_end, seat


def knowers(table, card):
    """The seats whose view of the position names a card."""
    seats, game = range(1, table.game.players + 1), table.game
    return [number for number in seats if card in json.dumps(game.position(number))]


def told(table, token):
    seats = range(1, table.game.players + 1)
    return [number for number in seats if token in " ".join(table.game.record(number)["moves"])]


def test_only_the_giver_and_the_receiver_see_a_gift():
    table = activated("Red Avadavat", seat(), seat(), hand=["Osprey", "Willet"]).play(
        "give:osprey:3"
    )
    assert knowers(table, "Osprey") == told(table, "osprey") == [1, 3]
    assert knowers(table, "Willet") == [1]


def test_a_gift_out_of_a_watched_hand_leaves_a_third_player_unsure():
    table = Table(owning("Red Avadavat", hand=["Osprey"]), seat(), seat())
    table.play("wetland draw:wild-turkey deal:willet" + " grassland" * 2).activate("grassland")
    assert knowers(table, "Wild Turkey") == [1, 2, 3]
    other = table.game.copy()
    other.push("give:wild-turkey:3")
    assert table.play("give:osprey:3").game.position(2) == other.position(2)


def test_the_giver_loses_track_of_a_gift_when_the_receiver_tucks():
    def giver_view(tucked):
        receiver = owning("Eurasian Coot", hand=["Willet"])
        table = activated("Satyr Tragopan", receiver, seat(), hand=["Osprey"])
        table.play("give:osprey:2 skip").activate("wetland").play(f"tuck:{tucked} skip")
        return table.game.position(1)

    assert giver_view("osprey") == giver_view("willet")


def test_of_cards_drawn_to_allot_rivals_see_only_the_discards_and_their_own_gift():
    table = round_end(owning("Mandarin Duck"), seat(), seat())
    table.play(f"use {deal('Anhinga, Bushtit, Mallard, Osprey, Willet')}")
    assert knowers(table, "Anhinga") == [1]
    table.play("discard:anhinga discard:bushtit tuck:mallard give:osprey:2")
    cards = ("Anhinga", "Mallard", "Osprey", "Willet")
    assert [knowers(table, card) for card in cards] == [[1, 2, 3], [1], [1, 2], [1]]
    assert (told(table, "mallard"), told(table, "willet")) == ([1], [1])


def test_cards_set_aside_stay_hidden():
    table = activated("Great Crested Grebe", also=["Osprey"]).play(f"{draw('Willet')} skip")
    assert (table.asked, knowers(table, "Willet")) == ((1, "Osprey"), [1])


def test_a_copied_power_hides_its_cards_from_the_bird_that_it_copies():
    table = activated("Superb Lyrebird", owning("American Robin"), hand=["Osprey"])
    table.play(f"copy:american-robin tuck:osprey {draw('Willet')}")
    assert knowers(table, "Osprey") == knowers(table, "Willet") == told(table, "osprey") == [1]


def test_cards_that_pay_for_a_bird_or_lie_under_a_covered_one_stay_hidden():
    hawk = played("Eurasian Sparrowhawk", hand=["Osprey"]).play("tuck:osprey")
    assert knowers(hawk, "Osprey") == told(hawk, "osprey") == [1]
    kite = Table(owning("Eurasian Coot", hand=["Osprey", "Red Kite"])).activate("wetland")
    kite.play("tuck:osprey skip grassland cover:red-kite:eurasian-coot")
    assert (knowers(kite, "Osprey"), knowers(kite, "Eurasian Coot")) == ([1], [1, 2])


def test_a_copied_bonus_card_shows_only_that_neighbours_cards():
    owner = owning("Greater Adjutant", bonus=["Oologist"])
    table = game_end(owner, seat(bonus=["Falconer"]), seat(bonus=["Forester"]))
    cards = ("Oologist", "Falconer", "Forester")
    assert [knowers(table, card) for card in cards] == [[1], [1, 2, 3], [3]]


def test_whether_an_extra_bird_is_offered_does_not_betray_the_hand():
    def rival_view(card):
        full = ["Brant", "King Rail", "Great Egret", "Trumpeter Swan"]
        table = activated("Common Moorhen", wetland=full, food="seed", hand=[card])
        return table.play("pay:seed").game.position(2)

    assert rival_view("Red Kite") == rival_view("Bobolink")
