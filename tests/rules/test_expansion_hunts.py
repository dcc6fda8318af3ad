"""Expansion powers that turn up cards or roll dice."""

import pytest
from situation import (
    FIVE_FACES,
    FIVE_FISH,
    QUIET,
    Table,
    activated,
    deal,
    home,
    owning,
    perch,
    round_end,
    seat,
)

TWO_LEFT = {"feeder": "seed fruit"}
VULTURE = owning("Turkey Vulture")
FED = (2, "Turkey Vulture")


@pytest.mark.parametrize(
    ("bird", "caught", "missed", "cached"),
    [
        ("Grey Butcherbird", "Eastern Kingbird", "Common Sandpiper", "cache:rodent"),
        ("Wedge-Tailed Eagle", "Willet", "Eurasian Sparrowhawk", "cache:rodent"),
        ("Brown Falcon", "Barred Owl", "Osprey", ""),
        ("Rufous Night-Heron", "Killdeer", "Bobolink", ""),
    ],
)
def test_a_card_hunt_tests_the_card(bird, caught, missed, cached):
    hit = activated(bird).play(f"use {deal(caught)} {cached}")
    assert (hit.tucked(bird), hit.cached(bird), hit.turn_is_over) == (1, bool(cached), True)
    miss = activated(bird).play(f"use {deal(missed)}")
    assert (miss["discard"], miss.cached(bird), miss.turn_is_over) == ([missed], 0, True)


@pytest.mark.parametrize("bird", ["Grey Butcherbird", "Wedge-Tailed Eagle", "Barred Owl"])
def test_a_flightless_bird_passes_any_hunt(bird):
    assert activated(bird, hand=["Smew"]).play("use deal:emu").tucked(bird) == 1


def test_ruling_126_a_wild_symbol_is_not_the_food_that_a_test_looks_for():
    assert activated("Brown Falcon").play("use deal:whooping-crane").tucked("Brown Falcon") == 0
    redstart = activated("Plumbeous Redstart").play("use skip use deal:whooping-crane")
    assert redstart.hand(2) == []


def test_ruling_180_the_penguin_caches_a_fish_for_each_in_five_costs():
    cards = deal("Anhinga, Willet, Bobolink, Whooping Crane, Osprey")  # 2, 1 of a choice, 0, 0, 1
    table = activated("Little Penguin").play(f"use {cards}" + " cache:fish" * 4)
    assert (len(table["discard"]), table.turn_is_over) == (5, True)


@pytest.mark.parametrize("bird", ["Eurasian Eagle-Owl", "Eurasian Marsh-Harrier"])
def test_ruling_123_cards_are_turned_up_until_the_hunter_stops_or_reaches_110_cm(bird):
    stopped = activated(bird).play("use deal:mallard draw:deck deal:bushtit skip")
    assert (stopped.tucked(bird), stopped.turn_is_over) == (2, True)
    lost = activated(bird).play("use deal:mallard draw:deck deal:corsican-nuthatch")  # 89 + 21
    assert (lost.tucked(bird), len(lost["discard"]), lost.turn_is_over) == (0, 2, True)
    third = activated(bird).play("use deal:emu draw:deck deal:barn-owl draw:deck deal:kakapo")
    assert (third.tucked(bird), third.turn_is_over) == (3, True)


def test_the_dice_outside_the_feeder_bring_an_egg_or_every_fish():
    falcon = activated("Eleonora's Falcon", table=TWO_LEFT).play("use roll:fish+rodent+rodent")
    assert falcon.play("egg:eleonoras-falcon").turn_is_over
    assert falcon.cached("Eleonora's Falcon") == 0
    gannet = activated("Northern Gannet", table=TWO_LEFT).play("use roll:fish+fish+rodent")
    assert gannet.cache("Northern Gannet") == "fish fish"


def test_ruling_121_any_dice_come_from_inside_or_outside_the_feeder_and_stay_out():
    table = activated("Eurasian Kestrel", table={"feeder": "fish fish fish"})
    assert table.legal == {"remove:fish", "skip"}
    assert table.play("remove:fish").legal == {"use", "remove:fish"}
    table.play("use roll:seed+rodent+rodent cache:rodent")
    assert (table.feeder, table.turn_is_over) == ("fish fish", True)


