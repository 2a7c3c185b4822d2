"""Playing many runs on many cores. Results come in the order of their seeds, however many cores there are."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Sequence
from itertools import islice

from solo.playtest.runs import Run, Trial, play, run_seed

BATCH = 10
BATCHES_AHEAD = 4
PATIENCE = 0.1
"""Seconds between looks at whether to stop."""

_trials: Sequence[Trial] = ()


def _start_worker(trials: Sequence[Trial]) -> None:
    global _trials
    _trials = trials
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.


def _play_batch(seeds: list[int]) -> list[list[Run]]:
    return [[play(trial, seed) for trial in _trials] for seed in seeds]


def paired_runs(
    trials: Sequence[Trial], seed: int, runs: int, jobs: int, stopped: Callable[[], bool] = bool
) -> Generator[list[Run], None, None]:
    """For each seed, one run of each trial, until `stopped`."""
    seeds = (run_seed(seed, number) for number in range(runs))
    if jobs == 1:
        while not stopped() and (each := next(seeds, None)) is not None:
            yield [play(trial, each) for trial in trials]
        return
    size = 1 if any("search" in (trial.ai, trial.foe_ai) for trial in trials) else BATCH
    with multiprocessing.Pool(min(jobs, runs), _start_worker, (trials,)) as pool:
        sent = (pool.apply_async(_play_batch, (it,)) for it in iter(lambda: list(islice(seeds, size)), []))
        # Only a few batches are ever under way, which keeps memory flat.
        pending = deque(islice(sent, jobs * BATCHES_AHEAD))
        while pending and not stopped():
            pending[0].wait(PATIENCE)
            if pending[0].ready():
                pending.extend(islice(sent, 1))
                yield from pending.popleft().get()
