CARD_IDS: dict[str, int]
CARD_NAMES: dict[int, str]
