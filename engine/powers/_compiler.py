"""From a program's notation to the steps that the core runs, or a refusal."""

from collections.abc import Iterator

from stockfinch.engine._phrases import capitalized
from stockfinch.engine.powers import verbs  # noqa: F401  (it registers them)
from stockfinch.engine.powers._bounds import check_bounds
from stockfinch.engine.powers._notation import (
    Chain,
    Choice,
    Node,
    NotationError,
    Sequence,
    Step,
    steps_of,
)
from stockfinch.engine.powers._selectors import HOST_WORDS
from stockfinch.engine.powers._verb import Instruction, say, verb_of

MOST_STEPS = 16  # STEPS_A_PROGRAM in the core

_Next = Instruction | None
_FRAMES = ("share", "times", "later")
# With one of these, a power is not simply a gain for its owner.
_DOUBTFUL = ("share", "give", "lay_out", "reset", "pay")
_COSTLY_REWARDS = ("lay", "play", "tuck_tray")
_GATES = ("use", "pay", "tuck")


def compile_program(
    program: Node, colour: str, *, is_predator: bool = False
) -> tuple[Instruction, ...]:
    """The steps, the first one first. A step goes on only to later ones, but for a loop's end.

    ``colour`` is a power's, or ``mat``.
    """
    first = _link(program, None, None)
    steps = tuple(_in_order(first if colour == "mat" else _declinable(first, program), set()))
    if len(steps) > MOST_STEPS:
        raise NotationError(f"a program has at most {MOST_STEPS} steps")
    _check_places(steps, colour)
    check_bounds(steps, colour, is_predator)
    _keep_registers(steps)
    if is_predator and (catcher := next((s for s in steps if s.verb.catches), None)):
        catcher.flags.add("catches")
    is_plain_gain = not any(core_of(step) in _DOUBTFUL for step in steps)
    for index, step in enumerate(steps):
        _set_flags(step, colour, is_plain_gain)
        waits = "by-turn-end" in step.options
        step.may_outlast_host = waits or any(s.task in ("migrate", "later") for s in steps[:index])
    if core_of(steps[0]) in _GATES and steps[0].count == 1 and "each" not in steps[0].flags:
        steps[0].task = "power"
    say(program)
    return steps


def core_of(step: Instruction) -> str:
    return step.verb.core or step.verb.word


def _compile(step: Step, on_success: _Next, on_failure: _Next) -> Instruction:
    instruction = verb_of(step).compile(step)
    instruction.on_success, instruction.on_failure = on_success, on_failure
    if instruction.verb.ends_program and (on_success or on_failure):
        raise NotationError(f"nothing can follow {step.verb}")
    return instruction


def _link(node: Node, on_success: _Next, on_failure: _Next) -> Instruction:
    """Compile a node that goes on to these steps, and return its first."""
    match node:
        case Sequence(parts):
            for part in reversed(parts):
                on_success = first = _link(part, on_success, on_success)
            return first
        case Choice(branches):
            return _link_choice(branches, on_success, on_failure)
        case Chain(Step() as head, rest) if verb_of(head).core == "share":
            return _link_share(head, rest, on_success)
        case Chain(Step("times") as head, rest):
            again = _compile(Step("again"), None, on_success)
            again.on_success = lap = _link(rest, again, again)
            lap.on_failure = on_success  # a lap that is declined is the last
            return _compile(head, lap, on_failure)
        case Chain(head, rest):
            following = _link(rest, on_success, on_failure)
            if isinstance(head, Step) and head.verb == "per":
                if "count" not in following.verb.words or following.step.has("all", "any"):
                    raise NotationError(f"per cannot multiply {following.verb.word}")
                following.flags.add("each")
            return _link(head, following, on_failure)
    return _link_step(node, on_success, on_failure)


def _link_step(step: Step, on_success: _Next, on_failure: _Next) -> Instruction:
    instruction = _compile(step, on_success, on_failure)
    if step.verb == "bonus":
        is_bonus = frozenset({"bonus"})
        look = Step("look", step.count, modifiers=is_bonus)
        return _link(Chain(look, Step("keep", modifiers=is_bonus)), on_success, on_failure)
    if step.verb == "draft":
        lay_out = _compile(Step("lay-out"), instruction, on_failure)
        lay_out.body = _compile(Step("offer"), None, None)
        instruction.is_shared = True
        return lay_out
    if step.verb == "keep":
        instruction.on_failure = on_success  # it is done even if nothing had to go
    is_internal = step.verb in ("use", "choice", "again", "lay-out", "offer")
    if is_internal or (core_of(instruction) in (*_FRAMES, "count") and not on_success):
        raise NotationError(f"{step.verb} cannot stand here")
    return instruction


def _link_share(head: Step, body: Node, following: _Next) -> Instruction:
    share = _compile(head, following, following)
    first = _link(body, None, None)
    share.body = first if first.step.has("must") else _declinable(first, body)
    share.options = {"owner-twice"} if share.body.step.has("owner-twice") else set()
    for step in _in_order(share.body, set()):
        is_placed_here = "here" in step.birds.where or step.step.has(*HOST_WORDS, "cache")
        if is_placed_here or step.verb.needs_host or step.verb.ends_program or step.limit > 2:
            raise NotationError(f"{step.verb.word} needs the host, which is on the owner's mat")
        step.is_shared = True
        if core_of(step) in _FRAMES:
            raise NotationError(f"{step.verb.word} cannot be inside {head.verb}")
    return share


