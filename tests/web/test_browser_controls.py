"""Every link and button of every screen and dialog is pressed once, and must do something."""

import re

import pytest
from page_controls import Presser, Screen
from page_driver import SCRIPTS, click, plant, press, say, type_name
from page_positions import at_the_rounds_end, nectar_table
from practice_games import add_puzzle
from review_games import EAGLE, last_turns, wasted_last_turn

from stockfinch.coach.practice import _choosing
from stockfinch.engine import FOODS, GOALS, Game

TABLE, SHARED = ("person", "opponent"), ("person", "person")
UNSEEN = {"rival_hand": ["?"], "rival_bonus": ["?"]}


@pytest.fixture
def nodes():
    return 8


def saved(screen, game, *roles):
    mode = "table" if "opponent" in roles else "play"
    return lambda site: f"{screen}/{site.add(game, *roles, mode=mode)}"


def lobby(address):
    def with_games(site):
        site.add(last_turns(), *TABLE, mode="table")
        return address

    return Screen(with_games)


def pressing(*names):
    return lambda page: [press(page, name) for name in names]


def ticking(*names):
    return lambda page: [click(page, f'[data-key="{name}"]') for name in names]


def choose_the_kite(page):
    click(page, '.hand [data-card="Red Kite"]')


def choose_the_rival(page):
    if not page.locator(".food-choices").count():
        click(page, ".answers .choice")


def changed(game, seat, **changes):
    position = game.position()
    position["players"][seat - 1] |= changes
    return Game.from_position(position)


def finished(game):
    while not game.is_over:
        game.push(game.sensible_moves()[0])
    return game


def watched_openings():
    own = {"hand": 5, "bonus": 2, "gave_up": ["?"]}
    table = {"goals": GOALS[:4], "feeder": FOODS, "tray": ["Osprey", "Mallard", "Brant"]}
    return Game.from_position(table | {"pending": {"setup": True}, "players": [own, own]})


def fill_editor(page):
    type_name(page, "Add to the forest", "blue jay", "barred owl")
    type_name(page, "Add to the grassland", "brown-headed")
    type_name(page, "Add to the tray", "osprey")
    type_name(page, "Add a bird", "osprey")
    for name in ("More eggs on Blue Jay", "More unseen discards", "More fish"):
        press(page, name)
    click(page, '[data-key="Round 2"]')
    click(page, '[title="Take out"]')


def fill_adviser(page):
    type_name(page, "Add a bird", "mallard", "barn sw", "wood du", "killd", "blue jay")
    type_name(page, "Add a bonus card", "forester", "anat")
    type_name(page, "Add to the tray", "osprey")


def take_back_a_move(page):
    say(page, "forest")
    press(page, "Take back")


def end_the_game(page):
    say(page, "grassland")


def branch_and_leave(page):
    say(page, "wetland")
    press(page, "Leave this branch")


def retry(page):
    click(page, ".costly a")


def find_a_card(page):
    page.get_by_label("Find a card").fill("common rav")


def puzzle(site):
    add_puzzle("Golden Eagle")
    return f"puzzle/{add_puzzle().id}"


