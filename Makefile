# make demo     build, then run an example on 4 PEs
# make test     install what the tests need, then run them all
# make test-machines   run the C suite on real verbs, Slurm, AArch64 and more, or on those in MACHINES
# make install  into PREFIX, under DESTDIR if that is set; also uninstall, dist, deb and rpm
# make bench    time every transport, beside the installations in PEERS

PREFIX ?= /usr/local
CARGO ?= cargo
TARGET := $(abspath $(or $(CARGO_TARGET_DIR),target))
# `dev` builds sooner, and runs slowly.
PROFILE ?= release
# To build for another CPU, set CARGO_BUILD_TARGET, its linker and CC, and for libshmem.a also LD and OBJCOPY.
BUILT := $(TARGET)/$(CARGO_BUILD_TARGET:%=%/)$(patsubst dev,debug,$(PROFILE))
# Empty leaves libshmem.a out of `install`.
STATIC ?= yes
OBJCOPY ?= objcopy
# An installation, which the tests use and `install` copies.
STAGE := $(TARGET)/stage
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
ROOT = $(DESTDIR)$(PREFIX)

include plugins/components.mk

# CPUs of the Skylake family decode a jump afresh if it touches a 32-byte boundary, which can cost a
# small put a quarter of its time. A RUSTFLAGS of your own replaces this.
CPU := $(firstword $(subst -, ,$(or $(CARGO_BUILD_TARGET),$(shell uname -m))))
ifeq ($(PROFILE)-$(CPU),release-x86_64)
TUNING := --config 'build.rustflags=["-Cllvm-args=-x86-branches-within-32B-boundaries"]'
endif

