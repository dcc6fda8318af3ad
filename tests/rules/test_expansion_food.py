"""Expansion powers that gain, trade, steal and cache food."""

import pytest
from situation import (
    FIVE_FACES,
    FIVE_FISH,
    QUIET,
    Table,
    activated,
    each,
    game_end,
    owning,
    perch,
    played,
    round_end,
    seat,
    tuck_deck,
)

TWO_FISH = "roll:seed+fish+fish+fruit+rodent"


def dice(*foods):
    return {f"die:{food}" for food in foods} | {"skip"}


def test_a_gain_offers_just_the_listed_choices():
    assert activated("Azure Tit").legal == {"gain:invertebrate", "gain:seed", "gain:fruit", "skip"}
    assert activated("Scaly-Breasted Munia").play("gain:seed").turn_is_over
    munia = activated("Scaly-Breasted Munia").play(tuck_deck())
    assert (munia.food(), munia.tucked("Scaly-Breasted Munia"), munia.turn_is_over) == ("", 1, True)


@pytest.mark.parametrize(
    ("bird", "foods"),
    [
        ("White-Backed Woodpecker", "invertebrate seed fish fruit rodent"),
        ("Coppersmith Barbet", "invertebrate fruit"),
        ("Great Spotted Woodpecker", "invertebrate seed"),
        ("Common Green Magpie", "invertebrate rodent"),
        ("Willow Tit", "invertebrate seed fruit"),
    ],
)
def test_a_die_is_taken_of_the_listed_foods(bird, foods):
    assert activated(bird).legal == dice(*foods.split())


def test_a_die_that_is_taken_may_or_must_be_cached():
    magpie = activated("Common Green Magpie").play("die:rodent cache:rodent")
    assert (magpie.cache("Common Green Magpie"), magpie.food()) == ("rodent", "")
    assert activated("Common Green Magpie").play("die:rodent skip").food() == "rodent"
    honeyeater = activated("New Holland Honeyeater")
    assert honeyeater.legal == dice("seed/nectar:nectar", "fruit/nectar:nectar")


@pytest.mark.parametrize(
    ("bird", "foods"),
    [
        ("Great Tit", "invertebrate seed fish fruit rodent"),
        ("Hawfinch", "seed"),
        ("European Bee-Eater", "invertebrate"),
        ("Bullfinch", "seed fruit"),
        ("Laughing Kookaburra", "invertebrate fish rodent"),
        ("Tawny Frogmouth", "invertebrate rodent"),
        ("White-Bellied Sea-Eagle", "fish rodent"),
        ("Black-Shouldered Kite", "rodent"),
    ],
)
def test_the_feeder_is_reset_before_a_die_is_taken(bird, foods):
    table = activated(bird, table={"feeder": "seed fruit"})
    assert table.legal == {"reset:feeder", "skip"}
    assert table.play(f"reset:feeder {FIVE_FACES}").legal == dice(*foods.split())


def test_ruling_107_a_reset_may_bring_nothing_and_a_cached_die_leaves_the_feeder():
    hawfinch = activated("Hawfinch").play("reset:feeder roll:fish+fish+fruit+fruit+rodent")
    assert (hawfinch.food(), hawfinch.turn_is_over) == ("", True)
    eagle = activated("White-Bellied Sea-Eagle").play(f"reset:feeder {FIVE_FACES} die:fish")
    tit = activated("Willow Tit").play("die:fruit")
    assert (eagle.cache("White-Bellied Sea-Eagle"), tit.cache("Willow Tit")) == ("fish", "fruit")
    assert (len(eagle["feeder"]), len(tit["feeder"]), eagle.food(), tit.food()) == (4, 4, "", "")


def test_after_a_reset_every_die_of_a_food_is_taken():
    heron = activated("White-Faced Heron")
    heron.play(f"reset:feeder {TWO_FISH} die:fish cache:fish die:fish skip")
    assert (heron.food(), heron.cache("White-Faced Heron")) == ("fish", "fish")
    thrush = activated("Grey Shrikethrush").play(f"reset:feeder {TWO_FISH} die:rodent cache:rodent")
    assert (thrush.cache("Grey Shrikethrush"), thrush.turn_is_over) == ("rodent", True)
    buzzard = round_end(owning("European Honey Buzzard"))
    buzzard.play("reset:feeder roll:invertebrate+fish+fish+fish+invertebrate/seed")
    buzzard.play("die:invertebrate die:invertebrate/seed:invertebrate")
    assert buzzard.food() == "invertebrate invertebrate"


