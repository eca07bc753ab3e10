/* The heap's routines, and the library's nested and repeated lives. */
#include "check.h"

static int is_initialized(void) {
    int answer;
    shmem_query_initialized(&answer);
    return answer;
}

static void calloc_clears_used_memory(void) {
    long *before = shmem_malloc(64), *used = shmem_malloc(8000), *after = shmem_malloc(64);
    memset(before, 1, 64), memset(used, 2, 8000), memset(after, 3, 64);
    shmem_free(used);
    long *cleared = shmem_calloc(1000, 8);
#ifdef HOLDS_FREED_BLOCKS
    /* The sanitizer gives a freed block out again only after thousands more. */
    for (int freed = 0; cleared != used && freed < 5000; freed++) shmem_free(cleared), cleared = shmem_calloc(1000, 8);
#endif
    CHECK(cleared == used && before[7] == 0x0101010101010101 && after[0] == 0x0303030303030303);
    for (int at = 0; at < 1000; at++) CHECK(cleared[at] == 0);
    shmem_free(before), shmem_free(cleared), shmem_free(after);
}

static void realloc_keeps_contents(void) {
    int *block = shmem_realloc(NULL, 40), *blocker = shmalloc(16);
    shmem_int_p(block + 9, me, right);
    block = shmem_realloc(block, 100000);
    CHECK(block[9] == left && shmem_g(block + 9, right) == me);
    block = shrealloc(block, 48);
    CHECK(block[9] == left && shmem_realloc(block, 0) == NULL);
    shfree(blocker);
}

static void edges(void) {
    int on_stack, major, minor;
    char name[SHMEM_MAX_NAME_LEN];
    for (size_t alignment = 8; alignment <= 1 << 21; alignment *= 8) {
        char *block = shmem_align(alignment, 10);
        CHECK(block && (uintptr_t)block % alignment == 0 && shmem_addr_accessible(block, right));
    }
    CHECK(shmem_malloc(0) == NULL && shmem_calloc(0, 8) == NULL);
    if (me == 0) shmem_free(NULL);
    CHECK(shmem_malloc_with_hints(8, SHMEM_MALLOC_ATOMICS_REMOTE) != NULL);
    CHECK(shmem_addr_accessible(&me, right) && !shmem_addr_accessible(&on_stack, right) && !shmem_ptr(&on_stack, me));
    CHECK(shmem_pe_accessible(right) && !shmem_pe_accessible(n_pes) && !shmem_pe_accessible(-1) && shmem_ptr(&me, me) == &me);
    shmem_info_get_version(&major, &minor), shmem_info_get_name(name);
    CHECK(major == SHMEM_MAJOR_VERSION && minor == SHMEM_MINOR_VERSION && strcmp(name, SHMEM_VENDOR_STRING) == 0);
}

int main(void) {
    static int lives;
    for (int life = 1; life <= 2; life++) {
        CHECK(!is_initialized());
        start(), shmem_init();
        shmem_atomic_inc(&lives, right);
        shmem_finalize();
        CHECK(is_initialized() && lives == life);
        calloc_clears_used_memory(), realloc_keeps_contents(), edges();
        shmem_finalize();
    }
    return 0;
}
