/* Runs a task under Hydra, but by the rules of Slurm's pmi2 plugin: a task's first request must be its
 * only init, finalize is optional and closes the socket, and abort kills with SIGKILL. */
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static char line[4097];

static int receive(int fd) {
    ssize_t len = read(fd, line, sizeof line - 1);
    line[len > 0 ? len : 0] = 0;
    return len > 0;
}

static int is(const char *start) { return strncmp(line, start, strlen(start)) == 0; }

static void serve(int hydra, int socket, pid_t task) {
    struct pollfd ends[] = {{hydra, POLLIN, 0}, {socket, POLLIN, 0}};
    for (int requests = 0; poll(ends, 2, -1) > 0;) {
        if (ends[0].revents && receive(hydra)) dprintf(socket, "%s", line);
        if (!ends[1].revents) continue;
        if (!receive(socket)) return;
        if (is("cmd=finalize")) {
            dprintf(socket, "cmd=finalize_ack rc=0\n");
            return;
        }
        if (is("cmd=init ") != (requests++ == 0) || is("cmd=abort")) {
            /* Slurm leaves a second init unanswered for ever. */
            fprintf(stderr, "Slurm would hang or kill the task for request %d: %s", requests, line);
            kill(task, SIGKILL);
            return;
        }
        dprintf(hydra, "%s", line);
    }
}

int main(int argc, char **argv) {
    int hydra = atoi(getenv("PMI_FD")), pair[2], status;
    if (argc < 2 || socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0) return 2;
    pid_t task = fork();
    if (task == 0) {
        dup2(pair[1], hydra), close(pair[0]), close(pair[1]);
        setenv("SLURM_STEP_ID", "0", 1), setenv("PMI_JOBID", "1.0", 1);
        unsetenv("MPI_LOCALNRANKS"), unsetenv("MPI_LOCALRANKID");
        execvp(argv[1], argv + 1);
        return 127;
    }
    close(pair[1]);
    serve(hydra, pair[0], task);
    close(pair[0]);
    dprintf(hydra, "cmd=finalize\n"), receive(hydra);
    waitpid(task, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}
