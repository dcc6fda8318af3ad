"""The net as one would first write it: in floats, and from nothing each time.

It is the yardstick by which ``stockfinch bench`` measures the tuned path.
"""

from libc.stdint cimport int16_t
from libc.string cimport memset

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport MoveList, State, top_task
from stockfinch.search.features._inputs cimport INPUT_SLOTS
from stockfinch.search.features._position_inputs cimport PositionInputs, set_inputs
from stockfinch.search.features._summary cimport Summary, summarize, turns_left
from stockfinch.search.net._net cimport (
    CEILING, FEATURE_ONE, HIDDEN_CEILING, MAX_HIDDEN, MAX_WIDTH, POINTS_PER_UNIT, SUM_ONE, TURNS,
    WEIGHT_ONE, Net, Weights, stage_of,
)
from stockfinch.search.tree._policy cimport after_move, distinct_moves

from array import array


cdef class FloatNet:
    cdef const Weights* shape
    cdef Net net
    cdef float[::1] rows, hidden, direct, output, hidden_bias

    def __cinit__(self, Net net not None):
        arrays = net.arrays()
        self.net, self.shape = net, &net.weights
        self.rows = _floats(arrays["rows"], SUM_ONE)
        self.hidden = _floats(arrays["hidden"], WEIGHT_ONE)
        self.direct = _floats(arrays["direct"], WEIGHT_ONE)
        self.output = _floats(arrays["output"], WEIGHT_ONE)
        biases = [bias / (WEIGHT_ONE * FEATURE_ONE) for bias in arrays["hidden_bias"]]
        self.hidden_bias = array("f", biases)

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
                total += self.to_come(&summary, &result, seat, seat == viewer)
            values.append(total)
        return values

    cdef float to_come(
        self, const Summary* summary, const State* state, int seat, bint is_own
    ) noexcept:
        cdef int width = self.shape.width, features = self.shape.features, units = self.shape.units
        cdef int slot, column, unit, turns = min(turns_left(state, seat), TURNS - 1)
        cdef int stage = stage_of(turns)
        cdef float[MAX_WIDTH] sums
        cdef float[MAX_HIDDEN] hidden
        cdef float level, total = 0, ceiling = CEILING / <float>SUM_ONE
        cdef const float* row
        cdef PositionInputs blank
        memset(&blank, 0, sizeof(blank))
        memset(sums, 0, sizeof(sums))
        set_inputs(&blank, summary, state, seat, is_own)
        for slot in range(INPUT_SLOTS):
            row = &self.rows[blank.inputs.slots[slot] * width]
            for column in range(width if blank.inputs.slots[slot] else 0):
                sums[column] += row[column]
        for unit in range(units):
            hidden[unit] = self.hidden_bias[stage * units + unit]
        for column in range(features):
            level = min(max(sums[column], <float>0), ceiling)
            level *= min(max(sums[features + column], -ceiling), ceiling)
            total += level * self.direct[turns * features + column]
            row = &self.hidden[(stage * features + column // 2 * 2) * units + column % 2]
            for unit in range(units):
                hidden[unit] += level * row[2 * unit]
        for unit in range(units):
            level = min(max(hidden[unit], <float>0), HIDDEN_CEILING / <float>FEATURE_ONE)
            total += level * self.output[turns * units + unit]
        return total * POINTS_PER_UNIT + self.shape.output_bias[turns]


cdef float[::1] _floats(const int16_t[::1] numbers, float one):
    cdef float[::1] floats = array("f", bytes(4 * len(numbers)))
    cdef Py_ssize_t index
    for index in range(len(numbers)):
        floats[index] = numbers[index] / one
    return floats
