ACTIONS: tuple[str, ...]
