"""The recipe for Spack 1.0 and later. It builds the checkout that it is part of."""

from pathlib import Path

from spack.package import (
    EnvironmentModifications,
    conflicts,
    depends_on,
    license,
    requires,
    variant,
    version,
)
from spack_repo.builtin.build_systems.makefile import MakefilePackage


class OshmemRs(MakefilePackage):
    """OpenSHMEM 1.6 for C, C++, Fortran and Rust, with run-time components."""

    git = Path(__file__).resolve().parents[5].as_uri()

    license("MIT OR Apache-2.0")

    version("main", branch="main")

    variant("ucx", default=False, description="Build spml ucx")
    variant("ofi", default=False, description="Build btl ofi, for libfabric")
    variant("static", default=True, description="Build libshmem.a")

    requires("platform=linux")
    conflicts("^musl", msg="The library needs glibc")

    depends_on("c", type="build")
    depends_on("rust@1.88:", type="build")
    depends_on("ucx", when="+ucx")
    depends_on("llvm+clang", when="+ucx", type="build")
    depends_on("libfabric", when="+ofi")

    def setup_build_environment(self, env: EnvironmentModifications) -> None:
        env.set("CARGO_HOME", f"{self.stage.path}/cargo")
        if self.spec.satisfies("+ucx"):
            env.set("UCX_PREFIX", self.spec["ucx"].prefix)
            env.set("LIBCLANG_PATH", self.spec["llvm"].prefix.lib)

    @property
    def build_targets(self) -> list[str]:
        # Otherwise make builds whatever it finds the headers for.
        switches = {"HAS_UCX": "+ucx", "HAS_OFI": "+ofi", "STATIC": "+static"}
        return [
            f"{name}={'yes' if self.spec.satisfies(wish) else ''}"
            for name, wish in switches.items()
        ]

    @property
    def install_targets(self) -> list[str]:
        return ["install", f"PREFIX={self.prefix}", *self.build_targets]
