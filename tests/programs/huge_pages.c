/* Fills one large block and touches a little of another. */
#define _GNU_SOURCE
#include "check.h"
#include <sys/mman.h>
#include <unistd.h>

enum { MIB = 1 << 20, LEN = 16 * MIB };

static long mapped_huge_mib(void) {
    char line[256];
    long kib = 0;
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    while (fgets(line, sizeof line, file)) sscanf(line, "ShmemPmdMapped: %ld", &kib);
    fclose(file);
    return kib >> 10;
}

static long resident_pages(void *block) {
    static unsigned char is_resident[LEN / 4096];
    long count = 0;
    CHECK(mincore(block, LEN, is_resident) == 0);
    for (long i = 0; i < LEN / getpagesize(); i++) count += is_resident[i] & 1;
    return count;
}

int main(void) {
    start();
    char *full = shmem_align(2 * MIB, LEN), *sparse = shmem_align(2 * MIB, LEN);
    for (long at = 0; at < LEN; at += MIB) sparse[at] = 1;
    memset(full, me + 1, LEN);
    shmem_barrier_all();
    /* Both this PE's block and its neighbour's, as a fault maps each again. */
    while (mapped_huge_mib() < 2 * LEN / MIB) {
        usleep(1000);
        for (long at = 0; at < LEN; at += MIB) CHECK(full[at] == me + 1 && shmem_char_g(full + at, right) == right + 1);
    }
    CHECK(resident_pages(sparse) == LEN / MIB);
    return finish();
}
