/* Plays a Portals card that keeps atomics in a cache of its own. Any event may mean that a peer's atomics
 * are done, so PtlAtomicSync must follow the last one that was read, before the program goes on.
 *
 * The component finds its functions by dlsym, so this program stands in for that. The reference library
 * does not claim coherent atomics. */
#define _GNU_SOURCE
#include "check.h"
#include <dlfcn.h>

static int (*real_get)(uint32_t, void *), (*real_sync)(void);
static _Thread_local long events, unsynchronized;

static int get_event(uint32_t queue, void *event) {
    int status = real_get(queue, event);
    if (status == 0) events++, unsynchronized++;
    return status;
}

static int synchronize(void) {
    unsynchronized = 0;
    return real_sync();
}

void *dlsym(void *library, const char *name) {
    void *(*real)(void *, const char *) = dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34");
    void *found = real(library, name);
    if (!strcmp(name, "PtlEQGet")) return real_get = found, get_event;
    if (!strcmp(name, "PtlAtomicSync")) return real_sync = found, synchronize;
    return found;
}

int main(void) {
    static long word;
    start();
    for (long round = 1; round <= 20; round++) {
        shmem_atomic_inc(&word, right);
        shmem_barrier_all();
        CHECK(unsynchronized == 0 && word >= round);
    }
    CHECK(events > 0);
    return finish();
}
