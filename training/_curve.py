"""The learning curve as a picture."""

import io

import numpy as np
from numpy.typing import NDArray


def draw_curve(curve: NDArray[np.float64]) -> bytes:
    """A PNG of (games played, mean score) points."""
    from matplotlib.figure import Figure  # an optional extra

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    axes.plot(curve[:, 0], curve[:, 1], color="#2a6f4e")
    if len(curve):
        axes.set_xscale("log")
    axes.set_xlabel("games of self-play")
    axes.set_ylabel("mean two-player score, while exploring")
    axes.grid(alpha=0.3, which="both")
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110)
    return picture.getvalue()
