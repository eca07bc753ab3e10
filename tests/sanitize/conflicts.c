/* Each kind of operation and access against the others, and memory that is not the program's to touch. */
#include "twins.h"

/* Both sides of these are on different PEs, and a barrier mends them. */
#define AGAINST(first, second) \
    ON(0) first;               \
    MENDED shmem_barrier_all(); \
    second

CASE(put_put, calls) { AGAINST(shmem_long_p(&data, 1, 1), ON(2) shmem_long_put(&data, words, 1, 1)); /* wrong */ }
CASE(put_get, calls) { AGAINST(shmem_putmem(&data, words, 8, 1), ON(2) USE(shmem_long_g(&data, 1))); /* wrong */ }
CASE(put_load, accesses) { AGAINST(shmem_long_p(&data, 1, 1), ON(1) USE(data)); /* wrong */ }
CASE(put_store, accesses) { AGAINST(shmem_long_put_nbi(&data, words, 1, 1), ON(1) data = 2); /* wrong */ }
CASE(get_store, accesses) { AGAINST(shmem_long_get(words, &data, 1, 1), ON(1) data = 2); /* wrong */ }
CASE(put_atomic, calls) { AGAINST(shmem_long_p(&data, 1, 1), ON(2) shmem_long_atomic_inc(&data, 1)); /* wrong */ }
CASE(get_atomic, calls) { AGAINST(USE(shmem_long_g(&data, 1)), ON(2) shmem_long_atomic_set(&data, 1, 1)); /* wrong */ }
CASE(atomic_load, accesses) { AGAINST(shmem_long_atomic_add(&data, 1, 1), ON(1) USE(data)); /* wrong */ }
CASE(fetch_store, accesses) { AGAINST(USE(shmem_long_atomic_fetch(&data, 1)), ON(1) data = 1); /* wrong */ }
CASE(signal_load, accesses) { AGAINST(shmem_signal_add(signals, 1, 1), ON(1) USE(signals[0])); /* wrong */ }
CASE(put_memcpy, accesses) { AGAINST(shmem_long_p(words + 9, 1, 1), ON(1) memcpy(words + 32, words, 80)); /* wrong */ }
CASE(get_memset, accesses) { AGAINST(USE(shmem_long_g(words + 9, 1)), ON(1) memset(words, 1, 80)); /* wrong */ }
CASE(long_double, calls) {
    static long double wide;
    AGAINST(shmem_longdouble_p(&wide, 1, 1), ON(2) shmem_longdouble_p(&wide, 2, 1)); /* wrong */
}
CASE(atomic_and_c_atomic, accesses) {
    AGAINST(shmem_long_atomic_inc(&data, 1), ON(1) __atomic_fetch_add(&data, 1, __ATOMIC_SEQ_CST)); /* wrong */
}

CASE(readers_share, calls) {
    long own;
    shmem_long_get(&own, &data, 1, 1);           /* wrong */
    if (wrong) ON(0) shmem_long_p(&data, 1, 1); /* wrong */
}

CASE(one_byte_overlaps, calls) {
    ON(0) shmem_putmem(words, "123456789", 8 + wrong, 1); /* wrong */
    ON(2) shmem_long_p(words + 1, 1, 1);                  /* wrong */
}

CASE(strides_leave_gaps, calls) {
    ON(0) shmem_long_iput(words, words + 32, 2, 1, 8, 1);             /* wrong */
    ON(2) shmem_long_iget(words + 32, words + 1 + wrong, 1, 2, 8, 1); /* wrong */
}

CASE(blocks_leave_gaps, accesses) {
    ON(0) shmem_long_ibput(words, words + 32, 4, 3, 3, 4, 1); /* wrong */
    ON(1) USE(words[7 - wrong]);                              /* wrong */
}

CASE(atomics_of_two_sizes, calls) {
    ON(0) shmem_long_atomic_inc(&data, 1);                  /* wrong */
    ON(2) MENDED shmem_long_atomic_fetch_add(&data, 1, 1);
    ON(2) if (wrong) shmem_int_atomic_inc((int *)&data, 1); /* wrong */
}

