"""Expansion powers that copy a neighbour's, and the new pink powers."""

import pytest
from situation import (
    Table,
    activated,
    draw,
    owning,
    perch,
    played,
    seat,
    slug,
    tuck_deck,
)

LYREBIRD, PARAKEET = "Superb Lyrebird", "Rose-Ringed Parakeet"
GOLDFINCH, DRONGO = owning("European Goldfinch"), owning("Spangled Drongo")


def copying(bird, **keys):
    """The lyrebird has copied this bird of its only rival's forest."""
    return activated(LYREBIRD, seat(forest=[bird]), **keys).play(f"copy:{slug(bird)}")


def test_a_copier_reaches_the_powers_of_one_colour_in_one_place():
    left = seat(forest=["Northern Cardinal", "Carolina Wren"], grassland=["Mourning Dove"])
    across = seat(forest=["Blue Jay"], grassland=["Bobolink"])
    right = seat(forest=["Barred Owl", "Hooded Warbler"], wetland=["Brown Pelican"])
    rivals = left, across, right
    assert activated("Tūī", *rivals).legal == {"copy:northern-cardinal", "skip"}
    assert activated(LYREBIRD, *rivals).legal == {"copy:barred-owl", "skip"}
    assert activated("Common Myna", *rivals).legal == {"copy:mourning-dove", "skip"}
    assert played(PARAKEET, *rivals).legal == {"copy:carolina-wren", "copy:brown-pelican", "skip"}


def test_ruling_149_a_copied_power_is_the_copiers_own():
    assert copying("Mourning Dove").legal == {"egg:superb-lyrebird", "skip"}
    row = copying("Common Chaffinch", also=["Carolina Wren"], hand=["Osprey"])
    assert row.legal == {"tuck:osprey:carolina-wren", "tuck:osprey:superb-lyrebird", "skip"}
    myna = Table(owning("Common Myna"), owning("Grandala")).play("grassland egg:common-myna skip")
    assert myna.play(f"copy:grandala {tuck_deck()}").tucked("Common Myna") == 1


def test_ruling_150_a_copied_power_lasts_until_the_turn_ends():
    duck = copying("Wood Duck").play(draw("Osprey, Willet"))
    assert duck.legal == {"discard:osprey", "discard:willet"}
    tit = copying("Coal Tit", forest=["Cockatiel"]).play("cache:seed")
    assert tit.legal == {"pay:cached-seed", "skip"}
    next_turn = tit.play("skip wetland skip").activate("forest").play("skip")
    assert (next_turn.cached(LYREBIRD), next_turn.turn_is_over) == (1, True)


def test_ruling_151_a_copier_may_move_to_a_row_that_it_could_not_be_played_in():
    table = copying("Song Sparrow").play("move:wetland")
    assert table.row("wetland") == [LYREBIRD]
    assert table.game.bonus_standing(1, "Forester").count == 1


def test_ruling_152_with_two_players_a_copied_copier_reaches_the_owners_own_forest():
    table = activated("Tūī", owning(LYREBIRD, "Blue Jay"), also=["Northern Cardinal"])
    assert table.play("copy:superb-lyrebird").legal == {"copy:northern-cardinal", "skip"}


def test_ruling_153_a_repeated_copier_chooses_afresh_but_the_merganser_cannot_repeat_it():
    rival = owning("Northern Cardinal", "Barred Owl")
    table = Table(owning("Gray Catbird", LYREBIRD), rival).activate("forest")
    table.play("copy:northern-cardinal gain:fruit repeat:superb-lyrebird")
    assert table.legal == {"copy:northern-cardinal", "copy:barred-owl", "skip"}
    merganser = activated("Hooded Merganser", rival, wetland=[LYREBIRD])
    assert merganser.asked == (1, LYREBIRD)


def test_ruling_186_no_bird_is_chosen_twice_in_one_chain():
    rival = owning("Northern Mockingbird", "Tūī")
    table = Table(owning("Northern Cardinal", LYREBIRD, "Gray Catbird"), rival).activate("forest")
    table.play("repeat:superb-lyrebird copy:tui")
    assert table.legal == {"copy:northern-cardinal", "skip"}
    mimic = copying("Northern Mockingbird", also=["Northern Cardinal"])
    assert mimic.legal == {"repeat:northern-cardinal", "skip"}


def test_ruling_154_the_parakeet_copies_an_extra_bird_for_the_row_that_it_names():
    table = played(PARAKEET, owning("Great Egret"), hand=["Turkey Vulture"])
    assert table.play("copy:great-egret").legal == {"play:turkey-vulture:wetland", "skip"}


def test_ruling_154_the_parakeet_may_cover_a_bird_but_not_pay_with_cards_or_copy_the_heron():
    owner = owning("Bobolink", hand=[PARAKEET, "Osprey"])
    assert Table(owner, owning("Red Kite")).play(f"cover:{slug(PARAKEET)}:bobolink").turn_is_over
    assert len(Table(owner, owning("Northern Goshawk")).legal) == 3
    assert played(PARAKEET, owning("Grey Heron", "Northern Goshawk", "Red Kite")).turn_is_over
    blackbird = played(PARAKEET, owning("Common Blackbird")).play("copy:common-blackbird use")
    assert blackbird.player()["forest"][0]["sideways"]


@pytest.mark.parametrize(
    ("bird", "targets"),
    [
        ("Common Cuckoo", "bobolink painted-bunting"),
        ("Horsfield's Bronze-Cuckoo", "inca-dove painted-bunting"),
        ("Pheasant Coucal", "pheasant-coucal"),
        ("Asian Koel", "inca-dove"),
        ("Violet Cuckoo", "inca-dove painted-bunting"),
    ],
)
def test_a_rivals_egg_action_brings_an_egg(bird, targets):
    table = Table(seat(), owning(bird, "Bobolink", "Inca Dove", "Painted Bunting")).play(
        "grassland"
    )
    assert table.legal == {"skip", *(f"egg:{target}" for target in targets.split())}