def test_ruling_121_a_feeder_that_the_hunt_empties_is_refilled_when_the_rolling_is_over():
    table = activated("Forest Owlet", table={"feeder": "fish"})
    table.play("remove:fish use roll:fish+rodent reroll roll:fish+rodent")
    assert table.feeder == ""
    assert table.play(f"skip {FIVE_FISH}").turn_is_over


def test_ruling_122_several_matches_bring_one_food():
    kestrel = activated("Eurasian Kestrel", table=TWO_LEFT).play("use roll:rodent+rodent+rodent")
    assert kestrel.play("cache:rodent").turn_is_over
    kite = activated("Brahminy Kite", table=TWO_LEFT).play("use roll:fish+fish+fish")
    assert kite.cached("Brahminy Kite") == 1


@pytest.mark.parametrize(
    ("bird", "habitat"), [("Desert Wheatear", "grassland"), ("White-Browed Tit-Warbler", "forest")]
)
def test_ruling_179_a_die_is_rolled_for_each_bird_with_eggs_and_may_be_the_same_one(bird, habitat):
    row = {habitat: [perch("Wild Turkey", eggs=3), "House Wren"]}
    table = activated(bird, eggs=1, table={"feeder": "seed seed fruit fruit"}, **row)
    table.play("use roll:fish+invertebrate/seed")
    assert table.legal == {"gain:invertebrate", "gain:seed", "gain:fish", "skip"}
    assert table.play("gain:fish").turn_is_over


def test_everyone_rolls_a_die_for_the_sunbird():
    table = activated("Olive-Backed Sunbird", table=TWO_LEFT)
    table.play("use use roll:fish gain:fish remove:seed use roll:rodent gain:rodent")
    assert (table.food(1), table.food(2), table.feeder) == ("fish", "rodent", "fruit")


def test_one_die_is_rolled_for_each_wetland_bird():
    table = activated("Stork-Billed Kingfisher", wetland=[QUIET, QUIET]).play("remove:seed")
    assert table.legal == {"use"}
    assert table.play("use roll:seed+fish+fish").legal == {"gain:fish", "cache:fish", "skip"}


@pytest.mark.parametrize(
    ("bird", "food", "miss"),
    [("Rhinoceros Auklet", "fish", "seed+fruit"), ("Sri Lanka Frogmouth", "invertebrate", "fish")],
)
def test_ruling_124_everyone_may_swap_a_card_for_the_food_even_after_a_miss(bird, food, miss):
    table = activated(bird, seat(hand=["Willet"]), hand=["Osprey"], table=TWO_LEFT)
    table.play(f"use use roll:{miss} discard:osprey gain:{food} discard:willet gain:{food}")
    assert (table.cached(bird), table.food(1), table.food(2)) == (0, food, food)


def test_ruling_124_the_cormorant_may_take_back_a_fish_and_rolls_either_way():
    empty = activated("Great Cormorant", table=TWO_LEFT).play("use roll:seed+fish cache:fish")
    assert empty.cached("Great Cormorant") == 1
    again = Table(owning(perch("Great Cormorant", cached=1)), **TWO_LEFT).activate("wetland")
    again.play("uncache:fish use roll:seed+seed")
    assert (again.cached("Great Cormorant"), again.food()) == (0, "fish")


@pytest.mark.parametrize(
    ("bird", "hit", "miss"),
    [
        ("Brahminy Kite", "seed+seed+rodent", "invertebrate+seed+fruit"),
        ("Forest Owlet", "fish+invertebrate/seed", "seed+fish"),
        ("Purple Heron", "seed+fish", "fruit+rodent"),
        ("White-Throated Kingfisher", "rodent", "fruit"),
    ],
)
def test_ruling_123_a_gamble_has_three_rolls_and_a_miss_loses_only_its_own_food(bird, hit, miss):
    def begun():
        old = perch(bird, cached_food={"rodent": 1, "fish": 1})
        return Table(owning(old), **TWO_LEFT).activate(home(bird)).play(f"use roll:{hit}")

    won = begun().play(f"reroll roll:{hit} reroll roll:{hit}")
    lost = begun().play(f"reroll roll:{hit} reroll roll:{miss}")
    stopped = begun().play("skip")
    assert (won.cached(bird), lost.cache(bird), stopped.cached(bird)) == (5, "fish rodent", 3)
    assert all(table.turn_is_over for table in (won, lost, stopped))


