"""Numbers the catalogue's cards and steps, and copies a ruleset's facts into the core's tables."""

from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport (
    ALL_SLOTS, BIRD_PILE, BIRDS, BONUS_CARDS, BONUS_PILE, DO_STEP, END, FACE_FOODS, FACES_SHOWING,
    FIRST_BONUS, FIRST_MAT_STEP, FOODS, GOALS, HABITATS, MAX_DEFERRED, MAX_LISTENERS, OF_PRINTED,
    ROW_SLOTS, RULESETS, SLOTS, STEPS, UNKNOWN_CARD, Bird, BonusCard, Count, Listeners, MatRow,
    Ruleset, Selector, Step, add_card, first_step, one_of, row_slots, source_of,
)

import threading

from stockfinch.engine import _codes as codes
from stockfinch.engine import _terms as terms
from stockfinch.engine.cards import _catalogue as catalogue
from stockfinch.engine.cards._facts import TASK_NAMES, count_of, mat_programs, traits_of
from stockfinch.engine.cards._ruleset import BASE_GAME
from stockfinch.engine.powers._bounds import waits_for_turn_end
from stockfinch.engine.powers._power import instructions_of

if len(catalogue.BIRD_NAMES) > FIRST_BONUS or len(catalogue.ALL_BONUS_CARDS) > BONUS_CARDS:
    raise ImportError("the catalogue has outgrown FIRST_BONUS or BONUS_CARDS in the core")

CARD_NUMBERS = {
    **{name: number for number, name in enumerate(catalogue.BIRD_NAMES)},
    **{name: FIRST_BONUS + number for number, name in enumerate(catalogue.ALL_BONUS_CARDS)},
    terms.UNKNOWN: UNKNOWN_CARD,
}
CARD_NAMES = {number: name for name, number in CARD_NUMBERS.items()}
GOAL_NAMES = tuple(catalogue.ALL_GOALS)
# The steps that have been loaded, by number. The first are those of the flow's own tasks.
INSTRUCTIONS = {}
STEP_NAMES = {number: name for name, number in codes.TASK_KIND.items()}
RULESETS_BY_NUMBER = {}

# The first release dealt birds from this many numbers, and its seeds must deal as they did.
cdef int RELEASED_DEAL_RANGE = 188
cdef int STEPS_A_MAT_PROGRAM = 4
cdef list _printed_bonus_cards = [
    (1 << CARD_NUMBERS[name] - FIRST_BONUS, bonus)
    for name, bonus in catalogue.ALL_BONUS_CARDS.items()
    if count_of(bonus)[0] == "printed"
]
cdef dict _numbers = {}
cdef set _loaded_birds = set()
cdef object _loading = threading.Lock()


def number_of(ruleset):
    """The number that states of this ruleset hold. Its tables are loaded the first time."""
    if ruleset not in _numbers:
        with _loading:
            if ruleset not in _numbers:
                _numbers[ruleset] = load_ruleset(ruleset)
    return _numbers[ruleset]


def first_step_of(bird):
    return first_step(CARD_NUMBERS[bird])


def source_of_step(int step):
    """The bird whose program a step is in; None for the mat's and the flow's."""
    return CARD_NAMES.get(source_of(step))


def mat_steps(mat):
    """The numbers of a mat's steps."""
    return [step for program in mat_programs(mat) for step in steps_of(program)]


cdef steps_of(program):
    first, length = FIRST_MAT_STEP + program.number * STEPS_A_MAT_PROGRAM, len(program.instructions)
    if length > STEPS_A_MAT_PROGRAM:
        raise ImportError(f"a mat's {program.role} has outgrown STEPS_A_MAT_PROGRAM")
    if first + length > first_step(0):
        raise ImportError("the mats have outgrown FIRST_BIRD_STEP in the core")
    return range(first, first + length)


cdef uint64_t mask(words, vocabulary):
    return sum([1 << index for index, word in enumerate(vocabulary) if word in words])


cdef unsigned bits(words, dict values):
    return sum([values[word] for word in words])


cdef int load_ruleset(ruleset) except -1:
    cdef int number = mask(ruleset.expansions, terms.EXPANSIONS) * 4
    number += terms.MATS.index(ruleset.mat) + 2 * ruleset.nectar
    cdef Ruleset* rules = &RULESETS[number]
    cdef int card, index
    check_waiting_room(ruleset)
    for name, bird in ruleset.birds.items():
        card = CARD_NUMBERS[name]
        add_card(&rules.cards, card)
        rules.pile_end[BIRD_PILE] = max(card + 1, RELEASED_DEAL_RANGE)
        if name not in _loaded_birds:
            load_bird(card, bird)
        if bird.power:
            note_power(rules, card, bird.power)
    for name, bonus in ruleset.bonus_cards.items():
        card = CARD_NUMBERS[name]
        add_card(&rules.cards, card)
        rules.pile_end[BONUS_PILE] = max(card + 1, rules.pile_end[BONUS_PILE])
        load_bonus_card(&rules.bonus_cards[card - FIRST_BONUS], card, bonus)
    rules.goals = mask(ruleset.goals, GOAL_NAMES)
    rules.foods = mask(ruleset.foods, terms.ALL_FOODS)
    for index, face in enumerate(ruleset.faces):
        rules.faces[index] = terms.ALL_FACES.index(face)
    load_mat(rules, ruleset)
    RULESETS_BY_NUMBER[number] = ruleset
    return number


