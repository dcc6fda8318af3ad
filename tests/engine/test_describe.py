import pytest
from situation import GOALS, Table, activated, owning, perch, played, seat
from wording_games import finished_game, table

from stockfinch.engine import Game, Option, describe
from stockfinch.engine.cards._facts import RELEASED_TASKS
from stockfinch.engine.internal import automatic_move

SELF_RESOLVING = {"setup", "end-turn", "row", "pink", "share"}


def labels(game):
    return {option.token: option.label for option in describe(game).options}


def test_every_task_has_a_question_and_distinct_labels():
    games = [finished_game(seed) for seed in range(16)]
    games.append(Game.from_record(games[0].record(1)))
    asked = set()
    for game in games:
        for position, _ in game.history():
            task = position.task
            if (task.name, task.bird) in asked:
                continue
            asked.add((task.name, task.bird))
            question = describe(position)
            assert (question.seat, question.kind) == (position.to_move, task.name)
            assert question.text[0].isupper()
            assert question.text[-1] in ".?"
            assert task.bird is None or task.bird in question.text
            assert [option.token for option in question.options] == position.legal_moves()
            texts = [option.label for option in question.options]
            assert len(set(texts)) == len(texts)
            assert "None" not in " ".join([question.text, *texts])
    assert {name for name, _ in asked} == set(RELEASED_TASKS) - SELF_RESOLVING


def test_a_finished_game_asks_nothing():
    question = describe(finished_game(0))
    assert (question.seat, question.kind, question.options) == (None, "over", ())


def test_options_carry_their_fields():
    game = table({"hand": ["Osprey"], "food": {"fish": 1}})
    play = Option(
        "play:osprey:wetland", "Play Osprey in the wetland", "play", "Osprey", None, "wetland"
    )
    assert play in describe(game).options
    game.push("forest")
    split = Option(
        "die:invertebrate/seed:seed", "Take a seed from the split die", "die", food="seed"
    )
    assert split in describe(game).options


@pytest.mark.parametrize(
    ("seat", "moves", "label"),
    [
        ({"forest": ["Blue Jay"]}, ["forest", "skip", "die:seed"], "Keep the seed"),
        ({"forest": ["Blue Jay"]}, ["grassland"], "Stop laying"),
        ({"forest": ["Blue Jay"], "hand": ["Osprey"]}, ["forest", "skip"], "No extra die"),
        ({"forest": ["Barred Owl"]}, ["forest", "skip"], "Do not hunt"),
        ({"wetland": ["Barn Swallow"], "hand": ["Osprey"]}, ["wetland", "skip"], "Tuck nothing"),
    ],
)
def test_skip_says_what_it_means(seat, moves, label):
    assert labels(table(seat, None, *moves))["skip"] == label


def test_a_pink_bird_asks_its_owner():
    seat = {"hand": ["Osprey"], "food": {"fish": 1}}
    question = describe(table(seat, {"wetland": ["Belted Kingfisher"]}, "play:osprey:wetland"))
    assert (question.seat, question.bird) == (2, "Belted Kingfisher")
    assert question.text == "Belted Kingfisher: Gain a food from the supply."


def test_the_opening_counts_down():
    game = Game(seed=1)
    game.push("pay:fish")
    assert describe(game).text.endswith("give up 4 more.")
    assert labels(game)["pay:seed"] == "Give up the seed"


def test_nectar_dice_are_told_apart_by_their_faces():
    game = Table(seat("nectar")).play("forest").game
    assert labels(game)["die:seed/nectar:nectar"] == "Take a nectar from the seed/nectar die"
    assert labels(game)["die:fruit/nectar:nectar"] == "Take a nectar from the fruit/nectar die"


def test_a_cost_in_the_middle_of_a_power_says_what_it_buys():
    game = activated("Peaceful Dove", food="seed").game
    assert describe(game).text == "Peaceful Dove: Pay a seed to lay an egg here?"


def test_a_bonus_card_to_score_shows_its_worth():
    game = played("Red-Crowned Crane", also=["Barn Owl"], bonus=["Falconer"]).game
    assert labels(game)["show:falconer"] == "Discard Falconer, now worth 2 points"


@pytest.mark.parametrize(
    ("goal", "is_asked"), [("total-birds", False), ("birds-with-no-eggs", True)]
)
def test_eggs_that_fill_every_nest_are_laid_unasked_unless_a_goal_wants_one_empty(goal, is_asked):
    owner = owning(perch("Brant", eggs=1), "Turkey Vulture")
    game = Table(owner, expansions="european", goals=[goal, *GOALS[1:]]).play("grassland").game
    assert (automatic_move(game) is None) == is_asked
