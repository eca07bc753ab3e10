/* Each way in which PEs order their accesses, beside one that looks alike and does not. */
#include "twins.h"
#include <shmemx.h>

static long lock, locks[2], psync[SHMEM_SYNC_SIZE];

static void tell(int pe) { shmem_long_atomic_set(&flag, 1, pe); }
static void hear(void) { shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1); }

#define PUT shmem_long_p(&data, 1, 1)
#define GET USE(shmem_long_g(&data, 1))

CASE(sync_completes_nothing, calls) {
    ON(0) PUT; /* wrong */
    MENDED shmem_quiet();
    shmem_sync_all();
    ON(2) GET; /* wrong */
}

CASE(quiet_tells_nobody, accesses) {
    ON(0) PUT, shmem_quiet(); /* wrong */
    MENDED shmem_team_sync(SHMEM_TEAM_WORLD);
    ON(1) USE(data); /* wrong */
}

CASE(fence_orders_puts, calls) {
    ON(0) PUT; /* wrong */
    MENDED shmem_fence();
    ON(0) PUT; /* wrong */
}

CASE(fence_orders_atomics, calls) {
    ON(0) PUT; /* wrong */
    MENDED shmem_fence();
    ON(0) shmem_long_atomic_fetch_inc(&data, 1); /* wrong */
    MENDED ON(0) GET;
}

CASE(fence_leaves_gets, calls) {
    ON(0) shmem_long_get_nbi(&other, &data, 1, 1); /* wrong */
    wrong ? shmem_fence() : shmem_quiet();
    ON(0) PUT; /* wrong */
}

CASE(fence_keeps_the_source, accesses) {
    ON(0) shmem_long_put_nbi(&data, &other, 1, 1); /* wrong */
    wrong ? shmem_fence() : shmem_quiet();
    ON(0) other = 1; /* wrong */
}

CASE(fence_before_a_flag, accesses) {
    ON(0) PUT; /* wrong */
    MENDED shmem_fence();
    ON(0) tell(1);
    ON(1) hear(), USE(data); /* wrong */
}

CASE(fence_is_for_one_pe, calls) {
    ON(0) PUT; /* wrong */
    wrong ? shmem_fence() : shmem_quiet();
    ON(0) tell(2);
    ON(2) hear(), GET; /* wrong */
}

CASE(a_put_as_the_flag, accesses) {
    ON(0) PUT; /* wrong */
    MENDED shmem_fence();
    ON(0) shmem_long_p(&flag, 1, 1);
    ON(1) hear(), flag = 0, USE(data); /* wrong */
}

CASE(a_flag_after_a_stream, accesses) {
    long *block = shmem_calloc(1000, sizeof *block);
    ON(0) for (int i = 0; i < 1000; i++) shmem_long_p(block + i, i, 1); /* wrong */
    MENDED shmem_fence();
    ON(0) tell(1);
    ON(1) hear(), USE(block[999]); /* wrong */
    shmem_free(block);
}

CASE(a_count_of_a_stream, accesses) {
    ON(0) for (int i = 0; i < 1000; i++) shmem_long_atomic_inc(&flag, 1); /* wrong */
    ON(1) MENDED shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1000);
    ON(1) flag = 0; /* wrong */
}

CASE(after_the_flag, accesses) {
    ON(1) MENDED data = 1;
    ON(1) tell(0);
    ON(1) if (wrong) data = 1; /* wrong */
    ON(0) hear(), GET;         /* wrong */
}

CASE(through_a_third_pe, calls) {
    ON(0) PUT, shmem_fence(), tell(1); /* wrong */
    ON(1) MENDED hear();
    ON(1) tell(2);
    ON(2) hear(), GET; /* wrong */
}

CASE(the_flag_has_another_value, calls) {
    ON(0) PUT, shmem_quiet(), shmem_long_atomic_set(&flag, 2, 2), shmem_quiet(); /* wrong */
    ON(1) while (wrong && !shmem_long_test(&other, SHMEM_CMP_EQ, 1)) tell(2);
    ON(2) shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 2 - wrong), GET; /* wrong */
    ON(2) shmem_long_atomic_set(&other, 1, 1);
}

