"""What the inputs have in common, so that a lesson about one carries over to its kin.

In training, an input's row is a weighted sum of shared rows: a bird shares one with all birds of
its nest, say, and five eggs share one with four and six. Play sees only the sums.
"""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from stockfinch.engine._catalogue import BIRDS, BONUS_CARDS, Bird
from stockfinch.search._blocks import BLOCKS, INPUT_COUNT

# The axes of each block's index, outermost first: birds, so many kinds, or a scale ("~").
_AXES = {
    "clock": "2 4 ~9",
    "order": "4 5",
    "mat-bird": "bird 3",
    "row-length": "3 ~6",
    "rival-row": "3 ~6",
    "rival-bird": "bird",
    "eggs": "~16",
    "room": "~25",
    "room-by-row": "~6 ~13",
    "room-to-end": "~9 3 ~16",
    "power-room": "2 ~8",
    "food": "5 ~7",
    "food-total": "~16",
    "food-balance": "5 ~7",
    "hand-size": "~13",
    "hidden-hand": "~10",
    "hand-round": "bird 4",
    "hand-row": "bird 6",
    "hand-need": "bird 5",
    "hand-shape": "~10 5 6",
    "hand-fit": "~7 2 3 2",
    "best-play": "~14 4",
    "next-play": "~14 4",
    "bonus-count": "26 ~10",
    "bonus-hope": "~6 4 4",
    "tray-bird": "bird 3",
    "tray-shape": "~10 5 6",
    "tray-fit": "~7 2 3 2",
    "next-tray-shape": "~10 5 6",
    "next-tray-fit": "~7 2 3 2",
    "feeder-foods": "3 2 2 2 2 2",
    "feeder-wanted": "3 4 2 ~6",
    "feeder-play": "2 ~14 2",
    "goal-count": "4 16 ~8",
    "goal-lead": "4 4 4 ~13",
    "goal-second": "4 3 ~7",
    "goal-race": "4 3 2 ~13",
    "goal-award": "4 ~8 4",
    "goal-reach": "4 4 ~8 5",
    "reach-lead": "4 4 4 ~13",
    "goal-swing": "4 ~7 ~7",
    "goal-hand": "4 4 4 2",
    "blue-goal": "4 4 ~6 3",
    "task": "35 ~6",
    "waiting-bird": "bird",
    "active-bird": "bird",
}
_KIN_SHARE = 0.4  # of a shared row, where an input's own counts as 1
_TRAIT_SHARE = 0.5
_PAIR_SHARE = 0.7  # of a row for two axes together

_Basis = NDArray[np.float64]  # a row for each value on an axis, a column for each shared row


@functools.cache
def sharing_matrix() -> sparse.csr_array:
    """A row for each input. Its first columns are the inputs' own rows, and the rest are shared."""
    kin = [sparse.hstack(list(_columns(name, len(block)))) for name, block in BLOCKS.items()]
    own = sparse.diags([0.0] + [1.0] * (INPUT_COUNT - 1))
    shared = sparse.block_diag([sparse.csr_array((1, 0)), *kin])
    matrix = sparse.csr_array(sparse.hstack([own, _KIN_SHARE * shared]), dtype=np.float32)
    matrix.eliminate_zeros()
    return matrix


def _columns(block: str, size: int) -> Iterator[sparse.csr_array]:
    yield sparse.csr_array((size, 0))
    axes = _AXES.get(block, "").split()
    sizes = [0 if axis == "bird" else int(axis.lstrip("~")) for axis in axes]
    sizes = [count or size // math.prod(sizes[1:]) for count in sizes]
    bases = list(map(_basis, axes, sizes))
    for index, basis in enumerate(bases):
        yield _across(sizes, {index: basis})
    for first, second in itertools.combinations(range(len(axes)), 2):
        yield _PAIR_SHARE * _across(sizes, {first: bases[first], second: bases[second]})
    if len(axes) > 1 and axes[0] == "bird":
        yield _across(sizes, {0: np.eye(sizes[0])})


def _across(sizes: Sequence[int], bases: Mapping[int, _Basis]) -> sparse.csr_array:
    """Rows that are shared along every axis but those given."""
    product = sparse.csr_array(np.ones((1, 1)))
    for index, size in enumerate(sizes):
        product = sparse.kron(product, bases.get(index, np.ones((size, 1))), "csr")
    return product


def _basis(axis: str, size: int) -> _Basis:
    if axis == "bird":
        return _bird_basis(size)
    if not axis.startswith("~"):
        return np.eye(size)
    values, gap = np.arange(size)[:, None], max(1.5, size / 6)
    tents = np.maximum(0, 1 - abs(values - np.arange(0, size + gap - 1, gap)) / (1.5 * gap))
    return np.hstack([tents, 3 * (values / size - 0.5)])


def _bird_basis(size: int) -> _Basis:
    birds = [_traits(bird) for bird in BIRDS.values()]
    holders = Counter(trait for traits in birds for trait in traits)
    shared = [trait for trait, count in holders.items() if count > 1]
    basis = np.zeros((size, len(shared)))
    basis[: len(birds)] = [[traits.get(trait, 0) for trait in shared] for traits in birds]
    return _TRAIT_SHARE * basis


def _traits(bird: Bird) -> dict[Hashable, float]:
    """Numbers are centred on their usual values, and scaled to about 1."""
    traits: dict[Hashable, float] = {
        "points": (bird.points - 4) / 2.5,
        "egg limit": (bird.egg_limit - 3) / 1.3,
        "cost": (1 if bird.pays_any_one else len(bird.cost)) - 2,
    }
    traits |= dict.fromkeys((bird.nest, *bird.habitats), 1)
    traits |= {food: 0.5 if bird.pays_any_one else bird.cost.count(food) for food in bird.cost}
    traits |= {name: 0.5 for name, card in BONUS_CARDS.items() if card.matches(bird)}
    if bird.power:
        traits |= dict.fromkeys((bird.power, bird.power.colour), 1)
        steps = (("gate", bird.power.gate), ("effect", bird.power.effect))
        traits |= {(bird.power.colour, role, step.verb): 1 for role, step in steps if step}
    return traits
