"""The baseline for `arena score`: each provider's 95% intervals for its score and its median, in vectorised NumPy.

Usage: python3 score.py FILE...    (ComputeSDK's time-to-interactive files)
It does less than Arena, which also checks the file, summarises each metric, ranks and draws tables.
"""

import json
import sys

import numpy as np

DRAWS = 10_000
generator = np.random.default_rng(1)


def points(milliseconds):
    return np.clip(100 - milliseconds / 100, 0, None)


def bounds(tti, trials):
    """`tti` has the successes' times. A draw past its end is a failure, which sorts after them all."""
    padded = np.concatenate([tti, np.full(trials - tti.size, np.inf)])
    resamples = padded[generator.integers(trials, size=(DRAWS, trials))]
    resamples.sort(axis=1)
    finished = np.count_nonzero(resamples < np.inf, axis=1)

    def at(places):
        return np.take_along_axis(resamples, np.maximum(places, 0)[:, None], axis=1)[:, 0]

    medians = (at((finished - 1) // 2) + at(finished // 2)) / 2
    p95, p99 = at(-(-95 * finished // 100) - 1), at(-(-99 * finished // 100) - 1)
    scores = (0.6 * points(medians) + 0.25 * points(p95) + 0.15 * points(p99)) * finished / trials
    return np.quantile(scores, (0.025, 0.975)), np.quantile(medians[finished > 0], (0.025, 0.975))


for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as source:
        rows = json.load(source)["results"]
    for row in rows:
        iterations = row.get("iterations", [])
        tti = np.array([each["ttiMs"] for each in iterations if not each.get("error")], dtype=float)
        if tti.size:
            print(row["provider"], *(pair.tolist() for pair in bounds(tti, len(iterations))))
