"""Works out three distributions with icepool and holds ours against them.

Run it through `bench/icepool`, which feeds it our results and times as lines of JSON.
"""

import json
import math
import statistics
import sys
import timeit
from collections.abc import Callable
from fractions import Fraction
from importlib.metadata import version
from itertools import pairwise

from icepool import Die, d6, d10  # type: ignore[import-untyped]

BOTCH, DISASTER = 5, 6
RESTART = -1
SEASONS = 24


def rapid_rolls(rolls: int) -> list[float]:
    """The chances of 0, 1, 2, 3 and more quirks, a botch and a disaster."""
    roll = (3 @ d6).map(lambda total: {16: 1, 17: BOTCH, 18: DISASTER}.get(total, 0))
    quirks = (rolls @ roll.reroll([BOTCH, DISASTER], depth="inf")).clip(0, 4)
    items = roll.highest(rolls).map(lambda worst: worst if worst >= BOTCH else quirks)
    return [float(items.probability(column)) for column in range(7)]


def lab_seasons(total: int, level: int, pawns: int) -> list[float]:
    """The chance of finishing in each season with no restart."""
    # A die that has doubled this often finishes the work alone, so stopping here loses nothing.
    depth = (2 * level - total).bit_length()
    quality = d10
    for _ in range(depth):
        quality = d10.map({1: quality * 2})
    points = ((1 + pawns) @ quality + total - level).clip(0, level)
    spared = (1 + pawns) @ (d10 == 10) == 0
    season = spared.if_else(points, RESTART)

    def after(earned: int, gain: int) -> int:
        if earned in (RESTART, level):
            return earned
        return RESTART if gain == RESTART else min(earned + gain, level)

    work, done = Die([0]), [Fraction(0)]
    for _ in range(SEASONS):
        if set(work) - {RESTART, level}:
            work = work.map(after, season)
        done.append(work.probability(level))
    return [float(now - before) for before, now in pairwise(done)]


DISTRIBUTIONS: dict[str, Callable[[], list[float]]] = {
    "50 rapid rolls": lambda: rapid_rolls(50),
    "lab total 32, level 25, 3 pawns": lambda: lab_seasons(32, 25, 3),
    "lab total 50, level 60, 3 pawns": lambda: lab_seasons(50, 60, 3),
}


def main() -> None:
    # Read to the end first, so that the two sides are never timed at once.
    results = {result["name"]: result for result in map(json.loads, sys.stdin)}
    if results.keys() != DISTRIBUTIONS.keys():
        sys.exit("Our results are missing. Run bench/icepool.")
    print(f"| Distribution | icepool {version('icepool')} | Ours | Ratio |")
    print("|---|---|---|---|")
    for name, distribution in DISTRIBUTIONS.items():
        for ours, theirs in zip(results[name]["chances"], distribution(), strict=True):
            if not math.isclose(ours, theirs, rel_tol=1e-9):
                sys.exit(f"{name}: we give {ours} where icepool gives {theirs}.")
        slow = statistics.median(timeit.repeat(distribution, number=1, repeat=9))
        fast = results[name]["seconds"]
        print(f"| {name} | {slow * 1e3:.2f} ms | {fast * 1e6:.2f} µs | {slow / fast:,.0f} |")


if __name__ == "__main__":
    main()
