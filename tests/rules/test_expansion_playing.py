"""Expansion powers that play birds, change how they are played, or move them."""

import pytest
from situation import (
    QUIET,
    Table,
    activated,
    draw,
    each,
    game_end,
    owning,
    perch,
    played,
    round_end,
    seat,
    slug,
)

from stockfinch.engine import Game

ALL_FOUR = {"play": 1, "forest": 1, "grassland": 1, "wetland": 5}
EGGS = perch("King Rail", eggs=4)
HERON = perch("Grey Heron", sideways=True)


def plays(table):
    return {token.partition(":")[2] for token in table.legal if token.startswith("play:")}


@pytest.mark.parametrize(
    ("bird", "habitat"),
    each(
        wetland="Australian Reed Warbler",
        grassland="Golden-Headed Cisticola",
        forest="Grey Warbler",
    ),
)
def test_an_extra_bird_costs_an_egg_less(bird, habitat):
    table = played(bird, hand=["Turkey Vulture"])
    assert plays(table) == {f"turkey-vulture:{habitat}"}
    assert table.play(f"play:turkey-vulture:{habitat}").turn_is_over


def test_a_bird_is_played_at_the_end_of_the_game():
    hand = {"hand": ["Turkey Vulture"]}
    assert len(plays(game_end(owning("Grey-Headed Mannikin", **hand)))) == 3
    assert plays(game_end(owning("Gould's Finch", **hand))) == {
        "turkey-vulture:grassland",
        "turkey-vulture:wetland",
    }
    rows = {"forest": [perch("Carolina Wren", eggs=2)], "grassland": [QUIET] * 3}
    lark = game_end(owning("Magpie-Lark", EGGS, **rows, **hand)).play("pay:egg:carolina-wren")
    assert lark.legal == {"pay:egg:carolina-wren"}
    lark.play("pay:egg:carolina-wren play:turkey-vulture:grassland")
    assert (lark.eggs("King Rail"), lark.game.is_over) == (4, True)


@pytest.mark.parametrize(
    ("bird", "cost", "habitat"),
    [
        ("Common Moorhen", "pay:seed", "wetland"),
        ("Goldcrest", "discard:osprey", "forest"),
        ("Short-Toed Treecreeper", "pay:egg:bobolink", "forest"),
    ],
)
def test_a_brown_power_buys_an_extra_bird_at_its_full_price(bird, cost, habitat):
    owner = {"food": "seed", "hand": ["Osprey", "Turkey Vulture"]}
    table = activated(bird, also=[perch("Bobolink", eggs=3)], **owner).play(cost)
    eggs = table.eggs("Bobolink")
    assert plays(table) == {f"turkey-vulture:{habitat}"}
    assert table.play(f"play:turkey-vulture:{habitat}").eggs("Bobolink") == eggs - 1


def test_ruling_176_a_bird_played_into_the_active_row_does_not_activate():
    table = activated("Common Moorhen", eggs=1, food="seed seed", hand=["Mallard"])
    assert table.play("pay:seed play:mallard:wetland").turn_is_over


def test_ruling_177_a_discount_waives_an_egg_the_named_food_or_a_wild_symbol():
    def minivet(food, *hand):
        owner = owning(
            perch("Brant", eggs=2), food=f"invertebrate {food}", hand=["Small Minivet", *hand]
        )
        table = Table(owner).play("play:small-minivet:forest")
        return table.play("pay:invertebrate") if food else table

    assert plays(minivet("seed", "Blue Jay", "Cerulean Warbler", "Northern Cardinal")) == {
        "blue-jay:forest",
        "cerulean-warbler:forest",
    }
    free = minivet("", "Red-Eyed Vireo").play("play:red-eyed-vireo:forest waive:invertebrate")
    assert (free.eggs("Brant"), free.turn_is_over) == (1, True)
    either = minivet("invertebrate", "House Wren").play("play:house-wren:forest")
    assert either.legal == {"waive:egg", "waive:invertebrate", "skip"}
    assert (either.play("waive:egg").eggs("Brant"), either.food()) == (2, "")
    finch = played("Trumpeter Finch", also=[EGGS], hand=["Brown-Headed Cowbird"])
    assert finch.play("play:brown-headed-cowbird:grassland waive:seed").turn_is_over


def test_ruling_141_a_bird_played_by_a_power_is_played_like_any_other():
    owner = {"food": "seed seed", "hand": ["Osprey", "Carolina Wren"], "eggs": 1}
    table = activated("Goldcrest", owning("Eastern Kingbird"), **owner)
    assert table.play("discard:osprey play:carolina-wren:forest").asked == (2, "Eastern Kingbird")
    assert (table.food(), table.play("skip").asked) == ("", (1, "Carolina Wren"))
    starred = played("Downy Woodpecker", hand=["Red Kite", "Eurasian Sparrowhawk"], also=[EGGS])
    assert {"cover:red-kite:downy-woodpecker", "play:eurasian-sparrowhawk:forest"} <= starred.legal