def screens():
    own_turn = last_turns(forest=["Blue Jay"]).sample_world(1)
    mistaken = finished(wasted_last_turn())
    rich = changed(last_turns(), 1, hand=["Whooping Crane"], food=dict.fromkeys(FOODS, 1))
    rich.push("play:whooping-crane:wetland")
    puffin = changed(last_turns(), 1, hand=["Atlantic Puffin"], food={"fish": 3}).sample_world(1)
    rolling = last_turns("forest", "die:seed", **UNSEEN)
    rolling.push("forest")
    rolling.push("die:fruit")
    mid_turn = last_turns("forest", **UNSEEN)
    last_turn = last_turns("grassland").sample_world(1)
    as_first, as_second = pressing("I am Player 1"), pressing("I am Player 2")
    return {
        "lobbies": [
            *map(lobby, ("", "analyze", "review", "table")),
            Screen(lambda site: "game/0123456789"),
            Screen(lambda site: "", lambda page: type_name(page, "Another card", "brant")),
            Screen(lambda site: site.add(own_turn, *SHARED) and "review"),
            Screen(lambda site: "opening", fill_adviser),
        ],
        "games": [
            Screen(saved("game", own_turn)),
            Screen(saved("game", own_turn), pressing("Hint")),
            Screen(saved("game", own_turn), lambda p: [press(p, "Hint"), click(p, "button.line")]),
            Screen(saved("game", own_turn), pressing("Play a bird")),
            Screen(saved("game", own_turn), lambda page: click(page, ".hand .lit")),
            Screen(saved("game", own_turn), lambda page: say(page, "forest")),
            Screen(saved("game", own_turn), lambda page: say(page, "wetland")),
            Screen(saved("game", own_turn), take_back_a_move),
            Screen(saved("game", rich.sample_world(1)), lambda page: click(page, ".pile.lit")),
            Screen(
                saved("game", puffin), lambda p: [click(p, ".hand .lit"), click(p, ".slot.lit")]
            ),
            Screen(saved("game", Game(seed=1))),
            Screen(saved("game", mistaken)),
            Screen(saved("game", last_turn, "bot", "person"), end_the_game),
        ],
        "shared screens and real tables": [
            Screen(saved("game", own_turn, *SHARED)),
            Screen(saved("board", own_turn, *SHARED)),
            Screen(saved("game", last_turn, *SHARED), as_first),
            Screen(saved("game", last_turn, *SHARED), as_second),
            Screen(saved("game", Game(), *TABLE)),
            Screen(saved("game", watched_openings(), *TABLE)),
            Screen(saved("game", rolling, *TABLE), lambda page: click(page, ".face-choice")),
            Screen(saved("game", last_turns("wetland", "draw:deck", **UNSEEN), *TABLE)),
        ],
        "boards and reviews": [
            Screen(saved("board", mistaken)),
            Screen(saved("board", mistaken), pressing("End (End)")),
            Screen(saved("board", mistaken), lambda page: say(page, "wetland")),
            Screen(saved("board", mistaken), branch_and_leave),
            Screen(lambda site: f"board/{site.add(last_turns(EAGLE), *SHARED, mode='analysis')}"),
            Screen(saved("review", mistaken)),
            Screen(saved("review", mistaken), pressing("Show the answer", "Why?")),
            Screen(saved("review", mistaken), retry),
            Screen(saved("review", mistaken), lambda page: [retry(page), say(page, "wetland")]),
            Screen(saved("review", mistaken), lambda p: [retry(p), press(p, "Show the answer")]),
        ],
        "expansions": [
            Screen(lambda site: "", ticking("Oceania", "Play with nectar")),
            Screen(saved("game", nectar_table().sample_world(1)), choose_the_kite),
            Screen(saved("game", at_the_rounds_end().sample_world(1)), choose_the_rival),
            Screen(
                saved("editor", at_the_rounds_end(), *TABLE),
                pressing("Food cached on Eurasian Magpie"),
            ),
        ],
        "learning": [
            Screen(lambda site: "learn"),
            Screen(lambda site: "cards", find_a_card),
            Screen(lambda site: "insights"),
            Screen(lambda site: site.add(mistaken) and "insights"),
            Screen(lambda site: site.add(mistaken) and "insights"),  # which is reviewed by now
            Screen(lambda site: "puzzles"),
            Screen(puzzle),
            Screen(puzzle, pressing("Show the answer")),
        ],
        "editors": [
            Screen(lambda site: "editor"),
            Screen(lambda site: "editor", fill_editor),
            Screen(lambda site: "editor", pressing("More fish", "Undo")),
            Screen(saved("editor", mid_turn, *TABLE), pressing("More fish")),
            Screen(saved("editor", Game(), *TABLE)),
        ],
    }


@pytest.mark.parametrize("group", screens())
def test_every_link_and_button_has_an_effect(page, served, group, monkeypatch):
    monkeypatch.setattr(_choosing, "_MOST_TURNS", 0)  # self-play is slow to yield a puzzle
    presser = Presser(page, served)
    for screen in screens()[group]:
        presser.press_all(screen)
    assert len(presser.pressed) > 30
    assert presser.dead == set()


def test_no_screen_is_left_out(site):
    main = (SCRIPTS / "main.js").read_text("utf-8")
    routes = set(re.findall(r"^    (\w+): \w+(?:Lobby|Screen),$", main, re.MULTILINE))
    addresses = [screen.address(site) for group in screens().values() for screen in group]
    # A retry is reached from its review.
    assert routes - {address.partition("/")[0] for address in addresses} == {"retry"}


def test_a_dialog_that_cancels_its_clicks_is_caught(page, served):
    fault = "dialog.onpointerdown = null; dialog.onclick = (event) => event.target === dialog;"
    plant(page, "dialogs.js", "dialog.showModal();", f"{fault} dialog.showModal();")
    presser = Presser(page, served)
    presser.press_all(Screen(lambda site: "editor"), lambda name: "Follow" in name)
    assert presser.dead == {"#/editor Follow at a table: Follow the game"}


def test_a_button_that_does_nothing_is_caught(page, served):
    plant(page, "screens/game.js", 'this.#change("redo", {})', "null")
    presser = Presser(page, served)
    screen = Screen(saved("game", last_turns().sample_world(1)), take_back_a_move)
    presser.press_all(screen, lambda name: name.endswith(("Hint", "Redo")))
    assert (len(presser.pressed), presser.dead) == (2, {"#/game/ Your move: Redo"})
