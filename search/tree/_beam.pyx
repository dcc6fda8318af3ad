"""The tree of one seat's turn, as far as no chance and no rival has a say, searched by beam."""

from libc.string cimport memcpy

from stockfinch.ext.internal cimport (
    DO_ACTION, MoveList, apply_move, copy_state, is_decision, state_key, top_task,
)
from stockfinch.search.net._evaluator cimport estimate_margin
from stockfinch.search.tree._plan cimport MAX_PLAN_MOVES
from stockfinch.search.tree._policy cimport distinct_moves, skip_ahead


cdef void grow_paths(
    Beam* beam, Evaluator* evaluator, const State* view, Move first
) noexcept nogil:
    """Leave in ``beam.finished`` the best ways to go on from a first move."""
    cdef Shortlist* current = &beam.steps[0]
    cdef Shortlist* following = &beam.steps[1]
    cdef const Path* parent
    cdef MoveList moves
    cdef Path root
    cdef int index, choice
    cdef float floor
    copy_state(&root.end, view)
    root.length = current.count = beam.finished.count = 0
    extend(beam, evaluator, &root, first, current)
    while current.count:
        following.count = 0
        floor = best_value(current) - beam.window
        for index in range(current.count):
            parent = &current.paths[index]
            if parent.value >= floor:
                distinct_moves(&parent.end, &moves)
                for choice in range(moves.count):
                    extend(beam, evaluator, parent, moves.moves[choice], following)
        current, following = following, current


cdef void extend(
    Beam* beam, Evaluator* evaluator, const Path* parent, Move move, Shortlist* unfinished
) noexcept nogil:
    cdef int seat = top_task(&parent.end).seat
    cdef MoveList moves
    cdef State valued
    cdef Path path
    copy_path(&path, parent)
    moves.count, moves.moves[0] = 1, move
    while moves.count == 1:
        path.moves[path.length] = moves.moves[0]
        path.length += 1
        apply_move(&path.end, moves.moves[0])
        moves.count = 0
        if goes_on(&path, seat):
            distinct_moves(&path.end, &moves)
    path.key = state_key(&path.end)
    if is_listed(unfinished if moves.count else &beam.finished, path.key):
        return
    copy_state(&valued, &path.end)
    skip_ahead(&valued)
    path.value = estimate_margin(evaluator, &valued, seat).mean
    offer(unfinished if moves.count else &beam.finished, &path, beam.width)


cdef inline bint goes_on(const Path* path, int seat) noexcept nogil:
    if not is_decision(&path.end) or path.length == MAX_PLAN_MOVES:
        return False
    return top_task(&path.end).seat == seat and top_task(&path.end).kind != DO_ACTION


cdef inline void copy_path(Path* target, const Path* source) noexcept nogil:
    copy_state(&target.end, &source.end)
    target.key, target.value, target.length = source.key, source.value, source.length
    memcpy(target.moves, source.moves, source.length * sizeof(Move))


cdef inline bint is_listed(const Shortlist* shortlist, unsigned long long key) noexcept nogil:
    cdef int index
    for index in range(shortlist.count):
        if shortlist.paths[index].key == key:
            return True
    return False


cdef inline float best_value(const Shortlist* shortlist) noexcept nogil:
    cdef float best = shortlist.paths[0].value
    cdef int index
    for index in range(1, shortlist.count):
        best = max(best, shortlist.paths[index].value)
    return best


cdef void offer(Shortlist* shortlist, const Path* path, int width) noexcept nogil:
    cdef int index, worst = 0
    if shortlist.count < width:
        copy_path(&shortlist.paths[shortlist.count], path)
        shortlist.count += 1
        return
    for index in range(1, width):
        if shortlist.paths[index].value < shortlist.paths[worst].value:
            worst = index
    if path.value > shortlist.paths[worst].value:
        copy_path(&shortlist.paths[worst], path)
