"""Each legal move of each kind of question can be made by a few clicks, among few buttons."""

import functools

from page_driver import hide_card_faces, plant, visit
from page_site import EXPANDED, IS_LONG_RUN, lively_game

from stockfinch.engine import Game, parse_move
from stockfinch.web.page._scene import scene
from stockfinch.web.page._session import Seat, Segment, Session

GAMES = 150 if IS_LONG_RUN else 6
MOST_BUTTONS = 14
MOST_TRIED = 8 if IS_LONG_RUN else 3

DECISIONS = {
    *("skip", "use", "action", "play", "cover", "replace", "waive", "pay", "pay-egg", "pay-cache"),
    *("die", "remove", "reroll", "reset", "refill", "gain", "cache", "uncache", "egg", "draw"),
    *("tuck", "discard", "give", "steal", "start", "seat", "row", "group", "move", "repeat"),
    *("copy", "show", "pick"),
}

# Makes each wanted move on a table of its own, by whatever control says that it leads there.
_TRY_MOVES = """async (cases) => {
  const { Table } = await import("/static/js/table.js");
  let played = null;
  const play = (tokens) => { played = tokens; };
  const table = new Table({ play, explain: () => "", name: "test", panels: [] });
  const find = (selector) => [...table.element.querySelectorAll(selector)];
  const type = (card) => {
    const [box] = find(".answers input");
    if (!box || !card) return false;
    box.value = card;
    box.dispatchEvent(new Event("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    return true;
  };
  return cases.map(({ scene, moves }) => {
    let buttons = 0;
    const isMade = ({ token, card, pieces }) => {
      played = null;
      sessionStorage.clear();
      table.show(scene);
      if (find("[data-piece]").length)
        for (const piece of pieces) find(`[data-piece="${piece}"]`)[0]?.click();
      for (let clicks = 0; !played && clicks < 3; clicks++) {
        buttons = Math.max(buttons, find(".answers button:not(.offer *, .echo)").length);
        const leads = find(`[data-token~="${token}"]:not(.echo, [data-piece])`);
        const next = leads.find((own) => own.ariaPressed !== "true" && own.ariaExpanded !== "true");
        if (next) next.click();
        else if (!type(card)) break;
      }
      return played?.includes(token);
    };
    const missed = moves.filter((move) => !isMade(move)).map(({ token }) => token);
    return { missed, buttons };
  });
}"""


def shape(token):
    move = parse_move(token)
    return move.kind, move.card == "?", bool(move.card), bool(move.target)


def one_of_each(games):
    """The position with the most moves, for each task and each mix of kinds of move."""
    found = {}
    for game in games:
        moves = game.legal_moves()
        if game.task.name != "opening" and len(moves) > 1:
            key = game.task.name, frozenset(map(shape, moves[:20] + moves[-20:]))
            found[key] = max(game, found.get(key, game), key=lambda own: len(own.legal_moves()))
    return list(found.values())


@functools.cache
def recorded_games():
    return [lively_game(3, seed, **EXPANDED) for seed in range(GAMES)]


def asking(kind, **seat):
    """The first question with this kind of move, in a turn of a seat that lacks nothing."""
    food = dict.fromkeys(("invertebrate", "seed", "fish", "fruit", "rodent", "nectar"), 3)
    own = {"cubes": 1, "food": food, "bonus": ["Forester", "Falconer"]} | seat
    rival = {"cubes": 0, "food": {"seed": 1, "fish": 1}, "bonus": ["Historian"]}
    table = {
        "expansions": "all",
        "round": 4,
        "to_move": 1,
        "goals": ["no-goal", "beaks-left", "egg-sets", "total-birds"],
        "feeder": ["fish"],
        "bonus_discard": ["Anatomist", "Ecologist"],
        "seed": 1,
    }
    neighbour = rival | {"bonus": ["Oologist", "Rodentologist"]}
    games = [Game.from_position(table | {"players": [own, rival, neighbour]})]
    for game in games:
        moves = game.legal_moves()
        if any(parse_move(move).kind == kind for move in moves):
            return game
        for move in moves if game is games[0] else [m for m in moves if "play:" in m] or moves[:2]:
            games.append(game.copy())
            games[-1].push(move)
    raise AssertionError(f"no {kind} is asked for")


