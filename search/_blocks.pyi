INPUT_COUNT: int
BLOCKS: dict[str, range]