def test_the_noddy_buys_tucks_only_with_the_fish_that_it_took():
    table = activated("Black Noddy", food="fish fish fish").play(f"reset:feeder {TWO_FISH}")
    table.play(f"die:fish die:fish pay:fish {tuck_deck()} pay:fish {tuck_deck()}")
    assert (table.tucked("Black Noddy"), table.food()) == (2, "fish fish fish")
    assert table.turn_is_over


def test_ruling_108_a_power_that_takes_or_removes_a_die_may_reroll_one_face():
    one_face = {"feeder": "fish fish"}
    for bird in ("Coppersmith Barbet", "Black Woodpecker", "Willow Tit"):
        assert activated(bird, table=one_face).legal == {"reroll", "skip"}
    sparrow = Table(seat(), owning("Eurasian Tree Sparrow"), **one_face).activate("forest")
    assert sparrow.legal == {"reroll", "skip"}
    crossbill = activated("Parrot Crossbill", table=one_face)
    crossbill.play(f"reroll {FIVE_FACES} remove:rodent gain:seed")
    assert (crossbill.food(), crossbill.feeder) == ("seed", "invertebrate seed fish fruit")


def test_ruling_109_the_black_woodpecker_takes_nothing_from_the_next_roll():
    emptied = activated("Black Woodpecker", table={"feeder": "invertebrate"})
    assert emptied.play(f"die:invertebrate {FIVE_FACES}").turn_is_over
    one_face = activated("Black Woodpecker", table={"feeder": "invertebrate invertebrate fish"})
    assert one_face.play("die:invertebrate die:invertebrate").turn_is_over
    assert (emptied.food(), one_face.food()) == ("invertebrate", "invertebrate invertebrate")


def test_ruling_110_the_lapwing_takes_each_food_once_and_both_of_a_split_die():
    table = played("Masked Lapwing").play("reset:feeder roll:seed+fish+fish+fish+invertebrate/seed")
    table.play("die:invertebrate/seed:invertebrate die:fish")
    assert (table.food(), table.feeder) == ("invertebrate seed fish", "seed fish fish")
    assert table.turn_is_over


def test_ruling_183_five_equal_faces_after_a_reset_may_be_rerolled_but_not_by_the_lapwing():
    assert activated("Hawfinch").play(f"reset:feeder {FIVE_FISH}").legal == {"reroll", "skip"}
    assert played("Masked Lapwing").play(f"reset:feeder {FIVE_FISH}").legal == dice("fish")


def test_ruling_111_the_emu_takes_every_seed_and_must_give_away_the_smaller_half():
    table = activated("Emu", seat(), seat(), table={"feeder": "seed seed seed fish"}).play("use")
    assert table.play("die:seed die:seed").legal == {"die:seed"}
    assert table.play("die:seed").legal == {"give:seed:2", "give:seed:3"}
    table.play("give:seed:3")
    assert ([table.food(n) for n in (1, 2, 3)], table.turn_is_over) == (
        ["seed seed", "", "seed"],
        True,
    )


def test_ruling_112_the_kites_rodent_cannot_be_refused():
    table = activated("Black-Shouldered Kite").play(f"reset:feeder {FIVE_FACES} die:rodent")
    assert table.play("give:rodent:2").asked == (1, "Black-Shouldered Kite")
    table.play("egg:black-shouldered-kite " * 3)
    assert (table.food(), table.food(2), table.eggs("Black-Shouldered Kite")) == ("", "rodent", 3)


def test_food_is_bought_at_the_listed_price():
    prinia = activated("Graceful Prinia", eggs=1).play("pay:egg:graceful-prinia gain:invertebrate")
    assert (prinia.food(), prinia.eggs("Graceful Prinia")) == ("invertebrate", 0)
    honeyeater = activated("Rufous-Banded Honeyeater", food="invertebrate seed")
    assert honeyeater.play("pay:invertebrate gain:nectar").food() == "seed nectar"
    korimako = activated("Korimako", food="rodent rodent rodent")
    assert korimako.play("pay:rodent gain:nectar " * 2 + "skip").food() == "rodent nectar nectar"
    lorikeet = activated("Rainbow Lorikeet", food="nectar").play("pay:nectar die:fish die:rodent")
    assert (lorikeet.food(), lorikeet.spent_nectar()) == ("fish rodent", {"forest": 1})