def rare_questions():
    """What random games seldom reach."""
    tits = [{"bird": bird, "eggs": 2, "cached": 2} for bird in ("Coal Tit", "Eurasian Nuthatch")]
    herons = ["Great Blue Heron", {"bird": "Great Cormorant", "cached": 1}]
    return [
        asking("cover", forest=tits, hand=["Southern Cassowary", "Red Kite"]),
        asking("pay-cache", forest=tits, hand=["Mourning Dove"], food={}),
        asking(
            "waive",
            grassland=[{"bird": "Killdeer", "eggs": 2}],
            hand=["Trumpeter Finch", "Mourning Dove"],
        ),
        asking("uncache", wetland=herons),
        asking("start", wetland=["Ruby-Throated Hummingbird"]),
        asking("repeat", wetland=["Mallard", "Killdeer", "Gray Catbird"]),
        asking("show", hand=["Great Indian Bustard"]),
        asking("pick", hand=["Wrybill"]),
        asking("copy", hand=["Indian Vulture"]),
        asking("steal", wetland=["Black-Headed Gull"]),
        asking("give", hand=["Osprey", "Brant"], grassland=["Red Avadavat"]),
        asking("move", grassland=["Song Sparrow"]),
        asking("row", forest=["Lesser Whitethroat"], wetland=["Mallard"]),
        asking("group", forest=["Common Tailorbird", "Coal Tit"]),
    ]


def case(game, role):
    seats = tuple(Seat(f"Player {n + 1}", role) for n in range(game.players))
    shown = scene(Session("table", "", seats, (Segment(game),)), game)
    by_shape = {}
    for option in shown["question"]["options"]:
        by_shape.setdefault(shape(option["token"]), []).append(parse_move(option["token"]))
    spread = (
        moves[:: -(1 + len(moves) * len(by_shape) // MOST_TRIED)] for moves in by_shape.values()
    )
    tried = [
        {"token": move.token, "card": move.card, "pieces": move.foods or move.faces}
        for moves in spread
        for move in moves
    ]
    return {"scene": shown, "moves": tried}


def faults(page, cases):
    hide_card_faces(page)
    visit(page, "review")
    return [
        (own["scene"]["question"]["text"], result)
        for own, result in zip(cases, page.evaluate(_TRY_MOVES, cases), strict=True)
        if result["missed"] or result["buttons"] > MOST_BUTTONS
    ]


def test_every_move_of_ones_own_is_a_few_clicks(page):
    played = (game for real in recorded_games() for game, _ in real.history() if game.to_move)
    games = [*one_of_each(played), *rare_questions()]
    cases = [case(game.view(game.to_move), "person") for game in games]
    kinds = {parse_move(move["token"]).kind for own in cases for move in own["moves"]}
    assert kinds >= DECISIONS
    assert faults(page, cases) == []


def test_every_move_and_chance_at_a_real_table_can_be_entered(page):
    followed = (Game.from_record(real.record(1)) for real in recorded_games()[: GAMES // 3])
    games = one_of_each(
        game for real in followed for game, _ in real.history() if game.to_move != 1
    )
    assert {game.chance for game in games} >= {"card", "feeder", "hunt", "goal", "reveal", None}
    assert faults(page, [case(game, "opponent") for game in games]) == []


def test_a_place_that_cannot_be_clicked_is_caught(page):
    plant(page, "options.js", "if (target) return `bird:${target}`;", "")
    [(_, result)] = faults(page, [case(rare_questions()[0], "person")])
    assert {token.partition(":")[0] for token in result["missed"]} == {"cover", "replace"}
