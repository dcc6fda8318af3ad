"""What stands behind the page. The terminal reads its saved games."""

from stockfinch.web.page._session import Seat, Session, read_session

__all__ = ["Seat", "Session", "read_session"]