def test_ruling_179_a_gamble_caches_one_of_the_foods_rolled():
    table = activated("White-Throated Kingfisher", table=TWO_LEFT).play("use roll:fish")
    assert table.cache("White-Throated Kingfisher") == "fish"
    both = activated("Brahminy Kite", table=TWO_LEFT).play("use roll:invertebrate+fish+rodent")
    assert both.legal == {"cache:fish", "cache:rodent"}


def test_ruling_125_the_philippine_eagle_resets_the_feeder_hit_or_miss():
    def rolled():
        table = round_end(owning("Philippine Eagle"))
        return table.play("use roll:seed+fish+fish+rodent+rodent reroll roll:seed+seed+fish reroll")

    hit = rolled().play("roll:seed+seed+rodent deal:falconer deal:forester")
    assert hit.legal == {"discard:falconer", "discard:forester"}
    hit.play(f"discard:forester {FIVE_FISH}")
    miss = rolled().play(f"roll:seed+seed+fish {FIVE_FISH}")
    assert (hit.bonus(), miss.bonus(), hit.game.round, miss.game.round) == (["Falconer"], [], 2, 2)


def test_ruling_127_a_predator_that_gets_its_food_or_card_has_hunted_successfully():
    kookaburra = activated("Laughing Kookaburra", VULTURE).play(f"reset:feeder {FIVE_FACES}")
    assert kookaburra.play("die:fish").asked == FED
    assert activated("Rufous Owl", VULTURE).play("tuck:hooded-warbler").asked == FED
    assert activated("Great Tit", VULTURE).play(f"reset:feeder {FIVE_FACES} die:fish").turn_is_over
    copied = activated("Superb Lyrebird", owning("Turkey Vulture", "Barred Owl"))
    assert copied.play("copy:barred-owl use deal:bushtit").asked == FED
    pink = Table(seat(), owning("Sacred Kingfisher"), VULTURE).activate("forest")
    assert pink.play("die:fish").asked == (3, "Turkey Vulture")


def test_ruling_178_a_gamble_feeds_scavengers_once_at_its_end_if_anything_is_kept():
    owlet = activated("Forest Owlet", VULTURE, table=TWO_LEFT).play("use roll:fish+rodent")
    assert owlet.asked == (1, "Forest Owlet")
    assert owlet.play("reroll roll:fish+fish").turn_is_over
    kept = activated("Forest Owlet", VULTURE, table=TWO_LEFT).play("use roll:fish+rodent skip")
    assert kept.asked == FED
    owl = activated("Eurasian Eagle-Owl", VULTURE).play("use deal:bushtit draw:deck deal:bobolink")
    assert owl.play("skip").asked == FED
    assert owl.play("skip").turn_is_over


def test_ruling_178_the_penguin_succeeds_on_a_fish_and_the_falcon_on_a_rodent():
    four = deal("Bobolink, Bushtit, Mallard, Killdeer")
    assert activated("Little Penguin", VULTURE).play(f"use {four} deal:blue-jay").turn_is_over
    assert (
        activated("Little Penguin", VULTURE).play(f"use {four} deal:osprey cache:fish").asked == FED
    )
    full = activated("Eleonora's Falcon", VULTURE, eggs=2, table=TWO_LEFT)
    assert full.play("use roll:fish+fish+rodent").asked == FED


def test_ruling_128_the_bay_owl_runs_each_brown_predator_once_in_any_order():
    birds = ("Oriental Bay-Owl", "Barred Owl", "Red Kite", "Northern Cardinal", "Golden Eagle")
    table = round_end(owning(*birds), VULTURE)
    assert table.legal == {"repeat:barred-owl", "repeat:golden-eagle", "skip"}
    assert table.play("repeat:golden-eagle use deal:mallard").legal == {"repeat:barred-owl", "skip"}
    table.play("repeat:barred-owl use deal:bushtit")
    assert (table.tucked("Golden Eagle"), table.tucked("Barred Owl"), table.game.round) == (1, 1, 2)


def test_ruling_128_the_merganser_repeats_only_brown_predators():
    row = ["Red Kite", "Sacred Kingfisher", "White-Faced Heron"]
    assert activated("Hooded Merganser", wetland=row).legal == {"repeat:white-faced-heron", "skip"}
