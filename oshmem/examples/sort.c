/* A distributed bucket sort that checks its answer. Each PE owns one range of keys.
 *
 *   oshcc -O2 sort.c -o sort && oshrun -np 4 ./sort */
#include <shmem.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { KEYS_PER_PE = 1 << 20, ROOM = 2 * KEYS_PER_PE };

/* Globals are symmetric: every PE can reach every other's. */
static long received;
static uint64_t before[2], after[2];

static int ascending(const void *a, const void *b) {
    uint32_t x = *(const uint32_t *)a, y = *(const uint32_t *)b;
    return (x > y) - (x < y);
}

static int owner(uint32_t key) { return (int)((uint64_t)key * shmem_n_pes() >> 32); }

/* The count and the sum of the keys on all PEs. */
static void tally(uint64_t totals[2], const uint32_t *keys, long count) {
    totals[0] = count;
    for (long i = 0; i < count; i++) totals[1] += keys[i];
    shmem_sum_reduce(SHMEM_TEAM_WORLD, totals, totals, 2);
}

int main(void) {
    shmem_init();
    int me = shmem_my_pe(), n_pes = shmem_n_pes();
    uint32_t *keys = malloc(KEYS_PER_PE * sizeof *keys), *bucket = shmem_malloc(ROOM * sizeof *bucket);
    if (!keys || !bucket) shmem_global_exit(1);

    uint64_t state = me + 1;
    for (long i = 0; i < KEYS_PER_PE; i++) keys[i] = (state = state * 6364136223846793005u + 1) >> 32;
    tally(before, keys, KEYS_PER_PE);

    /* Sorted keys lie in one run for each owner. Claim room in its bucket, and put the run there. */
    qsort(keys, KEYS_PER_PE, sizeof *keys, ascending);
    for (long first = 0, end = 0; first < KEYS_PER_PE; first = end) {
        int pe = owner(keys[first]);
        while (end < KEYS_PER_PE && owner(keys[end]) == pe) end++;
        long at = shmem_atomic_fetch_add(&received, end - first, pe);
        if (at + end - first > ROOM) shmem_global_exit(1);
        shmem_put(bucket + at, keys + first, end - first, pe);
    }
    shmem_barrier_all();
    qsort(bucket, received, sizeof *bucket, ascending);

    tally(after, bucket, received);
    int in_range = owner(bucket[0]) == me && owner(bucket[received - 1]) == me;
    if (!in_range || after[0] != before[0] || after[1] != before[1]) {
        fprintf(stderr, "PE %d: the sort is wrong\n", me);
        shmem_global_exit(1);
    }
    if (me == 0) printf("Sorted %llu keys on %d PEs, and checked them.\n", (unsigned long long)after[0], n_pes);

    shmem_free(bucket);
    free(keys);
    shmem_finalize();
    return 0;
}
