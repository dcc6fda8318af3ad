"""From a program's notation to the steps that the core runs, or a refusal."""

from collections.abc import Iterator

from stockfinch.engine._codes import MOST_STEPS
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
from stockfinch.engine.powers._verb import Instruction, text_of, verb_of

_Next = Instruction | None


def compile_program(
    node: Node, colour: str, *, is_predator: bool = False
) -> tuple[Instruction, ...]:
    """The steps, the first one first. A step goes on only to later ones, but for a loop's end.

    ``colour`` is a power's, or ``mat``.
    """
    first = _link(node, None, None)
    first = first if colour == "mat" else _declinable(first, node)
    program = tuple(_in_order(first, set()))
    if len(program) > MOST_STEPS:
        raise NotationError(f"a program has at most {MOST_STEPS} steps")
    _check_places(program, colour)
    check_bounds(program, colour, is_predator)
    _keep_registers(program)
    if is_predator and (catcher := next((each for each in program if each.verb.catches), None)):
        catcher.flags.add("catches")
    is_plain_gain = not any(instruction.verb.has_downside for instruction in program)
    host_may_be_gone = False
    for instruction in program:
        verb, step = instruction.verb, instruction.written
        # A teal power can repeat a predator's, and play a white bird, in nobody's turn.
        is_own_turn = colour == "brown" and not is_predator and not instruction.is_shared
        if verb.needs_own_turn(step) and not is_own_turn:
            raise NotationError(
                f"this {verb.word} needs its owner's turn: a brown power, not shared and no hunt"
            )
        _set_flags(instruction, colour, is_plain_gain)
        instruction.may_outlast_host = host_may_be_gone or step.has("by-turn-end")
        host_may_be_gone |= verb.word in ("migrate", "later")
    if first.verb.is_gate and first.count == 1 and "each" not in first.flags:
        first.task = "power"
    return program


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
            if lap.on_failure is again:
                lap.on_failure = on_success  # a lap that is declined is the last
            elif head.has("any"):
                raise NotationError("times any needs a first step that ends it when declined")
            return _compile(head, lap, on_failure)
        case Chain(head, rest):
            if _cannot_fail(head):
                raise NotationError("a sequence or a share cannot be the condition of >")
            following = _link(rest, on_success, on_failure)
            if isinstance(head, Step) and head.verb == "per":
                if "count" not in following.verb.words or following.written.has("all", "any"):
                    raise NotationError(f"per cannot multiply {following.verb.word}")
                following.flags.add("each")
            return _link(head, following, on_failure)
    return _link_step(node, on_success, on_failure)


def _cannot_fail(node: Node) -> bool:
    match node:
        case Chain(Step() as head, rest):
            return verb_of(head).core == "share" or _cannot_fail(rest)
        case Choice(branches):
            return any(map(_cannot_fail, branches))
    return isinstance(node, Sequence)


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
    if instruction.verb.is_internal or (instruction.verb.steers and not on_success):
        raise NotationError(f"{step.verb} cannot stand here")
    return instruction


def _link_share(head: Step, body: Node, following: _Next) -> Instruction:
    share = _compile(head, following, following)
    first = _link(body, None, None)
    share.body = first if first.written.has("must") else _declinable(first, body)
    share.options = {"owner-twice"} if share.body.written.has("owner-twice") else set()
    for instruction in _in_order(share.body, set()):
        if instruction.verb.uses_host(instruction.written) or instruction.verb.ends_program:
            raise NotationError(
                f"{instruction.verb.word} needs the host, which is on the owner's mat"
            )
        instruction.is_shared = True
        if instruction.verb.is_frame:
            raise NotationError(f"{instruction.verb.word} cannot be inside {head.verb}")
    return share


def _link_choice(branches: tuple[Node, ...], on_success: _Next, on_failure: _Next) -> Instruction:
    choice = _compile(Step("choice"), on_success, on_failure)
    choice.question = f"{capitalized(text_of(Choice(branches)))}."
    choice.flags.add("branches")
    kinds: set[str] = set()
    for branch in reversed(branches):
        first = _link(branch, on_success, on_failure)
        offered = first.verb.moves_of(first.written)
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


def _can_decline(instruction: _Next) -> bool:
    if (
        instruction is None
        or instruction.verb.word == "again"
        or instruction.verb.core in ("passive", "keep")
    ):
        return True
    if "silent" in instruction.flags or instruction.verb.word == "spendable":
        return _can_decline(instruction.on_success) and _can_decline(instruction.on_failure)
    asks = (
        instruction.verb.moves or "branches" in instruction.flags
    ) and instruction.chance == "no-chance"
    return bool(asks) and "must" not in instruction.flags and _can_decline(instruction.on_failure)