# What the library loads from tools/ when it is asked to.
WATCHERS := symbols profile sanitize
# What `oshcc --sanitize` links.
HOOKS := $(if $(filter sanitize,$(WATCHERS)),oshmem-hooks)
PROGRAMS := oshcc oshrun oshmem_info oshtune oshmtt
PACKAGES := oshmem-capi $(HOOKS) $(subst _,-,$(PROGRAMS)) $(addprefix oshmem-,$(WATCHERS)) $(addprefix mca-,$(COMPONENTS))
TOOLS := oshmem/oshrun oshmem/oshcc oshmem/info oshmem/oshtune mtt
WRAPPERS := oshc++ oshcxx oshCC oshfort shmemcc shmemc++ shmemcxx shmemCC shmemfort
DOCS := share/doc/oshmem-rs
MANIFEST := $(DOCS)/installed-files
# What the manual links to keeps its place beside it.
LINKED := $(wildcard oshmem/examples/*) $(sort $(shell grep -ohP '\]\x28\.\./\K[\w./-]+' docs/*.md))
OWN_FOLDERS := lib/oshmem lib/cmake/Shmem include/oshmem include/mpp share/modulefiles/oshmem-rs $(DOCS)
HEADERS := $(shell cd oshmem/capi/include 2>/dev/null && find . -type f -printf '%P ')

.PHONY: all check stage static install uninstall dist deb rpm bench demo generate test test-machines clean
.SILENT: stage

all:
	@$(foreach reason,$(LEFT_OUT),echo "Left out: $($(reason))";) true
	$(CARGO) build --profile $(PROFILE) $(TUNING) $(addprefix -p ,$(PACKAGES))

check:
	$(CARGO) check --locked --profile $(PROFILE) $(addprefix -p ,$(PACKAGES) oshmem)

stage: all
	@rm -rf $(STAGE)
	install -D -t "$(STAGE)/bin" $(addprefix $(BUILT)/,$(PROGRAMS))
	for name in $(WRAPPERS); do ln -sf oshcc "$(STAGE)/bin/$$name"; done
	ln -sf oshrun "$(STAGE)/bin/shmemrun"
	install -D $(BUILT)/libshmem.so "$(STAGE)/lib/libshmem.so.1"
	for name in libshmem.so liboshmem.so; do ln -sf libshmem.so.1 "$(STAGE)/lib/$$name"; done
	for name in $(subst -,_,$(COMPONENTS)); do \
	    install -D $(BUILT)/libmca_$$name.so "$(STAGE)/lib/oshmem/mca_$$name.so" || exit; done
	for name in $(WATCHERS); do install $(BUILT)/liboshmem_$$name.so "$(STAGE)/lib/oshmem/tool_$$name.so" || exit; done
ifdef HOOKS
	install $(BUILT)/libshmem_sanitize.so "$(STAGE)/lib"
	$(CC) -O2 -fPIC -Wall -Wextra -c tools/hooks/nonshared.c -o "$(STAGE)/lib/libshmem_sanitize_nonshared.o"
	install -m 644 tools/hooks/gcc.specs "$(STAGE)/lib/libshmem_sanitize.spec"
endif
	for name in $(HEADERS); do install -D -m 644 oshmem/capi/include/$$name "$(STAGE)/include/$$name" || exit; done
	@# A compiler ranks -I/usr/include last, so oshcc names this folder to beat an MPI's shmem.h.
	for name in $(notdir $(wildcard oshmem/capi/include/*h)) mpp; do ln -sfn ../$$name "$(STAGE)/include/oshmem/$$name"; done
	install -d "$(STAGE)/lib/pkgconfig"
	sed 's/@VERSION@/$(VERSION)/' packaging/shmem.pc > "$(STAGE)/lib/pkgconfig/shmem.pc"
	install -D -m 644 -t "$(STAGE)/lib/cmake/Shmem" packaging/ShmemConfig.cmake
	sed 's/@VERSION@/$(VERSION)/' packaging/ShmemConfigVersion.cmake > "$(STAGE)/lib/cmake/Shmem/ShmemConfigVersion.cmake"
	install -D -m 644 packaging/modulefile "$(STAGE)/share/modulefiles/oshmem-rs/$(VERSION)"
	install -d "$(STAGE)/$(DOCS)"
	cp -r --parents README.md LICENSE-* docs $(sort $(LINKED)) "$(STAGE)/$(DOCS)"
	install -D -m 644 -t "$(STAGE)/share/man/man1" $(wildcard $(addsuffix /man/*.1,$(TOOLS)))
	for file in $(wildcard $(addsuffix /completions/*.bash,$(TOOLS))); do \
	    install -D -m 644 $$file "$(STAGE)/share/bash-completion/completions/$$(basename $$file .bash)" || exit; done
	install -D -m 644 -t "$(STAGE)/share/zsh/site-functions" $(wildcard $(addsuffix /completions/_*,$(TOOLS)))
	cd $(STAGE) && touch $(MANIFEST) && find . ! -type d -printf '%P\n' > $(MANIFEST)

# Adds libshmem.a to the stage. Cargo would rebuild the components each time if it shared their folder.
# The archive is one object, so that no component is dropped. It shows only the API, whose names
# are weak so that a profiler can replace them.
static: stage
	$(CARGO) rustc --profile $(PROFILE) $(TUNING) --target-dir $(TARGET)/static -p oshmem-capi --features static --crate-type staticlib
	cd $(TARGET)/static && nm -D --defined-only $(STAGE)/lib/libshmem.so.1 | cut -d' ' -f3 > exports && \
	    $(LD) -r --force-group-allocation --gc-sections $$(sed 's/^/-u/' exports) -o shmem.o --whole-archive $(BUILT:$(TARGET)/%=%)/libshmem.a && \
	    $(OBJCOPY) --keep-global-symbols=exports --weaken-symbols=exports --strip-debug -R .llvmbc -R .llvmcmd shmem.o && \
	    $(AR) rcs $(STAGE)/lib/libshmem.a shmem.o
	echo lib/libshmem.a >> $(STAGE)/$(MANIFEST)

# Files are replaced and not rewritten, so running jobs keep theirs.
install: $(if $(STATIC),static,stage)
	mkdir -p "$(ROOT)"
	cp -r --no-dereference --remove-destination $(STAGE)/. "$(ROOT)"

uninstall:
	cd "$(ROOT)" && xargs -d '\n' --arg-file=$(MANIFEST) rm -f
	cd "$(ROOT)" && find $(OWN_FOLDERS) -type d -empty -delete

dist:
	mkdir -p $(TARGET)
	git archive --prefix=oshmem-rs-$(VERSION)/ -o $(TARGET)/oshmem-rs-$(VERSION).tar.gz HEAD

deb:
	rm -rf $(TARGET)/deb && install -d $(TARGET)/deb/DEBIAN
	$(MAKE) install DESTDIR=$(TARGET)/deb PREFIX=/opt/oshmem-rs
	sed "s/@VERSION@/$(VERSION)/; s/@ARCHITECTURE@/$$(dpkg --print-architecture)/; s/@LIBC@/$$(getconf GNU_LIBC_VERSION | cut -d' ' -f2)/" \
	    packaging/control > $(TARGET)/deb/DEBIAN/control
	dpkg-deb --root-owner-group --build $(TARGET)/deb $(TARGET)

rpm: dist
	rpmbuild -tb --define '_topdir $(TARGET)/rpm' --define '_rpmdir $(TARGET)' $(RPMFLAGS) $(TARGET)/oshmem-rs-$(VERSION).tar.gz

# PEERS lists the prefixes of other OpenSHMEM installations.
bench: stage
	$(CARGO) build --quiet -p oshmem-bench
	tests/isolated $(TARGET)/debug/oshmem-bench $(TARGET)/bench $(STAGE) $(PEERS)

# It builds only what a job on one host needs.
demo:
	@$(MAKE) --no-print-directory stage STAGE=$(TARGET)/demo PROGRAMS='oshcc oshrun' WATCHERS= LEFT_OUT= \
	    COMPONENTS='spml-yoda btl-self btl-vader btl-tcp scoll-basic scoll-sm'
	$(TARGET)/demo/bin/oshcc -O2 -Wall -Wextra -Werror oshmem/examples/sort.c -o $(TARGET)/sort
	$(TARGET)/demo/bin/oshrun -np 4 $(TARGET)/sort

# Rewrites the files that are generated and committed. The tests fail when one has drifted.
generate:
	$(CARGO) run --quiet -p oshmem-api-table --bin write-headers oshmem/capi/include
	mkdir -p oshmem/capi/include/oshmem
	$(CARGO) run --quiet -p mca-registry --example component_header > oshmem/capi/include/oshmem/component.h
	@$(MAKE) --no-print-directory stage
	$(STAGE)/bin/oshmem_info --markdown > docs/parameters.md

test:
	tests/install-packages
	@$(MAKE) --no-print-directory static
	CARGO="$(CARGO)" tests/run $(TARGET)

MACHINES ?= verbs ucx portals slurm aarch64 oldest-rust
test-machines:
	tests/install-packages
	@$(MAKE) --no-print-directory stage
	tests/machines/run $(MACHINES)

clean:
	$(CARGO) clean
