/* Each inlined form, in C or C++. With -DWRAPPED, -DDEFINED or a profiler, every shmem_int_g must be seen. */
#include <iso646.h>
#include "check.h"
#include <pshmem.h>

static int seen;

#ifdef __cplusplus
extern "C" {
#endif
#ifdef WRAPPED
int __real_shmem_int_g(const int *source, int pe);
int __wrap_shmem_int_g(const int *source, int pe) { return seen++, __real_shmem_int_g(source, pe); }
#endif

static int sum_of_gets(const int *source, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) sum += shmem_int_g(source, right);
    return sum;
}

#ifdef DEFINED
int shmem_int_g(const int *source, int pe) { return seen++, pshmem_int_g(source, pe); }
#endif
#ifdef __cplusplus
}
#endif

struct words {
    int one;
    unsigned long bits;
    long count, run[9];
    double real;
    char bytes[9];
};

static void exercise(struct words *words) {
    int (*volatile by_address)(const int *, int) = shmem_int_g;
    long run[9] = {1, 2, 3, 4, 5, 6, 7, 8, 9}, back[9] = {0};
    words->one = 1;
    shmem_barrier_all();
    CHECK(sum_of_gets(&words->one, 99) + by_address(&words->one, right) == 100);
    /* The first use of a route is never inline, so the second round is the test. */
    for (volatile size_t round = 0, one = 1; round < 2; round = round + 1) {
        shmem_long_atomic_set(&words->count, 5, right);
        shmem_fence();
        shmem_long_atomic_inc(&words->count, right);
        shmem_long_atomic_add(&words->count, -2, right);
        shmem_fence();
        CHECK(shmem_long_atomic_fetch_inc(&words->count, right) == 4);
        CHECK(shmem_long_atomic_fetch_add(&words->count, 10, right) == 5);
        CHECK(shmem_long_atomic_compare_swap(&words->count, 14, 0, right) == 15);
        CHECK(shmem_long_atomic_compare_swap(&words->count, 15, 7, right) == 15);
        CHECK(shmem_long_atomic_swap(&words->count, 8, right) == 7);
        CHECK(shmem_long_atomic_fetch(&words->count, right) == 8);
        shmem_ulong_p(&words->bits, 12, right);
        shmem_double_p(&words->real, 0.5, right);
        shmem_quiet();
        CHECK(shmem_ulong_atomic_fetch_and(&words->bits, 10, right) == 12);
        CHECK(shmem_ulong_atomic_fetch_or(&words->bits, 9, right) == 8);
        CHECK(shmem_ulong_atomic_fetch_xor(&words->bits, 3, right) == 9);
        CHECK(shmem_double_atomic_swap(&words->real, 1.5, right) == 0.5);
        CHECK(shmem_ulong_g(&words->bits, right) == 10 && shmem_double_g(&words->real, right) == 1.5);

        shmem_long_put(words->run, run, 8, right);
        shmem_long_put(words->run + 8, run + 8, one, right);
        shmem_putmem(words->bytes + 1, "abcdefgh", 8 * one, right);
        shmem_quiet();
        shmem_get64(back, words->run, 3, right);
        shmem_long_get(back + 3, words->run + 3, 6 * one, right);
        CHECK(!memcmp(run, back, sizeof run) && shmem_char_g(words->bytes + 8, right) == 'h');
    }
    shmem_barrier_all();
}

int main(void) {
    static struct words in_statics;
    for (int i = 0; i < 9; i++) CHECK(shmem_my_pe() == -1 && shmem_n_pes() == -1);
    start();
    exercise(&in_statics);
    exercise((struct words *)shmem_calloc(1, sizeof(struct words)));
#if defined(WRAPPED) || defined(DEFINED)
    CHECK(seen == 200);
#else
    CHECK(seen == 0);
#endif
    return finish();
}
