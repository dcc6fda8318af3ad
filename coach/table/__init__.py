"""Reading the table: rivals' likely bonus cards, the odds of hunts and rerolls, unseen cards."""

from stockfinch.coach.table._odds import Hunt
from stockfinch.coach.table._reading import Rival, TableReading, percent, read_table

__all__ = ["Hunt", "Rival", "TableReading", "percent", "read_table"]
