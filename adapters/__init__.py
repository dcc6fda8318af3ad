"""Wingspan for learning: NumPy batches here, and the modules ``openspiel`` and ``pettingzoo``."""

from stockfinch.adapters._batch import Batch
from stockfinch.adapters._encoding import ACTIONS, CARDS, TASKS, Encoding, by_name, observe

__all__ = ["ACTIONS", "CARDS", "TASKS", "Batch", "Encoding", "by_name", "observe"]
