/* Extensions of oshmem-rs. `make generate` writes this file from the API table. */
#ifndef SHMEMX_H
#define SHMEMX_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Joins every PE's `size` bytes at `mine` into `all`, in PE order, and returns 0 on success. */
typedef int (*shmemx_allgather_t)(const void * /*mine*/, void * /*all*/, size_t /*size*/, void * /*argument*/);

/* The PEs of this host. */
#define SHMEMX_TEAM_NODE SHMEM_HANDLE_(shmem_team_t, 3)

/* A hint that leaves out the allocation's barrier. The PEs must meet before any uses another's block. */
#define SHMEMX_MALLOC_NO_BARRIER 4L

typedef struct shmemx_req *shmemx_req_h;
#define SHMEMX_REQ_INVALID SHMEM_HANDLE_(shmemx_req_h, 0)

/* The first two count all that have been issued. */
typedef struct {
    uint64_t pending_put, pending_get, completed_put, completed_get, target;
} shmemx_pcntr_t;
@PROTOTYPES@
#ifdef __cplusplus
}

extern "C++" {
@OVERLOADS@}

#elif defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

@GENERICS@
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
