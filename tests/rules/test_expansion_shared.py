"""Expansion powers that give to other players, and those for bonus cards."""

import pytest
from situation import (
    FIVE_FACES,
    QUIET,
    Table,
    activated,
    deal,
    draw,
    each,
    game_end,
    owning,
    perch,
    played,
    seat,
    tuck_deck,
)

NEST = owning("King Rail")


def test_ruling_101_a_benefit_may_be_cut_short_or_refused_but_no_rivals_share():
    table = activated("Savi's Warbler").play("use skip")
    assert (table.asked, table.legal) == ((2, "Savi's Warbler"), {"draw:deck", "skip"})
    assert activated("Savi's Warbler").play("skip").turn_is_over
    assert activated("Noisy Miner", NEST, hand=["Osprey"]).play("tuck:osprey skip").asked[0] == 2
    robbed = activated("Little Owl", seat("rodent")).play("steal:rodent:2")
    assert robbed.food(2) == ""


def test_ruling_102_players_choose_in_turn_order_before_the_next_bird_activates():
    mover = owning("Northern Cardinal", "Many-Colored Fruit-Dove")
    table = Table(seat(), mover, seat(), to_move=2).activate("forest").play("use")
    order = [table.asked[0]] + [table.play("gain:fruit").asked[0] for _ in range(3)]
    assert (order, table.play("gain:fruit").asked) == ([2, 3, 1, 2], (2, "Northern Cardinal"))


@pytest.mark.parametrize("bird", ["Bluethroat", "Common Nightingale"])
def test_everyone_gains_the_food_that_the_owner_chooses_nectar_too(bird):
    table = activated(bird, seat("nectar"), seat()).play("gain:nectar")
    assert table.legal == {"gain:nectar", "skip"}
    assert table.play("gain:nectar gain:nectar").food(3) == "nectar"


@pytest.mark.parametrize(
    ("bird", "food", "extra"),
    [
        ("Silvereye", "nectar", ""),
        ("Eastern Rosella", "nectar", "gain:seed"),
        ("Many-Colored Fruit-Dove", "fruit", "gain:fruit"),
        ("Himalayan Monal", "seed", "egg:himalayan-monal"),
    ],
)
def test_everyone_gains_a_food_and_the_owner_may_get_more(bird, food, extra):
    table = activated(bird).play(f"use gain:{food} gain:{food} {extra}")
    assert (table.food(2), table.turn_is_over) == (food, True)


def test_everyone_draws_from_the_deck_and_the_owner_gets_more():
    savi = activated("Savi's Warbler").play(f"use draw:wild-turkey {draw('Osprey')}")
    assert savi.legal == {"draw:deck", "skip"}
    peafowl = played("Indian Peafowl").play("use")
    assert peafowl.legal == {"draw:deck", "skip"}
    peafowl.play(f"{draw('Osprey, Mallard, Willet, Brant')} draw:wild-turkey")
    assert (len(peafowl.hand(1)), peafowl.hand(2)) == (3, ["Brant", "Willet"])
    ibisbill = played("Ibisbill").play(f"use {draw('Osprey')} gain:invertebrate")
    assert ibisbill.play(f"{draw('Willet')} gain:invertebrate").legal == {"draw:deck", "skip"}
    assert (ibisbill.asked[0], ibisbill.food(2)) == (1, "invertebrate")


@pytest.mark.parametrize(
    ("bird", "kept", "lost"),
    [("Little Egret", "Osprey", "Bobolink"), ("Plumbeous Redstart", "Bobolink", "Osprey")],
)
def test_ruling_136_each_rivals_own_card_is_shown_and_tested(bird, kept, lost):
    table = activated(bird, seat(), seat())
    table.play(f"use {draw('Barn Owl')} use {deal(kept)} use {deal(lost)}")
    seen = table.game.position(3)
    assert [player["hand"] for player in seen["players"]] == [["?"], [kept], []]
    assert seen["discard"] == [lost]


