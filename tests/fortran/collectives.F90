! Every collective. The pSync is aligned to 4 bytes only, as a common block may leave it.
#include "checks.f90"

#define SET 0, 0, npes
#define REDUCE(type, name, mine, wanted) block; type, save :: dest(2), source(2), work(16); source = mine; \
call name(dest, source, 2, SET, work, psync); call check(all(dest == wanted), 'a reduction'); end block
#define JOIN(stem, ending) stem/**/ending
#define ARITHMETIC(type, stem, unit) \
REDUCE(type, JOIN(stem,_sum_to_all), (me + 1)*unit, npes*(npes + 1)/2*unit); \
REDUCE(type, JOIN(stem,_prod_to_all), merge(unit, 2*unit/unit, me == 0), 2**(npes - 1)*unit)
#define ORDERED(type, stem, unit) ARITHMETIC(type, stem, unit); \
REDUCE(type, JOIN(stem,_max_to_all), (me - 1)*unit, (npes - 2)*unit); \
REDUCE(type, JOIN(stem,_min_to_all), (me - 1)*unit, -unit)
#define BITWISE(type, stem, unit) \
REDUCE(type, JOIN(stem,_or_to_all), 2**me*unit, (2**npes - 1)*unit); \
REDUCE(type, JOIN(stem,_and_to_all), not(2**me*unit), not((2**npes - 1)*unit)); \
REDUCE(type, JOIN(stem,_xor_to_all), 3*2**me*unit, (2**npes + 1)*unit)

#define GATHERS(type, broadcast, collect, fcollect) block; type, save :: dest(64), source(16); \
source = me + 1; dest = -1; call shmem_barrier_all(); \
call broadcast(dest, source, 2, npes - 1, SET, psync); \
call check(all(dest(:2) == merge(-1, npes, me == npes - 1)) .and. dest(3) == -1, 'broadcast'); \
call shmem_barrier(SET, psync); call fcollect(dest, source, 2, SET, psync); \
call check(all(dest(:2*npes + 1) == [(i, i, i = 1, npes), -1]), 'fcollect'); \
call shmem_barrier(SET, psync); call collect(dest, source, me + 1, SET, psync); \
call check(all(dest(:npes*(npes + 1)/2) == [((i, j = 1, i), i = 1, npes)]), 'collect'); end block
#define EXCHANGES(type, alltoall, alltoalls) block; type, save :: dest(64), source(64); \
source = [(100*me + i, i = 0, 63)]; dest = -1; call shmem_barrier_all(); \
call alltoalls(dest, source, 2, 3, 1, SET, psync); \
call check(all(dest(:2*npes) == [(100*i + 3*me, -1, i = 0, npes - 1)]), 'alltoalls'); \
call shmem_barrier_all(); call alltoall(dest, source, 1, SET, psync); \
call check(all(dest(:npes) == [(100*i + me, i = 0, npes - 1)]), 'alltoall'); end block

program collectives
  use checks
  implicit none
  ! Only quadruple precision can tell this from 1.
  real(16), parameter :: fine = 1 + 2.0_16**(-100)
  integer :: padding, psync(SHMEM_SYNC_SIZE), i, j
  common /work/ padding, psync
  psync = SHMEM_SYNC_VALUE
  call start()
  ORDERED(integer(4), shmem_int4, 3)
  ORDERED(integer(8), shmem_int8, 5000000000_8)
  ORDERED(real(4), shmem_real4, 0.5)
  ORDERED(real(8), shmem_real8, 0.25d0)
  ORDERED(real(16), shmem_real16, fine)
  ARITHMETIC(complex(4), shmem_comp4, (1.0, 2.0))
  ARITHMETIC(complex(8), shmem_comp8, (1d0, 2d0))
  BITWISE(integer(4), shmem_int4, 1)
  BITWISE(integer(8), shmem_int8, 4294967296_8)
  GATHERS(integer(4), shmem_broadcast4, shmem_collect4, shmem_fcollect4)
  GATHERS(integer(4), shmem_broadcast32, shmem_collect32, shmem_fcollect32)
  GATHERS(integer(8), shmem_broadcast8, shmem_collect8, shmem_fcollect8)
  GATHERS(integer(8), shmem_broadcast64, shmem_collect64, shmem_fcollect64)
  EXCHANGES(integer(4), shmem_alltoall32, shmem_alltoalls32)
  EXCHANGES(integer(8), shmem_alltoall64, shmem_alltoalls64)
  call shmem_finalize()
end program
