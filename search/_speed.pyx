"""The compiled loops that ``stockfinch bench`` times."""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcpy

from stockfinch.engine.internal cimport Board
from stockfinch.ext.internal cimport (
    MAX_SEATS, Random, State, copy_state, head_size, play_out, random_stream, settle, start_game,
    winning_seats,
)

from stockfinch.engine.internal import BASE_GAME
from stockfinch.engine.internal import number_of

ctypedef void (*Touch)(State* state) noexcept nogil


cdef void touch_nothing(State* state) noexcept nogil:
    pass


# Called through a pointer that the compiler cannot follow, so that no copy is optimised away.
cdef volatile Touch touch = touch_nothing


def play_random_games(int players, int64_t games, uint64_t seed, ruleset=BASE_GAME):
    """Play whole games from the deal on, and return the mean score."""
    cdef State state
    cdef Random random = random_stream(seed, 0)
    cdef int[<int>MAX_SEATS] totals
    cdef int64_t _, points = 0
    cdef int seat, rules = number_of(ruleset)
    if not 2 <= players <= MAX_SEATS or games < 1:
        raise ValueError("needs 2 to 5 players and at least one game")
    with nogil:
        for _ in range(games):
            start_game(&state, rules, players, 0, False)
            settle(&state, NULL)
            play_out(&state, &random)
            winning_seats(&state, totals)
            for seat in range(players):
                points += totals[seat]
    return <double>points / (games * players)


def save_and_restore(Board board not None, int64_t times):
    cdef State state, saved
    cdef int64_t _
    copy_state(&state, &board.state)
    for _ in range(times):
        copy_state(&saved, &state)
        touch(&saved)
        copy_state(&state, &saved)
        touch(&state)


def bare_memcpy(Board board not None, int64_t times):
    cdef State copy
    cdef size_t size = head_size(&board.state)
    cdef int64_t _
    for _ in range(times):
        memcpy(&copy, &board.state, size)
        touch(&copy)
