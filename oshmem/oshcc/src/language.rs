//! What differs between the C, C++ and Fortran wrappers.

pub struct Language {
    pub name: &'static str,
    /// How the wrapper's name ends, after `osh` or `shmem`.
    endings: &'static [&'static str],
    pub compiler: &'static str,
    pub compiler_variable: &'static str,
    pub flags_variable: &'static str,
    /// The usual source extension and MPI wrapper, for the examples in `--help`.
    pub extension: &'static str,
    pub mpi: &'static str,
}

const C: Language = Language {
    name: "C",
    endings: &["cc"],
    compiler: "cc",
    compiler_variable: "CC",
    flags_variable: "CFLAGS",
    extension: "c",
    mpi: "mpicc",
};

const CXX: Language = Language {
    name: "C++",
    endings: &["c++", "cxx", "CC"],
    compiler: "c++",
    compiler_variable: "CXX",
    flags_variable: "CXXFLAGS",
    extension: "cpp",
    mpi: "mpicxx",
};

const FORTRAN: Language = Language {
    name: "Fortran",
    endings: &["fort"],
    compiler: "gfortran",
    compiler_variable: "FC",
    flags_variable: "FCFLAGS",
    extension: "f90",
    mpi: "mpifort",
};

impl Language {
    /// The language of the wrapper called `name`, which a packager may have decorated (`oshfort.rs`).
    pub fn of_program(name: &str) -> &'static Self {
        let is_named =
            |ending: &&str| ["osh", "shmem"].iter().any(|stem| name.contains(&format!("{stem}{ending}")));
        [&C, &CXX, &FORTRAN].into_iter().find(|language| language.endings.iter().any(is_named)).unwrap_or(&C)
    }

    pub fn is_fortran(&self) -> bool {
        self.name == FORTRAN.name
    }

    /// Flags that SHMEM code needs from the compiler called `name`.
    ///
    /// `shpalloc` takes Cray pointers, and one routine is called with buffers of many types.
    /// Only gfortran, which the MPI wrappers usually hide, refuses those by default.
    pub fn flags_for(&self, name: &str) -> &'static [&'static str] {
        if self.is_fortran() && (name.contains("gfortran") || name.starts_with("mpif")) {
            &["-fcray-pointer", "-fallow-argument-mismatch"]
        } else {
            &[]
        }
    }
}