def test_the_mistletoebird_takes_a_fruit_or_trades_one():
    assert activated("Mistletoebird").legal == {"gain:fruit", "skip"}
    assert activated("Mistletoebird", food="fruit").play("gain:fruit").turn_is_over
    assert activated("Mistletoebird", food="fruit").play("pay:fruit gain:nectar").food() == "nectar"


@pytest.mark.parametrize(
    ("bird", "food", "seats", "reward"),
    [
        ("Kererū", "nectar", {2}, "gain:nectar"),
        ("Pesquet's Parrot", "nectar", {4}, "gain:nectar"),
        ("Red-Capped Robin", "invertebrate", {2}, "gain:invertebrate"),
        ("Red-Necked Avocet", "invertebrate", {2, 4}, "gain:invertebrate"),
        ("South Island Robin", "invertebrate", {4}, "cache:invertebrate"),
        ("Australian Zebra Finch", "seed", {4}, "tuck:deck"),
    ],
)
def test_a_reward_for_what_a_neighbour_holds(bird, food, seats, reward):
    for holder in (2, 3, 4):
        rivals = [seat(food * (number == holder)) for number in (2, 3, 4)]
        table = activated(bird, *rivals, food=food)
        assert (table.legal == {reward, "skip"}) if holder in seats else table.turn_is_over


def test_ruling_115_the_robin_gains_only_a_kind_gained_earlier_in_this_turn():
    assert activated("European Robin", food="seed").turn_is_over
    table = Table(owning("European Robin", "Northern Cardinal", food="seed"))
    assert table.play("forest die:fish skip gain:fruit").legal == {
        "gain:fish",
        "gain:fruit",
        "skip",
    }


def test_ruling_116_the_flycatchers_invertebrate_may_come_before_or_after_it():
    before = Table(owning("Verditer Flycatcher")).play("forest die:invertebrate gain:fruit")
    after = activated("Verditer Flycatcher", also=["American Redstart"])
    after.play("die:invertebrate gain:fruit")
    assert before.food() == after.food() == "invertebrate fruit"
    assert (
        activated("Verditer Flycatcher", also=["Azure Tit"]).play("gain:invertebrate").turn_is_over
    )


def test_ruling_116_the_flycatcher_gives_one_fruit_a_turn():
    table = Table(owning("Verditer Flycatcher", "Gray Catbird"))
    table.play("forest die:invertebrate skip repeat:verditer-flycatcher gain:fruit")
    assert (table.food(), table.turn_is_over) == ("invertebrate fruit", True)


def test_food_that_goes_straight_into_a_cache_is_not_gained():
    for waiting in ("European Robin", "Verditer Flycatcher"):
        assert activated("Willow Tit", also=[waiting]).play("die:invertebrate").turn_is_over
    kept_first = activated("Blue Jay", also=["European Robin"]).play("die:seed cache:seed")
    assert kept_first.legal == {"gain:seed", "skip"}


def test_ruling_116_the_grandalas_egg_must_come_first():
    laid = Table(owning("Grandala")).play(f"grassland egg:grandala skip {tuck_deck()}")
    assert laid.tucked("Grandala") == 1
    late = activated("Grandala", also=["Rock Pigeon"], eggs=1).play("use egg:grandala skip")
    assert (late.tucked("Grandala"), late.turn_is_over) == (0, True)


def test_the_wattlebird_counts_the_small_birds_of_the_forest():
    forest = [perch("Carolina Wren", eggs=2), "Spotted Owl", "Kākāpō"]
    table = played("Red Wattlebird", forest=forest, grassland=["Bobolink"])
    table.play("gain:nectar gain:nectar")
    assert table.turn_is_over