CASE(atomics_of_two_types, calls) {
    ON(0) shmem_long_atomic_set(&data, 1, 1);                        /* wrong */
    ON(2) MENDED shmem_long_atomic_swap(&data, 1, 1);
    ON(2) if (wrong) shmem_double_atomic_set((double *)&data, 1, 1); /* wrong */
}

CASE(wait_of_another_type, calls) {
    ON(0) shmem_long_atomic_set(&flag, -1, 1);                           /* wrong */
    ON(1) MENDED shmem_long_wait_until(&flag, SHMEM_CMP_NE, 0);
    ON(1) if (wrong) shmem_int_wait_until((int *)&flag, SHMEM_CMP_NE, 0); /* wrong */
}

CASE(atomics_of_two_domains, calls) {
    shmem_team_t team;
    shmem_ctx_t ctx;
    shmem_team_split_strided(wrong ? SHMEM_TEAM_SHARED : SHMEM_TEAM_WORLD, 0, 1, 1, NULL, 0, &team);
    ON(0) shmem_team_create_ctx(team, 0, &ctx), shmem_ctx_long_atomic_inc(ctx, &data, 0); /* wrong */
    ON(1) shmem_long_atomic_inc(&data, 0);                                                /* wrong */
    shmem_team_destroy(team);
}

/* Both sides of these are in one thread, and a quiet mends them. */
#define BEFORE_QUIET(first, second) \
    long local[2] = {0};            \
    ON(0) first;                    \
    MENDED shmem_quiet();           \
    ON(0) second;                   \
    shmem_quiet()

CASE(source_stored, accesses) { BEFORE_QUIET(shmem_long_put_nbi(&data, local, 1, 1), *(volatile long *)local = 1); /* wrong */ }
CASE(dest_loaded, accesses) { BEFORE_QUIET(shmem_long_get_nbi(local, &data, 1, 1), USE(local[0])); /* wrong */ }
CASE(dest_copied, accesses) { BEFORE_QUIET(shmem_long_get_nbi(local, &data, 1, 1), memmove(words, local, 16)); /* wrong */ }
CASE(fetched_loaded, accesses) { BEFORE_QUIET(shmem_long_atomic_fetch_inc_nbi(local, &data, 1), USE(local[0])); /* wrong */ }
CASE(dest_sent, calls) { BEFORE_QUIET(shmem_long_get_nbi(local, &data, 1, 1), shmem_long_put(&other, local, 1, 1)); /* wrong */ }
CASE(dest_twice, calls) { BEFORE_QUIET(shmem_long_get_nbi(local, &data, 1, 1), shmem_long_get_nbi(local, &data, 1, 2)); /* wrong */ }
CASE(put_then_get, calls) { BEFORE_QUIET(shmem_long_p(&data, 1, 1), shmem_long_get(local, &data, 1, 1)); /* wrong */ }
CASE(put_to_self, accesses) { BEFORE_QUIET(shmem_long_put(&data, local, 1, 0), USE(data)); /* wrong */ }

CASE(blocking_calls_give_buffers_back, accesses) {
    long local = 1;
    ON(0) (wrong ? shmem_long_put_signal_nbi : shmem_long_put_signal)(&data, &local, 1, signals, 1, SHMEM_SIGNAL_SET, 1); /* wrong */
    USE(local);
    *(volatile long *)&local = 2; /* wrong */
    shmem_quiet();
}

CASE(source_freed, accesses) {
    long *source = calloc(1, sizeof *source);
    shmem_long_put_nbi(words + me, source, 1, 0); /* wrong */
    MENDED shmem_quiet();
    free(source); /* wrong */
}

CASE(through_a_pointer, accesses) {
    long *theirs = shmem_ptr(&data, 1);
    AGAINST(if (theirs) *theirs = 1, ON(1) USE(data)); /* wrong */
}

CASE(late_in_a_stream, accesses) {
    long *block = shmem_calloc(9000, sizeof *block);
    AGAINST(for (int i = 0; i < 9000; i++) shmem_long_p(block + i, i, 1), ON(1) USE(block[8000])); /* wrong */
    shmem_free(block);
}

/* A loop's accesses are noted as runs. Each mistake is at the end of one, and each twin just beyond it. */
enum { ROWS = 40, COLUMNS = 300 };
static long grid[ROWS][COLUMNS];

