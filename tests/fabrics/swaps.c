/* PE 0 streams strided puts to PE 1, which has only room to report in return. Meanwhile PE 1 swaps
 * small numbers, which a transport that reuses its buffers carelessly would take for tags. */
#include "check.h"

enum { ROUNDS = 60, WORDS = 256 };

int main(void) {
    static long words[2 * WORDS], source[WORDS], counter, arrived;
    start();
    for (long round = 1; round <= ROUNDS; round++) {
        if (me == 0) {
            for (int i = 0; i < WORDS; i++) source[i] = round + i;
            shmem_long_iput(words, source, 2, 1, WORDS, 1);
            shmem_fence();
            shmem_long_atomic_set(&arrived, round, 1);
        } else if (me == 1) {
            do CHECK(shmem_long_atomic_compare_swap(&counter, 1 + round % 4, 9, 0) == 0);
            while (!shmem_long_test(&arrived, SHMEM_CMP_EQ, round));
            CHECK(words[2 * (WORDS - 1)] == round + WORDS - 1);
        }
        shmem_barrier_all();
    }
    return finish();
}
