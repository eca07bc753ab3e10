/* Long puts and gets from the heap, whose source changes as soon as it may. The target is slow to read. */
#include "check.h"
#include <unistd.h>

enum { LEN = 1 << 20, TURNS = 16 };

int main(void) {
    start();
    char *source = shmem_malloc(LEN), *dests = shmem_calloc(TURNS, LEN), *back = malloc(LEN);
    for (int turn = 0; turn < TURNS && me == 0; turn++) {
        memset(source, turn + 1, LEN);
        if (turn % 2) shmem_putmem(dests + turn * LEN, source, LEN, n_pes - 1);
        else shmem_putmem_nbi(dests + turn * LEN, source, LEN, n_pes - 1), shmem_quiet();
    }
    if (me == 0) memset(source, 0, LEN);
    else usleep(50000);
    shmem_barrier_all();
    for (int turn = 0; turn < TURNS; turn++) {
        shmem_getmem(back, dests + turn * LEN, LEN, n_pes - 1);
        for (int at = 0; at < LEN; at++) CHECK(back[at] == turn + 1);
    }
    return finish();
}
