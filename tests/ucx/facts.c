/* PE 0 prints whether UCX is loaded. Each PE checks a zeroed block of argv[1] MiB, if given. */
#include "check.h"
#include <dlfcn.h>

int main(int argc, char **argv) {
    start();
    if (me == 0) printf("UCX is %s\n", dlopen("libucp.so.0", RTLD_LAZY | RTLD_NOLOAD) ? "loaded" : "absent");
    if (argc > 1) {
        size_t len = (size_t)atol(argv[1]) << 20;
        char *aligned = shmem_align(32 << 20, 8);
        CHECK(aligned && (uintptr_t)aligned % (32 << 20) == 0);
        char *block = shmem_calloc(len, 1);
        CHECK(block);
        for (size_t at = 0; at < len; at += len / 64) CHECK(block[at] == 0);
        shmem_char_p(&block[len - 1], (char)(me + 1), right);
        shmem_barrier_all();
        CHECK(block[len - 1] == left + 1);
    }
    return finish();
}
