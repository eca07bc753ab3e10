/* Every atomic of every type, then exact totals under contention. */
#include "check.h"

#define STANDARD(name, T)                                                       \
    static void standard_##name(shmem_ctx_t ctx) {                              \
        static T word;                                                          \
        T old[5];                                                               \
        shmem_atomic_set(&word, (T)-2, right);                                  \
        shmem_fence();                                                          \
        CHECK(shmem_atomic_fetch_inc(&word, right) == (T)-2);                   \
        CHECK(shmem_atomic_fetch_add(ctx, &word, (T)6, right) == (T)-1);        \
        shmem_atomic_inc(ctx, &word, right);                                    \
        shmem_atomic_add(&word, (T)4, right);                                   \
        shmem_quiet(), shmem_ctx_quiet(ctx);                                    \
        CHECK(shmem_atomic_compare_swap(&word, (T)9, (T)0, right) == 10);       \
        CHECK(shmem_atomic_compare_swap(ctx, &word, (T)10, (T)20, right) == 10);\
        CHECK(shmem_atomic_swap(&word, (T)30, right) == 20);                    \
        shmem_atomic_fetch_inc_nbi(&old[0], &word, right), shmem_quiet();       \
        shmem_atomic_fetch_add_nbi(&old[1], &word, (T)2, right), shmem_quiet(); \
        shmem_atomic_compare_swap_nbi(&old[2], &word, (T)33, (T)40, right), shmem_quiet(); \
        shmem_atomic_swap_nbi(ctx, &old[3], &word, (T)50, right), shmem_ctx_quiet(ctx);    \
        shmem_atomic_fetch_nbi(&old[4], &word, right), shmem_quiet();           \
        CHECK(old[0] == 30 && old[1] == 31 && old[2] == 33 && old[3] == 40 && old[4] == 50); \
    }
AMO_TYPES(STANDARD)

#define BITWISE(name, T)                                                        \
    static void bitwise_##name(shmem_ctx_t ctx, T *word, int pe) {              \
        T old;                                                                  \
        shmem_barrier_all();                                                    \
        shmem_atomic_set(word, (T)0xf0, pe), shmem_quiet();                     \
        CHECK(shmem_atomic_fetch_or(word, (T)0x18, pe) == 0xf0);                \
        CHECK(shmem_atomic_fetch_and(ctx, word, (T)0x3c, pe) == 0xf8);          \
        CHECK(shmem_atomic_fetch_xor(word, (T)0x11, pe) == 0x38);               \
        shmem_atomic_or(word, (T)0x103, pe), shmem_fence();                     \
        shmem_atomic_and(word, (T)0x10e, pe), shmem_fence();                    \
        shmem_atomic_xor(word, (T)0x3, pe), shmem_quiet();                      \
        shmem_atomic_fetch_xor_nbi(&old, word, (T)1, pe), shmem_quiet();        \
        CHECK(old == 0x109 && shmem_atomic_fetch(word, pe) == 0x108);           \
    }
#define BITWISE_TYPES(X) X(uint, unsigned) X(ulong, unsigned long) X(ulonglong, unsigned long long) X(int32, int32_t) X(int64, int64_t)
BITWISE_TYPES(BITWISE)

static void floats_and_older_names(void) {
    static float f;
    static double d = -0.5;
    static long word;
    shmem_atomic_set(&f, 1.25f, right), shmem_quiet();
    CHECK(shmem_atomic_swap(&f, -3.5f, right) == 1.25f && shmem_fetch(&f, right) == -3.5f);
    CHECK(shmem_swap(&d, 1e300, right) == -0.5 && shmem_double_fetch(&d, right) == 1e300);
    CHECK(shmem_finc(&word, right) == 0 && shmem_fadd(&word, 2L, right) == 1 && shmem_cswap(&word, 3L, 7L, right) == 3);
    shmem_inc(&word, right), shmem_add(&word, 2L, right), shmem_quiet();
    CHECK((shmem_swap)(&word, 0, right) == 10);
}

/* Two adjacent 32-bit words on PE 0: no update is lost, and none spills into its neighbour. */
static void contention(int *pair) {
    enum { ROUNDS = 200 };
    static long seen;
    for (int round = 0; round < ROUNDS; round++) {
        seen += shmem_atomic_fetch_inc(&pair[0], 0);
        shmem_atomic_add(&pair[1], -3, 0);
    }
    shmem_barrier_all();
    long total = (long)ROUNDS * n_pes;
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &seen, &seen, 1);
    CHECK(seen == total * (total - 1) / 2);
    CHECK(shmem_atomic_fetch(&pair[0], 0) == total && shmem_atomic_fetch(&pair[1], 0) == -3 * total);
    seen = 0;
}

int main(void) {
    static int static_pair[2];
    static uint64_t static_word;
    start();
    shmem_ctx_t ctx;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    contention(static_pair);
    contention(shmem_calloc(2, sizeof(int)));
#define CALL_STANDARD(name, T) standard_##name(ctx);
#define CALL_BITWISE(name, T) bitwise_##name(ctx, words[at % 2], at < 2 ? right : me);
    AMO_TYPES(CALL_STANDARD)
    void *words[] = {&static_word, shmem_malloc(sizeof static_word)};
    for (int at = 0; at < 4; at++) {
        BITWISE_TYPES(CALL_BITWISE)
    }
    floats_and_older_names();
    shmem_ctx_destroy(ctx);
    return finish();
}
