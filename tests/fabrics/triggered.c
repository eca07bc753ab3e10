/* Each operator and width, then many teams with collectives pending at once, and those teams again. */
#include "check.h"
#include <shmemx.h>

enum { TEAMS = 12 };

#define REDUCES(type, op, first, next) do { \
        static type values[3]; \
        type expected = first; \
        for (int pe = 0; pe < n_pes; pe++) { type value = (type)(77 - 50 * pe); expected = next; } \
        values[2] = (type)(77 - 50 * me); \
        shmem_##op##_reduce(SHMEM_TEAM_WORLD, values, values, 3); \
        CHECK(values[2] == expected); \
    } while (0)

static void operators(void) {
    REDUCES(short, max, -999, value > expected ? value : expected);
    REDUCES(unsigned, max, 0, value > expected ? value : expected);
    REDUCES(long, min, 999, value < expected ? value : expected);
    REDUCES(unsigned char, prod, 1, expected * value);
    REDUCES(float, prod, 1, expected * value);
    REDUCES(int, sum, 0, expected + value);
    REDUCES(unsigned long, and, ~0ul, expected & value);
    REDUCES(unsigned short, or, 0, expected | value);
    REDUCES(unsigned, xor, 0, expected ^ value);
}

int main(void) {
    static long sums[TEAMS], news[TEAMS];
    static double reals[TEAMS];
    static signed char least[TEAMS];
    start();
    operators();
    for (int round = 0; round < 2; round++) {
        shmem_team_t teams[TEAMS];
        shmemx_req_h requests[TEAMS][5];
        for (int t = 0; t < TEAMS; t++) CHECK(shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 1, n_pes, NULL, 0, &teams[t]) == 0);
        for (int t = 0; t < TEAMS; t++) {
            sums[t] = t - me, news[t] = 100 * t + me, reals[t] = 0.5 * me, least[t] = 1 - me;
            shmemx_sum_reduce_nb(teams[t], &sums[t], &sums[t], 1, &requests[t][0]);
            shmemx_broadcast_nb(teams[t], &news[t], &news[t], 1, t % n_pes, &requests[t][1]);
            shmemx_sum_reduce_nb(teams[t], &reals[t], &reals[t], 1, &requests[t][2]);
            shmemx_min_reduce_nb(teams[t], &least[t], &least[t], 1, &requests[t][3]);
            shmemx_sync_nb(teams[t], &requests[t][4]);
        }
        for (int t = TEAMS - 1; t >= 0; t--) {
            for (int i = 0; i < 5; i++) shmemx_req_wait(&requests[t][i]);
            long ranks = n_pes * (n_pes - 1) / 2;
            CHECK(sums[t] == t * n_pes - ranks && news[t] == 100 * t + t % n_pes);
            CHECK(reals[t] == 0.5 * ranks && least[t] == 2 - n_pes);
            /* At once, while the other teams' operations are still pending. */
            shmem_team_destroy(teams[t]);
        }
    }
    return finish();
}
