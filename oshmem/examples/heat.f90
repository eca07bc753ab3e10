! The heat equation on a rod whose ends are held at 0. Each PE has a stretch of the rod, and puts its
! edge cells into its neighbours' halos. A sine wave only decays, so the answer can be checked.
!
!   oshfort -O2 heat.f90 -o heat && oshrun -np 4 ./heat
program heat
  implicit none
  include 'shmem.fh'
  include 'shmem_functions.fh'
  integer, parameter :: cells = 64, steps = 500
  real(8), parameter :: pi = acos(-1d0), rate = 0.25d0

  ! Two generations, with a halo cell at each end. Saved variables are symmetric.
  real(8), save :: u(0:cells + 1, 0:1) = 0, error, worst, work(SHMEM_REDUCE_MIN_WRKDATA_SIZE)
  integer, save :: psync(SHMEM_REDUCE_SYNC_SIZE) = SHMEM_SYNC_VALUE
  real(8) :: wave(cells), angle, decay
  integer :: me, npes, step, now, i

  call shmem_init()
  me = shmem_my_pe()
  npes = shmem_n_pes()
  angle = pi/(npes*cells + 1)
  wave = [(sin(angle*(me*cells + i)), i = 1, cells)]
  u(1:cells, 0) = wave

  now = 0
  do step = 1, steps
    if (me > 0) call shmem_double_put(u(cells + 1, now), u(1, now), 1, me - 1)
    if (me < npes - 1) call shmem_double_put(u(0, now), u(cells, now), 1, me + 1)
    call shmem_barrier_all()
    u(1:cells, 1 - now) = (1 - 2*rate)*u(1:cells, now) + rate*(u(:cells - 1, now) + u(2:, now))
    now = 1 - now
  end do

  decay = (1 - 4*rate*sin(angle/2)**2)**steps
  error = maxval(abs(u(1:cells, now) - decay*wave))
  call shmem_real8_max_to_all(worst, error, 1, 0, 0, npes, work, psync)
  if (me == 0) print '(i0, a, f6.4, a, es8.1)', npes, ' PEs: the wave fell to ', decay, ', with error', worst
  call shmem_finalize()
  if (worst > 1d-12) error stop 'that is too much'
end program
