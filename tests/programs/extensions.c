/* The small extensions. Arguments: the PEs of this host, and `serves` if this PE applies the puts that it gets. */
#include "check.h"
#include <shmemx.h>
#include <unistd.h>

enum { PUTS = 1000, GETS = 10 };

static void counters(shmem_ctx_t ctx, int is_mapped) {
    static long words[PUTS];
    long back[GETS];
    shmemx_pcntr_t all;
    uint64_t issued, completed;
    for (long i = 0; i < PUTS; i++) shmem_ctx_long_p(ctx, words + i, i, right);
    while (!shmemx_ctx_quiet_test(ctx)) {}
    shmem_sync_all();
    for (long i = 0; i < PUTS; i++) CHECK(words[i] == i);

    for (long i = 0; i < GETS; i++) shmem_ctx_long_get_nbi(ctx, back + i, words + i, 1, right);
    CHECK(shmem_ctx_long_g(ctx, words + 5, right) == 5);
    do shmemx_pcntr_get_issued_read(ctx, &issued), shmemx_pcntr_get_completed_read(ctx, &completed);
    while (completed < issued);
    for (long i = 0; i < GETS; i++) CHECK(back[i] == i);

    shmemx_pcntr_get_all(ctx, &all);
    CHECK(all.pending_put == (is_mapped ? 0 : PUTS) && all.completed_put == all.pending_put);
    CHECK(all.pending_get == (is_mapped ? 0 : GETS + 1) && all.completed_get == all.pending_get);
    shmem_barrier_all();
    memset(words, 0, sizeof words);
    shmem_barrier_all();
}

int main(int argc, char **argv) {
    static int one = 1, neighbours, arrived;
    char name[256];
    shmem_ctx_t ctx;
    uint64_t served;
    CHECK(argc == 3);
    start();
    double began = shmemx_wtime();
    usleep(2000);
    CHECK(shmemx_wtime() - began >= 0.002);
    CHECK(gethostname(name, sizeof name) == 0 && !strcmp(name, shmemx_nodename()));
    shmem_int_sum_reduce(SHMEMX_TEAM_NODE, &neighbours, &one, 1);
    CHECK(neighbours == atoi(argv[1]) && neighbours == shmemx_local_npes());

    /* With a barrier in the allocation, PE 1 would wait for ever. */
    if (me == 1) shmem_int_wait_until(&arrived, SHMEM_CMP_EQ, 1);
    CHECK(shmem_malloc_with_hints(8, SHMEMX_MALLOC_NO_BARRIER));
    if (me == 0) shmem_int_atomic_set(&arrived, 1, 1);
    shmem_barrier_all();

    int is_mapped = shmem_ptr(&one, right) != NULL;
    CHECK(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx) == 0);
    counters(ctx, is_mapped);
    shmem_ctx_destroy(ctx);
    CHECK(shmem_ctx_create(0, &ctx) == 0);
    counters(ctx, is_mapped);
    while (!shmemx_quiet_test()) {}
    shmemx_pcntr_get_completed_target(&served);
    CHECK(strcmp(argv[2], "serves") || served / PUTS == 2);
    return finish();
}
