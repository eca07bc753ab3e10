/* Starts a broadcast of scoll `lazy`, and then waits for the data without calling the library. */
#include "check.h"
#include <unistd.h>

enum { WORDS = 1 << 18 };

int main(void) {
    static long source[WORDS], dest[WORDS];
    start();
    for (long i = 0; i < WORDS; i++) source[i] = i + 1;
    shmem_barrier_all();
    shmem_long_broadcast(SHMEM_TEAM_WORLD, dest, source, WORDS, 1);
    for (long i = 0; i < WORDS; i++)
        while (__atomic_load_n(&dest[i], __ATOMIC_RELAXED) != i + 1) usleep(1000);
    return finish();
}
