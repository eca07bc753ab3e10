/* Makes the mistake that its argument names, by an inlined routine whose routes are in the table. */
#include "check.h"

static long word;

__attribute__((noinline)) void get_one(long *at, int pe) { word = shmem_long_g(at, pe); }
__attribute__((noinline)) void put_eight(long *at, int pe) { shmem_long_put(at, (long[8]){0}, 8, pe); }
__attribute__((noinline)) void add_one(long *at, int pe) { shmem_long_atomic_inc(at, pe); }

/* The first word outside the segment, in either direction. */
static long *beyond(long *at, int step) {
    while (shmem_addr_accessible(at, me)) at += step;
    return at;
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    void (*call)(long *, int) = !strcmp(argv[1], "get") ? get_one : !strcmp(argv[1], "put") ? put_eight : add_one;
    start();
    long *heap = shmem_calloc(8, sizeof(long)), *before = beyond(heap, -1), *after = beyond(heap, 1);
    shmem_ctx_session_start(SHMEM_CTX_DEFAULT, SHMEM_CTX_SESSION_BATCH, NULL, 0);
    for (int round = 0; round < 3; round++) call(heap, right);

    if (!strcmp(argv[2], "before")) call(before, right);
    if (!strcmp(argv[2], "after")) call(call == put_eight ? after - 7 : after, right);
    if (!strcmp(argv[2], "null")) call(NULL, right);
    if (!strcmp(argv[2], "stack")) call((long[8]){0}, right);
    if (!strcmp(argv[2], "pe")) call(heap, n_pes);
    if (!strcmp(argv[2], "negative_pe")) call(heap, -1);
    shmem_finalize();
    if (!strcmp(argv[2], "finalized")) call(heap, right);
    return 0;
}
