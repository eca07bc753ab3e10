/* Linked into a program of the C suite, this has MPI running around it. */
#include <mpi.h>
#include <pshmem.h>

void shmem_init(void) { MPI_Init(NULL, NULL), pshmem_init(); }
void shmem_finalize(void) { pshmem_finalize(), MPI_Finalize(); }
