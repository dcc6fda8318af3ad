"""What bad input raises. Each message names the cause and is fit to show to a person."""


class InputError(ValueError):
    """The base of every error that the caller's input causes. Nothing was changed."""


class UnknownNameError(InputError):
    """A word names no card, food, habitat or goal."""


class PositionError(InputError):
    """A position is malformed, or cannot be played on."""


class RecordError(InputError):
    """A game record is malformed, or does not replay."""


class InvalidMoveError(InputError):
    """A token is not in the move grammar."""


class IllegalMoveError(InputError):
    """A well-formed move is not legal in this position."""


def cause_of(error: OSError | ValueError) -> str:
    """Why a path failed, without repeating it. One with a null character raises ValueError."""
    return getattr(error, "strerror", None) or str(error)
