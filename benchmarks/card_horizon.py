"""The figures of ``stockfinch cards`` against fresh paired games that are played to the end.

Cards are grouped by their figures in use, so the choice owes nothing to the fresh games' luck.
"""

import argparse

import numpy as np

from stockfinch.coach.cards import card_values
from stockfinch.coach.cards._measure import gains_at
from stockfinch.coach.cards._tallies import MAX_HORIZON
from stockfinch.engine import Game, Ruleset
from stockfinch.engine.internal import ROUNDS, board_of
from stockfinch.search.internal import load_net, shipped_net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--expansions")
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    ruleset = Ruleset.of(given.expansions)
    net = load_net(shipped_net(ruleset))
    start = board_of(Game(**ruleset.settings))
    gains = [gains_at(net, start, given.seed, n, MAX_HORIZON) for n in range(given.positions)]
    values = card_values(ruleset)
    groups = {card.name: [card] for card in values.birds[:3]}
    for kind, cards, parts in (("birds", values.birds, 5), ("bonus cards", values.bonus_cards, 2)):
        for part in np.array_split(cards, parts):
            groups[f"{kind} {part[0].rank} to {part[-1].rank}"] = part
    groups |= {"blind bird": [values.blind_bird], "blind bonus": [values.blind_bonus_card]}
    print(f"{'':28} stated   played to the end")
    for title, cards in groups.items():
        names = [card.name.removeprefix("blind ") for card in cards]
        found = [[at[name] for name in names if name in at] for at in gains]
        rounds = [[np.mean(at) for at in found[round::ROUNDS] if at] for round in range(ROUNDS)]
        mean = np.mean([np.mean(each) for each in rounds])
        reach = 1.96 * np.sqrt(sum(np.var(each, ddof=1) / len(each) for each in rounds)) / ROUNDS
        stated = np.mean([card.overall.value for card in cards])
        print(f"{title:28} {stated:+6.2f}   {mean:+6.2f} ± {reach:.2f}")


if __name__ == "__main__":
    main()
