"""Refuses a program whose sentence would leave out one of its words."""

from collections.abc import Iterator
from dataclasses import replace

from stockfinch.engine.powers._notation import FIELDS, Chain, Node, NotationError, Step
from stockfinch.engine.powers._verb import text_of, verb_of


def check_wording(program: Node) -> None:
    """Drops each word in turn, and expects another sentence."""
    sentence = text_of(program)
    for word, step, shorter in _without_a_word(program):
        verb = verb_of(step)
        # Every sentence is an order, with "must" or without.
        if word in ("must", *verb.unspoken):
            continue
        try:
            if text_of(shorter) != sentence:
                continue
            verb.compile(step)
        except NotationError:
            continue  # a word that the verb cannot do without goes without saying
        raise NotationError(f"the sentence would not show {word!r} of {verb.word}: {sentence}")


def _without_a_word(node: Node) -> Iterator[tuple[str, Step, Node]]:
    """Each word, with its step and the whole node as they are without it."""
    if isinstance(node, Step):
        for field in node.given_fields:
            step = replace(node, **{field: FIELDS[field]})  # type: ignore[arg-type]
            yield field, step, step
        for word in sorted(node.modifiers):
            step = replace(node, modifiers=node.modifiers - {word})
            yield word, step, step
        return
    parts = tuple(node) if isinstance(node, Chain) else node[0]
    for index, part in enumerate(parts):
        for word, step, shorter in _without_a_word(part):
            others = (*parts[:index], shorter, *parts[index + 1 :])
            yield word, step, Chain(*others) if isinstance(node, Chain) else type(node)(others)
