"""After a handover, nothing shows a hand until its owner says who they are."""

from page_driver import (
    button,
    click,
    downloaded,
    keep_opening,
    press,
    settle,
    strike,
    strike_twice,
    visit,
)
from playwright.sync_api import expect

from stockfinch.engine import Game


def test_a_handover_covers_every_way_back(page, served):
    game = Game(seed=3)
    hands = [player["hand"] for player in game.position()["players"]]
    saved = served.add(game, "person", "person")

    def hands_shown():
        settle(page)
        content = page.content()
        return [seat for seat, hand in enumerate(hands, 1) if any(bird in content for bird in hand)]

    visit(page, f"game/{saved}")
    press(page, "I am Player 1")
    click(page, button(page, "Analyze"))
    assert hands_shown() == [1]
    expect(button(page, "Edit").or_(button(page, "Play from here"))).to_have_count(0)
    press(page, "To the game")
    keep_opening(page)
    chosen = served.game(saved)
    button(page, "Pass to Player 2").focus()
    strike_twice(page, "Enter")
    strike(page, "Enter", " ", "u", "Control+z", "h", "1")
    expect(page.get_by_role("heading", name="Over to Player 2")).to_be_visible()
    assert (hands_shown(), served.game(saved)) == ([], chosen)

    page.go_back()
    assert ("board" in page.url, hands_shown()) == (True, [])
    for address in (f"board/{saved}?seat=1", f"review/{saved}?seat=1&of=1", f"editor/{saved}"):
        visit(page, address)
        assert hands_shown() == []

    visit(page, f"game/{saved}")
    press(page, "I am Player 2")
    assert hands_shown() == [2]
    visit(page, f"board/{saved}?seat=1")
    assert hands_shown() == [2]
    visit(page, "")
    page.go_back()
    assert hands_shown() == []


def test_the_other_persons_opening_is_not_taken_back_unasked(page, served):
    game = Game(seed=3)
    while game.to_move == 1:
        game.push(game.legal_moves()[0])
    saved = served.add(game, "person", "person")
    visit(page, f"game/{saved}")
    press(page, "I am Player 2")
    strike(page, "u")
    expect(page.get_by_role("dialog")).to_contain_text("opening was not yours: Player 1 made it")
    assert served.game(saved) == game
    press(page, "Take back")
    expect(button(page, "Pass to Player 1")).to_be_visible()
    assert Game(seed=3).position()["players"][0]["hand"][0] not in page.content()
    press(page, "Redo")
    assert served.game(saved) == game

    press(page, "Export")
    expect(page.get_by_role("dialog")).to_contain_text("deals all hidden cards afresh")
    assert Game.read(downloaded(page, "Export")).position()["players"][0]["hand"] == ["?"] * 5
