"""The base game's rulings that no source settles. docs/rules.md states each as it was chosen."""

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


def test_ruling_81_a_repeated_hunt_feeds_scavengers():
    table = activated("Gray Catbird", owning("Black Vulture"), also=["Barred Owl"])
    assert table.play("repeat:barred-owl use deal:bushtit").asked == (2, "Black Vulture")


def test_ruling_82_two_mimics_cannot_pick_each_other():
    table = activated("Gray Catbird", also=["Northern Cardinal", "Northern Mockingbird"])
    assert table.legal == {"repeat:northern-cardinal", "skip"}


def test_ruling_84_a_moving_bird_takes_the_first_free_slot_for_nothing():
    lark = owning("Horned Lark", hand=["Osprey"])
    table = activated("Song Sparrow", lark, eggs=2, grassland=[QUIET] * 3).play("move:grassland")
    assert (table.row("grassland")[3], table.eggs("Song Sparrow")) == ("Song Sparrow", 2)
    assert table.turn_is_over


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


def test_ruling_92_pink_powers_come_before_the_new_birds_white_power():
    table = played("Brown Pelican", owning("Belted Kingfisher"))
    assert table.asked == (2, "Belted Kingfisher")
    assert table.play("gain:fish").asked == (1, "Brown Pelican")


def test_ruling_93_the_horned_lark_also_sees_a_bird_played_by_a_power():
    lark, eggs = owning("Horned Lark", hand=["Osprey"]), [perch("Brant", eggs=1)]
    table = played("Savannah Sparrow", lark, hand=["Turkey Vulture"], also=eggs)
    assert table.play("skip play:turkey-vulture:grassland").asked == (2, "Horned Lark")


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
