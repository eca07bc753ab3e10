! What every Fortran test starts with. Each includes this file.
module checks
  implicit none
  include 'shmem.fh'
  include 'shmem_functions.fh'
  integer :: me, npes, left, right
contains
  subroutine start()
    character(16) :: text
    integer :: expected
    call shmem_init()
    me = shmem_my_pe()
    npes = shmem_n_pes()
    left = mod(me + npes - 1, npes)
    right = mod(me + 1, npes)
    call get_environment_variable('EXPECTED_PES', text)
    read (text, *) expected
    call check(npes == expected, 'the number of PEs')
  end subroutine

  subroutine check(holds, what)
    logical, intent(in) :: holds
    character(*), intent(in) :: what
    if (holds) return
    write (0, '(a, i0, 2a)') 'PE ', me, ': wrong: ', what
    call shmem_global_exit(1)
  end subroutine
end module
