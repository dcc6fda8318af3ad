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

from stockfinch.engine import Bird, Ruleset
from stockfinch.engine.internal import instructions_of
from stockfinch.search.internal import AXES, BASE_BLOCKS, BLOCKS, INPUT_COUNT, axis_lengths

_KIN_SHARE = 0.4  # of a shared row, where an input's own counts as 1
_TRAIT_SHARE = 0.5
_PAIR_SHARE = 0.7  # of a row for two axes together

_Basis = NDArray[np.float64]  # a row for each value on an axis, a column for each shared row


@functools.cache
def own_rows(is_base: bool) -> NDArray[np.int64]:
    """The inputs that a net has, in the order of their own rows. The first stands for none."""
    return np.concatenate([[0], *(BASE_BLOCKS if is_base else BLOCKS).values()])


@functools.cache
def sharing_matrix(is_base: bool) -> sparse.csr_array:
    """A row for each input. Its first columns are the inputs' own rows, and the rest are shared."""
    blocks, inputs = BASE_BLOCKS if is_base else BLOCKS, own_rows(is_base)
    kin = [sparse.hstack(list(_columns(name, is_base))) for name in blocks]
    own = sparse.diags([0.0] + [1.0] * (len(inputs) - 1))
    shared = sparse.block_diag([sparse.csr_array((1, 0)), *kin])
    places = sparse.csc_array(sparse.eye(INPUT_COUNT))[:, inputs]
    matrix = sparse.csr_array(places @ sparse.hstack([own, _KIN_SHARE * shared]), dtype=np.float32)
    matrix.eliminate_zeros()
    return matrix


def blocks_of_rows(is_base: bool) -> list[str]:
    """For each column of the sharing matrix, the block that it serves."""
    blocks = BASE_BLOCKS if is_base else BLOCKS
    own = [name for name, block in blocks.items() for _ in block]
    kin = [
        name for name in blocks for part in _columns(name, is_base) for _ in range(part.shape[1])
    ]
    return ["none", *own, *kin]


def _columns(block: str, is_base: bool) -> Iterator[sparse.csr_array]:
    sizes, declared = axis_lengths(block, is_base=is_base), AXES[block]
    yield sparse.csr_array((math.prod(sizes), 0))
    axes = declared.split() if isinstance(declared, str) else []
    bases = [
        _bird_basis(size, is_base) if axis == "bird" else _basis(axis, size)
        for axis, size in zip(axes, sizes, strict=False)
    ]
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
    if "~" not in axis:
        return np.eye(size)
    values, gap = np.arange(size)[:, None], max(1.5, size / 6)
    tents = np.maximum(0, 1 - abs(values - np.arange(0, size + gap - 1, gap)) / (1.5 * gap))
    return np.hstack([tents, 3 * (values / size - 0.5)])


def _bird_basis(size: int, is_base: bool) -> _Basis:
    ruleset = Ruleset.of(None if is_base else "all")
    birds = [_traits(bird, ruleset) for bird in ruleset.birds.values()]
    holders = Counter(trait for traits in birds for trait in traits)
    shared = [trait for trait, count in holders.items() if count > 1]
    basis = np.zeros((size, len(shared)))
    basis[: len(birds)] = [[traits.get(trait, 0) for trait in shared] for traits in birds]
    return _TRAIT_SHARE * basis


def _traits(bird: Bird, ruleset: Ruleset) -> dict[Hashable, float]:
    """Numbers are centred on their usual values, and scaled to about 1."""
    traits: dict[Hashable, float] = {
        "points": (bird.points - 4) / 2.5,
        "egg limit": (bird.egg_limit - 3) / 1.3,
        "cost": (1 if bird.pays_any_one else len(bird.cost)) - 2,
    }
    traits |= dict.fromkeys((bird.nest, *bird.habitats), 1)
    traits |= {food: 0.5 if bird.pays_any_one else bird.cost.count(food) for food in bird.cost}
    traits |= {name: 0.5 for name, card in ruleset.bonus_cards.items() if card.matches(bird)}
    if bird.power:
        traits |= dict.fromkeys((bird.power, bird.power.colour), 1)
        steps = (("gate", bird.power.gate), ("effect", bird.power.effect))
        traits |= {(bird.power.colour, role, step.verb): 1 for role, step in steps if step}
    if not ruleset.is_base:
        traits[bird.beak] = 0.5
    if bird.power and not ruleset.is_base:
        for instruction in instructions_of(bird.power):
            verb, written = instruction.verb.word, instruction.written
            traits[bird.power.colour, verb] = min(instruction.count, 3) ** 0.5
            traits |= {(verb, food): 0.7 for food in written.foods if written.names_food}
    return traits
