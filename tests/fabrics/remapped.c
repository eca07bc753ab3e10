/* A private buffer is unmapped, and mapped again at the same address, between transfers. A transport
 * that caches registrations would go on using the old pages. */
#include "check.h"
#include <sys/mman.h>

enum { LEN = 256 << 10, ROUNDS = 8 };

static unsigned char *map_at(void *address) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | (address ? MAP_FIXED : 0);
    unsigned char *pages = mmap(address, LEN, PROT_READ | PROT_WRITE, flags, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

int main(void) {
    start();
    unsigned char *remote = shmem_malloc(LEN), *private = NULL;
    for (int round = 1; round <= ROUNDS; round++) {
        private = memset(map_at(private), round + me, LEN);
        shmem_putmem(remote, private, LEN, right);
        shmem_barrier_all();
        private = map_at(private);
        shmem_getmem(private, remote, LEN, right);
        for (size_t at = 0; at < LEN; at++) CHECK(remote[at] == round + left && private[at] == round + me);
        shmem_barrier_all();
    }
    return finish();
}
