/* Threads that each put, get and do atomics on a private context, to every PE, all at once. */
#include "check.h"
#include <pthread.h>

enum { THREADS = 3, MOST_PES = 4, ROUNDS = 24, LEN = 70000 };
static unsigned char (*remote)[THREADS][LEN], symmetric[THREADS][LEN];
static uint64_t total, signals[MOST_PES][THREADS];
static pthread_barrier_t all_have_contexts;

static void *work(void *argument) {
    static const size_t lengths[] = {8, 300, 20000, LEN};
    int thread = (intptr_t)argument;
    unsigned char *private = malloc(LEN), *there = remote[me][thread];
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    pthread_barrier_wait(&all_have_contexts);
    for (int round = 0; round < ROUNDS; round++)
        for (int pe = 0; pe < n_pes; pe++) {
            size_t len = lengths[round % 4];
            unsigned char value = 1 + round + 31 * thread + pe, *local = round % 3 ? private : symmetric[thread];
            shmem_ctx_putmem_signal_nbi(ctx, there, memset(local, value, len), len, &signals[me][thread], 1, SHMEM_SIGNAL_ADD, pe);
            shmem_atomic_add(ctx, &total, 1, pe);
            shmem_ctx_quiet(ctx);
            CHECK(shmem_atomic_fetch(ctx, &signals[me][thread], pe) == round + 1u);
            shmem_ctx_getmem(ctx, memset(local, 0, len), there, len, pe);
            for (size_t at = 0; at < len; at++) CHECK(local[at] == value);
        }
    shmem_ctx_destroy(ctx);
    free(private);
    return NULL;
}

int main(void) {
    int provided;
    pthread_t threads[THREADS];
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    learn_job();
    CHECK(n_pes <= MOST_PES);
    remote = shmem_malloc(n_pes * sizeof *remote);
    pthread_barrier_init(&all_have_contexts, NULL, THREADS);
    for (intptr_t i = 0; i < THREADS; i++) CHECK(pthread_create(&threads[i], NULL, work, (void *)i) == 0);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    shmem_barrier_all();
    CHECK(total == (uint64_t)n_pes * THREADS * ROUNDS);
    return finish();
}
