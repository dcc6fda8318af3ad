"""Following and correcting a game at a real table, and the editor that both rest on."""

import json

import pytest
from page_driver import (
    button,
    choose,
    choose_file,
    click,
    game_id,
    keep_opening,
    press,
    reload,
    say,
    settle,
    strike,
    type_name,
    type_number,
    visit,
)
from playwright.sync_api import expect
from review_games import last_turns

from stockfinch.engine import Game

CARD_BOX = "Type the card's name"
HAND = ["mallard", "blue jay", "wood du", "anhi", "bush"]


@pytest.fixture
def nodes():
    return 8


def three_seats(round, cubes, to_move):
    """Seat 1 opened the round, and alone has a bird in the forest, which is round 2's goal."""
    position = last_turns().position() | {"round": round, "to_move": to_move}
    usual = {"hand": 1, "bonus": 1, "goal_points": [2, 1, 0][: round - 1]}
    position["players"] = [usual | {"cubes": count} for count in cubes]
    position["players"][0] |= {"forest": ["Blue Jay"], "hand": [], "bonus": ["Falconer"]}
    return Game.from_position(position)


def correct(page, served, game):
    saved = served.add(game, "person", *["opponent"] * (game.players - 1), mode="table")
    visit(page, f"editor/{saved}")
    return saved


def go_on(page):
    """Return the changes that were shown first."""
    press(page, "Go on from here")
    changes = page.locator(".changes li").all_inner_texts()
    press(page, "Make these changes")
    return changes


def start_following(page, first):
    visit(page, "table")
    page.get_by_label("First to move").select_option(label=f"Seat {first}")
    press(page, "Follow the game")
    for _ in range(4):
        click(page, ".goal-choice")
    for face in ("fish", "fish", "seed", "fruit", "invertebrate/seed"):
        click(page, f'[data-piece="{face}"]')
    type_name(page, CARD_BOX, "osprey", "killd", "barn owl")


def test_a_table_game_from_setup_with_corrections(page, served):
    start_following(page, first=1)
    saved = game_id(page)
    type_name(page, CARD_BOX, *HAND[:4])
    say(page, "deal:?")
    type_name(page, CARD_BOX, "forester", "anat")
    press(page, "Correct")
    choose(page, "First player", 2)
    assert go_on(page) == ["Opened the round: You → Rival"]
    keep_opening(page)
    for food in ("invertebrate", "seed"):
        click(page, f'[data-food="{food}"]')
    click(page, '[data-key="keep"]')
    own, rival = served.game(saved).position()["players"]
    assert (len(own["hand"]), sum(own["food"].values()), len(own["bonus"])) == (2, 3, 1)
    assert (rival["hand"], rival["bonus"]) == (["?"] * 3, ["?"])
    assert served.game(saved).deck_size == 180 - 3 - 2 * 5

    # The rival's turn takes one name, and ours two clicks.
    type_name(page, "Played a bird? Type its name", "mourning d")
    say(page, "play:mourning-dove:grassland")
    expect(page.locator(".lines li").first).to_be_visible()
    say(page, "forest")
    say(page, "die:fish")
    press(page, "Correct")
    press(page, "More eggs on Mourning Dove")
    type_name(page, "Add to the wetland", "canada g")
    reload(page)
    assert go_on(page) == ["Rival, wetland: + Canada Goose", "Rival, eggs on Mourning Dove: 0 → 1"]
    expect(page.locator(".log")).to_contain_text("The table was corrected.")
    expect(page.locator(".log")).to_contain_text("Rival played Mourning Dove")
    click(page, button(page, "Review"))
    expect(page.locator(".review")).to_contain_text("2 corrections")


def test_turns_opener_and_goal_points_follow_from_the_table(page, served):
    saved = correct(page, served, three_seats(2, [4, 4, 5], 3))
    for seat in (2, 1):
        choose(page, "To move", seat)
    assert go_on(page) == ["To move: Player 3 → Player 1", "Cubes: 4 / 4 / 5 → 4 / 4 / 4"]

    for past_the_end in (
        lambda: choose(page, "To move", 2),
        lambda: press(page, "Fewer cubes of Player 3"),
        lambda: choose(page, "Round", 3),
    ):
        saved = correct(page, served, three_seats(2, [0, 0, 1], 3))
        past_the_end()
        assert "Round 2 goal points: none → 5 / 0 / 0" in go_on(page)
        game = served.game(saved)
        position = game.position()
        assert (position["round"], position["first_player"], game.turn) == (3, 2, 2)
        assert [(own["cubes"], own["goal_points"]) for own in position["players"]] == [
            (6, [2, 5]),
            (6, [2, 0]),
            (6, [2, 0]),
        ]
        assert (position["tray"], game.task.name) == ([], "deal-tray")


def test_eggs_corrected_after_the_last_turn_rescore_its_goal(page, served):
    game = last_turns("grassland", forest=["Blue Jay"])
    while not game.is_over:
        game.push("grassland" if game.task.name == "action" else "skip")
    saved = correct(page, served, game)
    press(page, "More eggs on Blue Jay")
    assert "Round 4 goal points: 0 / 0 → 7 / 0" in go_on(page)
    assert served.game(saved).score().players[0].total == game.score().players[0].total + 1 + 7


def test_a_game_under_way_is_joined_from_the_seat_whose_cards_are_known(page, served):
    visit(page, "editor")
    choose(page, "To move", 2)
    press(page, "Follow at a table")
    press(page, "Follow the game")
    seats = lambda: [(s.name, s.role) for s in served.store.get(game_id(page)).seats]  # noqa: E731
    assert seats() == [("You", "person"), ("Rival", "opponent")]
    press(page, "Seats")
    page.get_by_label("Name of seat 2").fill("Bo")
    page.get_by_label("Who sits in seat 2").select_option(label="Cards known")
    press(page, "Save")
    assert seats() == [("You", "person"), ("Bo", "person")]
    expect(page).to_have_title("You vs Bo · Stockfinch")


def test_the_editor_drops_nothing_unasked(page, served):
    position = three_seats(3, [4, 4, 4], 1).position()
    position["players"][0]["forest"][0]["eggs"] = 2
    visit(page, "editor")
    choose_file(page, "Open a file", "a.json", json.dumps(position).encode())
    for round in (2, 3):
        choose(page, "Round", round)
    expect(page.get_by_label("points of Seat 1 for goal 2", exact=True)).to_have_value("1")
    expect(page.get_by_label("cubes of Seat 1", exact=True)).to_have_value("4")

    # The click that follows a typed number counts.
    type_number(page, "fish", 3)
    click(page, '.seat-tab[data-key="seat 2"]')
    type_name(page, "Add to the forest", "blue jay")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("Blue Jay is in the forest of Seat 1, with 2 eggs.")
    press(page, "Move it")
    expect(page.get_by_label("eggs on Blue Jay", exact=True)).to_have_value("2")
    type_number(page, "cached food on Blue Jay", 300)
    expect(page.get_by_role("status")).to_contain_text("Seat 2, forest, Blue Jay, cached food: ")
    strike(page, "Tab", "Escape")

    press(page, "Clear")
    visit(page, f"board/{served.add(last_turns())}")
    press(page, "Edit")
    reload(page)
    for _ in range(2):
        press(page, "Undo")
    click(page, '.seat-tab[data-key="seat 2"]')
    settle(page)
    expect(page.get_by_label("cached food on Blue Jay", exact=True)).to_have_value("300")
