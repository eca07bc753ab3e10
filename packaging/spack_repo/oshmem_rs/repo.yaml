repo:
  namespace: oshmem_rs
  api: v2.0
