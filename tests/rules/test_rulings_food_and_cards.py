"""Rulings 18-41: the feeder, food, eggs and cards."""

import pytest
from situation import (
    FIVE_FACES,
    FIVE_FISH,
    QUIET,
    Table,
    activated,
    names,
    owning,
    perch,
    played,
    seat,
    slug,
)

ALL_FISH = {"feeder": "fish fish"}


def test_ruling_18_an_emptied_feeder_is_rolled_at_once_in_mid_action():
    table = Table(seat(forest=[QUIET, QUIET]), feeder="fruit").play("forest die:fruit")
    assert table.game.chance == "feeder"
    table.play(f"{FIVE_FACES} die:rodent")
    assert (table.food(), table.feeder) == ("fruit rodent", "invertebrate seed fish fruit")


def test_ruling_19_a_feeder_of_one_face_may_be_rerolled_by_whoever_takes_from_it():
    for feeder in ("fish", "fish fish fish", "invertebrate/seed invertebrate/seed"):
        assert len(Table(seat(), feeder=feeder).play(f"forest reroll {FIVE_FACES}")["feeder"]) == 5
    assert "reroll" not in Table(seat(), feeder="fish fruit").play("forest").legal
    pink = activated("Barred Owl", owning("Black Vulture"), table=ALL_FISH).play("use deal:bushtit")
    shared = activated("Anna's Hummingbird", table=ALL_FISH).play("start:2")
    for table in (pink, shared):
        assert (table.game.to_move, table.legal) == (2, {"die:fish", "reroll", "skip"})


def test_ruling_20_a_seed_and_a_split_die_are_two_faces():
    assert "reroll" not in Table(seat(), feeder="seed invertebrate/seed").play("forest").legal


@pytest.mark.parametrize("food", ["invertebrate", "seed"])
def test_ruling_21_the_split_die_gives_one_token_of_either_food(food):
    table = Table(seat(), feeder="fish invertebrate/seed")
    table.play(f"forest die:invertebrate/seed:{food}")
    assert (table.food(), table.feeder) == (food, "fish")


def test_ruling_22_food_from_the_supply_offers_no_reroll():
    assert activated("Northern Cardinal", table=ALL_FISH).legal == {"gain:fruit", "skip"}
    assert activated("Osprey", table=ALL_FISH).play("use").legal == {"gain:fish", "skip"}
    raven = activated("Common Raven", also=[perch("Brant", eggs=1)], table=ALL_FISH)
    assert "reroll" not in raven.play("pay:egg:brant").legal


@pytest.mark.parametrize("bird", ["Great Crested Flycatcher", "Rose-Breasted Grosbeak", "Blue Jay"])
def test_ruling_23_a_bird_may_reroll_before_it_looks_for_its_food(bird):
    table = activated(bird, table=ALL_FISH)
    assert table.legal == {"reroll", "skip"}
    table.play("reroll roll:fish+fish+fish+rodent+rodent")
    assert (table.food(), table.turn_is_over) == ("", True)
    assert "skip" in activated(bird, table=ALL_FISH).play(f"reroll {FIVE_FACES}").legal


def test_ruling_24_the_redstart_takes_the_food_that_its_die_shows():
    table = activated("American Redstart", table={"feeder": "fish rodent"})
    assert table.legal == {"die:fish", "die:rodent", "skip"}
    assert table.play("die:fish").food() == "fish"


def test_ruling_25_a_jays_seed_leaves_the_feeder_and_is_kept_or_cached_for_good():
    kept = activated("Blue Jay").play("die:seed skip")
    assert (kept.food(), kept.cached("Blue Jay")) == ("seed", 0)
    cached = activated("Blue Jay", hand=["Scaled Quail"]).play("die:seed cache:seed")
    assert kept.feeder == cached.feeder == "invertebrate fish fruit rodent"
    assert cached.activate("forest").legal == {"forest", "grassland", "wetland"}


def test_ruling_26_a_hummingbirds_dice_go_clockwise_with_refills_and_rerolls():
    table = activated("Ruby-Throated Hummingbird", seat(), seat(), table={"feeder": "fish fruit"})
    table.play("start:3 die:fish")
    assert (table.game.to_move, "reroll" in table.legal) == (1, True)
    table.play(f"die:fruit {FIVE_FACES} die:seed")
    assert [table.food(number) for number in (1, 2, 3)] == ["fruit", "seed", "fish"]


def test_ruling_27_the_thrush_feeds_all_who_tie_for_fewest_but_not_an_owner_with_more():
    table = activated("Hermit Thrush", seat(), seat(forest=[QUIET]), seat())
    assert table.legal == {"start:2", "start:4", "skip"}
    table.play("start:4 die:fish die:seed")
    assert [table.food(number) for number in (1, 2, 3, 4)] == ["", "seed", "", "fish"]
    assert table.turn_is_over


def test_ruling_28_the_green_heron_trades_for_a_different_food():
    table = activated("Green Heron", food="fish").play("pay:fish")
    assert table.legal == {"gain:invertebrate", "gain:seed", "gain:fruit", "gain:rodent", "skip"}


@pytest.mark.parametrize(
    "bird",
    names("American Crow, Fish Crow, Black-Crowned Night-Heron, Chihuahuan Raven, Common Raven"),
)
def test_ruling_29_a_crow_cannot_pay_with_its_own_eggs(bird):
    assert activated(bird, eggs=2).turn_is_over


