"""The page in Firefox and WebKit. `make browser-test` installs them and runs this."""

import random
from functools import partial

import pytest
from page_driver import CUT_NAMES, LAPTOP, PATIENCE_MS
from page_positions import nectar_table
from page_site import EXPANDED, lively_game, own_turn_in
from platforms.browser_launch import INSTALLED, firefox, resize, webkit
from platforms.browser_visitor import Visitor
from practice_games import add_puzzle, finished

from stockfinch.engine import BIRDS, parse_move

pytest_plugins = ["web.conftest"]

IPHONE = {"width": 375, "height": 667}
# WebKitGTK's driver has no touch.
BROWSERS = {
    "firefox": (partial(firefox, has_touch=True), "touch"),
    "webkit": (webkit, "mouse"),
    "firefox-122": (partial(firefox, 122), "mouse"),
}
# In the order that a keen player looks: where the bird goes, a bird to play, the rest.
WORTH_A_TAP = (
    ".offer :is(.lit, .goal-choice)",
    ".mat .lit:is(.slot, .card)",
    ".hand .lit",
    ".lit",
    '[data-key="pay"]',
    ".answers button",
)
CARD_BOX = ".answers input"


def only_in(*names):
    return pytest.mark.parametrize("launched", names, indirect=True)


@pytest.fixture
def nodes():
    return 4


@pytest.fixture(scope="module", params=BROWSERS)
def launched(request):
    launch, pointer = BROWSERS[request.param]
    with launch() as driver:
        driver.command_executor.client_config.timeout = PATIENCE_MS / 1000
        yield Visitor(driver, pointer, INSTALLED / "shots" / request.param)


@pytest.fixture
def visitor(launched, served):
    resize(launched.driver, IPHONE)
    launched.load(served.url)
    assert not launched.find("#old-browser")
    yield launched
    launched.look("latest")
    launched.driver.get("about:blank")


def shown_game(visitor, served):
    return served.game(visitor.driver.current_url.rpartition("/")[2])


def keep_opening(visitor):
    for index in range(2):
        visitor.tap(visitor.find(".opening .card")[index])
        visitor.tap(visitor.find(".keep-food")[index])
    visitor.tap(".opening .bonus")
    visitor.tap('[data-key="keep"]')


def answer(visitor, chooser):
    visitor.tap(chooser.choice(next(filter(None, map(visitor.find, WORTH_A_TAP)))))


def enter_what_happens(visitor, game, chooser):
    """Name a card that turns up, or answer the question."""
    if game.chance and visitor.find(CARD_BOX):
        named = [token for token in game.legal_moves() if "?" not in token]
        visitor.type_names(CARD_BOX, parse_move(chooser.choice(named)).card)
    else:
        answer(visitor, chooser)


def check_score_sheet(visitor, game):
    totals = [str(player.total) for player in game.score().players]
    assert visitor.texts(".score-sheet tfoot td") == totals
    assert game.score().players[0].birds > 0


@only_in("firefox", "webkit")
def test_a_whole_game_with_every_expansion(visitor, served):
    for key in ("European", "Oceania", "Asia"):
        visitor.tap(f'[data-key="{key}"]')
    visitor.press("Start the game")
    visitor.look("opening")
    keep_opening(visitor)
    chooser = random.Random(1)
    with visitor.unpainted():
        while not (game := shown_game(visitor, served)).is_over:
            answer(visitor, chooser)
    assert game.ruleset.nectar
    check_score_sheet(visitor, game)
    visitor.look("score-sheet")
    visitor.press("Review the game")
    assert visitor.texts(".legend b") == [str(player.total) for player in game.score().players]
    visitor.look("review-of-a-whole-game")


