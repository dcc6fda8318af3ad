# Determinization bias: by how much sampled worlds overstate a seat's margin.
#
# A rival chose its hidden cards and has played towards them, so it does better than with cards that
# are dealt at random. The net has learned how much better, since it also forecasts a seat from the
# table alone.

from libc.stdint cimport uint64_t

from stockfinch.ext.internal cimport MAX_SEATS, State, random_stream
from stockfinch.search.net._evaluator cimport (
    Estimate, Evaluator, estimate_score, knows_own_cards, margin_among,
)
from stockfinch.search.tree._rollout cimport deal_world


cdef inline float determinization_bias(
    Evaluator* evaluator, const State* view, int seat, uint64_t seed, int worlds
) noexcept nogil:
    """In points of margin, over the first worlds that simulations from this seed deal."""
    cdef Estimate[<int>MAX_SEATS] expected, dealt
    cdef bint[<int>MAX_SEATS] hides_cards
    cdef State state
    cdef int other, world
    cdef float gap
    for other in range(view.players):
        expected[other] = dealt[other] = estimate_score(evaluator, view, other, other == seat)
        hides_cards[other] = other != seat and not knows_own_cards(view, other)
    for world in range(worlds):
        deal_world(&state, view, random_stream(seed, world))
        for other in range(view.players):
            if hides_cards[other]:
                gap = estimate_score(evaluator, &state, other, True).mean - expected[other].mean
                dealt[other].mean += gap / worlds
    return (
        margin_among(dealt, view.players, seat).mean
        - margin_among(expected, view.players, seat).mean
    )
