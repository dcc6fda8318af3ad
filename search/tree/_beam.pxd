from stockfinch.ext.internal cimport Move, State
from stockfinch.search.net._evaluator cimport Evaluator
from stockfinch.search.tree._plan cimport Path


cdef enum:
    MAX_BEAM_WIDTH = 64


# The best few paths, no two with the same end.
cdef struct Shortlist:
    int count
    Path paths[MAX_BEAM_WIDTH]


cdef struct Beam:
    int width
    float window  # how far a path may trail the best at its step, in points
    Shortlist steps[2]
    Shortlist finished


cdef void grow_paths(Beam* beam, Evaluator* evaluator, const State* view, Move first) noexcept nogil
