"""What the other folders may use of this one. It is no part of the public API."""

from stockfinch.engine._automatic import automatic_move
from stockfinch.engine._board import Board, turns_in_round
from stockfinch.engine._codes import EVENT_KIND, MOVE_KIND, TASK_KIND
from stockfinch.engine._errors import cause_of
from stockfinch.engine._game import MAX_PERFT_DEPTH, board_of, game_on, move_number, seat_index
from stockfinch.engine._phrases import capitalized, counted, joined, numbered, tallied
from stockfinch.engine._score import NectarSeatScore
from stockfinch.engine._table_facts import covered_slots, egg_price, scored_counts
from stockfinch.engine._terms import (
    ALL_FACES,
    ALL_FOODS,
    DICE,
    EXPANSIONS,
    GOAL_SIDES,
    MATS,
    NESTS,
    OPENING_BIRDS,
    OPENING_BONUS,
    PAYABLE,
    ROUNDS,
    ROW_SLOTS,
    TRAY_SLOTS,
    UNKNOWN,
    UNKNOWN_GIVEN_UP,
)
from stockfinch.engine._vocabulary import Vocabulary, fold, quote, slug
from stockfinch.engine.cards._facts import TASK_NAMES, traits_of
from stockfinch.engine.cards._names import (
    LANGUAGES,
    TABLE_WORDS,
    cards_called,
    goal_side_name,
    names_in,
    translations,
)
from stockfinch.engine.cards._ruleset import BASE_GAME, CATEGORIES
from stockfinch.engine.cards._tables import CARD_NAMES, CARD_NUMBERS, GOAL_NAMES, number_of
from stockfinch.engine.formats._fields import Field
from stockfinch.engine.formats._files import (
    MAX_DOCUMENT_BYTES,
    check_reopens,
    decode_text,
    encode_document,
    parse_document,
    read_content,
    read_document,
)
from stockfinch.engine.formats._layout import STREAMS
from stockfinch.engine.formats._ownership import (
    SAVE_SECONDS,
    InUseError,
    OwnedFile,
    check_vacant,
    delete_file,
    is_in_use,
    own_folder,
    replace_file,
    sweep,
)
from stockfinch.engine.formats._paths import expand_home
from stockfinch.engine.formats._read_mat import may_lie_sideways, most_over_limit
from stockfinch.engine.formats._schema import (
    BASE_VERSION,
    MAX_CACHED,
    MAX_FOOD,
    MAX_GOAL_POINTS,
    MAX_RECORD_MOVES,
    MAX_SEED,
    MAX_STREAM_POSITION,
    NEWEST_VERSION,
    PerchData,
    PlayerData,
    SecretsData,
)
from stockfinch.engine.formats._tokens import token_of
from stockfinch.engine.powers._power import TRIGGERS, instructions_of
from stockfinch.engine.text._card_text import (
    ACTION_NAMES,
    ROW_YIELDS,
    conversion_payments,
    row_text,
    slot_text,
)
from stockfinch.engine.text._shell import shell_command

__all__ = [
    "ACTION_NAMES",
    "ALL_FACES",
    "ALL_FOODS",
    "BASE_GAME",
    "BASE_VERSION",
    "CARD_NAMES",
    "CARD_NUMBERS",
    "CATEGORIES",
    "DICE",
    "EVENT_KIND",
    "EXPANSIONS",
    "GOAL_NAMES",
    "GOAL_SIDES",
    "LANGUAGES",
    "MATS",
    "MAX_CACHED",
    "MAX_DOCUMENT_BYTES",
    "MAX_FOOD",
    "MAX_GOAL_POINTS",
    "MAX_PERFT_DEPTH",
    "MAX_RECORD_MOVES",
    "MAX_SEED",
    "MAX_STREAM_POSITION",
    "MOVE_KIND",
    "NESTS",
    "NEWEST_VERSION",
    "OPENING_BIRDS",
    "OPENING_BONUS",
    "PAYABLE",
    "ROUNDS",
    "ROW_SLOTS",
    "ROW_YIELDS",
    "SAVE_SECONDS",
    "STREAMS",
    "TABLE_WORDS",
    "TASK_KIND",
    "TASK_NAMES",
    "TRAY_SLOTS",
    "TRIGGERS",
    "UNKNOWN",
    "UNKNOWN_GIVEN_UP",
    "Board",
    "Field",
    "InUseError",
    "NectarSeatScore",
    "OwnedFile",
    "PerchData",
    "PlayerData",
    "SecretsData",
    "Vocabulary",
    "automatic_move",
    "board_of",
    "capitalized",
    "cards_called",
    "cause_of",
    "check_reopens",
    "check_vacant",
    "conversion_payments",
    "counted",
    "covered_slots",
    "decode_text",
    "delete_file",
    "egg_price",
    "encode_document",
    "expand_home",
    "fold",
    "game_on",
    "goal_side_name",
    "instructions_of",
    "is_in_use",
    "joined",
    "may_lie_sideways",
    "most_over_limit",
    "move_number",
    "names_in",
    "number_of",
    "numbered",
    "own_folder",
    "parse_document",
    "quote",
    "read_content",
    "read_document",
    "replace_file",
    "row_text",
    "scored_counts",
    "seat_index",
    "shell_command",
    "slot_text",
    "slug",
    "sweep",
    "tallied",
    "token_of",
    "traits_of",
    "translations",
    "turns_in_round",
]
