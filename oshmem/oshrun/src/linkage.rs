//! Recognises programs that are linked against Open MPI, which cannot speak PMI-1.

use std::ffi::OsStr;
use std::fs::File;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use elf::ElfStream;
use elf::abi::{DT_NEEDED, DT_STRTAB, PT_LOAD};
use elf::endian::AnyEndian;

use crate::environment::{Environment, Variables};
use crate::options::Options;
use crate::program::{self, is_executable};

/// How many words of a command are searched for the program behind a wrapper such as valgrind.
const WORDS_SEARCHED: usize = 16;

pub struct OpenMpiProgram {
    pub path: PathBuf,
    variables: Variables,
}

impl OpenMpiProgram {
    pub fn find(options: &Options, environment: &Environment) -> Option<Self> {
        options.apps.iter().find_map(|app| {
            let variables = environment.of(app);
            let paths = app.command[1..].iter().take(WORDS_SEARCHED).filter(|word| program::has_slash(word));
            let directory = app.directory.as_deref().unwrap_or(Path::new(""));
            let wrapped = paths.map(|word| directory.join(word)).filter(|path| is_executable(path));
            let mut candidates = program::locate(app, &variables).into_iter().chain(wrapped);
            let path = candidates.find(|path| needs_open_mpi(path).unwrap_or(false))?;
            Some(Self { path, variables })
        })
    }

    /// The mpirun that was installed with the library that the loader picks for the program.
    pub fn mpirun(&self) -> Option<PathBuf> {
        let listing = Command::new("ldd").arg(&self.path).envs(&self.variables).output().ok()?.stdout;
        let line = listing.split(|&byte| byte == b'\n').find(|line| is_open_mpi(line.trim_ascii_start()))?;
        let (start, end) =
            (line.iter().position(|&byte| byte == b'/')?, line.iter().rposition(|&b| b == b' ')?);
        let library = Path::new(OsStr::from_bytes(line.get(start..end)?)).canonicalize().ok()?;
        // Debian's plain mpirun may be MPICH's.
        let launchers = |prefix: &Path| ["bin/mpirun.openmpi", "bin/mpirun"].map(|name| prefix.join(name));
        library.ancestors().skip(2).flat_map(launchers).find(|path| is_executable(path))
    }
}

/// MPICH and its derivatives number their `libmpi` 12 or 0, and Open MPI has used 20 and up since version 2.
fn is_open_mpi(soname: &[u8]) -> bool {
    let name = soname.split(|&byte| byte == 0 || byte == b' ').next().unwrap_or_default();
    let name = String::from_utf8_lossy(name);
    name.split_once(".so.").is_some_and(|(stem, version)| {
        (stem == "libmpi" || stem.starts_with("libmpi_"))
            && version.parse().is_ok_and(|major: u32| major >= 20)
    })
}

/// Gives nothing for what is not a dynamically linked ELF file.
fn needs_open_mpi(path: &Path) -> Option<bool> {
    let file = File::open(path).ok()?;
    let mut elf = ElfStream::<AnyEndian, _>::open_stream(&file).ok()?;
    let entries: Vec<_> = elf.dynamic().ok()??.iter().collect();
    let address = entries.iter().find(|entry| entry.d_tag == DT_STRTAB)?.d_ptr();
    let mut loaded = elf.segments().iter().filter(|segment| segment.p_type == PT_LOAD);
    let segment = loaded.find(|segment| address.wrapping_sub(segment.p_vaddr) < segment.p_filesz)?;
    let names = segment.p_offset.checked_add(address.wrapping_sub(segment.p_vaddr))?;
    Some(entries.iter().filter(|entry| entry.d_tag == DT_NEEDED).any(|entry| {
        let mut name = [0; 64];
        file.read_at(&mut name, names.saturating_add(entry.d_val())).is_ok() && is_open_mpi(&name)
    }))
}
