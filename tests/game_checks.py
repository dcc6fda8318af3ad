"""Seeded random games of any ruleset, and what must hold at each of their steps."""

import itertools
import json
import pickle
import re

from stockfinch.engine import HABITATS, Game, Ruleset, describe, line_text, narrate, parse_move
from stockfinch.engine._terms import ALL_FOODS
from stockfinch.engine.cards._tables import INSTRUCTIONS
from stockfinch.engine.formats._layout import ASIDE, IN_HAND
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.internal import automatic_move, board_of, move_number

RULESETS = [
    Ruleset.of("all"),
    Ruleset.of("european"),
    Ruleset.of("oceania"),
    Ruleset.of("asia"),
    Ruleset.of("all", nectar=False),
    Ruleset.of("european asia", mat="oceania"),
    Ruleset.of("oceania asia", nectar=False, mat="oceania"),
    Ruleset.of(mat="oceania"),
]
_NECTAR = ALL_FOODS.index("nectar")
_SLIP = re.compile(r"None|[{}]|  | [,.;]")
_CARD_NAME = re.compile(
    "|".join(sorted([*RULESETS[0].birds, *RULESETS[0].bonus_cards], key=len, reverse=True))
)


def new_game(ruleset, players, rng):
    """From setup. Half of them have so few cards that the decks run out."""
    birds = sorted(
        ruleset.birds, key=lambda name: (ruleset.birds[name].set != "base", rng.random())
    )
    exclude = birds[: -rng.choice([20 * players, 300])]
    exclude += rng.sample(sorted(ruleset.bonus_cards), len(ruleset.bonus_cards) - 12) * (
        rng.random() < 0.5
    )
    return Game(
        players,
        seed=rng.randrange(10**6),
        goal_side=rng.choice(["green", "blue"]),
        first_player=rng.randint(1, players),
        exclude=exclude,
        **ruleset.settings,
    )


def late_game(ruleset, players, rng, birds=()):
    """The last turns, on rich mats, where many powers meet. ``birds`` are dealt first."""
    others = [name for name in ruleset.birds if name not in birds]
    others.sort(key=lambda name: rng.random() * (4 if ruleset.birds[name].set == "base" else 1))
    deck = [*birds, *others]
    bonus_cards = rng.sample(sorted(ruleset.bonus_cards), 2 * players + 2)

    def take(fits, count):
        cards = [name for name in deck if fits(ruleset.birds[name])][:count]
        deck[:] = [name for name in deck if name not in cards]
        return cards

    def is_white(bird):
        return bird.power is not None and bird.power.colour == "white"

    def row(habitat):
        names = take(
            lambda bird: habitat in bird.habitats and not is_white(bird), rng.randint(1, 4)
        )
        eggs = [rng.randint(0, min(2, ruleset.birds[name].egg_limit)) for name in names]
        return [
            {"bird": name, "eggs": count, "tucked": int(rng.random() < 0.2)}
            for name, count in zip(names, eggs, strict=True)
        ]

    seats = [
        {
            "cubes": 4,
            "food": {food: rng.randint(0, 4) for food in ruleset.foods},
            "hand": take(is_white, 3),
            "bonus": [bonus_cards.pop(), bonus_cards.pop()],
            **{habitat: row(habitat) for habitat in HABITATS},
        }
        for _ in range(players)
    ]
    table = {
        **ruleset.settings,
        "round": 4,
        "to_move": 1,
        "goals": rng.sample(ruleset.goals, 4),
        "feeder": rng.choices(ruleset.faces, k=rng.randint(1, 5)),
        "tray": take(bool, 3),
        "discard": take(bool, 3) + bonus_cards,
        "players": seats,
        "seed": rng.randrange(10**6),
    }
    return Game.from_position(table)


def random_move(game, rng):
    """Mostly a sensible one, and seldom a refusal, so that powers get used."""
    if rng.random() < 0.1:
        return rng.choice(game.legal_moves())
    moves = game.sensible_moves()
    moves = [move for move in moves if move != "skip" or rng.random() < 0.5] or moves
    plays = [move for move in moves if move.startswith(("play:", "cover:", "replace:"))]
    return rng.choice(plays if plays and rng.random() < 0.5 else moves)


def played_out(game, rng):
    while not game.is_over:
        game.push(random_move(game, rng))
    return game


def through_json(document):
    return json.loads(json.dumps(document))


def cards_named(*texts):
    return set(_CARD_NAME.findall(json.dumps(texts, ensure_ascii=False)))


def check_reads_back(game, seat):
    for original in (game, game.view(seat)):
        assert Game.from_position(through_json(original.position())) == original


def check_tokens(game):
    tokens = game.legal_moves()
    if game.to_move:
        assert len(tokens) == len(board_of(game).legal_moves()), "two moves share a token"
    assert set(game.sensible_moves()) <= set(tokens)
    assert game.is_over or game.sensible_moves()
    for token in tokens:
        assert re.fullmatch(r"[a-z0-9:+/?-]+", token)
        assert parse_move(token).token == token


def check_sampled_world(game, seat, seed):
    view = game.view(seat)
    world = view.sample_world(seed)
    assert world.view(seat) == view
    assert Game.from_position(world.position()) == world
    if seat == game.to_move:
        assert world.legal_moves() == view.legal_moves() == game.legal_moves()
        assert world.sensible_moves() == view.sensible_moves() == game.sensible_moves()


