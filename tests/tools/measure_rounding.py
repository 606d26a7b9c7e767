"""Measures how rounded hand calculations are marked, and whether any known mistake passes.

Run from the checkout: python tests/tools/measure_rounding.py [DRAWS_PER_TEMPLATE [FIRST_SEED]]
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import tutor
from support.hand_calculation import WORKINGS, trial
from tutor.bank.folders import BUILT_IN

BANK = tutor.Bank([BUILT_IN])
DRAWS, FIRST = (*map(int, sys.argv[1:]), *(1000, 0)[len(sys.argv) - 1 :])


def measure(name):
    return trial(name, (BANK[name].draw(seed) for seed in range(FIRST, FIRST + DRAWS)))


if __name__ == "__main__":
    names = [name for name, working in WORKINGS.items() if working]
    with ProcessPoolExecutor() as pool:
        results = dict(zip(names, pool.map(measure, names), strict=True))
    rows = {name: tally for name, (tally, _) in results.items() if tally["again"] + tally["wrong"]}
    rows[f"all {len(names)} templates"] = sum((tally for tally, _ in results.values()), Counter())
    print("| Template | Answers | Correct | Again | Wrong |\n|---|---|---|---|---|")
    for name, tally in rows.items():
        rates = (f"{tally[v] / tally.total():.2%}" for v in ("correct", "again", "wrong"))
        print(f"| {name} | {tally.total():,} | {' | '.join(rates)} |")
    for name, (_, missed) in results.items():
        if missed:
            print(f"Marked wrong in {name}: {'; '.join(dict.fromkeys(missed))}")
