"""Wingspan as a PettingZoo AEC environment. Seat 1 is the agent ``player_1``."""

from stockfinch.adapters._extras import require

require("pettingzoo", "pettingzoo", "pettingzoo")

from stockfinch.adapters._zoo_env import WingspanEnv, env  # noqa: E402

__all__ = ["WingspanEnv", "env"]
