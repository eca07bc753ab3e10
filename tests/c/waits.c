/* The wait and test family. */
#include "check.h"
#include <unistd.h>

#define COMPARISONS(name, T)                                                                    \
    static void comparisons_##name(void) {                                                      \
        static T word = 5;                                                                      \
        for (T value = 4; value <= 6; value++) {                                                \
            CHECK(shmem_test(&word, SHMEM_CMP_EQ, value) == (5 == value));                      \
            CHECK(shmem_test(&word, SHMEM_CMP_NE, value) == (5 != value));                      \
            CHECK(shmem_test(&word, SHMEM_CMP_GT, value) == (5 > value));                       \
            CHECK(shmem_test(&word, SHMEM_CMP_GE, value) == (5 >= value));                      \
            CHECK(shmem_test(&word, SHMEM_CMP_LT, value) == (5 < value));                       \
            CHECK(shmem_test(&word, SHMEM_CMP_LE, value) == (5 <= value));                      \
        }                                                                                       \
        CHECK(shmem_test(&word, SHMEM_CMP_GT, (T)-1) == (word > (T)-1));                        \
    }
AMO_TYPES(COMPARISONS)
COMPARISONS(short, short)

static int flags[4];

static void empty_sets(void) {
    const int masked[4] = {1, 2, -1, 1};
    size_t indices[4];
    shmem_wait_until_all(flags, 4, masked, SHMEM_CMP_EQ, 9);
    shmem_int_wait_until_all(NULL, 0, NULL, SHMEM_CMP_EQ, 9);
    CHECK(shmem_test_all(flags, 4, masked, SHMEM_CMP_EQ, 9) == 1);
    CHECK(shmem_wait_until_any(flags, 4, masked, SHMEM_CMP_EQ, 9) == SIZE_MAX);
    CHECK(shmem_wait_until_some(flags, 0, indices, NULL, SHMEM_CMP_EQ, 9) == 0);
    CHECK(shmem_test_any(flags, 4, NULL, SHMEM_CMP_EQ, 9) == SIZE_MAX);
    CHECK(shmem_test_some(flags, 4, indices, NULL, SHMEM_CMP_EQ, 9) == 0);
}

static void one_element_comes_late(void) {
    const int wanted[4] = {1, 2, 3, 4}, without_first[4] = {1, 0, 0, 0};
    size_t indices[4];
    shmem_atomic_set(&flags[2], 3, right);
    CHECK(shmem_wait_until_any_vector(flags, 4, NULL, SHMEM_CMP_EQ, wanted) == 2);
    CHECK(shmem_wait_until_some(flags, 4, indices, NULL, SHMEM_CMP_NE, 0) == 1 && indices[0] == 2);
    CHECK(shmem_test_all_vector(flags, 4, without_first, SHMEM_CMP_EQ, wanted) == 0);
    shmem_barrier_all();
    shmem_atomic_set(&flags[1], 2, right);
    if (me == 0) usleep(20000);
    shmem_atomic_set(&flags[3], 4, right);
    shmem_wait_until_all_vector(flags, 4, without_first, SHMEM_CMP_EQ, wanted);
    CHECK(flags[1] == 2 && flags[3] == 4);
    CHECK(shmem_test_some_vector(flags, 4, indices, NULL, SHMEM_CMP_EQ, wanted) == 3 && indices[2] == 3);
}

static void no_ready_index_starves(void) {
    unsigned found = 0;
    for (int call = 0; call < 200; call++) found |= 1u << shmem_test_any(flags, 4, NULL, SHMEM_CMP_NE, 0);
    CHECK(found == 0xe);
}

int main(void) {
    static long word;
    start();
#define CALL(name, T) comparisons_##name();
    AMO_TYPES(CALL) CALL(short, short)
    empty_sets();
    shmem_barrier_all();
    one_element_comes_late();
    no_ready_index_starves();
    shmem_long_p(&word, 7, right);
    shmem_wait(&word, 0);
    CHECK(word == 7);
    return finish();
}
