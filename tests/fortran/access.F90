! Every put, get, atomic and wait, on common blocks and saved variables, and the locks.
#include "checks.f90"

! Each routine must move three elements of `width` bytes, and no more.
subroutine contiguous(put, get, width)
  use checks
  implicit none
  external :: put, get
  integer :: width, i
  integer(1) :: remote(64), mine(64), back(64)
  common /bytes/ remote
  remote = -1
  back = -2
  mine = [(int(i + me, 1), i = 1, 64)]
  call shmem_barrier_all()
  call put(remote, mine, 3, right)
  call shmem_barrier_all()
  call check(all(remote(:3*width) == [(i + left, i = 1, 3*width)]) .and. all(remote(3*width + 1:) == -1), 'put')
  call get(back, remote, 3, right)
  call shmem_quiet()
  call check(all(back(:3*width) == mine(:3*width)) .and. all(back(3*width + 1:) == -2), 'get')
  call shmem_barrier_all()
end subroutine

subroutine strided(iput, iget, width)
  use checks
  implicit none
  external :: iput, iget
  integer :: width, i
  integer(1), save :: remote(64)
  integer(1) :: mine(64), back(64), wanted(64)
  remote = -1
  back = -2
  mine = [(int(i, 1), i = 1, 64)]
  call shmem_barrier_all()
  call iput(remote, mine, 2, 3, 2, right)
  call shmem_barrier_all()
  wanted = -1
  wanted(:width) = mine(:width)
  wanted(2*width + 1:3*width) = mine(3*width + 1:4*width)
  call check(all(remote == wanted), 'iput')
  call iget(back, remote, 1, 2, 2, right)
  call check(all(back(width + 1:2*width) == mine(3*width + 1:4*width)) .and. back(2*width + 1) == -2, 'iget')
  call shmem_barrier_all()
end subroutine

#define JOIN(stem, ending) stem/**/ending
#define PAIR(run, put, get, width) block; external :: put, get; call run(put, get, width); end block
#define WHOLE(put, get, width) PAIR(contiguous, put, get, width); PAIR(contiguous, JOIN(put,_nbi), JOIN(get,_nbi), width)

subroutine transfers()
  WHOLE(shmem_character_put, shmem_character_get, 1)
  WHOLE(shmem_integer_put, shmem_integer_get, 4)
  WHOLE(shmem_logical_put, shmem_logical_get, 4)
  WHOLE(shmem_real_put, shmem_real_get, 4)
  WHOLE(shmem_double_put, shmem_double_get, 8)
  WHOLE(shmem_complex_put, shmem_complex_get, 8)
  WHOLE(shmem_putmem, shmem_getmem, 1)
  WHOLE(shmem_put4, shmem_get4, 4)
  WHOLE(shmem_put8, shmem_get8, 8)
  WHOLE(shmem_put32, shmem_get32, 4)
  WHOLE(shmem_put64, shmem_get64, 8)
  WHOLE(shmem_put128, shmem_get128, 16)
  PAIR(contiguous, shmem_put, shmem_get64, 8)
  PAIR(strided, shmem_integer_iput, shmem_integer_iget, 4)
  PAIR(strided, shmem_logical_iput, shmem_logical_iget, 4)
  PAIR(strided, shmem_real_iput, shmem_real_iget, 4)
  PAIR(strided, shmem_double_iput, shmem_double_iget, 8)
  PAIR(strided, shmem_complex_iput, shmem_complex_iget, 8)
  PAIR(strided, shmem_iput4, shmem_iget4, 4)
  PAIR(strided, shmem_iput8, shmem_iget8, 8)
  PAIR(strided, shmem_iput32, shmem_iget32, 4)
  PAIR(strided, shmem_iput64, shmem_iget64, 8)
  PAIR(strided, shmem_iput128, shmem_iget128, 16)
end subroutine

