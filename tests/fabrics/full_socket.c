/* A get comes just as the target's helper thread is going to sleep, and its reply finds the socket full. */
#include "check.h"
#include <errno.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { LEN = 3000, ROUNDS = 24, LOOK_US = 1000 };
static long is_over;
static int is_awkward;

/* Slows each of the provider's looks at its sockets, so that a request can be aimed at any of them. */
int epoll_wait(int fd, struct epoll_event *events, int room, int timeout) {
    if (__atomic_load_n(&is_awkward, __ATOMIC_RELAXED)) usleep(LOOK_US);
    return epoll_pwait(fd, events, room, timeout, NULL);
}

/* The provider tries a reply in two ways before it keeps it for later. */
static _Thread_local int is_full;

ssize_t sendmsg(int fd, const struct msghdr *message, int flags) {
    is_full = __atomic_load_n(&is_awkward, __ATOMIC_RELAXED);
    return is_full ? (errno = EAGAIN, -1) : syscall(SYS_sendmsg, fd, message, flags);
}

ssize_t send(int fd, const void *bytes, size_t len, int flags) {
    if (is_full) return is_full = 0, errno = EAGAIN, -1;
    return sendto(fd, bytes, len, flags, NULL, 0);
}

int main(void) {
    start();
    char *remote = memset(shmem_malloc(LEN), 1 + me, LEN), local[LEN];
    shmem_barrier_all();
    __atomic_store_n(&is_awkward, me == 1, __ATOMIC_RELAXED);
    for (int get = 0; get < 2 * ROUNDS && me == 0; get++) {
        usleep(get / 2 * LOOK_US / 2);
        shmem_getmem(memset(local, 0, LEN), remote, LEN, 1);
        CHECK(local[LEN - 1] == 2);
    }
    if (me == 0) shmem_long_p(&is_over, 1, 1), shmem_quiet();
    while (me == 1 && !__atomic_load_n(&is_over, __ATOMIC_RELAXED)) usleep(1000);
    __atomic_store_n(&is_awkward, 0, __ATOMIC_RELAXED);
    return finish();
}
