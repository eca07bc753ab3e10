/* Extensions of oshmem-rs. `make generate` writes this file from the API table. */
#ifndef SHMEMX_H
#define SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Joins every PE's `size` bytes at `mine` into `all`, in PE order, and returns 0 on success. */
typedef int (*shmemx_allgather_t)(const void * /*mine*/, void * /*all*/, size_t /*size*/, void * /*argument*/);

/* shmem_init for a job that another runtime has started. `allgather` is used only during the call.
 * Returns 0, or nonzero if an argument is out of range. */
SHMEM_API_ int shmemx_init_allgather(int /*pe*/, int /*n_pes*/, shmemx_allgather_t /*allgather*/, void * /*argument*/);

#ifdef __cplusplus
}
#endif
#endif

/* With <mpi.h> included first, OpenSHMEM can start over a communicator: each rank becomes that PE.
 * This is compiled into the program, so the library depends on no MPI. */
#if defined(MPI_VERSION) && !defined(SHMEMX_MPI_)
#define SHMEMX_MPI_

static inline int shmemx_allgather_mpi_(const void *shmem_mine_, void *shmem_all_, size_t shmem_size_, void *shmem_comm_) {
    int shmem_count_ = (int)shmem_size_;
    return MPI_Allgather(shmem_mine_, shmem_count_, MPI_BYTE, shmem_all_, shmem_count_, MPI_BYTE, *(MPI_Comm *)shmem_comm_);
}

static inline int shmemx_init_comm(MPI_Comm shmem_comm_) {
    int shmem_rank_, shmem_size_;
    if (MPI_Comm_rank(shmem_comm_, &shmem_rank_) || MPI_Comm_size(shmem_comm_, &shmem_size_)) return 1;
    return shmemx_init_allgather(shmem_rank_, shmem_size_, shmemx_allgather_mpi_, &shmem_comm_);
}
#endif
