//! What a program is linked against: Open MPI, which cannot speak PMI-1, or a library that it cannot find.

use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use elf::ElfStream;
use elf::abi::{DT_NEEDED, DT_RPATH, DT_RUNPATH, DT_STRTAB, PT_LOAD};
use elf::dynamic::Dyn;
use elf::endian::AnyEndian;

use crate::environment::{Environment, Variables};
use crate::options::{App, Options};
use crate::program::{self, is_executable};

/// How many words of a command are searched for the program behind a wrapper such as valgrind.
const WORDS_SEARCHED: usize = 16;
const LONGEST_STRING: u64 = 1 << 20;
const LIBRARY: &str = "libshmem.so.1";

pub struct OpenMpiProgram {
    pub path: PathBuf,
    variables: Variables,
}

impl OpenMpiProgram {
    pub fn find(options: &Options, environment: &Environment) -> Option<Self> {
        options.apps.iter().find_map(|app| {
            let variables = environment.of(app);
            let needs_it = |path: &PathBuf| Linkage::of(path).is_some_and(|it| it.needs(is_open_mpi));
            let path = programs(app, &variables).find(needs_it)?;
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
    let name = soname.split(|&byte| byte == b' ').next().unwrap_or_default();
    let name = String::from_utf8_lossy(name);
    name.split_once(".so.").is_some_and(|(stem, version)| {
        (stem == "libmpi" || stem.starts_with("libmpi_"))
            && version.parse().is_ok_and(|major: u32| major >= 20)
    })
}

/// The program of `app`, and those that it may wrap.
fn programs(app: &App, variables: &Variables) -> impl Iterator<Item = PathBuf> {
    let paths = app.command[1..].iter().take(WORDS_SEARCHED).filter(|word| program::has_slash(word));
    let directory = app.directory.as_deref().unwrap_or(Path::new(""));
    let wrapped = paths.map(|word| directory.join(word)).filter(|path| is_executable(path));
    program::locate(app, variables).into_iter().chain(wrapped)
}

/// Whether a program needs our library and has no run path to it, as after `cmake --install`. The
/// others must not get LD_LIBRARY_PATH, which would outrank the installation that they were built with.
pub fn lacks_library(app: &App, variables: &Variables) -> bool {
    programs(app, variables).any(|path| {
        Linkage::of(&path).is_some_and(|linkage| {
            linkage.needs(|name| name == LIBRARY.as_bytes())
                && !linkage.run_path(&path).any(|folder| folder.join(LIBRARY).exists())
        })
    })
}

/// What an ELF file's dynamic section says, with the tag of each string.
struct Linkage(Vec<(i64, Vec<u8>)>);

impl Linkage {
    /// Gives nothing for what is not a dynamically linked ELF file.
    fn of(path: &Path) -> Option<Self> {
        let file = File::open(path).ok()?;
        let mut elf = ElfStream::<AnyEndian, _>::open_stream(&file).ok()?;
        let entries: Vec<_> = elf.dynamic().ok()??.iter().collect();
        let address = entries.iter().find(|entry| entry.d_tag == DT_STRTAB)?.d_ptr();
        let mut loaded = elf.segments().iter().filter(|segment| segment.p_type == PT_LOAD);
        let segment = loaded.find(|segment| address.wrapping_sub(segment.p_vaddr) < segment.p_filesz)?;
        let names = segment.p_offset.checked_add(address.wrapping_sub(segment.p_vaddr))?;
        let string = |entry: &Dyn| {
            let (mut reader, mut text) = (BufReader::new(&file), Vec::new());
            reader.seek(SeekFrom::Start(names.checked_add(entry.d_val())?)).ok()?;
            reader.take(LONGEST_STRING).read_until(0, &mut text).ok()?;
            text.pop();
            Some((entry.d_tag, text))
        };
        let is_wanted = |entry: &&Dyn| [DT_NEEDED, DT_RUNPATH, DT_RPATH].contains(&entry.d_tag);
        Some(Self(entries.iter().filter(is_wanted).filter_map(string).collect()))
    }

    fn needs(&self, is_it: impl Fn(&[u8]) -> bool) -> bool {
        self.0.iter().any(|(tag, name)| *tag == DT_NEEDED && is_it(name))
    }

    fn run_path(&self, program: &Path) -> impl Iterator<Item = PathBuf> {
        let mut origin = program.canonicalize().unwrap_or_default();
        origin.pop();
        let lists = self.0.iter().filter(|(tag, _)| *tag != DT_NEEDED);
        lists.flat_map(|(_, list)| env::split_paths(OsStr::from_bytes(list))).map(move |folder| {
            let rest = folder.strip_prefix("$ORIGIN").or(folder.strip_prefix("${ORIGIN}"));
            rest.map_or_else(|_| folder.clone(), |rest| origin.join(rest))
        })
    }
}
