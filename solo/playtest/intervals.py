"""95% intervals."""

from math import sqrt

Z = 1.959964


def rate_interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's, which stays honest near 0% and 100%."""
    if not runs:
        return 0.0, 1.0
    centre = (count + Z**2 / 2) / (runs + Z**2)
    spread = Z * sqrt(count * (runs - count) / runs + Z**2 / 4) / (runs + Z**2)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def mean_interval(total: int, squares: int, runs: int) -> tuple[float, float]:
    mean = total / max(1, runs)
    spread = Z * sqrt((squares * runs - total**2) / (runs**2 * (runs - 1))) if runs > 1 else 0.0
    return mean - spread, mean + spread


def difference_interval(gained: int, dropped: int, runs: int) -> tuple[float, float]:
    """For two rates on paired seeds: Agresti and Min's, which adds half a run to each of the four cells."""
    up, down, pairs = gained + 0.5, dropped + 0.5, runs + 2
    centre, spread = (up - down) / pairs, Z * sqrt(up + down - (up - down) ** 2 / pairs) / pairs
    return max(-1.0, centre - spread), min(1.0, centre + spread)
