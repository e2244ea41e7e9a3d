"""The baselines for @arena/scoring, in vectorised NumPy, SciPy and pandas, on data of the shape that Arena is given.

Prints each task's CPU milliseconds as JSON: the median of five calls, after one to warm up.
"""

import json
import time

import numpy as np
import pandas as pd
import scipy.stats

DRAWS, TRIALS, CALLS, ITEMS, VOTES = 10_000, 100, 100, 20, 1_000_000
generator = np.random.default_rng(1)

call_ms = generator.lognormal(4, 0.25, (TRIALS, 1)) * generator.lognormal(0, 0.25, (TRIALS, CALLS))


def made_up_votes():
    skill = generator.normal(0, 0.7, ITEMS)
    a = generator.integers(ITEMS, size=VOTES)
    b = (a + generator.integers(1, ITEMS, size=VOTES)) % ITEMS
    label = np.char.mod("p%02d", np.arange(ITEMS))
    a_won = generator.logistic(size=VOTES) < skill[a] - skill[b]
    return pd.DataFrame({"a": label[a], "b": label[b], "winner": np.where(a_won, "a", "b")})


table = made_up_votes()


def bootstrap():
    return scipy.stats.bootstrap([call_ms[:, 0]], np.median, method="percentile", n_resamples=DRAWS)


def cluster_bootstrap():
    """No resample is built. Each is a count for each trial, and all of them bisect the sorted calls together."""
    picks = generator.integers(TRIALS, size=(DRAWS, TRIALS))
    picks += np.arange(0, DRAWS * TRIALS, TRIALS)[:, None]
    copies = np.bincount(picks.ravel(), minlength=picks.size).astype(np.int32).reshape(picks.shape)
    rising = call_ms.argsort(axis=None)
    calls_up_to = np.eye(TRIALS, dtype=np.int32)[rising // CALLS].cumsum(axis=0, dtype=np.int32)

    def ranked(rank):
        place = np.zeros(DRAWS, dtype=int)
        for bit in reversed(range(rising.size.bit_length())):
            further = np.minimum(place + 2**bit, rising.size)
            short = np.einsum("rt,rt->r", calls_up_to[further - 1], copies) < rank
            place = np.where(short, further, place)
        return call_ms.ravel()[rising[place]]

    return np.quantile((ranked(rising.size // 2) + ranked(rising.size // 2 + 1)) / 2, (0.025, 0.975))


def bradley_terry():
    """Zermelo's iteration on a table of wins, with no intervals."""
    index, labels = pd.factorize(np.concatenate([table["a"].to_numpy(), table["b"].to_numpy()]))
    size = labels.size
    a, b = index.reshape(2, -1)
    cells = np.where(table["winner"].to_numpy() == "a", size * a + b, size * b + a)
    beat = np.bincount(cells, minlength=size**2).reshape(size, size)
    met, won, strength = beat + beat.T, beat.sum(axis=1), np.ones(size)
    for _ in range(100):
        strength = won / (met / np.add.outer(strength, strength)).sum(axis=1)
    return strength


def timed(task):
    began = time.process_time()
    task()
    return 1000 * (time.process_time() - began)


results = {}
for task in bootstrap, cluster_bootstrap, bradley_terry:
    results[task.__name__] = round(float(np.median([timed(task) for _ in range(6)][1:])), 1)
print(json.dumps(results))