@pytest.mark.parametrize(
    ("bird", "habitat"), each(forest="Eurasian Treecreeper", grassland="Oriental Magpie-Robin")
)
def test_ruling_119_food_for_eggs_rounds_down_and_may_be_mixed(bird, habitat):
    row = [perch("House Wren", eggs=5), perch("Bushtit", eggs=5), perch(bird, eggs=1)]
    table = round_end(seat(**{habitat: row}, wetland=[perch("King Rail", eggs=6)]))
    table.play("cache:seed cache:invertebrate")
    assert table.legal == {"gain:invertebrate", "gain:seed", "skip"}
    table.play("gain:seed")
    assert (table.food(), table.cache(bird), table.game.round) == ("seed", "invertebrate seed", 2)


@pytest.mark.parametrize(
    ("bird", "food"),
    each(
        fish="Common Kingfisher",
        seed="Eurasian Jay",
        rodent="Little Owl",
        invertebrate="Red-Backed Shrike",
    ),
)
def test_ruling_114_a_theft_is_cached_and_the_victim_picks_any_die(bird, food):
    table = activated(bird, seat("fruit"), seat(f"{food} fruit"))
    assert table.legal == {f"steal:{food}:3", "skip"}
    assert table.play(f"steal:{food}:3").asked == (3, bird)
    assert table.legal == dice("invertebrate", "seed", "fish", "fruit", "rodent")
    assert (table.cache(bird), table.play("die:fruit").food(3)) == (food, "fruit fruit")


def test_ruling_114_the_hoopoe_robs_each_neighbour_that_it_can_once():
    rich = seat("invertebrate invertebrate")
    table = played("Eurasian Hoopoe", seat(), rich, rich).play("use")
    assert (table.game.to_move, table.legal) == (4, {"give:invertebrate:1"})
    table.play("give:invertebrate:1 gain:fish")
    assert (table.food(), table.food(4), table.turn_is_over) == (
        "invertebrate",
        "invertebrate fish",
        True,
    )
    assert played("Eurasian Hoopoe", rich).play("use give:invertebrate:1 skip").turn_is_over


def test_ruling_181_only_a_supply_is_robbed_and_stolen_nectar_is_gained_not_spent():
    assert activated("Eurasian Jay", owning(perch("Coal Tit", cached=2))).turn_is_over
    one_face = activated("Eurasian Jay", seat("seed"), table={"feeder": "fish"})
    assert "reroll" in one_face.play("steal:seed:2").legal
    gull = activated("Black-Headed Gull", owning("Spangled Drongo", food="nectar"))
    assert gull.play("steal:nectar:2 die:fish").asked == (2, "Spangled Drongo")
    assert (gull.food(), gull.spent_nectar(1), gull.spent_nectar(2)) == ("nectar", {}, {})


@pytest.mark.parametrize("bird", ["Coal Tit", "Eurasian Nuthatch"])
def test_ruling_117_these_cached_seeds_pay_for_birds_powers_and_conversions(bird):
    assert activated(bird).play("cache:seed").cache(bird) == "seed"
    store = perch(bird, cached=3)
    buyer = Table(owning(store, hand=["Inca Dove"])).play("play:inca-dove:grassland")
    assert buyer.play("pay:cached-seed+cached-seed").cached(bird) == 1
    lark = Table(owning(store, "Crested Lark")).play("grassland skip pay:cached-seed skip")
    assert lark.play("pay:cached-seed egg:crested-lark").cached(bird) == 1


def test_ruling_117_those_seeds_are_not_in_the_supply():
    store = owning(perch("Coal Tit", cached=5), food="fish")
    table = Table(store, goals=["food-in-supply", "egg-sets", "eggs-in-forest", "no-goal"])
    assert table.game.goal_standings(1)[0].count == 1
    assert table.game.bonus_standing(1, "Winter Feeder").count == 1
    assert activated("Australian Zebra Finch", store).turn_is_over
    level = game_end(owning(perch("Coal Tit", cached=1)), owning("Brant", food="fish"))
    assert level.game.score().winners == (2,)


def test_ruling_118_other_cached_food_cannot_be_paid():
    assert activated("Crested Lark", also=[perch("Blue Jay", cached=2)]).turn_is_over
    assert activated("Korimako", also=[perch("Barn Owl", cached=2)]).turn_is_over


def test_ruling_182_spendable_seeds_cannot_move_to_another_cache():
    table = activated("Eurasian Nutcracker", also=[perch("Coal Tit", cached=2)])
    assert table.asked == (1, "Coal Tit")


