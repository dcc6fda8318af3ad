"""How often the bot plays a small last turn with the best chance of winning.

Every legal move and every chance is enumerated through ``Game``, apart from the search. The turns
are the last of two-player self-play in the base game, cut down to be small and close: the seat
keeps a few birds of each row and of its hand, the feeder is filled, and the scores are levelled.
The rival keeps one hidden bonus card, with the chances that the table reading states.

Only turns whose first move changes the chance are counted. A turn is played best if all the bot's
decisions in it are, through one run of its chance.
"""

import argparse
import contextlib
import itertools
import random
from collections import defaultdict
from collections.abc import Iterator, Mapping

from scipy.stats import binomtest

from stockfinch.coach._self_play import SelfPlay
from stockfinch.coach.table import read_table
from stockfinch.engine import FACES, HABITATS, Game, parse_move
from stockfinch.engine.internal import DICE, ROUNDS, board_of, game_on
from stockfinch.search import Limit, Searcher
from stockfinch.search.internal import load_net

BIRDS_A_ROW, BIRDS_IN_HAND = 2, 2
CLOSE = 3  # points of margin, by the net alone
ROUNDING = 1e-6

Belief = Mapping[str, float]  # the chance of each card being the rival's
Path = tuple[str, ...]


class NotEnumerableError(Exception):
    """The turn is too big, or its result hangs on a rival's choice."""


class Enumeration:
    def __init__(self, view: Game, most_moves: int) -> None:
        self.seat, self.moves_left = view.to_move, most_moves
        self.belief = read_table(view, self.seat).rivals[0].bonus
        self.known: dict[Path, list[tuple[Game, float]]] = defaultdict(list)
        self.hunts: dict[tuple, list[tuple[str, float]]] = {}
        self.showdowns: dict[tuple, list[tuple[str, float]]] = {}

    def after(self, game: Game, token: str) -> Game:
        game = game.copy()
        game.push(token)
        return game

    def chances(self, game: Game, path: Path, belief: Belief) -> dict[str, float]:
        """Of winning, after each move of a decision. ``path`` leads to it."""
        tokens = game.legal_moves() if game.to_move == self.seat else game.sensible_moves()
        if path and path[-1].startswith("roll:") and game.task.name == "die":
            tokens = [token for token in tokens if token != "reroll"]  # or it would never end
        return {t: self.chance(self.after(game, t), (*path, t), belief) for t in tokens}

    def chance(self, game: Game, path: Path, belief: Belief) -> float:
        self.moves_left -= 1
        if self.moves_left < 0:
            raise NotEnumerableError
        transpositions = self.known[tuple(sorted(path))]
        for other, chance in transpositions:
            if other == game:
                return chance
        if game.to_move:
            chances = self.chances(game, path, belief).values()
            if game.to_move != self.seat and max(chances) - min(chances) > ROUNDING:
                raise NotEnumerableError
            chance = max(chances)
        elif game.chance == "reveal":
            chance = self.showdown(game, belief)
        else:
            chance = sum(
                odds * self.chance(self.after(game, token), (*path, token), later)
                for token, odds, later in self.outcomes(game, belief)
            )
        transpositions.append((game, chance))
        return chance

    def showdown(self, game: Game, belief: Belief) -> float:
        """Cards that would score the same for the rival are turned up as one."""
        rival = 3 - self.seat
        hand = game.bonus_standing(rival, "Visionary Leader").count
        holdings = game.score().players[rival - 1], hand, *belief
        if holdings not in self.showdowns:
            odds = {token: belief[parse_move(token).card] for token in game.chance_outcomes()}
            self.showdowns[holdings] = self.by_score(game, odds)
        chance = 0.0
        for token, odds in self.showdowns[holdings]:
            winners = self.after(game, token).score().winners
            chance += odds * (self.seat in winners) / len(winners)
        return chance

    def outcomes(self, game: Game, belief: Belief) -> Iterator[tuple[str, float, Belief]]:
        task = game.task
        if task.name == "deal-tuck" or (task.name == "deal-hand" and task.seat != self.seat):
            yield "deal:?", 1.0, belief
        elif task.name in ("deal-hand", "deal-tray", "deal-offer"):
            yield game.legal_moves()[0], 1.0, belief  # it is too late to play the bird
        elif task.name == "deal-bonus":  # it is not the rival's card, which tells a little of that
            for token in (odds := game.chance_outcomes()):
                card = parse_move(token).card
                later = {name: p / (1 - belief[card]) for name, p in belief.items() if name != card}
                yield token, (1 - belief[card]) / (len(odds) - 1), later
        elif task.name in ("deal-hunt", "roll-hunt"):
            if (hunt := (task.bird, *game.legal_moves())) not in self.hunts:
                self.hunts[hunt] = self.by_score(game, game.chance_outcomes())
            yield from ((token, odds, belief) for token, odds in self.hunts[hunt])
        else:
            yield from ((token, odds, belief) for token, odds in game.chance_outcomes().items())

    def by_score(self, game: Game, odds: Mapping[str, float]) -> list[tuple[str, float]]:
        """One outcome for each score that they lead to, with the odds of all that do."""
        alike = defaultdict(list)
        for token in odds:
            alike[self.after(game, token).score().players].append(token)
        return [(tokens[0], sum(odds[token] for token in tokens)) for tokens in alike.values()]


