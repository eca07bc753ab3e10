/* With -mcmodel=medium, large constants lie between the small statics and the large ones. */
#include "check.h"

static long small;
static const char constants[1 << 17] = {1, 2, 3};
static char large[1 << 17] = {4};

/* Whether the kernel will write there. */
static int is_writable(const char *address) {
    FILE *zeros = fopen("/dev/zero", "r");
    setbuf(zeros, NULL);
    int is_written = fread((char *)address, 4096, 1, zeros) == 1;
    fclose(zeros);
    return is_written;
}

int main(void) {
    start();
    CHECK((uintptr_t)&small < (uintptr_t)constants && (uintptr_t)constants < (uintptr_t)large);
    shmem_long_p(&small, 5, right);
    shmem_putmem(large, constants, sizeof large, right);
    shmem_barrier_all();
    CHECK(small == 5 && !memcmp(large, constants, sizeof large));
    CHECK(is_writable(large) && !is_writable(constants + 8192));
    return finish();
}
