/* Starts Slurm's PMI-2 library, as some MPIs do, before (PS) or after (SP) OpenSHMEM. */
#include <slurm/pmi2.h>
#include "check.h"

int main(int argc, char **argv) {
    int spawned, size, rank, application;
    CHECK(argc == 2);
    for (const char *step = argv[1]; *step; step++) {
        if (*step == 'S') start();
        else CHECK(PMI2_Init(&spawned, &size, &rank, &application) == PMI2_SUCCESS);
    }
    return finish();
}