def cut_down(game: Game, searcher: Searcher, rng: random.Random) -> Game | None:
    position = game.position(seat := game.to_move)
    own, rival = (position["players"][number - 1] for number in (seat, 3 - seat))
    position["feeder"], rival["bonus"] = rng.sample(list(FACES), DICE), 1
    own["hand"], own["seen"] = rng.sample(own["hand"], min(len(own["hand"]), BIRDS_IN_HAND)), []
    for key in ("tucked_cards", "hand_or_tucked", "spent"):
        own.pop(key, None)
    for row in HABITATS:
        own[row] = rng.sample(own[row], min(len(own[row]), BIRDS_A_ROW))
    margin = searcher.evaluate(Game.from_position(position), seat).margin
    lead = round(margin) + rng.randint(-CLOSE, CLOSE)
    perches = [perch for row in HABITATS for perch in (rival if lead > 0 else own)[row]]
    if not perches:
        return None
    perches[0]["cached"] += abs(lead)
    return Game.from_position(position)


def small_turns(seed: int, most_moves: int) -> Iterator[tuple[Game, Enumeration]]:
    start, player, searcher = board_of(Game()), SelfPlay(load_net()), Searcher()
    for number in itertools.count(seed):
        game = game_on(player.turn_starts(start, number, ROUNDS)[-1])
        if view := cut_down(game, searcher, random.Random(number)):
            truth = Enumeration(view, most_moves)
            with contextlib.suppress(NotEnumerableError):
                chances = truth.chances(view, (), truth.belief).values()
                if max(chances) - min(chances) > ROUNDING:
                    truth.moves_left = most_moves
                    yield view, truth


def loss(view: Game, truth: Enumeration, limit: Limit, seed: int) -> float:
    """The chance of winning that the bot's decisions give away."""
    game, path, belief, lost = view, (), truth.belief, 0.0
    searcher, rng = Searcher(seed=seed), random.Random(seed)
    while game.chance != "reveal":
        if game.to_move == truth.seat:
            chances = truth.chances(game, path, belief)
            moves = None if len(chances) == len(game.legal_moves()) else chances
            token = searcher.search(game, limit, moves=moves).best
            lost += max(chances.values()) - chances[token]
        elif game.to_move:
            token = next(iter(truth.chances(game, path, belief)))
        else:
            outcomes = list(truth.outcomes(game, belief))
            [(token, _, belief)] = rng.choices(outcomes, [odds for _, odds, _ in outcomes])
        game, path = truth.after(game, token), (*path, token)
    return lost


def report(losses: list[float]) -> None:
    best = sum(lost < ROUNDING for lost in losses)
    low, high = binomtest(best, len(losses)).proportion_ci(method="wilson")
    print(f"the best chance in {best} of {len(losses)} turns:", end=" ")
    print(f"{best / len(losses):.1%} ({low:.1%} to {high:.1%})")
    print(f"chance given away: {sum(losses) / len(losses):.3%} a turn, {max(losses):.1%} at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=400)
    parser.add_argument("--moves", type=int, default=3000, help="the most that a small turn has")
    parser.add_argument("--nodes", type=int, help="for each decision (default: the search's own)")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    turns = itertools.islice(small_turns(given.seed, given.moves), given.turns)
    limit = Limit(nodes=given.nodes)
    report([loss(view, truth, limit, seed) for seed, (view, truth) in enumerate(turns)])


if __name__ == "__main__":
    main()
