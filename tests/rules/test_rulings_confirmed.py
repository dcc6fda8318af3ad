"""Ruling 104: what the base game's rulebook leaves open, and the publisher has since settled."""

from situation import (
    Table,
    activated,
    owning,
    perch,
    played,
    seat,
)


def test_ruling_80_a_repeated_power_belongs_to_the_repeated_bird_and_is_paid_again():
    table = activated("Gray Catbird", also=["Bushtit"], hand=["Osprey", "Willet"])
    table.play("repeat:bushtit tuck:osprey")
    assert table.legal == {"egg:bushtit", "skip"}
    table.play("egg:bushtit tuck:willet egg:bushtit")
    assert (table.tucked("Bushtit"), table.eggs("Bushtit"), table.hand()) == (2, 2, [])

    crow = activated("Gray Catbird", also=[perch("Fish Crow", eggs=1)], eggs=1)
    assert crow.play("repeat:fish-crow").legal == {"pay:egg:gray-catbird", "skip"}


def test_ruling_83_a_repeated_move_moves_the_repeated_bird_if_it_is_last():
    table = activated("Song Sparrow", also=["Gray Catbird"])
    table.play("skip repeat:song-sparrow move:wetland")
    assert (table.row("forest"), table.row("wetland")) == (["Gray Catbird"], ["Song Sparrow"])
    hemmed_in = activated("Gray Catbird", also=["Song Sparrow"]).play("repeat:song-sparrow")
    assert (hemmed_in.row("forest")[0], hemmed_in.turn_is_over) == ("Song Sparrow", True)


def test_ruling_85_the_split_die_serves_a_power_that_wants_either_of_its_foods():
    split = {"feeder": "fish invertebrate/seed"}
    assert activated("Blue Jay", table=split).legal == {"die:invertebrate/seed:seed", "skip"}
    for table in (
        activated("Western Tanager", table=split),
        played("Northern Flicker", table=split),
    ):
        assert table.legal == {"die:invertebrate/seed:invertebrate", "skip"}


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


def test_ruling_94_the_owner_decides_for_all_and_then_each_may_refuse_a_share():
    declined = activated("Osprey").play("skip")
    assert (declined.food(2), declined.turn_is_over) == ("", True)
    table = activated("Osprey", seat(), seat()).play("use skip gain:fish skip")
    assert [table.food(number) for number in (1, 2, 3)] == ["", "fish", ""]


def test_ruling_95_a_ravens_two_foods_may_differ():
    table = activated("Common Raven", also=[perch("Brant", eggs=1)])
    assert table.play("pay:egg:brant gain:fish gain:fruit").food() == "fish fruit"
