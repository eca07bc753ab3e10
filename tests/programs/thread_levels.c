/* PE 1 alone asks for threads, and all use active sets. */
#include "check.h"

int main(int argc, char **argv) {
    static long psync[SHMEM_SYNC_SIZE], work[SHMEM_REDUCE_MIN_WRKDATA_SIZE], one = 1, sum;
    int wanted = atoi(getenv("PMI_RANK")) == 1 ? SHMEM_THREAD_MULTIPLE : SHMEM_THREAD_SINGLE, level;
    int is_nested = argc > 1 && !strcmp(argv[1], "nested");
    if (is_nested) shmem_init();
    /* An inner init never lowers the level, and shmem_init's is serialized. */
    int expected = is_nested && wanted == SHMEM_THREAD_SINGLE ? SHMEM_THREAD_SERIALIZED : wanted;
    CHECK(shmem_init_thread(wanted, &level) == 0 && level == expected);
    learn_job();
    shmem_long_sum_to_all(&sum, &one, 1, 0, 0, n_pes, work, psync);
    CHECK(sum == n_pes);
    shmem_barrier_all();
    if (me < 2) shmem_barrier(0, 0, 2, psync);
    if (is_nested) shmem_finalize();
    return finish();
}
