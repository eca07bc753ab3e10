/* PE 0 streams ordered operations to the last PE, which checks that none overtakes.
 * Arguments: `signals`, `fences` or `adds`; how many; and the bytes of each put. */
#include "check.h"

enum { SLOTS = 64 };
static uint64_t arrived;

int main(int argc, char **argv) {
    start();
    CHECK(argc == 4);
    uint64_t rounds = atol(argv[2]), words = atol(argv[3]) / 8;
    uint64_t *slots = shmem_calloc(SLOTS * words, 8), *source = malloc(rounds * 8 + words * 8);
    for (uint64_t i = 0; i < rounds + words; i++) source[i] = i + 1;
    int last = n_pes - 1, is_adds = !strcmp(argv[1], "adds"), is_fences = !strcmp(argv[1], "fences");
    shmem_barrier_all();
    for (uint64_t i = 0; me == 0 && i < rounds; i++) {
        uint64_t *slot = slots + i % SLOTS * words;
        if (is_adds) {
            shmem_atomic_add(&arrived, 1, last);
        } else if (is_fences) {
            shmem_put_nbi(slot, source + i, words, last);
            shmem_fence();
            shmem_put_nbi(&arrived, source + i, 1, last);
            shmem_fence();
        } else {
            shmem_put_signal_nbi(slot, source + i, words, &arrived, 1, SHMEM_SIGNAL_ADD, last);
            /* Only a fence orders the next put to this slot, and the signals of a round among themselves. */
            if (i % SLOTS == SLOTS - 1) shmem_fence();
        }
    }
    for (uint64_t seen = 0; me == last && seen < rounds;) {
        seen = shmem_signal_wait_until(&arrived, SHMEM_CMP_GT, seen);
        if (is_adds) continue;
        /* Signals may overtake each other, so it is their number that is known. */
        uint64_t round = (seen - 1) / SLOTS * SLOTS, whole = 0;
        for (uint64_t i = 0; i < SLOTS; i++) whole += ((volatile uint64_t *)slots)[(i + 1) * words - 1] >= round + i + words;
        CHECK(whole >= seen - round);
    }
    shmem_barrier_all();
    CHECK(me != last || arrived == rounds);
    return finish();
}
