# find_package(Shmem) gives the target Shmem::shmem.
get_filename_component(_shmem_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
if(NOT TARGET Shmem::shmem)
  add_library(Shmem::shmem SHARED IMPORTED)
  set_target_properties(Shmem::shmem PROPERTIES
    IMPORTED_LOCATION "${_shmem_prefix}/lib/libshmem.so.1"
    IMPORTED_SONAME libshmem.so.1
    INTERFACE_INCLUDE_DIRECTORIES "${_shmem_prefix}/include")
endif()
set(Shmem_OSHRUN "${_shmem_prefix}/bin/oshrun")
unset(_shmem_prefix)