@only_in("firefox", "webkit")
def test_a_whole_game_at_a_real_table(visitor, served):
    chooser = random.Random(1)
    visitor.visit("table")
    visitor.press("Follow the game")
    visitor.look("table-goals")
    while not visitor.find('[data-key="keep"], .keep-food'):
        enter_what_happens(visitor, shown_game(visitor, served), chooser)
    keep_opening(visitor)
    visitor.tap('[data-key="keep"]')
    assert visitor.find(".lines li")
    visitor.look("table-advice")

    visitor.press("Correct")
    visitor.type_names('[aria-label="Add to the wetland"]', "canada g")
    visitor.tap('[aria-label="More eggs on Canada Goose"]')
    visitor.press("Go on from here")
    visitor.look("table-correction")
    visitor.press("Make these changes")
    [goose] = shown_game(visitor, served).position()["players"][0]["wetland"]
    assert (goose["bird"], goose["eggs"]) == ("Canada Goose", 1)

    with visitor.unpainted():
        while not (game := shown_game(visitor, served)).is_over:
            enter_what_happens(visitor, game, chooser)
    check_score_sheet(visitor, game)


def test_each_screen_fits_a_phone_and_a_laptop(visitor, served):
    base = served.add(lively_game(2, 1, own_turn_in(3)))
    expanded = served.add(lively_game(5, 1, own_turn_in(4), **EXPANDED))
    table = served.add(nectar_table(), "person", "opponent", mode="table")
    visitor.visit("opening")
    visitor.type_names('[data-key="next"]', "mallard", "barn sw", "wood du", "killd", "blue jay")
    visitor.type_names('[data-key="next"]', "forester", "anat")
    screens = {
        "lobby": ("", ".new-game"),
        "game": (f"game/{base}", ".mat .card"),
        "expansions": (f"game/{expanded}", ".mat .card"),
        "adviser": ("opening", ".lines li"),
        "board": (f"board/{base}", ".lines li"),
        "editor": (f"editor/{table}", ".perch"),
        "review": (f"review/{served.add(finished())}", ".plot"),
        "cards": ("cards", "tbody th"),
        "puzzle": (f"puzzle/{add_puzzle().id}", ".hand .lit"),
        "insights": ("insights", ".learning"),
    }
    for device, size, theme in [("phone", IPHONE, "light"), ("laptop", LAPTOP, "dark")]:
        resize(visitor.driver, size)
        assert visitor.find(f'[data-theme="{theme}"]')
        for name, (address, content) in screens.items():
            visitor.visit(address)
            visitor.look(f"{device}-{name}")
            assert visitor.find(content), name
        visitor.visit(f"game/{base}")
        assert visitor.evaluate(CUT_NAMES, list(BIRDS)) == []
        visitor.tap('[data-key="Light or dark"]')


def test_a_hint_stars_the_next_thing_to_press(visitor, served):
    visitor.visit(f"game/{served.add(nectar_table().sample_world(1))}")
    visitor.press("Hint")
    sign = "(element) => getComputedStyle(element, '::after').content"
    assert "★" in visitor.evaluate(sign, visitor.find(".advised")[0])


@only_in("firefox")
def test_a_long_press_reads_a_card_and_does_not_play_it(visitor, served):
    visitor.visit(f"game/{served.add(nectar_table().sample_world(1))}")
    visitor.tap(".hand .lit", is_long=True)
    assert visitor.find(".close-up")
    visitor.look("close-up")
    visitor.escape()
    assert not visitor.find('.hand [aria-pressed="true"]')


def test_the_limit_on_changes_of_address_stops_no_step(visitor, served):
    visitor.visit(f"board/{served.add(finished())}")
    visitor.evaluate("""() => {
      try { for (let n = 0; n < 300; n++) history.replaceState(null, ""); } catch {}
    }""")
    visitor.tap('[data-key="End (End)"]')
    assert not visitor.find('[data-key="End (End)"]')


def test_a_firefox_that_is_too_old_is_told_so(served):
    with firefox(120) as driver:
        visitor = Visitor(driver, "mouse", INSTALLED / "shots" / "firefox-120")
        visitor.load(served.url)
        visitor.look("lobby")
        assert "too old" in visitor.texts("#old-browser")[0]
