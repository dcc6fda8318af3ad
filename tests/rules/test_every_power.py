"""Every step of every power is seen to run, chains end, and the core's arrays hold."""

import random

import pytest
from situation import EVERYTHING, Table, names, owning, perch, slug

from stockfinch.engine import HABITATS, Game
from stockfinch.engine._game import board_of, move_number
from stockfinch.engine.cards._tables import first_step_of
from stockfinch.engine.formats._packing import unpack
from stockfinch.engine.powers._notation import NotationError
from stockfinch.engine.powers._power import instructions_of, parse_power

BIRDS = EVERYTHING.birds
MOST_TRIES = 400
DEEPEST_STACK = 9  # engine/powers/_bounds.py
CHAINING = names(
    "Tūī, Superb Lyrebird, Common Myna, Gray Catbird, Northern Mockingbird, Hooded Merganser, "
    "Goldcrest, Short-Toed Treecreeper, Common Moorhen, Song Sparrow, Spotted Dove, Wood Duck, "
    "Verditer Flycatcher, Great Crested Grebe, Oriental Bay-Owl, Rhinoceros Auklet, Barred Owl, "
    "Snow Bunting, European Goldfinch, Sacred Kingfisher, Turkey Vulture, Spangled Drongo, "
    "Rose-Ringed Parakeet, House Wren, Red Kite, Southern Cassowary, Small Minivet, Coal Tit, "
    "Downy Woodpecker, Grey Warbler, Great Egret, White Wagtail, Gould's Finch, Horned Lark"
)


def random_table(rng, birds, seats, most_in_row):
    """A seeded position with plenty of everything, dealt from the end of ``birds``."""
    bonus_cards = rng.sample(sorted(EVERYTHING.bonus_cards), seats * 2 + 1)
    players = [
        {
            "cubes": 1,
            "food": {food: rng.randint(0, 4) for food in EVERYTHING.foods},
            "actions": dict.fromkeys(("play", *HABITATS), 1),
            "bonus": [bonus_cards.pop(), bonus_cards.pop()],
            **{row: [] for row in HABITATS},
        }
        for _ in range(seats)
    ]
    for _ in range(most_in_row):
        for player in players:
            for row in HABITATS:
                fitting = [bird for bird in birds[-12:] if row in BIRDS[bird].habitats]
                if fitting and rng.random() < 0.8:
                    birds.remove(bird := fitting[-1])
                    player[row].append(perch(bird, eggs=rng.randint(0, BIRDS[bird].egg_limit)))
    for player in players:
        player["hand"] = [birds.pop() for _ in range(4)]
    return {
        **EVERYTHING.settings,
        "seed": rng.randrange(2**32),
        "round": 4,
        "to_move": 1,
        "first_player": 1,
        "goals": ["birds-in-forest", "eggs-in-wetland", "egg-sets", "cards-in-hand"],
        "feeder": rng.choices(EVERYTHING.faces, k=rng.randint(1, 4)),
        "tray": [birds.pop() for _ in range(3)],
        "discard": [birds.pop() for _ in range(2)],
        "bonus_discard": bonus_cards,
        "players": players,
    }


def game_for(bird, rng):
    """A game in which the bird's power may soon be due, and the move that brings it on, if any."""
    others = [other for other in BIRDS if other != bird]
    start = random_table(rng, rng.sample(others, 60), 2, 3)
    colour, row = BIRDS[bird].power.colour, rng.choice(BIRDS[bird].habitats)
    owner = start["players"][colour == "pink"]
    if colour == "white":
        owner["hand"].append(bird)
    else:
        owner[row].append(perch(bird, cached_food={"fish": 1}))
    if colour in ("teal", "yellow"):
        start["players"][1]["cubes"], start["first_player"] = 0, 2
    game = Game.from_position(start)
    openers = [token for token in game.legal_moves() if f":{slug(bird)}:" in token]
    return game, [row] if colour == "brown" else openers