@pytest.mark.parametrize(
    ("bird", "rewards"),
    [
        ("Moltoni's Warbler", "play:turkey-vulture:wetland"),
        ("White Wagtail", "play:turkey-vulture:wetland"),
        ("Yellowhammer", "play:turkey-vulture:wetland"),
        ("Gray Wagtail", "gain:seed gain:fish"),
        ("Black-Naped Oriole", "gain:fish egg:black-naped-oriole draw:deck deal:osprey"),
    ],
)
def test_a_reward_for_taking_all_four_actions(bird, rewards):
    def after(actions):
        return round_end(owning(bird, hand=["Turkey Vulture"], actions=actions))

    assert after(ALL_FOUR).play(rewards).game.round == 2
    assert after(ALL_FOUR | {"play": 0}).game.round == 2


def test_ruling_142_a_teal_bird_played_by_a_teal_power_may_run_this_round():
    birds = ("White Wagtail", "Yellowhammer", perch("Bobolink", eggs=3))
    hand = ["Griffon Vulture", "Turkey Vulture"]
    table = round_end(owning(*birds, hand=hand, actions=ALL_FOUR))
    table.play("use:yellowhammer play:griffon-vulture:grassland")
    assert table.legal == {"use:white-wagtail", "use:griffon-vulture", "skip"}
    assert "turkey-vulture:wetland" in plays(table.play("use:white-wagtail"))


def test_ruling_143_a_bird_played_by_a_yellow_power_runs_a_white_or_yellow_power_but_no_teal():
    def finch(bird, food, habitat):
        owner = owning("Gould's Finch", food=food, hand=[bird])
        return game_end(owner, owning("King Rail")).play(f"play:{slug(bird)}:{habitat}")

    assert finch("Golden Pheasant", "seed " * 3, "grassland").play("use skip").asked[0] == 2
    assert finch("Spotless Crake", "seed", "wetland").asked == (1, "Spotless Crake")
    assert finch("Griffon Vulture", "", "grassland").game.is_over
    full = owning(
        "Gould's Finch",
        perch("Bobolink", eggs=3),
        wetland=[QUIET] * 5,
        food="fish",
        hand=["Osprey"],
    )
    assert plays(game_end(full)) == set()


@pytest.mark.parametrize(
    ("bird", "habitat"),
    each(
        forest="Common Blackbird, Long-Tailed Tit",
        grassland="European Roller",
        wetland="Grey Heron",
    ),
)
def test_a_sideways_bird_pays_for_its_first_slot_and_covers_two(bird, habitat):
    table = played(bird).play("use")
    assert table.player()[habitat][0]["sideways"]
    table.play(f"grassland {habitat}")
    assert table.game.task.count == 2 + (habitat == "grassland")


def test_the_slot_after_a_sideways_bird_sets_the_price_and_the_fifth_takes_it_upright():
    table = Table(seat(wetland=[EGGS, HERON], hand=["Turkey Vulture"]))
    assert table.play("play:turkey-vulture:wetland").eggs("King Rail") == 2
    fifth = played("Grey Heron", wetland=[EGGS, QUIET, QUIET, QUIET])
    assert (fifth.turn_is_over, fifth.player()["wetland"][4].get("sideways")) == (True, None)


def test_ruling_174_a_sideways_bird_may_stay_upright_and_is_in_both_columns():
    assert played("Grey Heron").play("skip").player()["wetland"][0].get("sideways") is None
    for before in ([], [QUIET]):
        mat = seat(grassland=[*before, "Common Iora"], wetland=[HERON])
        assert Table(mat).activate("grassland").legal == {"egg:grey-heron", "skip"}
    pukeko = Table(seat(wetland=[HERON, "Pūkeko"])).activate("wetland")
    assert pukeko.legal == {"egg:grey-heron", "skip"}
    crake = game_end(seat(wetland=[HERON, perch("Spotless Crake", eggs=3)]))
    assert crake.play("egg:grey-heron").game.is_over


@pytest.mark.parametrize(
    ("bird", "rodents"),
    [
        ("Bonelli's Eagle", 3),
        ("Eastern Imperial Eagle", 3),
        ("Eurasian Sparrowhawk", 1),
        ("Northern Goshawk", 2),
    ],
)
def test_cards_pay_for_any_of_the_rodents(bird, rodents):
    hand = ["Anhinga", "Mallard", "Osprey", "Willet"]
    table = played(bird, hand=hand).play(" ".join(f"tuck:{slug(card)}" for card in hand[:rodents]))
    assert (table.tucked(bird), table.food().count("rodent"), table.turn_is_over) == (
        rodents,
        rodents,
        True,
    )


def test_cards_and_food_may_be_mixed_but_must_cover_the_cost():
    table = Table(seat("rodent", hand=["Northern Goshawk", "Osprey"])).play(
        "play:northern-goshawk:forest"
    )
    assert table.legal == {"tuck:osprey"}
    assert (table.play("tuck:osprey").food(), table.turn_is_over) == ("", True)
    assert plays(Table(seat(hand=["Northern Goshawk", "Osprey"]))) == set()


