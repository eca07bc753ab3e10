# make demo     build, then run an example on 4 PEs
# make test     install what the tests need, then run them all
# make install  into PREFIX, under DESTDIR if that is set

PREFIX ?= /usr/local
CARGO ?= cargo
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
# `dev` builds sooner, and runs slowly.
PROFILE ?= release
BUILT := $(TARGET)/$(patsubst dev,debug,$(PROFILE))
# An installation for the demo and the tests.
STAGE := $(TARGET)/stage
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
ROOT = $(DESTDIR)$(PREFIX)

include plugins/components.mk

PACKAGES := oshmem-capi oshmem-info oshrun oshcc oshmtt $(addprefix mca-,$(COMPONENTS))
TOOLS := oshmem/oshrun oshmem/oshcc oshmem/info mtt
WRAPPERS := oshc++ oshcxx oshCC oshfort shmemcc shmemc++ shmemcxx shmemCC shmemfort
HEADERS := $(shell cd oshmem/capi/include 2>/dev/null && find . -type f -printf '%P ')

.PHONY: all install stage demo generate test clean

all:
	@$(foreach reason,$(LEFT_OUT),echo "Left out: $($(reason))";) true
	$(CARGO) build --profile $(PROFILE) $(addprefix -p ,$(PACKAGES))

install: all
	install -D -t "$(ROOT)/bin" $(addprefix $(BUILT)/,oshcc oshrun oshmem_info oshmtt)
	for name in $(WRAPPERS); do ln -sf oshcc "$(ROOT)/bin/$$name"; done
	ln -sf oshrun "$(ROOT)/bin/shmemrun"
	install -D $(BUILT)/libshmem.so "$(ROOT)/lib/libshmem.so.1"
	for name in libshmem.so liboshmem.so; do ln -sf libshmem.so.1 "$(ROOT)/lib/$$name"; done
	for name in $(subst -,_,$(COMPONENTS)); do \
	    install -D $(BUILT)/libmca_$$name.so "$(ROOT)/lib/oshmem/mca_$$name.so" || exit; done
	for name in $(HEADERS); do install -D -m 644 oshmem/capi/include/$$name "$(ROOT)/include/$$name" || exit; done
	@# A compiler ranks -I/usr/include last, so oshcc names this folder to beat an MPI's shmem.h.
	for name in $(notdir $(wildcard oshmem/capi/include/*h)) mpp; do ln -sfn ../$$name "$(ROOT)/include/oshmem/$$name"; done
	install -d "$(ROOT)/lib/pkgconfig"
	sed 's/@VERSION@/$(VERSION)/' oshmem/capi/packaging/shmem.pc > "$(ROOT)/lib/pkgconfig/shmem.pc"
	install -D -m 644 -t "$(ROOT)/share/man/man1" $(wildcard $(addsuffix /man/*.1,$(TOOLS)))
	for file in $(wildcard $(addsuffix /completions/*.bash,$(TOOLS))); do \
	    install -D -m 644 $$file "$(ROOT)/share/bash-completion/completions/$$(basename $$file .bash)" || exit; done
	install -D -m 644 -t "$(ROOT)/share/zsh/site-functions" $(wildcard $(addsuffix /completions/_*,$(TOOLS)))

stage:
	@$(MAKE) --no-print-directory --silent install PREFIX=$(STAGE) DESTDIR=

demo: stage
	$(STAGE)/bin/oshcc -O2 -Wall -Wextra -Werror oshmem/examples/sort.c -o $(TARGET)/sort
	$(STAGE)/bin/oshrun -np 4 $(TARGET)/sort

# Rewrites the files that are generated and committed. The tests fail when one has drifted.
generate:
	$(CARGO) run --quiet -p oshmem-api-table --bin write-headers oshmem/capi/include
	mkdir -p oshmem/capi/include/oshmem
	$(CARGO) run --quiet -p mca-registry --example component_header > oshmem/capi/include/oshmem/component.h
	@$(MAKE) --no-print-directory stage
	$(STAGE)/bin/oshmem_info --markdown > docs/parameters.md

test:
	tests/install-packages
	@$(MAKE) --no-print-directory stage
	$(CARGO) test --workspace
	PATH="$(STAGE)/bin:$$PATH" tests/isolated oshmtt --scratch-dir $(TARGET)/mtt --jobs 8 mtt/suite.ini

clean:
	$(CARGO) clean
