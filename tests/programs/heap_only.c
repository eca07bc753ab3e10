/* Uses no static as symmetric memory, so it also works from inside a shared library. */
#include "check.h"

int main(void) {
    start();
    int *word = shmem_calloc(1, sizeof(int));
    shmem_int_p(word, me, right);
    shmem_barrier_all();
    CHECK(*word == left);
    return finish();
}