def test_ruling_144_paying_with_a_card_or_covering_a_bird_is_a_tuck_and_a_hunt():
    rival = owning("Turkey Vulture", "European Goldfinch")
    hawk = played("Eurasian Sparrowhawk", rival, hand=["Osprey"]).play("tuck:osprey")
    kite = Table(owning("Brant", hand=["Red Kite"]), rival).play("cover:red-kite:brant")
    for table in (hawk, kite):
        assert {table.asked[1], table.play("skip").asked[1]} == {
            "Turkey Vulture",
            "European Goldfinch",
        }
    assert played("Eurasian Sparrowhawk", rival).turn_is_over


@pytest.mark.parametrize(
    "bird", ["Common Buzzard", "Eurasian Hobby", "Montagu's Harrier", "Red Kite"]
)
def test_ruling_145_a_covered_bird_and_its_tucks_are_tucked_and_the_rest_is_lost(bird):
    old = perch("Bobolink", eggs=2, tucked=3, cached_food={"seed": 1})
    lark = owning("Horned Lark", hand=["Osprey"])
    table = Table(seat("fish", grassland=[QUIET, old], hand=[bird]), lark)
    table.play(f"cover:{slug(bird)}:bobolink")
    assert (table.tucked(bird), table.eggs(bird), table.cached(bird)) == (4, 0, 0)
    assert (table.row("grassland")[1:], table.food(), table.asked) == (
        [bird],
        "fish",
        (2, "Horned Lark"),
    )


def test_ruling_145_the_row_must_suit_it_and_over_a_sideways_bird_it_lies_sideways():
    table = Table(seat(wetland=[HERON], hand=["Montagu's Harrier", "Red Kite"]))
    assert {token for token in table.legal if ":" in token} == {"cover:red-kite:grey-heron"}
    assert table.play("cover:red-kite:grey-heron").player()["wetland"][0]["sideways"]


def test_ruling_146_the_cassowary_pays_food_but_no_eggs_and_discards_a_forest_bird():
    old = perch("Carolina Wren", eggs=2, under=["Osprey"], cached_food={"fish": 1})
    owner = owning(old, "Brant", food="seed fruit fruit", hand=["Southern Cassowary"])
    table = Table(owner)
    assert {token for token in table.legal if "replace" in token} == {
        "replace:southern-cassowary:carolina-wren"
    }
    table.play("replace:southern-cassowary:carolina-wren" + " egg:southern-cassowary" * 4)
    table.play("gain:fruit gain:fruit")
    score = table.game.score().players[0]
    assert (score.eggs, score.cached, score.tucked, table.food()) == (4, 0, 0, "fruit fruit")
    assert table["discard"] == ["Carolina Wren", "Osprey"]
    empty = Table(owner).play("play:southern-cassowary:forest")
    assert (empty.eggs("Carolina Wren"), empty.food(), empty.turn_is_over) == (1, "", True)


def test_spendable_seeds_on_the_bird_that_the_cassowary_replaces_pay_for_it():
    owner = owning(perch("Coal Tit", cached=5), food="fruit", hand=["Southern Cassowary"])
    table = Table(owner).play("replace:southern-cassowary:coal-tit")
    assert Game.from_position(table.game.position()) == table.game
    table.play("pay:fruit+cached-seed+cached-seed+cached-seed")
    assert (table.food(), table.cached("Southern Cassowary")) == ("", 0)
    assert table.legal == {"egg:southern-cassowary", "skip"}


def test_ruling_175_a_full_row_can_still_be_covered_or_replaced():
    forest = [perch("Long-Tailed Tit", sideways=True), QUIET, QUIET, QUIET]
    table = Table(seat("seed fruit fruit", forest=forest, hand=["Red Kite", "Southern Cassowary"]))
    assert "cover:red-kite:long-tailed-tit" in table.legal
    table.play("replace:southern-cassowary:long-tailed-tit")
    assert table.player()["forest"][0]["sideways"]


@pytest.mark.parametrize(("bird", "neighbour"), [("Blue Rock-Thrush", 2), ("Spotted Dove", 3)])
def test_ruling_148_a_bird_moves_bare_to_a_neighbours_free_slot_and_is_not_played(bird, neighbour):
    traveller = perch(bird, eggs=2, under=["Osprey"], cached_food={"fish": 1})
    left, right = (
        owning(waiting, forest=[QUIET] * 5) for waiting in ("Brant", "Belted Kingfisher")
    )
    table = Table(owning(traveller), left, right)
    assert table.activate("forest").legal == {"move:grassland", "move:wetland", "skip"}
    table.play(f"move:wetland draw:wild-turkey {draw('Willet, Mallard')}")
    assert table.player(neighbour)["wetland"][1:] == [perch(bird, eggs=0, cached=0, tucked=0)]
    assert (table.row("forest"), table["discard"], table.turn_is_over) == ([], ["Osprey"], True)
    assert Table(owning(bird, "Carolina Wren")).activate("forest").turn_is_over