def test_own_food_is_cached_up_to_a_limit():
    raven = game_end(owning("Australian Raven", food="fish " * 6 + "seed"))
    raven.play("cache:seed " + "cache:fish " * 4)
    assert (raven.cached("Australian Raven"), raven.food(), raven.game.is_over) == (
        5,
        "fish fish",
        True,
    )
    pigeon = game_end(owning("Crested Pigeon", food="seed " * 9 + "fish"))
    assert pigeon.legal == {"cache:seed", "skip"}
    assert pigeon.play("cache:seed " * 8).food() == "seed fish"
    assert pigeon.game.is_over


def test_own_food_is_cached_once_on_each_of_some_birds():
    others = {"also": ["Carolina Wren", "Brant"], "food": "seed seed seed fish"}
    nutcracker = activated("Eurasian Nutcracker", **others).play("cache:seed:carolina-wren")
    assert nutcracker.legal == {"cache:seed:eurasian-nutcracker", "skip"}
    crow = round_end(owning("House Crow", "Carolina Wren", "Brant", food="fish"))
    assert crow.legal == {"cache:fish:house-crow", "cache:fish:carolina-wren", "skip"}
    magpie = round_end(owning("Sri Lanka Blue-Magpie", "Carolina Wren", "Brant", food="fish fish"))
    assert magpie.play("cache:fish:brant").legal == {"cache:fish:carolina-wren", "skip"}


def test_a_cache_of_own_food_earns_a_tuck():
    crow = activated("Large-Billed Crow", also=["Brant"], food="fish", hand=["Osprey"])
    crow.play("cache:fish:brant tuck:osprey")
    assert (crow.cache("Brant"), crow.tucked("Large-Billed Crow")) == ("fish", 1)
    assert activated("Large-Billed Crow", hand=["Osprey"]).turn_is_over
    for first, tucked in (("cache:fish", 1), ("tuck:osprey", 2)):
        rook = activated("Rook", food="fish", hand=["Osprey"]).play(f"{first} {tuck_deck()}")
        assert (rook.tucked("Rook"), rook.turn_is_over) == (tucked, True)


@pytest.mark.parametrize("bird", ["Carrion Crow", "Griffon Vulture"])
def test_ruling_128_a_scavenger_counts_predators_of_any_colour_on_one_mat(bird):
    rival = owning("Barn Owl", "Red Kite", "Sacred Kingfisher", forest=[QUIET], hand=["Willet"])
    table = round_end(owning(bird, "Anhinga"), rival).play("seat:2 " + "cache:rodent " * 3)
    own = round_end(owning(bird, "Anhinga"), rival).play("seat:1 cache:rodent")
    assert (table.game.round, own.game.round) == (2, 2)


def test_cubes_in_a_rivals_row_bring_eggs_or_food():
    rival = seat(actions={"grassland": 2, "forest": 3})
    dunnock = round_end(owning("Dunnock"), seat(), rival).play("seat:3 egg:dunnock egg:dunnock")
    magpie = round_end(owning("Eurasian Magpie", "Brant"), rival)
    magpie.play("seat:2 cache:fish:brant cache:seed:eurasian-magpie")
    assert (dunnock.game.round, magpie.game.round, magpie.cache("Brant")) == (2, 2, "fish")


def test_eggs_are_cashed_in_for_seeds_or_tucks():
    mat = seat(
        forest=[perch("Carolina Wren", eggs=2), perch("Cassin's Finch", eggs=1)],
        grassland=[perch("Australian Magpie", eggs=1), perch("Bobolink", eggs=2), "Inca Dove"],
    )
    magpie = game_end(mat).play("pay:egg:carolina-wren")
    assert magpie.legal == {"pay:egg:bobolink"}
    assert magpie.play("pay:egg:bobolink " + "cache:seed " * 4).game.is_over
    nests = [perch("Eastern Bluebird", eggs=2), perch("Bobolink", eggs=1)]
    hornbill = played("Blyth's Hornbill", also=nests)
    assert hornbill.legal == {"pay:egg:eastern-bluebird", "skip"}
    hornbill.play(f"pay:egg:eastern-bluebird {tuck_deck(4)}")
    assert (hornbill.eggs("Eastern Bluebird"), hornbill.turn_is_over) == (0, True)
