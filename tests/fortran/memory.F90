! The heap's routines and their codes, in a heap of 1M. An argument names a mistake to make instead.
#include "checks.f90"

program memory
  use checks
  implicit none
  integer :: a(*), b(*), other(*), code, private(4)
  pointer (pa, a), (pb, b), (pother, other)
  character(16) :: mistake
  call start()
  call get_command_argument(1, mistake)
  if (mistake == 'huge') call shpalloc(pa, 1024000000, code, 1)
  if (mistake == 'negative') call shpalloc(pa, -3, code, 1)
  if (mistake == 'private') call shmem_integer_put(private, private, 4, right)
  if (mistake == 'count') call shmem_integer_put(npes, private, -1, right)

  call shpalloc(pa, 0, code, 0)
  call check(code == -1, 'no words')
  call shpalloc(pa, huge(1), code, 0)
  call check(code == -2 .and. pa == 0, 'the most words')
  call shpalloc(pa, 262145, code, 0)
  call check(code == -2, 'a word too many')
  call shpalloc(pa, 262144, code, 0)
  call check(code == 0, 'the whole heap')
  call shpclmove(pa, 4, code, 1)
  call check(code == 0, 'shrinking')
  call shpclmove(pa, 100, code, 1)
  call check(code == 0, 'growing in place')
  call shpalloc(pb, 100, code, 1)
  call shmem_integer_put(a(100), me, 1, right)
  call shpclmove(pa, 1000, code, 1)
  call check(code == 1 .and. a(100) == left, 'moving')
  call shpclmove(pa, 1024000000, code, 0)
  call check(code == -2 .and. a(100) == left, 'growing too far')
  call shpclmove(pa, -1, code, 0)
  call check(code == -1, 'a negative length')

  call check(shmem_addr_accessible(a, right), 'the heap is accessible')
  call check(.not. shmem_addr_accessible(private, right), 'the stack is not')
  pother = shmem_ptr(a, me)
  call check(other(100) == left, 'shmem_ptr')

  call shpdeallc(pb, code, 1)
  call check(code == 0, 'freeing')
  call refused(loc(private), -3)
  call refused(pb, -4)
  call refused(pa + 4, -5)
  if (mistake == 'twice') call shpdeallc(pb, code, 1)
  call shmem_finalize()
contains
  subroutine refused(address, wanted)
    integer(8) :: address
    integer :: wanted
    call shpdeallc(address, code, 0)
    call check(code == wanted, 'the code of shpdeallc')
    call shpclmove(address, 8, code, 0)
    call check(code == wanted, 'the code of shpclmove')
  end subroutine
end program