CASE(end_of_a_loop, accesses) {
    ON(0) shmem_long_p(&grid[0][COLUMNS - 1 - wrong], 1, 1);                      /* wrong */
    ON(1) for (int i = 0; i < COLUMNS - 1; i++) ((volatile long *)grid[0])[i] = i; /* wrong */
}

CASE(end_of_a_loop_downwards, accesses) {
    ON(0) shmem_long_p(&grid[1][wrong], 1, 1);                   /* wrong */
    ON(1) for (int i = COLUMNS - 1; i > 0; i--) USE(grid[1][i]); /* wrong */
}

CASE(between_the_steps_of_a_loop, accesses) {
    ON(0) shmem_long_p(&grid[0][201 - wrong], 1, 1);             /* wrong */
    ON(1) for (int i = 0; i < COLUMNS; i += 2) USE(grid[0][i]); /* wrong */
}

CASE(beside_a_halo, accesses) {
    ON(0) shmem_long_iput(&grid[ROWS / 2][wrong], words, COLUMNS, 1, ROWS / 2, 1); /* wrong */
    for (int row = 0; row < ROWS && me == 1; row++)
        for (int i = 1; i < COLUMNS - 1; i++) USE(grid[row][i]); /* wrong */
}

CASE(a_loop_that_goes_on_after_a_barrier, accesses) {
    for (int i = 0; i < COLUMNS; i++) {
        if (i == 200 && me == 0) shmem_long_p(&grid[0][199 + wrong], 1, 1); /* wrong */
        ON(1) USE(grid[0][i]);                                              /* wrong */
        if (i == 199) shmem_barrier_all();
    }
}

CASE(past_a_block, calls) {
    long *block = shmem_malloc(8 * sizeof *block), *next = shmem_malloc(8 * sizeof *block);
    ON(0) shmem_long_put(block, words, 8 + wrong, 1); /* wrong */
    shmem_free(block), shmem_free(next);
}

CASE(beyond_a_block, calls) {
    long *block = shmem_malloc(8 * sizeof *block), *next = shmem_malloc(8 * sizeof *block);
    ON(0) shmem_long_atomic_inc(block + 7 + wrong, 1); /* wrong */
    shmem_free(block), shmem_free(next);
}

CASE(store_past_a_block, accesses) {
    volatile char *block = shmem_malloc(61);
    block[60 + wrong] = 1; /* wrong */
    shmem_free((void *)block);
}

CASE(past_a_variable, calls) {
    long local[2];
    ON(0) shmem_long_iget(local, words + 60, 1, 3 + wrong, 2, 1); /* wrong */
}

CASE(source_past_a_variable, calls) { ON(0) shmem_long_put(words, &data, 1 + wrong, 1); /* wrong */ }

CASE(dest_of_a_collective, calls) {
    long *block = shmem_malloc((3 - wrong) * sizeof *block);
    shmem_long_fcollect(SHMEM_TEAM_WORLD, block, &data, 1); /* wrong */
    shmem_free(block);
}

CASE(after_free, calls) {
    long *block = shmem_malloc(sizeof *block);
    if (wrong) shmem_free(block); /* wrong */
    long *next = shmem_malloc(sizeof *block);
    ON(0) shmem_long_p(block, 1, 1); /* wrong */
    shmem_free(next);
}

CASE(load_after_realloc, accesses) {
    long *block = shmem_calloc(1, sizeof *block);
    long *grown = shmem_realloc(block, 2 * sizeof *block); /* wrong */
    USE(*(wrong ? block : grown));                         /* wrong */
}

CASE(destroyed_context, calls) {
    shmem_ctx_t ctx, next;
    shmem_ctx_create(0, &ctx);
    shmem_ctx_destroy(ctx); /* wrong */
    shmem_ctx_create(0, &next);
    shmem_ctx_long_p(wrong ? ctx : next, words + me, 1, 0); /* wrong */
    shmem_ctx_destroy(next);
}

CASE(destroyed_team, calls) {
    shmem_team_t team;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, 3, NULL, 0, &team);
    if (wrong) shmem_team_destroy(team); /* wrong */
    shmem_team_sync(team);               /* wrong */
}
