/* Non-blocking collectives: many at once, beside blocking ones, awaited in any order, and while PEs compute. */
#include "check.h"
#include <sched.h>
#include <shmemx.h>

enum { PENDING = 40, SHORT = 3, LONG = 40000 };

static long value_of(int call, int pe, long at) { return call * 1000003L + pe * 1009L + at; }

static void begin(shmem_team_t team, int call, long *dest, long *source, long count, shmemx_req_h *request) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    for (long at = 0; at < count * size; at++) source[at] = value_of(call, rank, at);
    switch (call % 5) {
    case 0: CHECK(shmemx_sync_nb(team, request) == 0); break;
    case 1: CHECK(shmemx_broadcast_nb(team, dest, source, count, call % size, request) == 0); break;
    case 2: CHECK(shmemx_sum_reduce_nb(team, dest, source, count, request) == 0); break;
    case 3: CHECK(shmemx_long_fcollect_nb(team, dest, source, count, request) == 0); break;
    case 4: CHECK(shmemx_alltoallmem_nb(team, dest, source, count * sizeof(long), request) == 0); break;
    }
    CHECK(*request != SHMEMX_REQ_INVALID);
}

static void check_result(shmem_team_t team, int call, const long *dest, long count) {
    int rank = shmem_team_my_pe(team), size = shmem_team_n_pes(team);
    for (long at = 0; at < count; at++) {
        long sum = 0;
        for (int pe = 0; pe < size; pe++) {
            sum += value_of(call, pe, at);
            if (call % 5 == 3) CHECK(dest[pe * count + at] == value_of(call, pe, at));
            if (call % 5 == 4) CHECK(dest[pe * count + at] == value_of(call, pe, rank * count + at));
        }
        if (call % 5 == 1) CHECK(dest[at] == value_of(call, call % size, at));
        if (call % 5 == 2) CHECK(dest[at] == sum);
    }
}

/* Calls alternate between the teams. */
static void many_pending(shmem_team_t teams[2], int calls, long count) {
    static long one = 1, total;
    shmemx_req_h requests[PENDING];
    long room = count * n_pes, *dests = shmem_malloc(calls * room * sizeof(long)), *sources = shmem_malloc(calls * room * sizeof(long));
    for (int call = 0; call < calls; call++) {
        begin(teams[call % 2], call, dests + call * room, sources + call * room, count, &requests[call]);
        if (call % 7 != 3) continue;
        shmem_long_sum_reduce(teams[0], &total, &one, 1);
        CHECK(total == n_pes);
    }
    for (int turn = 0; turn < calls; turn++) {
        int call = me % 2 ? calls - 1 - turn : (turn + me) % calls;
        if (turn % 3) CHECK(shmemx_req_wait(&requests[call]) == 0);
        else while (shmemx_req_test(&requests[call])) {}
        CHECK(requests[call] == SHMEMX_REQ_INVALID && shmemx_req_test(&requests[call]) == 0);
        check_result(teams[call % 2], call, dests + call * room, count);
    }
    shmem_free(dests), shmem_free(sources);
}

/* The last PE starts only after PE 0 has seen the collective pending. */
static void start_does_not_wait(void) {
    static int may_start;
    shmemx_req_h request;
    if (me == n_pes - 1) shmem_int_wait_until(&may_start, SHMEM_CMP_EQ, 1);
    shmemx_sync_nb(SHMEM_TEAM_WORLD, &request);
    if (me == 0) {
        CHECK(shmemx_req_test(&request) == 1 && request != SHMEMX_REQ_INVALID);
        shmem_int_atomic_set(&may_start, 1, n_pes - 1);
    }
    shmemx_req_wait(&request);
}

/* These loads race with the atomic on purpose. */
__attribute__((no_sanitize_thread)) static void spin_outside_the_library(volatile int *flag) {
    while (!*flag) sched_yield();
}

/* The others never call the library until PE 0 has its result, so theirs must advance by itself. */
static void advances_with_no_call(long count) {
    static volatile int finished;
    long *dest = shmem_malloc(count * n_pes * sizeof(long)), *source = shmem_malloc(count * n_pes * sizeof(long));
    shmemx_req_h request;
    finished = 0;
    shmem_barrier_all();
    begin(SHMEM_TEAM_WORLD, 2, dest, source, count, &request);
    if (me != 0) spin_outside_the_library(&finished);
    shmemx_req_wait(&request);
    for (int pe = 1; pe < n_pes && me == 0; pe++) shmem_int_atomic_set((int *)&finished, 1, pe);
    check_result(SHMEM_TEAM_WORLD, 2, dest, count);
    shmem_free(dest), shmem_free(source);
}

int main(void) {
    start();
    shmem_team_t teams[2] = {SHMEM_TEAM_WORLD};
    CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &teams[1]) == 0);
    many_pending(teams, PENDING, SHORT);
    many_pending(teams, 10, LONG / n_pes);
    shmem_team_destroy(teams[1]);
    if (n_pes > 1) start_does_not_wait();
    advances_with_no_call(SHORT);
    advances_with_no_call(LONG / n_pes);
    return finish();
}
