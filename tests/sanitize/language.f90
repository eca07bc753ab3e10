! A barrier orders a put before a load, unless there is an argument.
program language
  implicit none
  include 'shmem.fh'
  integer(8), save :: cells(4) = 0
  integer :: shmem_my_pe

  call shmem_init()
  if (shmem_my_pe() == 0) call shmem_put64(cells(2), cells(1), 1, 1) ! wrong
  if (command_argument_count() == 0) call shmem_barrier_all()
  if (shmem_my_pe() == 1) print '(a, i0)', 'cell ', cells(2) + 1 ! wrong
  call shmem_finalize()
end program