@pytest.mark.parametrize("bird", ["Franklin's Gull", "Killdeer"])
def test_ruling_30_a_gull_may_pay_with_its_own_egg_and_draws_nothing_without_one(bird):
    assert activated(bird, eggs=1).legal == {f"pay:egg:{slug(bird)}", "skip"}
    assert activated(bird).turn_is_over


def test_ruling_31_the_owners_two_eggs_go_on_two_birds_and_a_rival_lays_one():
    rival = owning("Bobolink", "Trumpeter Swan")
    table = activated("Western Meadowlark", rival, also=["Brant"]).play("use egg:brant")
    assert table.legal == {"egg:western-meadowlark", "skip"}
    assert table.play("egg:western-meadowlark egg:bobolink").turn_is_over


def test_ruling_32_a_draw_that_names_no_deck_may_take_from_tray_or_deck():
    bittern = activated("American Bittern").play("use")
    for table in (activated("Mallard"), played("Carolina Wren"), bittern):
        assert {"draw:deck", "draw:wild-turkey"} <= table.legal


def test_ruling_33_the_tray_is_refilled_only_when_the_turn_ends():
    table = Table(owning("Mallard")).play("wetland draw:wild-turkey")
    assert table["tray"] == ["Blue-Winged Warbler", "Hooded Warbler"]
    table.play("draw:hooded-warbler deal:osprey deal:willet")
    assert (table["tray"], table.game.to_move) == (["Blue-Winged Warbler", "Osprey", "Willet"], 2)


def test_ruling_34_everyone_draws_from_the_deck_only_and_the_owner_first():
    table = Table(seat(), owning("Canvasback"), seat(), to_move=2).activate("wetland").play("use")
    for number in (2, 3, 1):
        assert (table.game.to_move, table.legal) == (number, {"draw:deck", "skip"})
        table.play("draw:deck deal:?")


def test_ruling_35_all_who_tie_for_fewest_wetland_birds_draw_from_the_owner_on():
    one = seat(wetland=[QUIET])
    table = Table(one, owning("Common Loon"), seat(wetland=[QUIET, QUIET]), one, to_move=2)
    table.activate("wetland").play("use")
    for number in (2, 4, 1):
        assert table.game.to_move == number
        table.play("draw:deck deal:?")
    assert table.turn_is_over


def test_ruling_36_the_oystercatcher_must_lay_out_every_card_from_tray_or_deck():
    table = played("American Oystercatcher").play("use draw:wild-turkey")
    assert table.legal == {"draw:deck", "draw:blue-winged-warbler", "draw:hooded-warbler"}
    table.play("draw:deck deal:osprey draw:hooded-warbler")
    assert table.game.to_move == 1
    assert table.legal == {"pick:hooded-warbler", "pick:osprey", "pick:wild-turkey"}
    table.play("pick:osprey pick:wild-turkey")
    assert (table.hand(1), table.hand(2)) == (["Hooded Warbler", "Osprey"], ["Wild Turkey"])


def test_ruling_37_one_discard_per_use_is_due_at_the_end_of_the_turn_from_the_whole_hand():
    table = activated("Ruddy Duck", also=["Black Tern"], hand=["Anhinga"])
    table.play("draw:deck deal:osprey draw:deck deal:willet draw:deck deal:mallard")
    assert table.legal == {f"discard:{card}" for card in ("anhinga", "osprey", "willet", "mallard")}
    assert table.play("discard:anhinga discard:osprey").turn_is_over
    assert activated("Black Tern", hand=["Anhinga"]).play("skip").turn_is_over


def test_ruling_38_a_discard_lapses_if_the_hand_was_tucked_away_first():
    table = activated("Black Tern", also=["Yellow-Headed Blackbird"])
    table.play("draw:deck deal:osprey tuck:osprey egg:yellow-headed-blackbird")
    assert (table["discard"], table.turn_is_over) == ([], True)


@pytest.mark.parametrize("order", [("osprey", "willet"), ("willet", "osprey")])
def test_ruling_39_the_player_orders_what_is_due_at_the_end_of_the_turn(order):
    table = activated("Clark's Grebe", also=["Black Tern"], hand=["Anhinga"])
    table.play("draw:deck deal:osprey draw:deck deal:willet")
    table.play(f"discard:{order[0]} discard:{order[1]}")
    assert (table.hand(), table.turn_is_over) == (["Anhinga"], True)


@pytest.mark.parametrize("bird", ["American Robin", "Cedar Waxwing", "Bushtit"])
def test_ruling_40_no_tuck_no_reward(bird):
    assert activated(bird).turn_is_over
    table = activated(bird, hand=["Osprey"]).play("skip")
    assert (table.hand(), table.food(), table.eggs(bird)) == (["Osprey"], "", 0)
    assert table.turn_is_over


def test_ruling_41_a_bird_full_of_eggs_may_still_tuck():
    table = activated("Common Grackle", eggs=3, hand=["Osprey"]).play("tuck:osprey")
    assert (table.tucked("Common Grackle"), table.eggs("Common Grackle")) == (1, 3)
    assert table.turn_is_over


def test_a_reroll_is_offered_before_each_die_of_an_action():
    table = Table(seat(forest=[QUIET, QUIET]), feeder="fish fruit").play("forest die:fruit")
    assert table.play(f"reroll {FIVE_FISH} die:fish").food() == "fish fruit"