def test_ruling_140_only_these_two_powers_go_over_an_egg_limit():
    def offered(bird, nest):
        return Table(seat(), owning(bird, nest)).play("grassland").asked == (2, bird)

    assert [offered("Asian Koel", perch("Inca Dove", eggs=n)) for n in (6, 7)] == [True, False]
    assert [offered("Violet Cuckoo", perch("Inca Dove", eggs=n)) for n in (5, 6)] == [True, False]
    nestless = "Horsfield's Bronze-Cuckoo"
    assert (offered("Violet Cuckoo", nestless), offered("Asian Koel", nestless)) == (True, False)
    overfull = Table(owning("Asian Koel", perch("Inca Dove", eggs=5))).play("grassland")
    assert overfull.turn_is_over


@pytest.mark.parametrize(
    ("bird", "foods"),
    [
        ("Eurasian Tree Sparrow", "seed"),
        ("Eurasian Golden Oriole", "invertebrate fruit"),
        ("Australian Owlet-Nightjar", "invertebrate"),
        ("Sacred Kingfisher", "invertebrate fish rodent"),
    ],
)
def test_a_rivals_food_action_brings_a_die_when_that_turn_ends(bird, foods):
    table = activated("Northern Cardinal", owning(bird))
    assert table.asked == (1, "Northern Cardinal")
    assert table.play("skip").legal == {"skip", *(f"die:{food}" for food in foods.split())}


def test_ruling_155_food_and_eggs_from_a_power_wake_no_bird_that_waits_for_an_action():
    rival = owning("Eurasian Tree Sparrow", "Pheasant Coucal")
    assert (
        activated("Little Ringed Plover", rival, hand=["Osprey"])
        .play("discard:osprey egg:little-ringed-plover")
        .turn_is_over
    )
    assert played("Bald Eagle", rival).play("die:fish").turn_is_over


def test_ruling_156_a_sparrow_that_looks_for_a_seed_in_vain_is_spent():
    table = Table(seat(), owning("Eurasian Tree Sparrow"), feeder="fish fish").activate("forest")
    table.play("reroll roll:fish+fish+fruit+fruit+rodent")
    assert table.player(2)["spent"] == ["Eurasian Tree Sparrow"]


def test_ruling_157_the_movers_own_pink_birds_sleep_while_a_rival_takes_that_die():
    table = Table(owning("Turkey Vulture"), owning("Sacred Kingfisher")).activate("forest")
    assert table.play("die:fish").turn_is_over


def test_ruling_184_that_die_comes_after_the_movers_debts_and_before_the_refill():
    table = activated("Wood Duck", owning("Eurasian Tree Sparrow")).play("draw:wild-turkey skip")
    assert table.play("discard:wild-turkey").asked == (2, "Eurasian Tree Sparrow")
    assert table.play("skip").task == "deal-tray"
    assert table.player(2).get("spent") is None


def test_ruling_158_several_tucks_wake_a_bird_once_when_the_power_is_over():
    table = activated("Eurasian Coot", GOLDFINCH, hand=["Osprey", "Willet"])
    assert table.play("tuck:osprey").asked == (1, "Eurasian Coot")
    assert table.play("tuck:willet").asked == (2, "European Goldfinch")
    assert table.play(tuck_deck()).turn_is_over


def test_ruling_158_the_bunting_must_tuck_and_draws_when_the_turn_ends_before_the_refill():
    def woken():
        rival = owning("Snow Bunting", hand=["Willet"])
        return activated("Eurasian Coot", rival, also=["Mallard"], hand=["Osprey"]).play(
            "tuck:osprey"
        )

    assert woken().play("skip skip").turn_is_over
    table = woken().play("tuck:willet draw:wild-turkey")
    assert table.asked == (2, "Snow Bunting")
    assert table.legal == {"draw:deck", "draw:blue-winged-warbler", "draw:hooded-warbler", "skip"}


def test_ruling_159_any_gain_of_nectar_wakes_the_drongo_but_not_in_its_owners_turn():
    woken = (2, "Spangled Drongo")
    assert Table(seat(), DRONGO).play("forest die:seed/nectar:nectar").asked == woken
    assert activated("Green Heron", DRONGO, food="seed").play("pay:seed gain:nectar").asked == woken
    gift = activated("Red-Winged Parrot", DRONGO, seat(), food="nectar")
    assert gift.play("give:nectar:3 skip").asked == woken
    own_turn = activated("Silvereye", also=["Spangled Drongo"])
    assert own_turn.play("use gain:nectar gain:nectar").turn_is_over


def test_ruling_185_a_pink_power_wakes_a_third_players_bird_but_not_the_movers():
    lark = owning("Horned Lark", hand=["Osprey"])
    third = played("Bobolink", lark, GOLDFINCH).play("tuck:osprey")
    assert third.asked == (3, "European Goldfinch")
    mover = played("Bobolink", lark, also=["European Goldfinch"]).play("tuck:osprey")
    assert mover.asked == (1, "Bobolink")
    vulture = activated("Barred Owl", owning("Turkey Vulture"), DRONGO)
    assert vulture.play("use deal:bushtit die:seed/nectar:nectar").asked == (3, "Spangled Drongo")


def test_ruling_102_pink_birds_that_wake_together_go_clockwise_from_the_mover():
    seats = owning("Eurasian Tree Sparrow"), seat(), owning("Eurasian Golden Oriole")
    table = Table(*seats, to_move=2).activate("forest")
    assert (table.asked[0], table.play("skip").asked[0]) == (3, 1)