CASE(quiet_is_for_one_context, calls) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    ON(0) shmem_ctx_long_p(ctx, &data, 1, 1); /* wrong */
    MENDED shmem_ctx_quiet(ctx);
    shmem_barrier_all();
    ON(2) GET; /* wrong */
    shmem_ctx_destroy(ctx);
}

CASE(fence_is_for_one_context, calls) {
    shmem_ctx_t ctx;
    shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx);
    ON(0) shmem_ctx_long_p(ctx, &data, 1, 1); /* wrong */
    shmem_ctx_fence(ctx), shmem_fence();
    ON(0) shmem_ctx_long_p(wrong ? SHMEM_CTX_DEFAULT : ctx, &data, 1, 1); /* wrong */
    shmem_ctx_destroy(ctx);
}

CASE(destroying_quiets, calls) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    ON(0) shmem_ctx_long_p(ctx, &data, 1, 1); /* wrong */
    MENDED shmem_ctx_destroy(ctx);
    ON(0) GET; /* wrong */
}

CASE(quiet_of_one_pe, calls) {
    ON(0) PUT; /* wrong */
    shmem_pe_quiet((int[]){1 + wrong}, 1);
    ON(0) GET; /* wrong */
}

CASE(signal_follows_its_put, accesses) {
    ON(0) shmem_long_put_signal(&data, words, 1, signals, 1, SHMEM_SIGNAL_SET, 1); /* wrong */
    ON(1) MENDED shmem_signal_wait_until(signals, SHMEM_CMP_EQ, 1);
    ON(1) USE(data); /* wrong */
}

CASE(signal_follows_no_other_put, accesses) {
    ON(0) PUT; /* wrong */
    MENDED shmem_fence();
    ON(0) shmem_long_put_signal_nbi(&other, words, 1, signals, 1, SHMEM_SIGNAL_ADD, 1);
    ON(1) while (!shmem_signal_fetch(signals)) continue;
    ON(1) USE(data + other); /* wrong */
}

CASE(two_signals, accesses) {
    ON(0) shmem_long_put_signal(&data, words, 1, signals, 1, SHMEM_SIGNAL_SET, 1); /* wrong */
    ON(0) shmem_long_put_signal(&other, words, 1, signals + 1, 1, SHMEM_SIGNAL_SET, 1);
    ON(1) shmem_signal_wait_until(signals + wrong, SHMEM_CMP_EQ, 1), USE(data); /* wrong */
}

CASE(wait_for_any, accesses) {
    ON(0) PUT, shmem_fence(), shmem_long_atomic_set(words, 1, 1); /* wrong */
    ON(2) shmem_long_atomic_set(words + 1, 1, 1);
    ON(1) shmem_long_wait_until_any(words, 2, (int[]){wrong, !wrong}, SHMEM_CMP_EQ, 1), USE(data); /* wrong */
}

CASE(test_for_all, accesses) {
    ON(0) PUT, shmem_fence(), shmem_long_atomic_set(words + 1, 2, 1); /* wrong */
    ON(2) shmem_long_atomic_set(words, 1, 1);
    ON(1) while (!shmem_long_test_all_vector(words, 2 - wrong, NULL, SHMEM_CMP_GE, (long[]){1, 2})) continue;
    ON(1) USE(data); /* wrong */
}

CASE(wait_for_some, accesses) {
    size_t found[2];
    ON(0) PUT, shmem_fence(), shmem_long_atomic_set(words, 1, 1); /* wrong */
    ON(1) shmem_long_wait_until_some(words, 2, found, NULL, SHMEM_CMP_EQ, !wrong), USE(data); /* wrong */
}

CASE(fetching_carries_order, calls) {
    ON(0) PUT, shmem_quiet(), shmem_long_atomic_inc(&flag, 0), shmem_long_atomic_inc(&other, 0); /* wrong */
    ON(2) MENDED while (!shmem_long_atomic_compare_swap(&flag, 1, 2, 0)) continue;
    ON(2) shmem_long_atomic_inc(&other, 0), GET; /* wrong */
}