def test_everyone_lays_and_the_owner_may_lay_more():
    assert (
        activated("Green Pheasant", NEST).play("use egg:green-pheasant egg:king-rail").turn_is_over
    )
    pigeon = activated("Rock Pigeon", NEST).play(
        "use egg:rock-pigeon egg:king-rail egg:rock-pigeon"
    )
    pheasant = played("Golden Pheasant", NEST).play("use")
    pheasant.play("egg:golden-pheasant " * 2 + "egg:king-rail " * 2 + "egg:golden-pheasant " * 2)
    assert (pigeon.turn_is_over, pheasant.turn_is_over) == (True, True)


@pytest.mark.parametrize(
    ("bird", "offers", "rest"),
    [
        ("Lesser Frigatebird", "pay:egg:brant", "gain:rodent"),
        ("Sarus Crane", "pay:egg:brant pay:egg:bobolink", "draw:deck deal:osprey"),
        ("Zebra Dove", "pay:seed", "egg:brant"),
        ("Brown Shrike", "cache:invertebrate:bobolink", ""),
        ("Great Hornbill", "tuck:willet:carolina-wren", "cache:fruit:carolina-wren"),
    ],
)
def test_everyone_may_trade_once(bird, offers, rest):
    birds = perch("Brant", eggs=1), perch("Bobolink", eggs=1), "Carolina Wren"
    rival = owning(*birds, food="invertebrate seed fruit " * 2, hand=["Willet"])
    table = activated(bird, rival).play("use")
    assert (table.asked, table.legal) == ((2, bird), {*offers.split(), "skip"})
    assert table.play(f"{offers.split()[0]} {rest}").turn_is_over


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fruit="Count Raggi's Bird-of-Paradise",
        seed="Eastern Whipbird",
        nectar="Lewin's Honeyeater",
        invertebrate="Regent Bowerbird",
    ),
)
def test_the_owner_and_one_rival_each_gain_a_food(bird, food):
    table = activated(bird, seat(), seat())
    assert table.legal == {"seat:2", "seat:3", "skip"}
    table.play(f"seat:3 gain:{food} gain:{food}")
    assert [table.food(number) for number in (1, 2, 3)] == [food, "", food]


def test_the_owner_and_one_rival_each_draw_or_lay():
    shoveler = activated("Australasian Shoveler").play(f"seat:2 {draw('Osprey, Willet')}")
    assert (shoveler.hand(1), shoveler.hand(2)) == (["Osprey"], ["Willet"])
    astrapia = activated("Princess Stephanie's Astrapia", NEST, also=["Brant"])
    assert astrapia.play("seat:2 egg:brant egg:king-rail").turn_is_over


def test_ruling_113_the_owner_is_paid_even_if_the_rival_gets_nothing():
    galah = activated("Galah").play(f"seat:2 roll:fish+fish+fruit+fruit+rodent {tuck_deck(2)}")
    assert (galah.tucked("Galah"), galah.food(2)) == (2, "")
    brolga = activated("Brolga").play(f"seat:2 draw:wild-turkey {draw('Osprey')}")
    assert len(brolga.hand()) == 2


def test_the_galahs_rival_must_reset_the_feeder_but_may_leave_the_seed():
    table = activated("Galah").play("seat:2")
    assert table.game.chance == "feeder"
    assert (table.play(FIVE_FACES).asked, table.legal) == ((2, "Galah"), {"die:seed", "skip"})


def test_a_gift_earns_a_reward():
    avadavat = activated("Red Avadavat", seat(), seat(), hand=["Osprey"])
    assert avadavat.legal == {"give:osprey:2", "give:osprey:3", "skip"}
    assert avadavat.play(f"give:osprey:3 {draw('Willet')} draw:wild-turkey").hand(3) == ["Osprey"]
    tragopan = activated("Satyr Tragopan", hand=["Osprey"])
    assert tragopan.play("give:osprey:2" + " egg:satyr-tragopan" * 2).turn_is_over
    parrot = activated("Red-Winged Parrot", food="nectar").play("give:nectar:2")
    assert {"egg:red-winged-parrot", "die:fish"} <= parrot.legal
    assert "egg:red-winged-parrot" not in parrot.play("die:fish").legal
    assert parrot.play("die:rodent").turn_is_over
    assert (parrot.food(2), parrot.spent_nectar()) == ("nectar", {})


