/* Linked into an MPI program, this does what an MPI that runs over Portals does: it opens the logical
 * interface first, and gives it a map. Here the map is in reverse. The types are the reference library's. */
#include <dlfcn.h>
#include <mpi.h>
#include <stdint.h>
#include <stdlib.h>

#define CALL(name, types, ...) \
    if (((int(*) types)dlsym(portals, #name))(__VA_ARGS__) != 0) abort()

enum { LOGICAL_WITHOUT_MATCHING = 6, ANY_PID = 0xffff, MOST_RANKS = 8 };

int MPI_Init(int *argc, char ***argv) {
    int status = PMPI_Init(argc, argv), size;
    void *portals = dlopen("libportals.so.4", RTLD_NOW);
    if (!portals) return status;
    uint32_t ni;
    uint64_t mine, ids[MOST_RANKS], map[MOST_RANKS];
    CALL(PtlInit, (void), );
    CALL(PtlNIInit, (unsigned, unsigned, uint32_t, void *, void *, uint32_t *), -1u, LOGICAL_WITHOUT_MATCHING, ANY_PID,
         NULL, NULL, &ni);
    CALL(PtlGetPhysId, (uint32_t, uint64_t *), ni, &mine);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    if (size > MOST_RANKS) abort();
    MPI_Allgather(&mine, 1, MPI_UINT64_T, ids, 1, MPI_UINT64_T, MPI_COMM_WORLD);
    for (int rank = 0; rank < size; rank++) map[rank] = ids[size - 1 - rank];
    CALL(PtlSetMap, (uint32_t, uint64_t, uint64_t *), ni, size, map);
    return status;
}
