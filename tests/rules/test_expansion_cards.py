"""Expansion powers that draw and tuck birds, and work on the tray."""

import pytest
from situation import (
    QUIET,
    TRAY,
    Table,
    activated,
    deal,
    draw,
    each,
    game_end,
    owning,
    perch,
    played,
    round_end,
    seat,
    slug,
    tuck_deck,
)

HAND = ["Anhinga", "Mallard", "Osprey", "Willet"]
NEW_TRAY = deal("Osprey, Bobolink, Blue Jay")  # platform, ground and bowl nests
FIVE_CARDS = deal("Anhinga, Bushtit, Mallard, Osprey, Willet")


def tray(*birds):
    return {"tray": list(birds)}


@pytest.mark.parametrize("bird", ["Great Crested Grebe", "Wilson's Storm Petrel"])
def test_ruling_129_cards_for_empty_slots_stay_out_of_the_hand_until_the_turn_ends(bird):
    table = activated(bird, also=["American Coot", "Brant"], hand=["Willet"])
    table.play(f"{draw('Osprey')} draw:wild-turkey")
    assert (table.hand(), table.legal) == (["Willet"], {"tuck:willet", "skip"})
    assert table.play("skip").legal == {"discard:osprey", "discard:wild-turkey"}
    assert table.play("discard:osprey").hand() == ["Wild Turkey", "Willet"]


def test_cards_are_drawn_for_birds_with_eggs_and_one_is_kept():
    birds = [perch("Brant", eggs=2), "King Rail", perch("Bobolink", eggs=1)]
    sandpiper = activated("Common Sandpiper", also=birds, eggs=1, hand=["Willet"])
    assert sandpiper.play(draw("Osprey, Mallard")).legal == {"discard:osprey", "discard:mallard"}
    grebe = activated("Little Grebe", also=[perch("Bobolink", eggs=1), "Carolina Wren"])
    assert (grebe.play(draw("Osprey")).hand(), grebe.turn_is_over) == (["Osprey"], True)


def test_of_two_cards_one_is_kept_and_the_other_tucked_or_given():
    gull = activated("Audouin's Gull", hand=["Willet"]).play(f"use {deal('Osprey, Mallard')}")
    assert gull.legal == {"tuck:osprey", "tuck:mallard"}
    assert gull.play("tuck:osprey").hand() == ["Mallard", "Willet"]
    for bird in ("Green Pygmy-Goose", "Pink-Eared Duck"):
        duck = activated(bird, hand=["Willet"]).play(f"use {deal('Osprey, Mallard')}")
        assert duck.legal == {"give:osprey:2", "give:mallard:2"}
        assert (duck.play("give:osprey:2").hand(2), duck.hand()) == (
            ["Osprey"],
            ["Mallard", "Willet"],
        )


def test_the_grey_teal_keeps_or_tucks_only_a_wetland_bird():
    def looked():
        return activated("Grey Teal").play(f"use {deal('Osprey, Bobolink, Blue Jay')}")

    assert "skip" not in looked().play("discard:osprey discard:bobolink").legal
    kept = looked().play("discard:bobolink discard:blue-jay skip")
    assert kept.legal == {"tuck:osprey", "skip"}
    assert kept.play("skip").hand() == ["Osprey"]


def test_ruling_135_the_ibis_draws_from_the_discards_and_leaves_the_deck():
    table = activated("Australian Ibis", table={"discard": ["Osprey", "Mallard", "Willet"]})
    deck = table.game.deck_size
    assert table.play("use").legal == {"deal:osprey", "deal:mallard", "deal:willet"}
    assert table.play("deal:osprey deal:willet").game.view(2).position()["players"][0]["hand"] == [
        "Osprey",
        "Willet",
    ]
    table.play("discard:willet tuck:osprey")
    assert (table["discard"], table.game.deck_size) == (["Mallard", "Willet"], deck)


def test_ruling_131_the_mandarin_duck_and_the_shelduck_cannot_stop_halfway():
    duck = round_end(owning("Mandarin Duck")).play(f"use {FIVE_CARDS}")
    shelduck = round_end(owning("Ruddy Shelduck")).play(f"use {FIVE_CARDS}")
    for table, rest in (
        (duck, "tuck:mallard give:osprey:2"),
        (shelduck, "discard:mallard tuck:osprey"),
    ):
        for token in f"discard:anhinga discard:bushtit {rest}".split():
            assert "skip" not in table.legal
            table.play(token)
        assert (table.hand(), table.game.round) == (["Willet"], 2)
    assert duck.hand(2) == ["Osprey"]


def test_ruling_131_the_smew_must_tuck_two_of_its_own_four():
    table = played("Smew", hand=["Bushtit"]).play(
        f"use draw:wild-turkey {draw('Osprey, Mallard, Willet')}"
    )
    assert table.play("tuck:wild-turkey").legal == {"tuck:osprey", "tuck:mallard", "tuck:willet"}
    assert table.play("tuck:osprey").hand() == ["Bushtit", "Mallard", "Willet"]


