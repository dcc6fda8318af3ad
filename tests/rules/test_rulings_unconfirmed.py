"""Rulings 80-96, which no source settles. docs/rules.md states each as it was chosen."""

from situation import (
    FIVE_FACES,
    FIVE_FISH,
    QUIET,
    TRAY,
    Table,
    activated,
    owning,
    perch,
    played,
    seat,
)

from stockfinch.engine import BIRDS


def test_ruling_80_a_repeated_power_belongs_to_the_repeated_bird_and_is_paid_again():
    table = activated("Gray Catbird", also=["Bushtit"], hand=["Osprey", "Willet"])
    table.play("repeat:bushtit tuck:osprey")
    assert table.legal == {"egg:bushtit", "skip"}
    table.play("egg:bushtit tuck:willet egg:bushtit")
    assert (table.tucked("Bushtit"), table.eggs("Bushtit"), table.hand()) == (2, 2, [])

    crow = activated("Gray Catbird", also=[perch("Fish Crow", eggs=1)], eggs=1)
    assert crow.play("repeat:fish-crow").legal == {"pay:egg:gray-catbird", "skip"}


def test_ruling_81_a_repeated_hunt_feeds_scavengers():
    table = activated("Gray Catbird", owning("Black Vulture"), also=["Barred Owl"])
    assert table.play("repeat:barred-owl use deal:bushtit").asked == (2, "Black Vulture")


def test_ruling_82_two_mimics_cannot_pick_each_other():
    table = activated("Gray Catbird", also=["Northern Cardinal", "Northern Mockingbird"])
    assert table.legal == {"repeat:northern-cardinal", "skip"}


def test_ruling_83_a_repeated_move_moves_the_repeated_bird_if_it_is_last():
    table = activated("Song Sparrow", also=["Gray Catbird"])
    table.play("skip repeat:song-sparrow move:wetland")
    assert (table.row("forest"), table.row("wetland")) == (["Gray Catbird"], ["Song Sparrow"])
    hemmed_in = activated("Gray Catbird", also=["Song Sparrow"]).play("repeat:song-sparrow")
    assert (hemmed_in.row("forest")[0], hemmed_in.turn_is_over) == ("Song Sparrow", True)


def test_ruling_84_a_moving_bird_takes_the_first_free_slot_for_nothing():
    lark = owning("Horned Lark", hand=["Osprey"])
    table = activated("Song Sparrow", lark, eggs=2, grassland=[QUIET] * 3).play("move:grassland")
    assert (table.row("grassland")[3], table.eggs("Song Sparrow")) == ("Song Sparrow", 2)
    assert table.turn_is_over


def test_ruling_85_the_split_die_serves_a_power_that_wants_either_of_its_foods():
    split = {"feeder": "fish invertebrate/seed"}
    assert activated("Blue Jay", table=split).legal == {"die:invertebrate/seed:seed", "skip"}
    for table in (
        activated("Western Tanager", table=split),
        played("Northern Flicker", table=split),
    ):
        assert table.legal == {"die:invertebrate/seed:invertebrate", "skip"}


def test_ruling_86_taking_every_die_does_not_go_on_into_the_refill():
    table = played("Bald Eagle", table={"feeder": "fish fish"})
    table.play(f"die:fish die:fish {FIVE_FISH}")
    assert (table.food(), len(table["feeder"]), table.turn_is_over) == ("fish fish", 5, True)


def test_ruling_87_five_equal_faces_may_be_rerolled_again():
    table = Table(seat(), feeder="seed").play(f"forest reroll {FIVE_FISH} reroll {FIVE_FACES}")
    assert "reroll" not in table.legal


def test_ruling_88_a_pink_power_that_did_nothing_stays_ready():
    rival = owning("Brown-Headed Cowbird", "Painted Bunting")
    declined = Table(seat(), seat(), rival).play("grassland skip grassland")
    assert declined.asked == (3, "Brown-Headed Cowbird")
    no_room = Table(seat(), owning("Brown-Headed Cowbird")).play("grassland")
    assert (no_room.turn_is_over, no_room.player(2).get("spent")) == (True, None)


def test_ruling_89_an_action_that_yields_nothing_is_legal_and_wakes_pink_birds():
    table = Table(seat(), owning("Brown-Headed Cowbird", "Painted Bunting")).play("grassland")
    assert table.asked == (2, "Brown-Headed Cowbird")


def test_ruling_90_the_shrike_sees_the_mats_dice_and_its_conversion_but_no_brown_power():
    shrike, owner = owning("Loggerhead Shrike"), owning("American Redstart", hand=["Osprey"])
    converted = Table(owner, shrike).play("forest die:fish discard:osprey die:rodent")
    assert converted.asked == (2, "Loggerhead Shrike")
    assert Table(owner, shrike).play("forest die:fish skip die:rodent").turn_is_over


def test_ruling_91_pink_powers_go_clockwise_from_the_active_player():
    first, third = owning("American Avocet", "Brant"), owning("Yellow-Billed Cuckoo", "Bushtit")
    table = Table(first, seat(), third, to_move=2).play("grassland")
    assert table.asked == (3, "Yellow-Billed Cuckoo")
    assert table.play("egg:bushtit").asked == (1, "American Avocet")


def test_ruling_92_pink_powers_come_before_the_new_birds_white_power():
    table = played("Brown Pelican", owning("Belted Kingfisher"))
    assert table.asked == (2, "Belted Kingfisher")
    assert table.play("gain:fish").asked == (1, "Brown Pelican")


def test_ruling_93_the_horned_lark_also_sees_a_bird_played_by_a_power():
    lark, eggs = owning("Horned Lark", hand=["Osprey"]), [perch("Brant", eggs=1)]
    table = played("Savannah Sparrow", lark, hand=["Turkey Vulture"], also=eggs)
    assert table.play("skip play:turkey-vulture:grassland").asked == (2, "Horned Lark")


def test_ruling_94_the_owner_decides_for_all_and_then_each_may_refuse_a_share():
    declined = activated("Osprey").play("skip")
    assert (declined.food(2), declined.turn_is_over) == ("", True)
    table = activated("Osprey", seat(), seat()).play("use skip gain:fish skip")
    assert [table.food(number) for number in (1, 2, 3)] == ["", "fish", ""]


def test_ruling_95_a_ravens_two_foods_may_differ():
    table = activated("Common Raven", also=[perch("Brant", eggs=1)])
    assert table.play("pay:egg:brant gain:fish gain:fruit").food() == "fish fruit"


def test_ruling_96_with_no_deck_and_no_discards_a_draw_tuck_or_hunt_yields_nothing():
    row = ["Mallard", "Canada Goose", "Golden Eagle"]
    excluded = [bird for bird in BIRDS if bird not in row + TRAY]
    table = Table(seat("seed", wetland=row), tray=TRAY, excluded=excluded).activate("wetland")
    assert table.asked == (1, "Canada Goose")
    table.play("pay:seed")
    assert (table.tucked("Canada Goose"), table.asked) == (0, (1, "Mallard"))
    assert "draw:deck" not in table.legal
    table.play("draw:wild-turkey")
    assert (len(table["tray"]), table.game.to_move) == (2, 2)