def check_question(game):
    question = describe(game)
    labels = [option.label for option in question.options]
    assert [option.token for option in question.options] == game.legal_moves()
    assert len(set(labels)) == len(labels)
    assert all(text[0].isupper() or text[0].isdigit() for text in (question.text, *labels))
    assert question.text[-1] in ".?"
    assert not _SLIP.search(" ".join([question.text, *labels]))
    assert automatic_move(game) in (None, *game.sensible_moves())
    if game.to_move:
        view = game.view(game.to_move)
        assert (question, automatic_move(game)) == (describe(view), automatic_move(view))
    if game.to_move and not game.in_setup:
        assert question.text == describe(game.view(game.to_move % game.players + 1)).text


def check_advice(game, line):
    """``line`` is the moves that were made from here."""
    text, after = line_text(game, line), game.copy()
    assert text[0].isupper() or text[0].isdigit()
    assert not _SLIP.search(text), text
    after.push(line[0])
    if game.to_move:
        known = cards_named(game.position(game.to_move), after.position(game.to_move))
        assert cards_named(line_text(game, line[:1])) <= known


def check_undo(game, move):
    twin = game.copy()
    twin.push(move)
    after = twin.copy()
    assert (twin.pop(), twin, twin.moves) == (move, game, game.moves)
    twin.push(move)
    assert twin == after


def check_records(game, seat):
    assert Game.from_record(through_json(game.record())) == game
    assert pickle.loads(pickle.dumps(game)) == game
    masked = Game.from_record(through_json(game.record(seat)))
    assert masked == game.view(seat)
    return masked


def story(game, seat=None):
    sentences = [event.text for turn in narrate(game, seat) for event in turn.events]
    assert not any(_SLIP.search(sentence) or "?" in sentence for sentence in sentences)
    return sentences


def check_nectar(before, move):
    """What each seat holds and has spent changes just as the events say."""
    after = board_of(before).copy()
    after.apply(move_number(before, move))
    held, spent = [0] * before.players, [0] * before.players
    for event in board_of(before).events_of(move_number(before, move)):
        food = event.card if event.kind in ("gave-food", "stole") else event.detail
        if event.kind == "lost-nectar":
            held[event.seat] -= event.detail
        elif food != _NECTAR:
            continue
        elif event.kind in ("gained", "took-die", "took-split-die", "uncached"):
            held[event.seat] += 1
        elif event.kind in ("gave-food", "stole"):
            giver, taker = (event.seat, event.detail)[:: 1 if event.kind == "gave-food" else -1]
            held[giver], held[taker] = held[giver] - 1, held[taker] + 1
        elif event.kind in ("paid-food", "stashed") or (event.kind == "cached" and _is_own(event)):
            held[event.seat] -= 1
            spent[event.seat] += event.kind == "paid-food"
    for seat, (old, new) in enumerate(zip(_seats(board_of(before)), _seats(after), strict=True)):
        assert new.food[_NECTAR] - old.food[_NECTAR] == held[seat]
        assert sum(new.spent_nectar) - sum(old.spent_nectar) == spent[seat]


def check_story_is_complete(game):
    """Whatever a move changes for a seat, a sentence that tells of that move says so."""
    events = [event for turn in narrate(game) for event in turn.events]
    boards = [board_of(before) for before, _ in game.history()] + [board_of(game)]
    facts = [None if board.in_setup else _table_facts(unpack(board)) for board in boards]
    for number, (old, new) in enumerate(itertools.pairwise(facts)):
        told = " ".join(event.text for event in events if event.start <= number < event.end)
        for fact in old.keys() | new.keys() if old else ():
            if old.get(fact, 0) != new.get(fact, 0) and (fact in new or fact[0] != "tray"):
                assert all(re.search(word, told) for word in fact), (fact, game.moves[number], told)


def _table_facts(layout):
    """Each amount on the table, under the words that a change to it must be told in."""
    facts = {("tray", card): 1 for card in layout.tray if card}
    facts[("feeder|took",)] = layout.feeder
    for number, seat in enumerate(layout.seats):
        name = f"Seat {number + 1}"
        facts |= {(name, food): count for food, count in zip(ALL_FOODS, seat.food, strict=True)}
        facts |= {(name, card): 1 for card in layout.cards(*IN_HAND, *ASIDE, seat=number)}
        facts[name, "paid|paying", "nectar"] = seat.spent_nectar
        facts[name, "goal"] = seat.goal_points
        for habitat, row in zip(HABITATS, seat.rows, strict=True):
            for perch in row:
                facts[name, perch.bird, f"{habitat}|moved"] = 1
                facts[name, perch.bird, "egg|moved"] = perch.eggs
                facts[name, perch.bird, "cached|caught|took back|lost|moved|place"] = perch.cached
                facts[name, perch.bird, "tucked|caught|on top|under it|moved|place"] = perch.tucked
                facts[name, perch.bird, "sideways|on top|place"] = perch.sideways
    return facts


def _is_own(event):
    return "own" in INSTRUCTIONS[event.step].options


def _seats(board):
    return unpack(board).seats
