"""Builds one of the referee's choices out of move tokens, a token at a time."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Option:
    """One way to say a choice: ``tokens`` in any order, and then ``last`` if there is one."""

    choice: Any
    tokens: tuple[str, ...]
    last: str | None = None

    def next_tokens(self, said: Sequence[str]) -> list[str] | None:
        """What may follow ``said``: nothing if it is all said, None if it leads elsewhere."""
        missing, extra = Counter(self.tokens) - Counter(said), Counter(said) - Counter(self.tokens)
        if not extra:
            return list(missing) or ([self.last] if self.last else [])
        return [] if not missing and list(extra.elements()) == [self.last] else None


def assemble(
    options: Sequence[Option],
    said: Sequence[str],
    choose: Callable[[list[str], list[str]], str],
) -> tuple[Any, list[str]]:
    """Extend ``said`` until it spells a choice. ``choose(said, offered)`` settles each fork."""
    tokens = list(said)
    while True:
        offered: dict[str, None] = {}
        for option in options:
            following = option.next_tokens(tokens)
            if following == []:
                return option.choice, tokens
            offered.update(dict.fromkeys(following or ()))
        if not offered:
            raise LookupError(f"the referee has no choice that begins with {' '.join(tokens)}")
        tokens.append(choose(tokens, list(offered)) if len(offered) > 1 else next(iter(offered)))
