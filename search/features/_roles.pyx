"""What the features and the policy ask of a bird's program, worked out once for each ruleset."""

from stockfinch.ext.internal cimport (
    ANY_NEST, BIRD_PILE, CATCHES, HERE, MAX_RULESETS, OTHER, STEPS, STEPS_A_PROGRAM, TASK_LAY,
    TASK_POWER, TASK_SHARE, CardWalk, Step, first_step, next_card, rules_of, walk_pile,
)

cdef bint[MAX_RULESETS] is_learnt


cdef void load_roles(const State* state) noexcept nogil:
    """Two threads may do this at once: they write the same."""
    cdef CardWalk birds = walk_pile(state, &rules_of(state).cards, BIRD_PILE)
    cdef int bird
    if is_learnt[state.ruleset]:
        return
    while next_card(&birds, &bird):
        ROLES[bird] = role_of(&STEPS[first_step(bird)])
    is_learnt[state.ruleset] = True


cdef Role role_of(const Step* program) noexcept nogil:
    cdef Role role = Role(False, False, 0, False)
    cdef const Step* step
    cdef int index
    for index in range(STEPS_A_PROGRAM):
        step = &program[index]
        role.pays_rivals |= step.name == TASK_SHARE or step.flags & CATCHES != 0
        if step.name == TASK_LAY:
            role.lays_here |= step.birds.where & HERE != 0
            role.nests |= step.birds.traits & ANY_NEST
    role.spares_own_eggs = program.name == TASK_POWER and program.birds.where & OTHER != 0
    return role
