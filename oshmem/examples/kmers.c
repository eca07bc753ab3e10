/* Counts the k-mers of a made-up genome in a hash table that is spread over the PEs.
 * It is slow across a network on purpose: docs/profiling.md finds out why. */
#include <shmem.h>
#include <stdio.h>

enum { K = 6, SLOTS_PER_PE = 1 << 14, READS = 20, READ_LENGTH = 500, EMPTY = 0 };

static long keys[SLOTS_PER_PE], counts[SLOTS_PER_PE], total;

static void count(long kmer) {
    long key = kmer + 1;
    unsigned long hash = (unsigned long)key * 0x9e3779b97f4a7c15 >> 32;
    int pe = (int)(hash % shmem_n_pes());
    for (unsigned long slot = hash / shmem_n_pes() % SLOTS_PER_PE;; slot = (slot + 1) % SLOTS_PER_PE) {
        long found = shmem_long_atomic_compare_swap(&keys[slot], EMPTY, key, pe);
        if (found == EMPTY || found == key) {
            shmem_long_atomic_inc(&counts[slot], pe);
            return;
        }
    }
}

/* The second half of each read is a run of A, as in a poly-A tail. */
static void count_read(unsigned long *random) {
    long kmer = 0;
    for (int at = 0; at < READ_LENGTH; at++) {
        *random = *random * 6364136223846793005 + 1442695040888963407;
        long base = at < READ_LENGTH / 2 ? (long)(*random >> 62) : 0;
        kmer = (kmer << 2 | base) % (1 << 2 * K);
        if (at >= K - 1) count(kmer);
    }
}

int main(void) {
    shmem_init();
    unsigned long random = shmem_my_pe();
    for (int read = 0; read < READS; read++) count_read(&random);
    shmem_barrier_all();

    for (int slot = 0; slot < SLOTS_PER_PE; slot++) total += counts[slot];
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, &total, &total, 1);
    if (shmem_my_pe() == 0) printf("counted %ld k-mers\n", total);
    shmem_finalize();
    return total != (long)shmem_n_pes() * READS * (READ_LENGTH - K + 1);
}