CASE(a_fetch_counts_after_its_quiet, calls) {
    long seen = 0;
    ON(0) PUT, shmem_quiet(), tell(0); /* wrong */
    ON(2) {
        do {
            shmem_long_atomic_fetch_nbi(&seen, &flag, 0);
            if (wrong) GET; /* wrong */
            shmem_quiet();
        } while (!seen);
        MENDED GET;
    }
}

CASE(locks_exclude, calls) {
    long *own = wrong ? locks + me % 2 : &lock;
    shmem_set_lock(own);
    shmem_long_p(&data, shmem_long_g(&data, 1) + 1, 1); /* wrong */
    shmem_clear_lock(own);
}

CASE(a_tested_lock, accesses) {
    if (me != 1 || !wrong) while (shmem_test_lock(&lock)) continue;
    ON(0) PUT;      /* wrong */
    ON(1) data = 2; /* wrong */
    if (me != 1 || !wrong) shmem_clear_lock(&lock);
}

CASE(a_lock_completes_one_context, calls) {
    shmem_ctx_t ctx;
    shmem_ctx_create(0, &ctx);
    shmem_set_lock(&lock);
    shmem_ctx_long_p(wrong ? ctx : SHMEM_CTX_DEFAULT, &data, 1, 1); /* wrong */
    shmem_clear_lock(&lock);
    shmem_ctx_destroy(ctx);
}

CASE(an_active_set_has_members, calls) {
    ON(0) PUT; /* wrong */
    if (me != 1 + wrong) shmem_barrier(0, !wrong, 2, psync);
    ON(2) GET; /* wrong */
}

CASE(a_team_has_members, calls) {
    shmem_team_t row, column;
    shmem_team_split_2d(SHMEM_TEAM_WORLD, 2, NULL, 0, &row, NULL, 0, &column);
    ON(0) PUT, shmem_quiet(); /* wrong */
    shmem_team_sync(wrong ? row : column);
    ON(2) GET; /* wrong */
    shmem_team_destroy(row), shmem_team_destroy(column);
}

CASE(a_broadcast_comes_from_its_root, calls) {
    ON(0) PUT, shmem_quiet(); /* wrong */
    shmem_long_broadcast(SHMEM_TEAM_WORLD, words, &other, 1, wrong);
    ON(2) GET; /* wrong */
}

CASE(a_scan_comes_from_below, calls) {
    ON(1) PUT, shmem_quiet(); /* wrong */
    shmem_long_sum_exscan(SHMEM_TEAM_WORLD, words, &other, 1);
    ON(wrong ? 0 : 2) GET; /* wrong */
}

CASE(a_reduction_completes_nothing, calls) {
    ON(0) PUT; /* wrong */
    MENDED shmem_quiet();
    shmem_long_sum_reduce(SHMEM_TEAM_WORLD, words, &other, 1);
    ON(2) GET; /* wrong */
}

CASE(a_result_is_local, calls) {
    shmem_long_collect(SHMEM_TEAM_WORLD, words, words + 8, me); /* wrong */
    MENDED shmem_sync_all();
    ON(0) USE(shmem_long_g(words + 2, 1)); /* wrong */
}

CASE(a_source_is_read, calls) {
    ON(0) shmem_long_p(words + 33 + 3 * wrong, 1, 1);                    /* wrong */
    shmem_long_alltoalls(SHMEM_TEAM_WORLD, words, words + 32, 1, 2, 1); /* wrong */
}

CASE(a_request_keeps_its_buffers, accesses) {
    shmemx_req_h request;
    ON(0) PUT, shmem_quiet();
    shmemx_long_sum_reduce_nb(SHMEM_TEAM_WORLD, words, &other, 1, &request); /* wrong */
    if (wrong) USE(words[0]);                                                /* wrong */
    shmemx_req_wait(&request);
    USE(words[0]), GET;
}