subroutine atomics()
  use checks
  implicit none
  integer(8), parameter :: big = 2_8**40
  integer(4), save :: i4(2) = [0, 77], flag = 0
  integer(8), save :: i8 = 0, flag8 = 0
  real(4), save :: r4
  real(8), save :: r8
  call shmem_int4_set(i4, -5, right)
  call shmem_int8_set(i8, big, right)
  call shmem_real4_set(r4, 1.5, right)
  call shmem_real8_set(r8, 2.5d0, right)
  call shmem_fence()
  call shmem_int4_add(i4, 2, right)
  call shmem_int4_inc(i4, right)
  call shmem_int8_add(i8, big, right)
  call shmem_int8_inc(i8, right)
  call shmem_quiet()
  call check(shmem_int4_fadd(i4, 10, right) == -2, 'int4_fadd')
  call check(shmem_int4_finc(i4, right) == 8, 'int4_finc')
  call check(shmem_int4_cswap(i4, 9, 20, right) == 9, 'int4_cswap')
  call check(shmem_int4_swap(i4, 30, right) == 20, 'int4_swap')
  call check(shmem_swap(i4, 40, right) == 30, 'swap')
  call check(shmem_int4_fetch(i4, right) == 40, 'int4_fetch')
  call check(shmem_int4_fetch(i4(2), right) == 77, 'the next word')
  call check(shmem_int8_fadd(i8, -big, right) == 2*big + 1, 'int8_fadd')
  call check(shmem_int8_finc(i8, right) == big + 1, 'int8_finc')
  call check(shmem_int8_cswap(i8, big + 2, -big, right) == big + 2, 'int8_cswap')
  call check(shmem_int8_swap(i8, 3*big, right) == -big, 'int8_swap')
  call check(shmem_int8_fetch(i8, right) == 3*big, 'int8_fetch')
  call check(shmem_real4_swap(r4, 3.5, right) == 1.5, 'real4_swap')
  call check(shmem_real4_fetch(r4, right) == 3.5, 'real4_fetch')
  call check(shmem_real8_swap(r8, 4.5d0, right) == 2.5d0, 'real8_swap')
  call check(shmem_real8_fetch(r8, right) == 4.5d0, 'real8_fetch')
  call shmem_int4_set(flag, -1, right)
  call shmem_int8_set(flag8, big, right)
  call shmem_wait(flag, 0)
  call shmem_int4_wait(flag, 0)
  call shmem_wait_until(flag, SHMEM_CMP_LT, 0)
  call shmem_int4_wait_until(flag, SHMEM_CMP_EQ, -1)
  call shmem_int8_wait(flag8, 0_8)
  call shmem_int8_wait_until(flag8, SHMEM_CMP_GE, big)
  call check(flag == -1 .and. flag8 == big, 'waits')
end subroutine

! A lock is one default integer, so its neighbours must not change.
subroutine locks()
  use checks
  implicit none
  ! The second lock starts two turns before its counters wrap.
  integer, save :: words(5) = [7, 0, 7, -65538, 7], total = 0
  integer :: lock, round, seen
  do lock = 2, 4, 2
    do round = 1, 20
      call shmem_set_lock(words(lock))
      call shmem_integer_get(seen, total, 1, 0)
      call shmem_integer_put(total, seen + 1, 1, 0)
      call shmem_clear_lock(words(lock))
    end do
    call shmem_barrier_all()
    if (me == 0) call check(shmem_test_lock(words(lock)) == 0, 'a free lock')
    call shmem_barrier_all()
    if (me /= 0) call check(shmem_test_lock(words(lock)) == 1, 'a held lock')
    call shmem_barrier_all()
    if (me == 0) call shmem_clear_lock(words(lock))
  end do
  call check(all(words(1::2) == 7) .and. (me /= 0 .or. total == 40*npes), 'locks')
end subroutine

program access
  use checks
  call start()
  call transfers()
  call atomics()
  call locks()
  call shmem_finalize()
end program
