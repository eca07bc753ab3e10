/* Fences, signals and locks keep data behind its flag, whichever segments and paths the two take. */
#include "check.h"

enum { WORDS = 5000, ROUNDS = 24 };
static long static_data[WORDS];
static uint64_t static_flag, acknowledged;

static void publish(long *data, uint64_t *flag) {
    static long source[WORDS];
    *flag = acknowledged = 0;
    shmem_barrier_all();
    for (uint64_t round = 1; round <= ROUNDS; round++) {
        size_t count = round % 2 ? 3 : WORDS;
        for (size_t i = 0; i < count; i++) source[i] = round;
        switch (round / 2 % 4) {
        case 0: shmem_put(data, source, count, right), shmem_fence(), shmem_p(flag, round, right); break;
        case 1: shmem_put_nbi(data, source, count, right), shmem_fence(), shmem_signal_add(flag, 1, right); break;
        case 2: shmem_put_signal(data, source, count, flag, round, SHMEM_SIGNAL_SET, right); break;
        default: shmem_put_signal_nbi(data, source, count, flag, 1, SHMEM_SIGNAL_ADD, right);
        }
        CHECK(shmem_signal_wait_until(flag, SHMEM_CMP_GE, round) == round && shmem_signal_fetch(flag) == round);
        for (size_t i = 0; i < count; i++) CHECK(data[i] == (long)round);
        shmem_signal_set(SHMEM_CTX_DEFAULT, &acknowledged, round, left);
        shmem_wait_until(&acknowledged, SHMEM_CMP_EQ, round);
        shmem_quiet();
    }
    shmem_putmem_signal(NULL, NULL, 0, flag, 0, SHMEM_SIGNAL_SET, right);
    shmem_signal_wait_until(flag, SHMEM_CMP_EQ, 0);
    shmem_barrier_all();
}

/* An atomic, a fence, then a put to the same word: the put is last. */
static void atomic_then_put(long *word) {
    for (long round = 1; round <= ROUNDS; round++) {
        shmem_atomic_add(word, 1000, right), shmem_fence();
        shmem_p(word, round, right), shmem_quiet();
        CHECK(shmem_g(word, right) == round);
    }
}

static void locks(long *lock, long *counter) {
    *counter = 0;
    shmem_barrier_all();
    for (int round = 0; round < 30; round++) {
        if (round % 3) shmem_set_lock(lock);
        else while (shmem_test_lock(lock)) {}
        shmem_p(counter, shmem_g(counter, n_pes - 1) + 1, n_pes - 1);
        shmem_clear_lock(lock);
    }
    shmem_barrier_all();
    CHECK(shmem_g(counter, n_pes - 1) == 30L * n_pes);
    if (me == 0) CHECK(shmem_test_lock(lock) == 0);
    shmem_barrier_all();
    if (me != 0) CHECK(shmem_test_lock(lock) == 1);
    shmem_barrier_all();
    if (me == 0) shmem_clear_lock(lock);
}

int main(void) {
    static long static_lock;
    start();
    long *heap_data = shmem_calloc(WORDS, sizeof(long));
    uint64_t *heap_flag = shmem_calloc(1, sizeof(uint64_t));
    publish(heap_data, heap_flag), publish(heap_data, &static_flag), publish(static_data, heap_flag);
    atomic_then_put(heap_data), atomic_then_put(static_data);
    shmem_barrier_all();
    locks(&static_lock, heap_data), locks(shmem_calloc(1, sizeof(long)), static_data);
    return finish();
}