def test_ruling_131_any_hand_cards_may_be_tucked_after_the_draw_and_the_twite_must():
    tucks = {"tuck:willet", "tuck:osprey", "tuck:mallard"}
    brambling = round_end(owning("Brambling", hand=["Willet"]))
    assert brambling.legal == {"draw:deck", "skip"}
    assert brambling.play(draw("Osprey, Mallard")).legal == tucks | {"skip"}
    twite = round_end(owning("Twite", hand=["Willet"])).play(f"use {draw('Osprey, Mallard')}")
    assert twite.legal == tucks
    assert twite.play("tuck:willet").legal == tucks - {"tuck:willet"}
    teal = round_end(owning(perch("King Rail", eggs=5), "Common Teal", hand=["Willet", "Mallard"]))
    assert teal.play(draw("Osprey")).legal == tucks | {"skip"}
    assert teal.play("tuck:willet tuck:osprey").game.round == 2


def test_the_kelp_gull_pays_all_its_food_before_it_draws():
    table = activated("Kelp Gull", food="seed fish fruit").play("pay:seed pay:fish skip")
    table.play(f"draw:wild-turkey {draw('Osprey')}")
    assert (table.food(), len(table.hand()), table.turn_is_over) == ("fruit", 2, True)


def test_only_a_fitting_tray_card_is_drawn():
    cards = tray("Bobolink", "Blue Jay", "Osprey")
    assert activated("Common Little Bittern", table=cards).legal == {"draw:bobolink", "skip"}
    assert activated("Squacco Heron", table=cards).legal == {"draw:osprey", "skip"}
    assert activated("Yellow Bittern", table=cards).legal == {"draw:blue-jay", "skip"}


@pytest.mark.parametrize(
    ("bird", "fitting"),
    [
        ("Australian Shelduck", ""),
        ("Musk Duck", "bobolink"),
        ("Royal Spoonbill", "osprey"),
        ("Willie-Wagtail", "blue-jay"),
    ],
)
def test_ruling_132_the_tray_is_reset_once_and_then_a_fitting_nest_is_drawn(bird, fitting):
    table = activated(bird).play(f"reset:tray {NEW_TRAY}")
    assert table.legal == {f"draw:{fitting}", "skip"} if fitting else table.turn_is_over
    assert "draw:bushtit" in activated(bird, table=tray("Bushtit", *TRAY[1:])).play("skip").legal


def test_ruling_132_a_refill_keeps_the_cards_that_are_there():
    table = Table(owning("Musk Duck")).play("wetland draw:hooded-warbler refill:tray deal:bobolink")
    assert table.legal == {"draw:bobolink", "draw:wild-turkey", "skip"}


def test_ruling_133_tray_cards_never_slide():
    def after(first):
        return Table(owning("Yellow Bittern")).play(f"wetland draw:{slug(first)}")

    assert after(TRAY[1]).turn_is_over
    assert after(TRAY[0]).legal == {f"draw:{slug(TRAY[1])}", "skip"}


@pytest.mark.parametrize("bird", ["Black-Throated Diver", "White Stork", "White-Throated Dipper"])
def test_a_card_is_drawn_from_a_new_tray(bird):
    table = activated(bird).play(f"reset:tray {NEW_TRAY}")
    assert table.legal == {"draw:osprey", "draw:bobolink", "draw:blue-jay", "skip"}
    assert table["discard"] == TRAY


@pytest.mark.parametrize(
    ("bird", "prey"), each(bobolink="Black Drongo", willet="Red-Wattled Lapwing")
)
def test_thinning_the_tray_earns_an_egg_if_a_fitting_card_goes(bird, prey):
    cards = tray("Bobolink", "Willet", "Osprey")
    table = activated(bird, table=cards).play(f"discard:{prey} discard:osprey")
    assert "skip" not in table.legal
    assert table.play(f"refill:tray {deal('Mallard, Brant')}").legal == {
        f"egg:{slug(bird)}",
        "skip",
    }
    missed = activated(bird, table=cards).play("discard:osprey refill:tray deal:golden-eagle")
    assert missed.turn_is_over


def test_a_fitting_tray_card_is_tucked():
    cards = tray("Blue Jay", "Mallard", "Osprey")
    assert activated("Green Bee-Eater", table=cards).legal == {"tuck:mallard", "skip"}
    assert activated("Rufous Owl", table=cards).legal == {"tuck:blue-jay", "skip"}
    cockatiel = activated("Cockatiel", food="seed", table=cards).play("pay:seed tuck:osprey")
    assert (cockatiel.tucked("Cockatiel"), "Osprey" in cockatiel["tray"]) == (1, False)


def test_ruling_134_the_budgerigars_owner_breaks_ties_and_judges_the_flightless():
    tied = activated("Budgerigar", table=tray("Bobolink", "Horned Lark", "Osprey"))
    assert tied.legal == {"tuck:bobolink", "tuck:horned-lark", "skip"}
    flightless = activated("Budgerigar", table=tray("Emu", "Bobolink", "Osprey"))
    assert flightless.legal == {"tuck:emu", "tuck:bobolink", "skip"}