def _followers(instruction: Instruction) -> list[Instruction]:
    links = (
        instruction.body,
        instruction.alternative,
        instruction.on_success,
        instruction.on_failure,
    )
    return [link for link in links if link]


def _in_order(first: Instruction, seen: set[Instruction]) -> Iterator[Instruction]:
    """Each step before all that it leads to: depth first, and then reversed."""
    finished: list[Instruction] = []

    def visit(instruction: Instruction) -> None:
        seen.add(instruction)
        for follower in reversed(_followers(instruction)):
            if follower not in seen:
                visit(follower)
        finished.append(instruction)

    visit(first)
    return reversed(finished)


def _check_places(program: tuple[Instruction, ...], colour: str) -> None:
    words = [instruction.verb.word for instruction in program]
    cores = [instruction.verb.core for instruction in program]
    if words.count("times") > 1:
        raise NotationError("a program has one loop at most")
    if colour == "pink" and any(each.is_shared or each.verb.ends_program for each in program):
        raise NotationError("a pink power cannot share, or start another power")
    if "passive" in cores[1:]:
        raise NotationError("a way to be played or counted must come first")
    if "later" in words and any(
        instruction.verb.word == "later" and instruction.on_failure for instruction in program
    ):
        raise NotationError("later must come last")
    for instruction in program:
        before = [other for other in program if instruction in (other.on_success, other.on_failure)]
        is_led = len(before) == 1 and before[0].on_failure is not instruction
        if instruction.flags & {"each", "half"} and not (is_led and before[0].verb.word != "use"):
            raise NotationError(f"{instruction.verb.word} has no amount to go by")
        if instruction.written.has("chosen") != any(
            other.verb.word == "choose-birds" for other in before
        ):
            raise NotationError("chosen birds go with choose-birds")
        if instruction.written.has("owner-twice") and not any(
            other.body is instruction for other in program
        ):
            raise NotationError("owner-twice belongs in a share")
    for instruction in program:
        if (
            instruction.written.has("choose-start")
            and instruction is not program[0]
            and program[0].on_success is not instruction
        ):
            raise NotationError("choose-start must come first")


def _keep_registers(program: tuple[Instruction, ...]) -> None:
    """Each step keeps the registers that it, or a step after it, reads before any writes them."""
    for _ in range(2):  # a loop's end leads back
        for instruction in reversed(program):
            later = {register for after in _followers(instruction) for register in after.registers}
            instruction.registers = instruction.reads | (later - (instruction.writes - {"drawn"}))
    has_drawn = False
    for instruction in program:
        if "drawn" in instruction.writes:
            # A new bonus card is not held back for a step that sorts through new birds.
            readers = (after for after in _in_order(instruction, set()) if "drawn" in after.reads)
            is_bonus = instruction.written.has("bonus")
            has_drawn |= any(after.written.has("bonus") == is_bonus for after in readers)
        if "drawn" in instruction.reads and not has_drawn:
            raise NotationError(f"{instruction.verb.word} needs cards that were just drawn")
        instruction.registers -= set() if has_drawn else {"drawn"}
        if instruction.written.has("hold") and "drawn" not in instruction.registers:
            raise NotationError("cards are held only to be kept, tucked or given")
        if instruction.verb.core == "share" and "drawn" in instruction.registers:
            raise NotationError("cards just drawn cannot be held while other seats act")
        if instruction.verb.core == "keep":
            has_drawn = any("drawn" in after.reads for after in _followers(instruction))
    if unset := program[0].registers - {"drawn"}:
        raise NotationError(
            f"a step reads the {unset.pop()} of an earlier one that does not set it"
        )


def _set_flags(instruction: Instruction, colour: str, is_plain_gain: bool) -> None:
    follower, flags, step = instruction.on_success, instruction.flags, instruction.written
    is_several = instruction.count > 1 or bool(flags & {"each", "half"})
    if instruction.verb.core == "pay" and is_several and not step.has("up-to", "any", "must"):
        flags.add("exact")
    matters = follower is not instruction.on_failure or bool(flags & {"exact", "catches"})
    gives_amount = follower is not None and bool(follower.flags & {"each", "half"})
    if instruction.verb.moves and (gives_amount or (is_several and matters)):
        flags.add("tallies")
    if instruction.verb.word in ("use", "rival", "player"):
        flags |= {"free"} if is_plain_gain else set()
    elif instruction.verb.is_gain and not (matters and follower and follower.verb.core == "share"):
        flags.add("free")
    if instruction.verb.core == "pay" and follower and follower.verb.may_be_futile:
        flags.add("checks-reward")
    if colour == "pink":
        flags.add("spends-pink")
