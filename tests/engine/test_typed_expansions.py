"""Positions with expansions as people type them: what is understood, and what is refused."""

import pytest
from situation import NECTAR_DICE, Table, activated, owning, perch, position, seat

from stockfinch.engine import Game, PositionError, Ruleset, UnknownNameError
from stockfinch.engine.cards._names import LANGUAGES, names_in, translations

ALL = {"expansions": "all", "feeder": NECTAR_DICE}


def opened(*seats, **keys):
    return Game.from_position(position(*seats, **ALL | keys))


def tasks(*items, **keys):
    return {"cubes": [7, 8], "pending": {"tasks": list(items)}, **keys}


def test_every_new_key_is_optional_and_is_written_in_full():
    written = opened(owning("Emu")).position()
    settings = [written[key] for key in ("version", "expansions", "nectar", "mat")]
    assert settings == [2, ["european", "oceania", "asia"], True, "oceania"]
    player = written["players"][0]
    assert player["food"]["nectar"] == 0
    assert player["spent_nectar"] == {"forest": 0, "grassland": 0, "wetland": 0}
    assert player["actions"] == {"play": 0, "forest": 0, "grassland": 0, "wetland": 0}


@pytest.mark.parametrize(
    "typed", ["Asia, European", "europe asia", ["asia", "EUROPEAN", "asia"], ["Europe", " Asia "]]
)
def test_expansions_are_a_list_or_words_in_any_order(typed):
    game = Game.from_position(position(expansions=typed))
    assert game.ruleset == Ruleset.of(["european", "asia"])


@pytest.mark.parametrize("settings", [{"expansions": []}, {"nectar": False, "mat": "base"}])
def test_settings_that_name_the_base_game_give_version_1(settings):
    assert Game.from_position(position(version=2, **settings)).position() == Table().game.position()


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("kakapo", "Kākāpō"),
        ("KĀKĀPŌ", "Kākāpō"),
        ("Ka\u0304ka\u0304po\u0304", "Kākāpō"),
        ("gray heron", "Grey Heron"),
        ("Parus major", "Great Tit"),
        ("kohlmeise", "Great Tit"),
        ("Mésange charbonnière", "Great Tit"),
        ("mesange charbonniere", "Great Tit"),
        ("Stockente", "Mallard"),
        ("lyrebird", "Superb Lyrebird"),
    ],
)
def test_a_name_matches_in_any_language_with_or_without_accents(typed, printed):
    assert opened(seat(hand=[typed])).position()["players"][0]["hand"] == [printed]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translated_name_finds_its_card_or_offers_it(language):
    read = names_in(Ruleset.of("all")).card
    for card, name in translations(language).items():
        try:
            assert read(name.upper().lower()) == card
        except UnknownNameError as refusal:
            assert card in str(refusal).partition("could be any of")[2]  # noqa: PT017


def test_a_move_takes_the_same_names_and_is_kept_in_ascii():
    game = opened(seat("nectar " * 3, hand=["Tūī"]))
    game.push("play:Tūī:forest")
    assert game.moves == ["play:tui:forest"]


def test_a_split_face_names_its_foods_in_any_order_and_by_the_tables_words():
    feeder = opened(feeder="nectar/wheat berry/nectar").position()["feeder"]
    assert feeder == ["seed/nectar", "fruit/nectar"]


def test_a_total_alone_is_the_food_that_the_bird_caches():
    assert Table(owning(perch("Coal Tit", cached=3))).cache("Coal Tit") == "seed seed seed"


def test_a_total_alone_is_kept_where_no_card_asks_for_its_kind():
    table = Table(owning(perch("Mallard", cached=2)), expansions="european")
    assert (table.cached("Mallard"), table.cache("Mallard")) == (2, "")
    assert Game.from_position(table.game.position()) == table.game


def test_the_kinds_alone_give_the_total():
    mallard = perch("Mallard", cached_food={"worm": 1, "nectar": 2})
    assert opened(owning(mallard)).score().players[0].cached == 3


def test_a_sideways_bird_is_listed_once_and_covers_two_slots():
    upright, sideways = (
        Table(seat(forest=[perch("Common Blackbird", sideways=flag)])).play("forest")
        for flag in (False, True)
    )
    assert (upright.game.task.count, sideways.game.task.count) == (1, 2)
    assert sideways.row("forest") == ["Common Blackbird"]


def test_an_opening_may_show_the_nectar_that_everyone_starts_with():
    food = dict.fromkeys(Ruleset.of("oceania").foods, 1)
    start = {"expansions": "oceania", "pending": {"setup": True}, "players": [{"food": food}, {}]}
    assert Game.from_position(start) == Game(expansions="oceania")


def test_a_gamble_names_its_stake():
    table = activated("White-Throated Kingfisher", table={"feeder": "fish"})
    task = table.play("use roll:rodent")["pending"]["tasks"][0]
    assert (task["count"], task["progress"]) == (2, {"stake": ["rodent"]})
    assert Game.from_position(table.game.position()) == table.game


def test_cards_set_aside_by_two_birds_read_back_while_the_first_are_sorted():
    table = activated("Great Crested Grebe", wetland=["Wilson's Storm Petrel"])
    table.play("draw:deck deal:brant draw:deck deal:osprey skip draw:deck deal:willet skip")
    assert (table.asked, table["pending"]["later"][0]) == ((1, "Great Crested Grebe"), {})
    for game in (table.game, table.game.view(2)):
        assert Game.from_position(game.position()) == game


