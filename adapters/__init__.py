"""Wingspan for learning: NumPy batches here, and the modules ``openspiel`` and ``pettingzoo``."""

from stockfinch.adapters._actions import ACTIONS
from stockfinch.adapters._batch import Batch
from stockfinch.adapters._spaces import CARDS, TASKS, by_name, observe

__all__ = ["ACTIONS", "CARDS", "TASKS", "Batch", "by_name", "observe"]
