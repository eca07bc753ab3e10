/* What the standard leaves undefined, and programs do because Open MPI lets them. */
#include "check.h"

int main(int argc, char **argv) {
    CHECK(argc == 2);
    start();
    if (strcmp(argv[1], "align") == 0) {
        CHECK(!shmem_align(24, 100) && !shmem_align(0, 100) && shmem_align(32, 100));
        return finish();
    }
    /* PE 0 never waits, so the warning cannot be left to it. */
    char *block = shmem_calloc(1, 128);
    long *flags = (long *)(block + 60), values[2] = {0x0102030405060708, 7};
    if (me == 0) {
        for (int pe = 1; pe < n_pes; pe++) shmem_long_put(flags, values, 2, pe);
    } else {
        shmem_long_wait_until(flags, SHMEM_CMP_EQ, values[0]);
        shmem_long_wait_until_all_vector(flags, 2, NULL, SHMEM_CMP_EQ, values);
        CHECK(!shmem_long_test(flags, SHMEM_CMP_EQ, 7));
    }
    return finish();
}
