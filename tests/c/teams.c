/* Teams and their contexts. */
#include "check.h"

static shmem_team_t world = SHMEM_TEAM_WORLD;
static shmem_ctx_t default_ctx = SHMEM_CTX_DEFAULT;

static void splits_compose(void) {
    shmem_team_t evens, fourths, reversed, none;
    shmem_team_config_t config = {3};
    CHECK(shmem_team_split_strided(world, 0, 2, (n_pes + 1) / 2, &config, SHMEM_TEAM_NUM_CONTEXTS, &evens) == 0);
    CHECK((evens != SHMEM_TEAM_INVALID) == (me % 2 == 0));
    config.num_contexts = 0;
    if (me % 2 == 0) {
        CHECK(shmem_team_get_config(evens, SHMEM_TEAM_NUM_CONTEXTS, &config) == 0 && config.num_contexts == 3);
        CHECK(shmem_team_split_strided(evens, 0, 2, (n_pes + 3) / 4, NULL, 0, &fourths) == 0);
        CHECK(shmem_team_my_pe(fourths) == (me % 4 ? -1 : me / 4));
        CHECK(shmem_team_translate_pe(fourths, me / 4, world) == (me % 4 ? -1 : me));
        CHECK(shmem_team_translate_pe(world, 1, evens) == -1);
        shmem_team_destroy(fourths);
    }
    shmem_team_destroy(evens);
    CHECK(shmem_team_split_strided(world, n_pes - 1, -1, n_pes, NULL, 0, &reversed) == 0);
    CHECK(shmem_team_my_pe(reversed) == n_pes - 1 - me && shmem_team_n_pes(reversed) == n_pes);
    CHECK(shmem_team_split_strided(world, 1, -1, 3, NULL, 0, &none) != 0 && none == SHMEM_TEAM_INVALID);

    /* A context counts PEs as its team does, and goes with it. */
    static int from;
    shmem_ctx_t ctx;
    shmem_team_t owner;
    CHECK(shmem_team_create_ctx(reversed, 0, &ctx) == 0 && shmem_ctx_get_team(ctx, &owner) == 0 && owner == reversed);
    shmem_ctx_session_start(ctx, SHMEM_CTX_SESSION_BATCH, NULL, 0);
    shmem_p(ctx, &from, me + 1, me);
    shmem_ctx_session_stop(ctx);
    CHECK(shmem_team_ptr(reversed, &from, n_pes - 1 - me) == &from);
    shmem_team_destroy(reversed);
    shmem_sync(world);
    CHECK(from == n_pes - me);
}

static void grid(int xrange) {
    static int row_sum, column_sum, mine;
    shmem_team_t row, column;
    CHECK(shmem_team_split_2d(world, xrange, NULL, 0, &row, NULL, 0, &column) == 0);
    int width = xrange < n_pes ? xrange : n_pes, in_row = 0, in_column = 0;
    CHECK(shmem_team_my_pe(row) == me % width && shmem_team_my_pe(column) == me / width);
    for (int pe = 0; pe < n_pes; pe++) in_row += (pe / width == me / width) * pe, in_column += (pe % width == me % width) * pe;
    mine = me;
    shmem_sum_reduce(row, &row_sum, &mine, 1), shmem_sum_reduce(column, &column_sum, &mine, 1);
    CHECK(row_sum == in_row && column_sum == in_column);
    shmem_team_destroy(row), shmem_team_destroy(column);
}

static void invalid_handles(void) {
    shmem_team_t invalid = SHMEM_TEAM_INVALID, team = world;
    shmem_ctx_t ctx = default_ctx;
    shmem_team_config_t config;
    CHECK(shmem_team_my_pe(invalid) == -1 && shmem_team_n_pes(invalid) == -1 && shmem_team_ptr(invalid, &me, 0) == NULL);
    CHECK(shmem_team_translate_pe(world, 0, invalid) == -1 && shmem_team_get_config(invalid, 0, &config) != 0);
    CHECK(shmem_team_split_strided(invalid, 0, 1, 1, NULL, 0, &team) != 0 && team == invalid);
    CHECK(shmem_ctx_get_team(ctx, &team) == 0 && team == world);
    CHECK(shmem_team_create_ctx(invalid, 0, &ctx) != 0 && ctx == SHMEM_CTX_INVALID);
    CHECK(shmem_ctx_get_team(ctx, &team) != 0 && team == invalid);
    shmem_ctx_fence(ctx), shmem_ctx_quiet(ctx), shmem_ctx_destroy(ctx), shmem_team_destroy(invalid);
}

static void shared_team_has_pointers(void) {
    int *word = shmem_calloc(1, sizeof(int)), size = shmem_team_n_pes(SHMEM_TEAM_SHARED);
    int rank = shmem_team_my_pe(SHMEM_TEAM_SHARED), *next = shmem_team_ptr(SHMEM_TEAM_SHARED, word, (rank + 1) % size);
    CHECK(next && shmem_team_translate_pe(SHMEM_TEAM_SHARED, rank, world) == me);
    *next = rank + 1;
    shmem_sync(SHMEM_TEAM_SHARED);
    CHECK(*word == (rank + size - 1) % size + 1);
}

int main(void) {
    start();
    splits_compose();
    invalid_handles();
    shared_team_has_pointers();
    for (int round = 0; round < 40; round++) grid(1 + round % 9);
    return finish();
}