def test_a_waiting_power_reads_back_after_its_bird_is_covered():
    owner = seat(forest=["Goldcrest", "Verditer Flycatcher"], hand=["Brant", "Common Buzzard"])
    owner["forest"].insert(0, "Great Spotted Woodpecker")
    table = Table(owner).activate("forest")
    table.play("discard:brant cover:common-buzzard:verditer-flycatcher die:invertebrate")
    assert table.asked == (1, "Verditer Flycatcher")
    assert Game.from_position(table.game.position()) == table.game


def test_a_step_with_nothing_left_to_do_reads_back_behind_a_roll():
    table = activated("Emu", table={"feeder": "seed"}).play("use die:seed")
    assert [task["do"] for task in table["pending"]["tasks"]] == ["roll-feeder", "give"]
    assert Game.from_position(table.game.position()) == table.game


@pytest.mark.parametrize(
    ("player", "table", "message"),
    [
        ({"hand": ["Emu"]}, {"expansions": "asia", "feeder": "fish"}, "add oceania to the expan"),
        ({"hand": ["Kohlmeise"]}, {"expansions": "oceania"}, "Great Tit is from the European"),
        ({"bonus": ["Diet Specialist"]}, {"expansions": "oceania"}, "add european to the"),
        ({"hand": ["Tui"]}, {"nectar": False, "feeder": "fish"}, "Tūī needs nectar, which is off"),
        ({"hand": ["Magpie"]}, {}, "'Magpie' could be any of Black-Billed Magpie, Eurasian Magpie"),
        ({}, {"expansions": "americas"}, "unknown expansion 'americas'; expected one of european"),
        ({}, {"expansions": True}, "expected a list of expansions, or all"),
        ({}, {"expansions": "asia", "nectar": True}, "nectar needs the Oceania expansion"),
        ({}, {"mat": "base", "nectar": True}, "nectar needs the Oceania mat"),
        ({}, {"nectar": "yes"}, "nectar: expected true or false"),
        ({}, {"feeder": "seed"}, "have no seed face, but seed/nectar"),
        ({}, {"feeder": "nectar"}, "say which: seed/nectar or fruit/nectar"),
        ({}, {"nectar": False}, "seed/nectar is only in games with nectar"),
        (
            seat("nectar"),
            {"nectar": False, "feeder": "fish"},
            "nectar is only in games with nectar",
        ),
        ({"spent_nectar": {"forest": 1}}, {"nectar": False}, "is only for games with nectar"),
        ({}, {"expansions": "oceania", "goals": ["cards-in-hand"] * 4}, "add european to the"),
        ({"actions": {"forest": 1}}, {}, "more cubes than the 0 that are spent"),
        ({"actions": {"forest": 1}}, {"expansions": None}, "only for games with an expansion"),
        (owning(perch("Mallard", cached=2)), {}, "say which food is cached on Mallard"),
        (owning(perch("Mallard", cached=1, cached_food={"fish": 2})), {}, "more than cached"),
        (owning(perch("Mallard", sideways=True)), {}, "Mallard cannot lie sideways"),
        (
            {"wetland": [perch("Grey Heron", sideways=True), "Mallard", "Brant", "Osprey", "Smew"]},
            {},
            "a sideways bird covers two",
        ),
        ({}, {"cubes": [0, 0]}, "for the powers that end a round, add pending = { tasks"),
        (
            owning("Smew", hand=1, hand_or_tucked=["Brant"]),
            tasks({"do": "tuck", "bird": "Smew", "cards": ["?"]}),
            "too few unknown cards for those in hand_or_tucked",
        ),
        (
            owning("Smew", hand=300),
            tasks({"do": "tuck", "bird": "Smew", "cards": ["?"] * 300}),
            "would grow beyond 255 cards",
        ),
        ({}, tasks({"do": "end-round", "phase": "teal"}), "once all cubes are spent"),
        ({}, tasks({"do": "end-round", "phase": "yellow"}, cubes=[0, 0]), "after round 4"),
        (owning("Tūī"), tasks({"do": "salvage", "bird": "Tūī", "copy": "Wrybill"}), "only brown"),
        (owning("Smew"), tasks({"do": "draw", "bird": "Smew", "copy": "Brant"}), "copies no power"),
        (
            owning("Forest Owlet"),
            tasks({"do": "gamble", "bird": "Forest Owlet", "count": 1}),
            "stake",
        ),
        (owning("Smew"), tasks({"do": "discount", "bird": "Smew", "food": "seed"}), "cannot pay"),
        (
            owning("Eurasian Kestrel"),
            tasks({"do": "roll", "bird": "Eurasian Kestrel"}, feeder=""),
            "feeder: is empty",
        ),
        (
            owning("Spotted Dove", "Pūkeko"),
            tasks({"do": "migrate", "bird": "Spotted Dove"}, {"do": "lay", "bird": "Pūkeko"}),
            "lay cannot come after migrate, which may move a bird",
        ),
    ],
)
def test_a_fault_is_refused_by_name(player, table, message):
    with pytest.raises(PositionError) as refusal:
        opened(player, **table)
    assert message in str(refusal.value)
