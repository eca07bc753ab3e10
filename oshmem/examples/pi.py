"""Estimates pi from random points. Each PE throws its own, and a reduction counts the hits.

oshrun -np 4 python pi.py
"""

import numpy as np
from shmem4py import shmem

POINTS_PER_PE = 1_000_000


def count_hits(seed: int) -> int:
    x, y = np.random.default_rng(seed).random((2, POINTS_PER_PE))
    return int(np.count_nonzero(x * x + y * y < 1))


def main() -> None:
    hits, total = shmem.zeros(1, dtype=np.int64), shmem.zeros(1, dtype=np.int64)
    hits[0] = count_hits(seed=shmem.my_pe())
    shmem.sum_reduce(total, hits)
    if shmem.my_pe() == 0:
        print(f"pi is about {4 * total[0] / (POINTS_PER_PE * shmem.n_pes()):.2f}")
    shmem.free(hits)
    shmem.free(total)


if __name__ == "__main__":
    main()
