/* With -mcmodel=medium, the linker puts large constants between the ordinary variables and the large ones. */
#include "check.h"

enum { LEN = 1 << 17 };
static const char constant[LEN] = {1, 2, [LEN - 1] = 3};
static char large[LEN] = {4};
static char small[8];

int main(void) {
    start();
    CHECK((uintptr_t)small < (uintptr_t)constant && (uintptr_t)constant < (uintptr_t)large);
    shmem_putmem(small, constant, sizeof small, right);
    shmem_putmem(large, constant, LEN, right);
    shmem_barrier_all();
    CHECK(!memcmp(small, constant, sizeof small) && !memcmp(large, constant, LEN));
    return finish();
}