def test_several_bonus_cards_are_drawn_and_one_is_kept():
    duck = played("White-Headed Duck", bonus=["Oologist"])
    duck.play(f"use {deal('Falconer, Forester, Historian')} discard:falconer discard:forester")
    assert (duck.bonus(), duck.turn_is_over) == (["Historian", "Oologist"], True)
    kakapo = game_end(owning("Kākāpō")).play(
        f"use {deal('Falconer, Forester, Historian, Oologist')}"
    )
    kakapo.play("discard:falconer discard:forester discard:historian")
    assert (kakapo.bonus(), kakapo.game.is_over) == (["Oologist"], True)


def test_ruling_162_the_kea_sees_one_card_and_then_pays_for_all_the_others():
    table = Table(seat("seed fish fruit nectar", hand=["Kea"])).play(
        "play:kea:forest pay:fruit+nectar"
    )
    table.play(f"use deal:falconer pay:seed pay:fish {deal('Forester, Historian')}")
    assert table.play("discard:historian discard:forester").bonus() == ["Falconer"]
    assert table.turn_is_over


def test_ruling_162_the_plains_wanderer_counts_itself():
    table = played("Plains-Wanderer", also=[perch("Bobolink", eggs=1), "Brant"])
    assert table.play("use deal:falconer deal:forester").legal == {
        "discard:falconer",
        "discard:forester",
    }


@pytest.mark.parametrize("bird", ["Crested Ibis", "Spoon-Billed Sandpiper"])
def test_ruling_164_a_rival_pays_any_two_things_for_the_same_draw(bird):
    rival = owning(perch("Bobolink", eggs=1), food="nectar", hand=["Osprey"])
    table = played(bird, rival, seat("seed"), seat("fish fish"))
    table.play("use deal:falconer deal:forester discard:forester")
    assert table.legal == {"pay:nectar", "pay:egg:bobolink", "discard:osprey", "skip"}
    assert "skip" not in table.play("pay:nectar").legal
    table.play("discard:osprey deal:historian deal:oologist discard:oologist")
    table.play("pay:fish pay:fish deal:ecologist deal:anatomist discard:anatomist")
    assert [table.bonus(n) for n in (1, 2, 3, 4)] == [
        ["Falconer"],
        ["Historian"],
        [],
        ["Ecologist"],
    ]
    assert table.spent_nectar(2) == {"wetland": 1}


def test_a_bonus_card_kept_before_the_rivals_draw_is_not_new_for_a_later_power():
    owner = seat(
        "invertebrate " * 3 + "seed seed",
        hand=["Spoon-Billed Sandpiper", "North Island Brown Kiwi"],
    )
    table = Table(owner).play("play:spoon-billed-sandpiper:wetland pay:invertebrate+seed")
    table.play("use deal:falconer deal:forester discard:forester grassland")
    table.play("play:north-island-brown-kiwi:forest discard:falconer")
    table.play(
        f"{deal('Anatomist, Ecologist, Historian, Oologist')} discard:anatomist discard:ecologist"
    )
    assert (table.bonus(), table.turn_is_over) == (["Historian", "Oologist"], True)


@pytest.mark.parametrize(
    ("bird", "kinds"),
    [
        ("Corsican Nuthatch", "die"),
        ("Little Bustard", "draw egg"),
        ("Snowy Owl", "draw egg"),
        ("European Turtle Dove", "die draw egg"),
    ],
)
def test_ruling_161_the_bonus_card_is_kept_and_seen_before_the_second_choice(bird, kinds):
    table = played(bird).play("use deal:falconer")
    assert table.bonus() == ["Falconer"]
    assert {token.split(":")[0] for token in table.legal} == {*kinds.split(), "skip"}
    assert table.play(max(table.legal - {"skip"})).turn_is_over


