# shellcheck shell=bash
# For the scripts that build with another Rust. They run in the checkout.

machines=$(realpath -m "${CARGO_TARGET_DIR:-target}")/machines

skip() {
    echo "skipped: $1" >&2
    exit 77
}

# use_conda_rust NAME PACKAGE...: installs conda-forge's packages once, and puts them first on the PATH.
use_conda_rust() {
    local prefix=$machines/$1
    shift
    if [ ! -e "$prefix/installed" ]; then
        command -v micromamba >/dev/null || skip "there is no micromamba to install $*"
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2
        touch "$prefix/installed"
    fi
    PATH=$prefix/bin:$PATH
    # The system's linker and C library, and not conda's own.
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

use_aarch64_rust() {
    export CARGO_BUILD_TARGET=aarch64-unknown-linux-gnu
    # The two packages must be of one release, and nothing else makes them so.
    local version=1.94.0
    [ -d "$(rustc --print target-libdir --target $CARGO_BUILD_TARGET)" ] ||
        use_conda_rust rust-$version-aarch64 rust=$version rust-std-$CARGO_BUILD_TARGET=$version
    tests/install-packages gcc-aarch64-linux-gnu libc6-dev-arm64-cross >&2
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    command -v aarch64-linux-gnu-gcc >/dev/null || skip "there is no aarch64-linux-gnu-gcc"
    export CARGO_TARGET_DIR=$machines/aarch64
}