cdef check_waiting_room(ruleset):
    powers = [bird.power for bird in ruleset.birds.values() if bird.power and bird.power.trigger]
    waiting = [waits_for_turn_end(each) for power in powers for each in instructions_of(power)]
    if ROW_SLOTS + sum(waiting) > MAX_DEFERRED:
        raise ImportError("the catalogue has outgrown MAX_DEFERRED in the core")


cdef load_mat(Ruleset* rules, ruleset):
    cdef MatRow* row
    cdef int habitat, length
    for program in mat_programs(ruleset.mat):
        steps = steps_of(program)
        load_program(steps[0], program.instructions)
        if program.role == "discard":
            rules.discard_step = steps[0]
        elif program.role == "conversion":
            row = &rules.rows[terms.HABITATS.index(program.habitat)]
            row.conversion_step, row.yield_step = steps
        elif program.role == "reset":
            rules.rows[terms.HABITATS.index(program.habitat)].reset_step = steps[0]
    for habitat in range(HABITATS):
        facts, row = ruleset.row(terms.HABITATS[habitat]), &rules.rows[habitat]
        for length in range(ROW_SLOTS + 1):
            row.yields[length] = facts.yields[length]
            row.conversions[length] = facts.conversions[length]
            row.resets[length] = facts.resets[length]
            rules.egg_prices[length] = facts.egg_prices[min(length, ROW_SLOTS - 1)]


cdef note_power(Ruleset* rules, int card, power):
    cdef Listeners* listeners
    rules.keeps_tray_gaps |= any(["middle" in each.options for each in instructions_of(power)])
    if power.trigger:
        listeners = &rules.listeners[<int>codes.TRIGGER[power.trigger]]
        if listeners.count == MAX_LISTENERS:
            raise ImportError("the catalogue has outgrown MAX_LISTENERS in the core")
        listeners.birds[listeners.count] = card
        listeners.count += 1


cdef load_bird(int card, bird):
    cdef Bird* entry = &BIRDS[card]
    cdef int food
    entry.points, entry.egg_limit, entry.wingspan = bird.points, bird.egg_limit, bird.wingspan
    entry.habitats = mask(bird.habitats, terms.HABITATS)
    entry.traits = bits(traits_of(bird), codes.TRAIT)
    entry.bonus_cards = sum([bit for bit, bonus in _printed_bonus_cards if bonus.matches(bird)])
    if bird.pays_any_one:
        entry.cost.size, entry.cost.any_one_of = 1, mask(bird.cost, terms.ALL_FOODS)
    else:
        entry.cost.size, entry.cost.wild = len(bird.cost), bird.cost.count("wild")
        for food in range(FOODS):
            entry.cost.foods[food] = bird.cost.count(terms.ALL_FOODS[food])
    if bird.power:
        load_program(first_step(card), instructions_of(bird.power))
    _loaded_birds.add(bird.name)


cdef load_program(int first, program):
    cdef Step* step
    numbers = {None: END} | {each: first + index for index, each in enumerate(program)}
    for instruction in program:
        INSTRUCTIONS[numbers[instruction]] = instruction
        STEP_NAMES[numbers[instruction]] = instruction.task
        step, verb = &STEPS[<int>numbers[instruction]], instruction.verb.core
        step.verb, step.name = codes.VERBS[verb], TASK_NAMES.index(instruction.task)
        step.options = bits(instruction.options, codes.OPTIONS[verb])
        step.flags = bits(instruction.flags, codes.FLAG)
        step.registers = bits(instruction.registers, codes.REGISTER)
        step.on_success = numbers[instruction.on_success]
        step.on_failure = numbers[instruction.on_failure]
        step.body, step.alternative = numbers[instruction.body], numbers[instruction.alternative]
        step.chance, step.seats = codes.CHANCE[instruction.chance], codes.SEATS[instruction.seats]
        step.count, step.limit = instruction.count, instruction.limit
        step.foods = mask(instruction.foods, terms.ALL_FOODS)
        step.habitat = terms.HABITATS.index(instruction.habitat or "forest")
        step.measure = codes.MEASURE[instruction.measure]
        step.birds = selector_from(instruction.birds)


cdef Selector selector_from(birds) except *:
    slots = sum([row_slots(terms.HABITATS.index(habitat)) for habitat in birds.rows])
    return Selector(
        bits(birds.traits, codes.TRAIT), birds.least_span, birds.most_span, slots,
        bits(birds.where, codes.WHERE),
    )


cdef Count count_from(thing) except *:
    measure, birds, foods, argument = count_of(thing)
    foods = mask(foods, terms.ALL_FOODS)
    return Count(selector_from(birds), codes.MEASURE[measure], foods, argument)


cdef load_bonus_card(BonusCard* entry, int card, bonus):
    cdef int count
    entry.count = count_from(bonus)
    if entry.count.measure == OF_PRINTED:
        entry.count.argument = card - FIRST_BONUS
    for count in range(SLOTS + 1):
        entry.points[count] = bonus.points(count)


cdef load_common_tables():
    cdef int index
    for index, face in enumerate(terms.ALL_FACES):
        FACE_FOODS[index] = mask(face.split("/"), terms.ALL_FOODS)
        for foods in range(1 << len(terms.ALL_FOODS)):
            FACES_SHOWING[foods] |= 15 * one_of(index) * (FACE_FOODS[index] & foods != 0)
    for index, goal in enumerate(catalogue.ALL_GOALS.values()):
        GOALS[index] = count_from(goal)
    for index in range(DO_STEP):
        STEPS[index].name = TASK_NAMES.index(STEP_NAMES[index])
        STEPS[index].birds.slots = ALL_SLOTS


load_common_tables()
number_of(BASE_GAME)
