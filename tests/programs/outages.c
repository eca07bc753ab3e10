/* Usage: outages CASE ARGUMENT. Loses a link, a running peer or its descriptors. */
#define _GNU_SOURCE
#include "check.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define CASE(name) if (strcmp(argv[1], name) == 0)

/* More than the kernels of both ends hold. */
enum { FLOOD = 64 << 20 };
/* With two PEs on each of three hosts, these are on the two that are not neighbours in the tree. */
enum { SENDER = 2, RECEIVER = 4 };

static long word;

static void run(const char *command) { CHECK(system(command) == 0); }

static void stop_for(const char *seconds) {
    char command[100];
    snprintf(command, sizeof command, "kill -STOP %d; sleep %s; kill -CONT %d", getpid(), seconds, getpid());
    run(command);
}

static void flood(char *buffer, int pe) {
    shmem_putmem(buffer, buffer, FLOOD, pe);
    shmem_quiet();
}

int main(int argc, char **argv) {
    CHECK(argc == 3);
    start();
    CASE("cut_before_any_traffic") {
        if (me == 0) sleep(1), run(argv[2]);
        pause();
    }
    char *buffer = shmem_malloc(FLOOD);
    CHECK(buffer != NULL);
    if (me == SENDER && n_pes > RECEIVER) CHECK(shmem_long_g(&word, RECEIVER) == 0);
    shmem_barrier_all();

    CASE("cut_while_idle") {
        if (me == SENDER) sleep(1), run(argv[2]);
        pause();
    }
    CASE("cut_with_data_in_flight") {
        if (me == SENDER) sleep(1), run(argv[2]), flood(buffer, RECEIVER);
        pause();
    }
    CASE("stopped") {
        /* Every PE calls on it, some for the first time, and one fills its window. */
        me == RECEIVER ? stop_for(argv[2]) : (void)sleep(1);
        if (me == SENDER) flood(buffer, RECEIVER);
        shmem_long_atomic_inc(&word, RECEIVER);
        shmem_barrier_all();
        CHECK(me != RECEIVER || word == n_pes);
        return finish();
    }

    if (strcmp(argv[2], "all") == 0 || atoi(argv[2]) == me) {
        for (int fd = 3; fd < 1024; fd++) close(fd);
        CASE("closes_and_reopens") for (int count = 0; count < 50; count++) open("/dev/zero", O_RDWR);
    }
    for (int round = 0; round < 100; round++) shmem_long_atomic_fetch_inc(&word, right), shmem_barrier_all();
    return finish();
}