CASE(c_atomics_through_a_pointer, accesses) {
    long *theirs = shmem_ptr(&flag, 1);
    int is_mapped = shmem_ptr(&flag, !me) != NULL;
    ON(0) PUT, shmem_quiet(); /* wrong */
    ON(0) is_mapped ? __atomic_store_n(theirs, 1, __ATOMIC_RELEASE) : tell(1);
    ON(1) MENDED while (!(is_mapped ? __atomic_load_n(&flag, __ATOMIC_ACQUIRE) : shmem_long_test(&flag, SHMEM_CMP_EQ, 1))) continue;
    ON(1) USE(data); /* wrong */
}

CASE(allocation_is_a_barrier, calls) {
    ON(0) PUT; /* wrong */
    void *block = shmem_malloc(!wrong);
    ON(2) GET; /* wrong */
    shmem_free(block);
}

enum { SLOTS = 1000 };
static long slots[SLOTS], notes[SLOTS];

/* Passes a token from PE to PE through each slot, by one line, so that all three PEs are in a sweep. */
static void relay(void) {
    for (int i = 0; i < SLOTS; i++)
        while (shmem_long_atomic_compare_swap(&slots[i], me, me + 1, i % 3) != me) {}
}

static void clear_slots(void) {
    memset(slots, 0, sizeof slots), memset(notes, 0, sizeof notes);
    shmem_barrier_all();
}

CASE(a_sweep_completes_no_put, calls) {
    clear_slots();
    ON(0) PUT; /* wrong */
    MENDED shmem_quiet();
    relay();
    ON(2) GET; /* wrong */
}

/* PE 1 is deep in its sweep before it hears from PE 0, and PE 2 hears only from PE 1. */
CASE(a_sweep_passes_on_what_it_learns, calls) {
    clear_slots();
    ON(0) {
        shmem_long_wait_until(&notes[SLOTS / 2], SHMEM_CMP_EQ, 1);
        PUT, shmem_quiet(); /* wrong */
        MENDED shmem_long_atomic_set(&words[0], 1, 0);
    }
    for (int i = 0; i < SLOTS && me > 0; i++) {
        int is_told = i == SLOTS - 1 && !(wrong && me == 1);
        long *word = !is_told ? &slots[i] : me == 1 ? &words[0] : &notes[SLOTS - 1];
        while (shmem_long_atomic_fetch(word, is_told && me == 1 ? 0 : 2) < is_told) {}
        ON(1) shmem_long_atomic_inc(&notes[i], i == SLOTS / 2 ? 0 : 2);
    }
    ON(2) GET; /* wrong */
}

CASE(a_sweep_needs_a_barrier, accesses) {
    clear_slots();
    for (int i = 0; i < SLOTS; i++) {
        shmem_long_atomic_fetch_inc(&slots[i], 1);
        ON(0) shmem_long_atomic_inc(&notes[i], 1); /* wrong */
    }
    MENDED shmem_quiet();
    shmem_sync_all();
    ON(1) USE(notes[SLOTS - 1]); /* wrong */
}

/* Only the flag that is polled last lacks its fence. */
CASE(a_sweep_of_flags_needs_fences, calls) {
    clear_slots();
    for (int i = 0; i < SLOTS && me == 0; i++) {
        if (i == SLOTS - 1) PUT; /* wrong */
        if (i < SLOTS - 1 || !wrong) shmem_fence();
        shmem_long_atomic_set(&slots[i], 1, 1);
    }
    for (int i = 0; i < SLOTS && me == 2; i++)
        while (!shmem_long_atomic_fetch(&slots[i], 1)) {}
    ON(2) GET; /* wrong */
}

CASE(polling_is_no_sweep, calls) {
    ON(0) PUT, usleep(20000); /* wrong */
    MENDED shmem_fence();
    ON(0) shmem_long_atomic_set(&words[1], 1, 1);
    ON(2) for (int i = 0; i < SLOTS || !shmem_long_atomic_fetch(&words[1], 1); i++) shmem_long_atomic_fetch(&words[0], 1);
    ON(2) GET; /* wrong */
}
