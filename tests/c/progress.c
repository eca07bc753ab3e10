/* Operations finish while their target, or their sender, never calls the library. */
#include "check.h"
#include <unistd.h>

static volatile long counter, answer;
static long last[64];

/* These loads race with the puts on purpose. */
__attribute__((no_sanitize_thread)) static void spin_outside_the_library(volatile long *word, long value) {
    while (*word != value) usleep(200);
}

int main(void) {
    start();
    /* Enough puts to be batched, with no call after the last. */
    for (long i = 1; i <= 100; i++) shmem_long_p((long *)&answer, i, right), shmem_fence();
    spin_outside_the_library(&answer, 100);
    shmem_barrier_all();

    if (me == 0) spin_outside_the_library(&counter, 20L * (n_pes - 1));
    else for (int i = 0; i < 20; i++) {
        CHECK(shmem_long_g((long *)&answer, 0) == 100);
        shmem_long_atomic_inc((long *)&counter, 0), shmem_quiet();
    }
    shmem_barrier_all();

    if (me == 0) while (!shmem_long_test((long *)&counter, SHMEM_CMP_EQ, 21L * (n_pes - 1))) {}
    else shmem_long_atomic_inc((long *)&counter, 0);
    shmem_barrier_all();

    /* Every PE floods its neighbour at once, with requests whose replies flood back. */
    long results[3200];
    for (long i = 0; i < 12800; i++) {
        shmem_long_atomic_add(&last[i % 64], 1, right);
        if (i % 4 == 0) shmem_long_get_nbi(&results[i / 4], (long *)&answer, 1, right);
    }
    shmem_barrier_all();
    for (int i = 0; i < 64; i++) CHECK(last[i] == 200);
    for (int i = 0; i < 3200; i++) CHECK(results[i] == 100);
    return finish();
}
