/* Puts and gets whose local buffer is awkward to register with a network card. */
#include "check.h"
#include <sys/mman.h>
#include <unistd.h>

enum { LEN = 128 << 10, COPIES = 4, ROOM = COPIES * LEN };
static const unsigned char constant[LEN] = {1, 2, 3, [LEN - 1] = 4};
static unsigned char *remote;

static unsigned char *filled(unsigned char *buffer, size_t len, int seed) {
    for (size_t at = 0; at < len; at++) buffer[at] = at % 251 + seed;
    return buffer;
}

static unsigned char *map_pages(size_t len) {
    unsigned char *pages = mmap(NULL, len, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

/* Every PE's `source` holds the same bytes. */
static void put_copies(const unsigned char *source) {
    memset(remote, 0xff, ROOM);
    shmem_barrier_all();
    shmem_putmem(remote, source, LEN, right);
    for (int i = 1; i < COPIES; i++) shmem_putmem_nbi(remote + i * LEN, source, LEN, right);
    shmem_barrier_all();
    for (int i = 0; i < COPIES; i++) CHECK(!memcmp(remote + i * LEN, source, LEN));
}

static void from_read_only_memory(void) {
    put_copies(constant);
    unsigned char *pages = filled(map_pages(LEN), LEN, 1);
    CHECK(mprotect(pages + LEN / 2, LEN / 2, PROT_READ) == 0);
    put_copies(pages);
    CHECK(munmap(pages, LEN) == 0);
}

static void from_a_mapped_file(void) {
    static unsigned char contents[LEN];
    FILE *file = tmpfile();
    CHECK(file && write(fileno(file), filled(contents, LEN, 2), LEN) == LEN);
    unsigned char *pages = mmap(NULL, LEN, PROT_READ, MAP_SHARED, fileno(file), 0);
    CHECK(pages != MAP_FAILED);
    put_copies(pages);
    CHECK(munmap(pages, LEN) == 0 && fclose(file) == 0);
}

static void from_the_stack(void) {
    unsigned char buffer[LEN + 1];
    put_copies(filled(buffer + 1, LEN, 3));
}

/* A cache of registrations serves each part from the entry that it made for the whole. */
static void with_parts_of_one_buffer(void) {
    unsigned char *whole = filled(map_pages(ROOM), ROOM, 4), *expected = map_pages(ROOM);
    shmem_barrier_all();
    shmem_putmem(remote, whole, ROOM, right);
    shmem_barrier_all();
    filled(whole, ROOM, 5), filled(expected, ROOM, 5);
    for (int i = 0; i < COPIES; i++) shmem_putmem_nbi(remote + i * LEN, whole + i * LEN, LEN, right);
    shmem_barrier_all();
    memset(whole, 0, ROOM);
    for (int i = 0; i < COPIES; i++) shmem_getmem_nbi(whole + i * LEN, remote + i * LEN, LEN, right);
    shmem_barrier_all();
    CHECK(!memcmp(remote, expected, ROOM) && !memcmp(whole, expected, ROOM));
    CHECK(munmap(whole, ROOM) == 0 && munmap(expected, ROOM) == 0);
}

/* Such a cache must not go on using the pages that were at an address before. */
static void from_memory_that_is_mapped_again(void) {
    unsigned char *pages = map_pages(LEN);
    for (int round = 0; round < 3; round++) {
        put_copies(filled(pages, LEN, 6 + round));
        CHECK(mmap(pages, LEN, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) == pages);
    }
    CHECK(munmap(pages, LEN) == 0);
}

int main(void) {
    start();
    CHECK(remote = shmem_malloc(ROOM));
    from_the_stack();
    with_parts_of_one_buffer();
    from_memory_that_is_mapped_again();
    from_read_only_memory();
    from_a_mapped_file();
    return finish();
}
