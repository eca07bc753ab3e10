/* Makes the mistake that its argument names. */
#include "check.h"

static long word, words[8], psync[SHMEM_SYNC_SIZE];

#define CASE(name) if (strcmp(argv[1], name) == 0)

int main(int argc, char **argv) {
    long on_stack = 0;
    CHECK(argc == 2);
    CASE("before_init") shmem_long_p(&word, 1, 0);
    start();
    long *block = shmem_malloc(64);
    CASE("stack") shmem_long_p(&on_stack, 1, right);
    CASE("stack_source") shmem_getmem(&word, &on_stack, 8, right);
    CASE("pe_too_large") shmem_long_atomic_inc(&word, n_pes);
    CASE("pe_negative") shmem_longdouble_g((long double *)words, -1);
    CASE("past_end") shmem_putmem(words, block, (size_t)1 << 40, right);
    CASE("negative_count") shmem_long_put(block, words, -1, right);
    CASE("null_source") shmem_long_put(block, NULL, 2, right);
    CASE("null_pes") shmem_pe_quiet(NULL, 2);
    CASE("misaligned") shmem_long_atomic_inc((long *)((char *)block + 4), right);
    CASE("stride") shmem_long_iput(block, words, 0, 1, 2, right);
    CASE("invalid_ctx") shmem_ctx_long_p(SHMEM_CTX_INVALID, &word, 1, right);
    CASE("wait_on_stack") shmem_long_wait_until(&on_stack, SHMEM_CMP_NE, 0);
    CASE("comparison") shmem_long_wait_until(&word, 42, 0);
    CASE("double_free") shmem_free(block), shmem_free(block);
    CASE("root") shmem_long_broadcast(SHMEM_TEAM_WORLD, block, words, 1, n_pes);
    CASE("active_set") shmem_barrier(0, 1, n_pes, psync);
    CASE("not_a_member") shmem_barrier(0, 0, 1, psync), shmem_barrier_all();
    CASE("mismatch") me == 1 ? shmem_sync_all() : shmem_barrier_all();
    CASE("sizes") shmem_malloc(me == 1 ? 16 : 8);
    CASE("psync") psync[3] = me == 1 ? 77 : 0, shmem_barrier(0, 0, n_pes, psync);
    shmem_finalize();
    CASE("after_finalize") shmem_long_p(&word, 1, 0);
    return 0;
}
