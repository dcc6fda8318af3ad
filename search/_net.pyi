KERNELS: tuple[str, ...]
UNITS: dict[str, int]
SHAPE: dict[str, int]

class Net:
    def use_kernel(self, name: str) -> None: ...
    def arrays(self) -> dict[str, memoryview]: ...
