/* More private contexts than there are workers, twice over, with flags and data in different segments. */
#include "check.h"
#include <pthread.h>

enum { THREADS = 10, ROUNDS = 20, WORDS = 3000 };

static long flags[THREADS], echoes[THREADS], total;
static long *blocks;

static void *work(void *argument) {
    size_t thread = (size_t)argument;
    long words[WORDS], *block = blocks + thread * WORDS;
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    for (long round = 1; round <= ROUNDS; round++) {
        for (int at = 0; at < WORDS; at++) words[at] = round + me;
        shmem_ctx_long_put_nbi(ctx, block, words, WORDS, right);
        shmem_ctx_fence(ctx);
        shmem_ctx_long_atomic_set(ctx, &flags[thread], round, right);
        shmem_ctx_long_atomic_inc(ctx, &total, 0);

        shmem_long_wait_until(&flags[thread], SHMEM_CMP_EQ, round);
        for (int at = 0; at < WORDS; at++) CHECK(block[at] == round + left);
        shmem_ctx_long_p(ctx, &echoes[thread], round, left);
        shmem_long_wait_until(&echoes[thread], SHMEM_CMP_EQ, round);
        shmem_ctx_quiet(ctx);
    }
    shmem_ctx_destroy(ctx);
    return NULL;
}

int main(void) {
    int provided;
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &provided) == 0);
    learn_job();
    blocks = shmem_calloc(THREADS * WORDS, sizeof *blocks);
    for (long pass = 1; pass <= 2; pass++) {
        pthread_t threads[THREADS];
        for (size_t at = 0; at < THREADS; at++) CHECK(pthread_create(&threads[at], NULL, work, (void *)at) == 0);
        for (size_t at = 0; at < THREADS; at++) CHECK(pthread_join(threads[at], NULL) == 0);
        shmem_barrier_all();
        CHECK(me != 0 || total == pass * n_pes * THREADS * ROUNDS);
        memset(flags, 0, sizeof flags), memset(echoes, 0, sizeof echoes);
        shmem_barrier_all();
    }
    return finish();
}