def eager_move(game, rng):
    moves = game.legal_moves()
    return rng.choices(moves, [0.2 if move == "skip" else 1 for move in moves])[0]


def steps_run(bird, rng):
    game, openers = game_for(bird, rng)
    if openers:
        game.push(rng.choice(openers))
    is_late = BIRDS[bird].power.colour in ("teal", "yellow")
    while not game.is_over and (is_late or game.turn == 1):
        game.push(eager_move(game, rng))
    steps = set()
    for before, token in game.history():
        board = board_of(before)
        steps |= {event.step for event in board.events_of(move_number(before, token))}
        steps |= {board.task.step} if token != "skip" else set()
    return steps


def visible_steps(bird):
    """Those that take a move or meet chance. A refill leaves no trace of its own."""
    program = enumerate(instructions_of(BIRDS[bird].power), first_step_of(bird))
    return {
        number
        for number, step in program
        if (step.verb.moves or step.chance != "no-chance") and step.verb.word != "refill-tray"
    }


def test_only_ways_to_be_played_or_counted_have_no_step_to_see():
    powers = [bird.power for name, bird in BIRDS.items() if bird.power and not visible_steps(name)]
    assert {power.notation for power in powers} == {
        "white: pay-cards rodent",
        "white: cover",
        "teal: count-twice",
    }


@pytest.mark.parametrize("card_set", ["base", "european", "oceania", "asia"])
def test_every_step_of_every_power_is_seen_to_run(card_set):
    for bird in (name for name, card in BIRDS.items() if card.power and card.set == card_set):
        unseen, rng = visible_steps(bird), random.Random(bird)
        for _ in range(MOST_TRIES):
            if not unseen:
                break
            unseen -= steps_run(bird, rng)
        assert not unseen, bird


@pytest.mark.parametrize("seats", [2, 3])
def test_chains_of_copies_repeats_and_extra_birds_end_on_a_shallow_stack(seats):
    rng, copies = random.Random(seats), 0
    for _ in range(15):
        birds = rng.sample(sorted(BIRDS.keys() - CHAINING), 30) + rng.sample(
            CHAINING, len(CHAINING)
        )
        start = random_table(rng, birds, seats, 6 - seats)
        for player in start["players"]:
            player.update(cubes=5, actions={})
        game = Game.from_position(start)
        while not game.is_over:
            game.push(eager_move(game, rng))
            assert len(unpack(board_of(game)).tasks) <= DEEPEST_STACK
            assert len(game.moves) < 1000
        copies += sum(token.startswith(("copy:", "repeat:")) for token in game.moves)
    assert copies > 25


def test_the_event_log_holds_a_move_that_discards_nearly_every_card():
    under = [bird for bird in BIRDS if bird != "Spotted Dove"][3:]
    tray = [bird for bird in BIRDS if bird != "Spotted Dove"][:3]
    game = Table(owning(perch("Spotted Dove", under=under)), tray=tray).activate("forest").game
    events = board_of(game).events_of(move_number(game, "move:forest"))
    assert [event.kind for event in events] == ["discarded-tucked"] * len(under) + ["migrated"]


@pytest.mark.parametrize(
    ("notation", "fault"),
    [
        ("brown: repeat all hunts", "only a teal or yellow power"),
        ("brown predator: repeat hunts", "cannot start another power"),
        ("brown: everyone > play", "needs the host"),
        ("brown: everyone > rivals > gain", "cannot be inside"),
        ("brown: play; gain", "nothing can follow"),
        ("pink hunt: copy brown left", "a pink power cannot"),
        ("white: gain > later > draw", "can wait"),
        ("brown: times 3 > if took by-turn-end > gain", "does so once"),
        ("brown: tuck anywhere", "too many places"),
        ("brown: give card | tuck row", "too many places"),
    ],
)
def test_a_program_that_could_overrun_the_core_is_refused(notation, fault):
    with pytest.raises(NotationError, match=fault):
        parse_power(notation)
