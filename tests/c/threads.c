/* Threads on the default context, on their own, on one lock, and in collectives on different teams. */
#include "check.h"
#include <pthread.h>

enum { THREADS = 3, ROUNDS = 40 };
static shmem_team_t teams[THREADS];
static long counter, locked_counter, lock, slots[THREADS], sums[THREADS], psyncs[THREADS][SHMEM_SYNC_SIZE];

static void *work(void *argument) {
    long thread = (long)argument, pwrk[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_ctx_t chosen = round % 2 ? ctx : SHMEM_CTX_DEFAULT;
        shmem_atomic_add(chosen, &counter, thread + 1, 0);
        shmem_p(chosen, &slots[thread], round, right), shmem_ctx_quiet(chosen);
        CHECK(shmem_g(chosen, &slots[thread], right) == round);
        if (round % 4) continue;
        sums[thread] = round + thread;
        if (round % 8) shmem_sum_reduce(teams[thread], &sums[thread], &sums[thread], 1);
        else shmem_long_sum_to_all(&sums[thread], &sums[thread], 1, 0, 0, n_pes, pwrk, psyncs[thread]);
        CHECK(sums[thread] == (round + thread) * n_pes);
        shmem_set_lock(&lock);
        shmem_p(&locked_counter, shmem_g(&locked_counter, 0) + 1, 0);
        shmem_clear_lock(&lock);
    }
    shmem_ctx_destroy(ctx);
    return NULL;
}

int main(void) {
    int provided, queried;
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    learn_job();
    shmem_query_thread(&queried);
    CHECK(provided == SHMEM_THREAD_MULTIPLE && queried == provided);
    pthread_t threads[THREADS];
    for (long i = 0; i < THREADS; i++) CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &teams[i]) == 0);
    for (long i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, work, (void *)i) == 0);
    for (long i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    shmem_barrier_all();
    if (me == 0) CHECK(counter == 6L * ROUNDS * n_pes && locked_counter == THREADS * ROUNDS / 4 * n_pes);
    return finish();
}
