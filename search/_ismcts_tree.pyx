"""Textbook single-observer ISMCTS (Cowling, Powley and Whitehouse, 2012) with random playouts.

It is a yardstick: a change here makes earlier match results incomparable.
"""

from cpython.mem cimport PyMem_RawFree, PyMem_RawMalloc
from libc.math cimport log, sqrt
from libc.stdint cimport int32_t, int64_t, uint64_t

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    CATEGORIES, MAX_MOVES, MAX_SEATS, PICK, UNSEEN, Move, MoveList, Random, State, add_move,
    apply_move, copy_state, count_bits, determinize, is_chance, is_over, move_card, move_kind,
    play_out, random_below, random_outcome, random_stream, score_seat, sensible_moves, settle,
    top_task, winning_seats,
)


cdef enum:
    MAX_DEPTH = 256
    NO_NODE = -1


# The usual 0.7, for margins that span about 30 points.
cdef double EXPLORATION = 21.0


cdef struct Node:
    double margin_sum  # for the seat that made the move
    int64_t visits
    int64_t availability  # visits to the parent in which this move was legal
    int32_t first_child
    int32_t next_sibling
    Move move
    int seat


cdef struct RootTotals:
    int64_t visits
    double wins
    double margin
    double margin_squared
    double points[CATEGORIES]


cdef class Tree:
    cdef State view
    cdef MoveList root_moves
    cdef RootTotals[<int>MAX_MOVES] totals
    cdef Random random
    cdef Node* nodes
    cdef int32_t size, capacity

    def __cinit__(self, Board view not None, moves, uint64_t seed, size_t memory):
        copy_state(&self.view, &view.state)
        for move in moves:
            add_move(&self.root_moves, move)
        self.random = random_stream(seed, 0)
        self.capacity = min(max(<int64_t>(memory // sizeof(Node)), MAX_MOVES + 1), 1 << 30)
        self.nodes = <Node*>PyMem_RawMalloc(self.capacity * sizeof(Node))
        if self.nodes == NULL:
            raise MemoryError
        self.add_node(NO_NODE, 0, 0)

    def __dealloc__(self):
        PyMem_RawFree(self.nodes)

    def simulate(self, int count):
        cdef int _
        with nogil:
            for _ in range(count):
                self.simulate_once()

    def root_totals(self):
        return [self.totals[index] for index in range(self.root_moves.count)]

    cdef void simulate_once(self) noexcept nogil:
        cdef State world
        cdef MoveList moves
        cdef int32_t[<int>MAX_DEPTH] path
        cdef int32_t node = 0
        cdef int depth = 0
        copy_state(&world, &self.view)
        determinize(&world, &self.random)
        settle(&world, NULL)
        while depth < MAX_DEPTH and not is_over(&world):
            # Chance is sampled afresh on each pass, and has no nodes.
            if is_chance(&world):
                apply_move(&world, random_outcome(&world, &self.random))
                continue
            if depth:
                sensible_moves(&world, &moves)
            node = self.select(node, &moves if depth else &self.root_moves, top_task(&world).seat)
            if node == NO_NODE:
                break
            path[depth] = node
            depth += 1
            self.make_move(&world, self.nodes[node].move, depth == 1)
            if self.nodes[node].visits == 0:
                break
        play_out(&world, &self.random)
        self.back_up(&world, path, depth)

    cdef void make_move(self, State* world, Move move, bint is_first) noexcept nogil:
        # A card picked from unseen discards may lie elsewhere in this world, so deal another.
        if is_first and move_kind(move) == PICK and self.view.places[move_card(move)] == UNSEEN:
            copy_state(world, &self.view)
            apply_move(world, move)
            determinize(world, &self.random)
            settle(world, NULL)
        else:
            apply_move(world, move)

    cdef int32_t select(self, int32_t parent, const MoveList* moves, int seat) noexcept nogil:
        """An untried move if there is one, else the available child with the best bound."""
        cdef Move[<int>MAX_MOVES] untried
        cdef int index, untried_count = 0
        cdef int32_t child, best = NO_NODE
        cdef double bound, best_bound = -1e30
        cdef Node* node
        for index in range(moves.count):
            child = self.find_child(parent, moves.moves[index], seat)
            if child == NO_NODE:
                untried[untried_count] = moves.moves[index]
                untried_count += 1
                continue
            node = &self.nodes[child]
            node.availability += 1
            bound = node.margin_sum / node.visits
            bound += EXPLORATION * sqrt(log(node.availability) / node.visits)
            if bound > best_bound:
                best, best_bound = child, bound
        if untried_count and self.size < self.capacity:
            return self.add_node(parent, untried[random_below(&self.random, untried_count)], seat)
        return best

    cdef int32_t find_child(self, int32_t parent, Move move, int seat) noexcept nogil:
        cdef int32_t child = self.nodes[parent].first_child
        while child != NO_NODE and (
            self.nodes[child].move != move or self.nodes[child].seat != seat
        ):
            child = self.nodes[child].next_sibling
        return child

    cdef int32_t add_node(self, int32_t parent, Move move, int seat) noexcept nogil:
        cdef int32_t index = self.size
        self.size += 1
        self.nodes[index] = Node(0, 0, 1, NO_NODE, NO_NODE, move, seat)
        if parent != NO_NODE:
            self.nodes[index].next_sibling = self.nodes[parent].first_child
            self.nodes[parent].first_child = index
        return index

    cdef void back_up(self, const State* end, const int32_t* path, int depth) noexcept nogil:
        cdef int[<int>MAX_SEATS] scores
        cdef int[<int>CATEGORIES] points
        cdef unsigned winners = winning_seats(end, scores)
        cdef int index, seat = self.nodes[path[0]].seat
        cdef int margin = margin_of(scores, end.players, seat)
        cdef RootTotals* totals = self.totals
        cdef Node* node
        for index in range(depth):
            node = &self.nodes[path[index]]
            node.visits += 1
            node.margin_sum += margin_of(scores, end.players, node.seat)

        for index in range(self.root_moves.count):
            if self.root_moves.moves[index] == self.nodes[path[0]].move:
                totals = &self.totals[index]
        totals.visits += 1
        totals.wins += <double>(winners >> seat & 1) / count_bits(winners)
        totals.margin += margin
        totals.margin_squared += margin * margin
        score_seat(end, seat, points)
        for index in range(CATEGORIES):
            totals.points[index] += points[index]


cdef int margin_of(const int* scores, int players, int seat) noexcept nogil:
    cdef int other, best = 0
    for other in range(players):
        if other != seat:
            best = max(best, scores[other])
    return scores[seat] - best
