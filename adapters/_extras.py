"""The message for a framework that is not installed."""

from importlib.util import find_spec


def require(module: str, extra: str, package: str) -> None:
    if find_spec(module) is None:
        raise ModuleNotFoundError(
            f"stockfinch.adapters.{extra} needs {package}: run `pip install {package}`, "
            f"or install Stockfinch with its `{extra}` extra",
            name=module,
        )
