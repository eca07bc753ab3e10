# The components that this machine can build. LEFT_OUT names variables that say why others cannot be.

COMPONENTS := spml-yoda btl-self btl-vader btl-tcp btl-portals4 scoll-basic scoll-sm scoll-hier scoll-mpi scoll-portals4
LEFT_OUT :=

# The bindings to UCX are made at build time, from its headers, by libclang.
HAS_UCX := $(shell $(CC) $(UCX_PREFIX:%=-I%/include) -E -include ucp/api/ucp.h -x c /dev/null >/dev/null 2>&1 && echo yes)
HAS_LIBCLANG := $(or $(LIBCLANG_PATH),$(wildcard $(foreach folder,/usr/lib* /usr/lib/*-linux-gnu /usr/lib*/llvm*/lib*,$(folder)/libclang.so* $(folder)/libclang-[0-9]*.so*)))
NO_UCX := spml ucx, which needs the headers of UCX and libclang (libucx-dev and libclang-dev, or UCX_PREFIX and LIBCLANG_PATH)
ifeq ($(and $(HAS_UCX),$(HAS_LIBCLANG)),)
LEFT_OUT += NO_UCX
else
COMPONENTS += spml-ucx
endif

HAS_OFI := $(shell $(CC) $(CFLAGS) -E -include rdma/fabric.h -x c /dev/null >/dev/null 2>&1 && echo yes)
ifneq ($(HAS_OFI),)
COMPONENTS += btl-ofi
else
LEFT_OUT += WITHOUT_OFI
WITHOUT_OFI := btl ofi, because rdma/fabric.h was not found; install libfabric-dev, or set CPATH
endif