@pytest.mark.parametrize(
    ("bird", "reward"),
    [
        ("Eurasian Coot", ""),
        ("Maned Duck", "gain:seed"),
        ("Rosy Starling", "gain:invertebrate"),
        ("Baya Weaver", "egg:baya-weaver"),
    ],
)
def test_ruling_130_up_to_three_tucks_earn_one_reward(bird, reward):
    for tucks in ("tuck:osprey skip", "tuck:osprey tuck:willet tuck:mallard"):
        assert activated(bird, hand=HAND).play(f"{tucks} {reward}").turn_is_over
    assert activated(bird, hand=HAND).play("skip").turn_is_over


def test_one_tuck_earns_a_die_or_a_share_for_all():
    thrush = activated("White-Crested Laughingthrush", hand=HAND).play("tuck:osprey")
    assert thrush.legal == {"die:invertebrate", "die:seed", "die:fruit", "skip"}
    for bird, food in each(seed="Major Mitchell's Cockatoo", nectar="Sulphur-Crested Cockatoo"):
        table = activated(bird, hand=HAND).play(f"tuck:osprey gain:{food} gain:{food}")
        assert (table.food(1), table.food(2)) == (food, food)
    miner = activated("Noisy Miner", owning("Brant"), hand=HAND)
    assert miner.play("tuck:osprey egg:noisy-miner egg:noisy-miner egg:brant").turn_is_over


def test_ruling_130_all_tucks_come_before_a_draw_for_each():
    rival = seat(actions={"grassland": 3})
    ruff = round_end(owning("Ruff", hand=HAND))
    crow = round_end(owning("Hooded Crow", hand=HAND), rival).play("seat:2")
    for table in (ruff, crow):
        assert "draw:deck" not in table.play("tuck:osprey tuck:willet").legal
        table.play(f"skip {draw('Bushtit, Killdeer')}")
        assert (len(table.hand()), table.game.round) == (4, 2)


def test_ruling_105_the_flamingo_and_the_budgerigar_are_brown():
    rival = seat(actions={"wetland": 1, "grassland": 2})
    flamingo = activated("Greater Flamingo", rival, hand=HAND, table={"cubes": [5, 5]})
    assert flamingo.play(f"seat:2 tuck:osprey {draw('Bushtit')}").turn_is_over
    assert round_end(owning("Greater Flamingo", "Budgerigar", hand=HAND), rival).game.round == 2


@pytest.mark.parametrize("bird", ["Common Chaffinch", "Common Chiffchaff"])
def test_a_hand_card_is_tucked_under_each_bird_of_the_row(bird):
    table = activated(bird, also=["Carolina Wren", "Brant"], hand=["Osprey", "Willet"])
    assert table.play("tuck:osprey:carolina-wren").legal == {f"tuck:willet:{slug(bird)}", "skip"}


def test_ruling_130_the_mute_swan_tucks_under_three_birds_and_draws_one():
    table = activated("Mute Swan", also=["Brant", "King Rail", "Great Egret"], hand=HAND)
    assert "tuck:willet:brant" not in table.play("tuck:osprey:brant").legal
    table.play(f"tuck:willet:king-rail tuck:mallard:mute-swan {draw('Bushtit')}")
    assert (table.hand(), table.turn_is_over) == (["Anhinga", "Bushtit"], True)


def test_a_deck_card_is_tucked_under_each_bird_of_a_row():
    pipit = game_end(owning("Bobolink", "Australasian Pipit", forest=[QUIET]))
    pipit.play("tuck:deck:bobolink deal:? tuck:deck:australasian-pipit deal:?")
    assert (pipit.tucked("Bobolink"), pipit.game.is_over) == (1, True)
    swallow = played("Welcome Swallow", also=[perch("Bobolink", eggs=1), "Brant"])
    assert swallow.legal == {"tuck:deck:bobolink", "tuck:deck:welcome-swallow", "skip"}


def test_ruling_119_food_of_any_mix_buys_up_to_five_tucks():
    for bird in ("Common Starling", "Eurasian Collared-Dove"):
        table = round_end(owning(bird, food="seed " + "fish " * 5))
        table.play(f"pay:seed {tuck_deck()}" + f"pay:fish {tuck_deck()}" * 4)
        assert (table.tucked(bird), table.food(), table.game.round) == (5, "fish", 2)
    assert activated("Crimson Chat", food="fish fish").play(f"pay:fish {tuck_deck()}").turn_is_over


@pytest.mark.parametrize(("bird", "food"), each(invertebrate="Common Swift", seed="House Sparrow"))
def test_ruling_105_the_swift_and_the_sparrow_take_only_their_own_food(bird, food):
    table = round_end(owning(bird, food="invertebrate seed fish nectar"))
    assert table.legal == {f"pay:{food}", "skip"}