def _link_choice(branches: tuple[Node, ...], on_success: _Next, on_failure: _Next) -> Instruction:
    choice = _compile(Step("choice"), on_success, on_failure)
    choice.question = f"{capitalized(say(Choice(branches)))}."
    choice.flags.add("branches")
    kinds: set[str] = set()
    for branch in reversed(branches):
        first = _link(branch, on_success, on_failure)
        offered = set(first.verb.moves) - ({"cache"} if first.verb.word == "gain" else set())
        if first.chance != "no-chance" or not offered or first.flags & {"must", "own-skip", "each"}:
            raise NotationError(f"a branch cannot start with {first.verb.word}")
        if kinds & offered:
            raise NotationError("two branches of a choice start with the same kind of move")
        kinds |= offered
        first.alternative, choice.body = choice.body, first
    return choice


def _declinable(first: Instruction, node: Node) -> Instruction:
    """Put a question in front of a program that declining each step would not leave undone."""
    if _can_decline(first):
        return first
    head = steps_of(node)[0]
    use = _compile(Step("use", modifiers=head.modifiers & {"choose-start"}), first, None)
    use.flags.add("looks-ahead")
    return use


def _can_decline(step: _Next) -> bool:
    if step is None or step.verb.word == "again" or core_of(step) in ("passive", "keep"):
        return True
    if "silent" in step.flags or step.verb.word == "spendable":
        return _can_decline(step.on_success) and _can_decline(step.on_failure)
    asks = (step.verb.moves or "branches" in step.flags) and step.chance == "no-chance"
    return bool(asks) and "must" not in step.flags and _can_decline(step.on_failure)


def _followers(step: Instruction) -> list[Instruction]:
    links = (step.body, step.alternative, step.on_success, step.on_failure)
    return [link for link in links if link]


def _in_order(first: Instruction, seen: set[Instruction]) -> Iterator[Instruction]:
    """Each step before all that it leads to: depth first, and then reversed."""
    finished: list[Instruction] = []

    def visit(step: Instruction) -> None:
        seen.add(step)
        for follower in reversed(_followers(step)):
            if follower not in seen:
                visit(follower)
        finished.append(step)

    visit(first)
    return reversed(finished)


def _check_places(steps: tuple[Instruction, ...], colour: str) -> None:
    words = [step.verb.word for step in steps]
    cores = [core_of(step) for step in steps]
    if words.count("times") > 1:
        raise NotationError("a program has one loop at most")
    if colour == "pink" and ("share" in cores or any(step.verb.ends_program for step in steps)):
        raise NotationError("a pink power cannot share, or start another power")
    if "passive" in cores[1:]:
        raise NotationError("a way to be played or counted must come first")
    if "later" in words and any(step.verb.word == "later" and step.on_failure for step in steps):
        raise NotationError("later must come last")
    for step in steps:
        before = [other for other in steps if step in (other.on_success, other.on_failure)]
        is_led = len(before) == 1 and before[0].on_failure is not step
        if step.flags & {"each", "half"} and not (is_led and before[0].verb.word != "use"):
            raise NotationError(f"{step.verb.word} has no amount to go by")
        if step.step.has("chosen") != any(other.verb.word == "choose-birds" for other in before):
            raise NotationError("chosen birds go with choose-birds")
        if step.step.has("owner-twice") and not any(other.body is step for other in steps):
            raise NotationError("owner-twice belongs in a share")
    for step in steps:
        if (
            step.step.has("choose-start")
            and step is not steps[0]
            and steps[0].on_success is not step
        ):
            raise NotationError("choose-start must come first")


def _keep_registers(steps: tuple[Instruction, ...]) -> None:
    """Each step keeps the registers that it, or a step after it, reads before any writes them."""
    for _ in range(2):  # a loop's end leads back
        for step in reversed(steps):
            later = {register for after in _followers(step) for register in after.registers}
            step.registers = step.reads | (later - (step.writes - {"drawn"}))
    has_drawn = False
    for step in steps:
        # A new bonus card is not held back for a step that sorts through new birds.
        readers = (after for after in _in_order(step, set()) if "drawn" in after.reads)
        is_read = any(after.step.has("bonus") == step.step.has("bonus") for after in readers)
        has_drawn |= "drawn" in step.writes and is_read
        if "drawn" in step.reads and not has_drawn:
            raise NotationError(f"{step.verb.word} needs cards that were just drawn")
        step.registers -= set() if has_drawn else {"drawn"}
        if step.step.has("hold") and "drawn" not in step.registers:
            raise NotationError("cards are held only to be kept, tucked or given")
        if core_of(step) == "share" and "drawn" in step.registers:
            raise NotationError("cards just drawn cannot be held while other seats act")
        if core_of(step) == "keep":
            has_drawn = any("drawn" in after.reads for after in _followers(step))
    if unset := steps[0].registers - {"drawn"}:
        raise NotationError(
            f"a step reads the {unset.pop()} of an earlier one that does not set it"
        )


def _set_flags(step: Instruction, colour: str, is_plain_gain: bool) -> None:
    follower, flags, words = step.on_success, step.flags, step.step
    is_several = step.count > 1 or bool(flags & {"each", "half"})
    if core_of(step) == "pay" and is_several and not words.has("up-to", "any", "must"):
        flags.add("exact")
    matters = follower is not step.on_failure or bool(flags & {"exact", "catches"})
    gives_amount = follower is not None and bool(follower.flags & {"each", "half"})
    if step.verb.moves and (gives_amount or (is_several and matters)):
        flags.add("tallies")
    if step.verb.word in ("use", "rival", "player"):
        flags |= {"free"} if is_plain_gain else set()
    elif step.verb.is_gain and not (matters and follower and core_of(follower) == "share"):
        flags.add("free")
    if core_of(step) == "pay" and follower and core_of(follower) in _COSTLY_REWARDS:
        flags.add("checks-reward")
    if colour == "pink":
        flags.add("spends-pink")