@pytest.mark.parametrize("bird", ["Black-Tailed Godwit", "Red Knot"])
def test_ruling_161_one_of_three_birds_must_be_kept_too(bird):
    table = played(bird).play(f"use deal:falconer draw:wild-turkey {draw('Osprey, Willet')}")
    table.play("discard:osprey discard:willet")
    assert (table.bonus(), table.hand(), table.turn_is_over) == (
        ["Falconer"],
        ["Wild Turkey"],
        True,
    )


def test_ruling_163_the_kiwi_needs_a_discard_and_the_booby_may_discard_old_cards():
    assert played("North Island Brown Kiwi").turn_is_over
    booby = played("Abbott's Booby", bonus=["Oologist"]).play(
        f"use {deal('Falconer, Forester, Historian')}"
    )
    assert "skip" not in booby.play("discard:oologist").legal
    assert booby.play("discard:falconer").bonus() == ["Forester", "Historian"]


def test_ruling_135_the_wrybill_picks_from_the_face_up_discards():
    table = played("Wrybill", table={"bonus_discard": ["Falconer", "Forester"]})
    assert table.legal == {"pick:falconer", "pick:forester", "skip"}
    assert table.play("pick:forester")["bonus_discard"] == ["Falconer"]


def test_ruling_165_a_bonus_card_is_cached_at_its_present_worth_and_scores_again_only_if_held():
    owner = {
        "bonus": ["Visionary Leader"],
        "hand": ["Osprey", "Mallard", "Willet", "Brant", "Bushtit"],
    }
    bustard = played("Great Indian Bustard", **owner).play(
        "show:visionary-leader" + " cache:seed" * 4
    )
    score = bustard.game.score().players[0]
    assert (score.cached, score.bonus, bustard.turn_is_over) == (4, 4, True)
    crane = played("Red-Crowned Crane", **owner).play("show:visionary-leader")
    crane.play("cache:fish cache:fish cache:rodent cache:seed deal:falconer")
    assert (crane.bonus(), crane["bonus_discard"]) == (["Falconer"], ["Visionary Leader"])
    assert crane.cache("Red-Crowned Crane") == "seed fish fish rodent"


def test_ruling_166_a_neighbours_bonus_card_is_scored_on_the_copiers_mat():
    owner = owning("Greater Adjutant", "Indian Vulture", "Barn Owl")
    table = game_end(owner, seat(bonus=["Falconer", "Forester"])).play("use:indian-vulture")
    assert table.legal == {"copy:falconer", "copy:forester", "skip"}
    table.play("copy:falconer copy:falconer")
    assert [player.bonus for player in table.game.score().players] == [4, 0]
    left, right = seat(bonus=["Falconer"]), seat(bonus=["Forester"])
    assert game_end(owning("Greater Adjutant"), left, right).legal == {"copy:falconer", "skip"}
    assert game_end(owning("Indian Vulture"), left, right).legal == {"copy:forester", "skip"}


def test_ruling_190_a_copied_card_is_scored_at_the_very_end_and_a_shown_one_is_public():
    owner = owning(
        "Indian Vulture",
        "Gould's Finch",
        food="rodent",
        hand=["Barred Owl"],
        wetland=[perch("Brant", eggs=1)],
    )
    table = game_end(owner, seat(bonus=["Falconer"]))
    table.play("use:indian-vulture copy:falconer play:barred-owl:forest")
    assert table.game.score().players[0].bonus == 2
    bustard = played("Great Indian Bustard", seat(), bonus=["Falconer", "Forester"], forest=[QUIET])
    assert bustard.play("show:falconer").game.position(2)["players"][0]["bonus"] == [
        "Falconer",
        "?",
    ]
