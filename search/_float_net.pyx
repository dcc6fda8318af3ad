"""The net as one would first write it: in floats, and from nothing each time.

It is the yardstick by which ``stockfinch bench`` measures the tuned path.
"""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.string cimport memset

from stockfinch.engine._board cimport Board
from stockfinch.ext._move cimport MoveList
from stockfinch.ext._state cimport State, top_task
from stockfinch.search._evaluator cimport Forecaster, set_inputs
from stockfinch.search._inputs cimport INPUT_SLOTS, INPUTS, TURNS
from stockfinch.search._net cimport (
    CEILING,
    FEATURE_ONE,
    FEATURES,
    HIDDEN,
    HIDDEN_CEILING,
    POINTS_PER_UNIT,
    STAGES,
    SUM_ONE,
    WEIGHT_ONE,
    WIDTH,
    Net,
    stage_of,
)
from stockfinch.search._policy cimport after_move, distinct_moves
from stockfinch.search._summary cimport Summary, summarize, turns_left


cdef struct FloatWeights:
    float rows[INPUTS][WIDTH]
    float hidden[STAGES][FEATURES][HIDDEN]
    float hidden_bias[STAGES][HIDDEN]
    float output[TURNS][HIDDEN]
    float direct[TURNS][FEATURES]
    float output_bias[TURNS]


cdef class FloatNet:
    cdef FloatWeights* weights

    def __cinit__(self, Net net not None):
        cdef FloatWeights* own = <FloatWeights*>PyMem_RawMalloc(sizeof(FloatWeights))
        cdef int row, stage, unit, column
        cdef float one = WEIGHT_ONE, bias_one = WEIGHT_ONE * FEATURE_ONE
        self.weights = own
        if own == NULL:
            raise MemoryError
        for row in range(INPUTS):
            for column in range(WIDTH):
                own.rows[row][column] = net.weights.rows[row * WIDTH + column] / <float>SUM_ONE
        for row in range(TURNS):
            own.output_bias[row] = net.weights.output_bias[row]
            for column in range(FEATURES):
                own.direct[row][column] = net.weights.direct[row][column] / one
            for unit in range(HIDDEN):
                own.output[row][unit] = net.weights.output[row][unit] / one
        for stage in range(STAGES):
            for unit in range(HIDDEN):
                own.hidden_bias[stage][unit] = net.weights.hidden_bias[stage][unit] / bias_one
                for column in range(FEATURES):
                    row = (column // 2 * HIDDEN + unit) * 2 + column % 2
                    own.hidden[stage][column][unit] = net.weights.hidden[stage][row] / one

    def __dealloc__(self):
        PyMem_RawFree(self.weights)

    def value_moves(self, Board view not None):
        """For each move that a search would try: the points to come, summed over the seats."""
        cdef MoveList moves
        cdef State result
        cdef Summary summary
        cdef int index, seat, viewer = top_task(&view.state).seat
        cdef float total
        values = []
        distinct_moves(&view.state, &moves)
        for index in range(moves.count):
            after_move(&result, &view.state, moves.moves[index])
            memset(&summary, 0, sizeof(summary))
            summarize(&summary, &result)
            total = 0
            for seat in range(result.players):
                total += to_come(self.weights, &summary, &result, seat, seat == viewer)
            values.append(total)
        return values


cdef float to_come(
    const FloatWeights* net, const Summary* summary, const State* state, int seat, bint is_own
) noexcept nogil:
    cdef int slot, column, unit, turns = turns_left(state, seat), stage = stage_of(turns)
    cdef float[<int>WIDTH] sums
    cdef float[<int>HIDDEN] hidden
    cdef float level, total = 0, ceiling = CEILING / <float>SUM_ONE
    cdef Forecaster blank
    memset(&blank, 0, sizeof(blank))
    memset(sums, 0, sizeof(sums))
    set_inputs(&blank, summary, state, seat, is_own)
    for slot in range(INPUT_SLOTS):
        if blank.inputs.slots[slot]:
            for column in range(WIDTH):
                sums[column] += net.rows[blank.inputs.slots[slot]][column]
    for unit in range(HIDDEN):
        hidden[unit] = net.hidden_bias[stage][unit]
    for column in range(FEATURES):
        level = min(max(sums[column], <float>0), ceiling)
        level *= min(max(sums[FEATURES + column], -ceiling), ceiling)
        total += level * net.direct[turns][column]
        for unit in range(HIDDEN):
            hidden[unit] += level * net.hidden[stage][column][unit]
    for unit in range(HIDDEN):
        level = min(max(hidden[unit], <float>0), HIDDEN_CEILING / <float>FEATURE_ONE)
        total += level * net.output[turns][unit]
    return total * POINTS_PER_UNIT + net.output_bias[turns]
