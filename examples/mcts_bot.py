"""Information-set MCTS with Stockfinch's net at the leaves, as a complete UWI engine.

stockfinch tournament "cmd:python examples/mcts_bot.py" random --games 2 --nodes 20
"""

import math
import random
from collections import defaultdict

from stockfinch.bots import Bot
from stockfinch.engine import Game
from stockfinch.search import Limit, Searcher

EXPLORATION = 4.0  # in points of margin


class Node:
    def __init__(self) -> None:
        self.children: defaultdict[str, Node] = defaultdict(Node)
        self.visits = 0
        self.offers = 0  # how often its move was legal, which varies between sampled worlds
        self.mean = 0.0  # the margin of the seat that made its move

    def urgency(self) -> float:
        if not self.visits:
            return math.inf
        return self.mean + EXPLORATION * math.sqrt(math.log(self.offers) / self.visits)


class MctsBot(Bot):
    def new_game(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.net = Searcher()

    def choose(self, view: Game, limit: Limit) -> str:
        root = Node()
        for _ in self.budget(view, limit):
            self.simulate(root, view.sample_world(self.random.getrandbits(32)))
        tried = {move: root.children[move] for move in view.sensible_moves()}
        return max(tried, key=lambda move: (tried[move].visits, tried[move].mean))

    def simulate(self, node: Node, world: Game) -> None:
        """Walk down to a move that is new, and credit the path with the net's opinion there."""
        path: list[tuple[Node, int]] = []
        while (seat := world.to_move) and (node.visits or not path):
            offered = {move: node.children[move] for move in world.sensible_moves()}
            for child in offered.values():
                child.offers += 1
            move, node = max(offered.items(), key=lambda item: item[1].urgency())
            path.append((node, seat))
            world.push(move)
        margins = {seat: self.net.evaluate(world, seat).margin for seat in {s for _, s in path}}
        for node, seat in path:
            node.visits += 1
            node.mean += (margins[seat] - node.mean) / node.visits


if __name__ == "__main__":
    MctsBot().serve()
