//! Builds the compiler's command line.

use std::env::{self, VarError};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::language::Language;

const STOP_BEFORE_LINKING: [&str; 6] = ["-c", "-E", "-S", "-M", "-MM", "-fsyntax-only"];
/// The word after one of these is for another tool: `-Xlinker -E` does not mean "preprocess".
const PASS_NEXT_ON: [&str; 3] = ["-Xlinker", "-Xassembler", "-Xpreprocessor"];
pub const STATIC_LIBRARY: &str = "-static-libshmem";
const FULLY_STATIC: [&str; 3] = ["-static", "--static", "-static-pie"];
/// The last three are for a glibc before 2.34.
const STATIC_LIBS: [&str; 5] = ["-l:libshmem.a", "-lm", "-lpthread", "-ldl", "-lrt"];

pub struct Wrapper {
    pub language: &'static Language,
    /// Never empty.
    pub compiler: Vec<OsString>,
    pub compile: Vec<OsString>,
    pub link: Vec<OsString>,
    /// For libraries that must come before any of the user's.
    pub link_first: Vec<OsString>,
    /// The archive, if it was asked for.
    archive: Option<PathBuf>,
}

impl Wrapper {
    pub fn new(language: &'static Language, is_static: bool) -> Result<Self, String> {
        let prefix = prefix()?;
        let compiler = compiler(language)?;
        let names = compiler.iter().filter_map(|word| Path::new(word).file_name()?.to_str());
        let language_flags = names.flat_map(|name| language.flags_for(name)).map(OsString::from).collect();
        let compile = [
            replaceable("CPPFLAGS", include_flags(&prefix))?,
            replaceable(language.flags_variable, language_flags)?,
        ];
        let folder = prefix.join("lib");
        let (flags, libraries) = if is_static {
            (vec![joined("-L", &folder)], STATIC_LIBS.map(OsString::from).into())
        } else {
            (library_flags(&folder), vec!["-lshmem".into()])
        };
        let link = [replaceable("LDFLAGS", flags)?, replaceable("LIBS", libraries)?];
        let archive = is_static.then(|| folder.join("libshmem.a"));
        Ok(Self {
            language,
            compiler,
            compile: compile.concat(),
            link: link.concat(),
            link_first: Vec::new(),
            archive,
        })
    }

    /// The whole command for the user's `arguments`. Without a file (`-v`, `--version`) nothing is added.
    pub fn command(&self, arguments: &[OsString]) -> Result<Vec<OsString>, String> {
        let own = for_compiler(arguments);
        let has_file = own.iter().any(|word| word == "-" || !word.starts_with('-'));
        let links = has_file && !own.iter().any(|word| STOP_BEFORE_LINKING.contains(&word.as_str()));
        let compile = if has_file { &self.compile[..] } else { &[] };
        let link = if links { self.link_flags(&own)? } else { &[] };
        let first = if links { &self.link_first[..] } else { &[] };
        Ok([&self.compiler, first, arguments, compile, link].concat())
    }

    fn link_flags(&self, words: &[String]) -> Result<&[OsString], String> {
        let has = |flag: &str| words.iter().any(|word| word == flag);
        if let Some(flag) = FULLY_STATIC.into_iter().find(|flag| has(flag)) {
            let why = "the library loads PMIx, network libraries and name resolvers at run time";
            return Err(format!(
                "{flag} cannot work, since {why}; use {STATIC_LIBRARY}, which leaves libc shared"
            ));
        }
        match &self.archive {
            Some(_) if has("-shared") => {
                Err(format!("{STATIC_LIBRARY} is for programs; drop it with -shared"))
            }
            Some(archive) if !archive.exists() => Err(format!(
                "{STATIC_LIBRARY} needs {}, which `make install` or `make static` builds",
                archive.display()
            )),
            _ => Ok(&self.link),
        }
    }
}

/// The arguments, less those that the compiler only passes on.
fn for_compiler(arguments: &[OsString]) -> Vec<String> {
    let mut words = arguments.iter().map(|argument| argument.to_string_lossy().into_owned());
    let next = || {
        let word = words.next()?;
        if PASS_NEXT_ON.contains(&word.as_str()) {
            words.next();
        }
        Some(word)
    };
    std::iter::from_fn(next).collect()
}

/// The installation is wherever this program really is, so it can be moved.
pub fn prefix() -> Result<PathBuf, String> {
    let program = env::current_exe().map_err(|error| format!("cannot find my own path in /proc: {error}"))?;
    Ok(program.ancestors().nth(2).unwrap_or(Path::new("/")).to_owned())
}

fn compiler(language: &Language) -> Result<Vec<OsString>, String> {
    for family in ["OSHMEM", "SHMEM", "SMA"] {
        match words_in(&format!("{family}_{}", language.compiler_variable))? {
            Some(words) if !words.is_empty() => return Ok(words),
            _ => {}
        }
    }
    Ok(vec![language.compiler.into()])
}

/// Compilers ignore `-I/usr/include` and `-I/usr/local/include`, which would let `mpicc` find Open MPI's
/// `shmem.h` first. An installation can prevent that by linking its headers into `include/oshmem` too.
fn include_flags(prefix: &Path) -> Vec<OsString> {
    let private = Some(prefix.join("include/oshmem")).filter(|directory| directory.join("shmem.h").exists());
    private.into_iter().chain([prefix.join("include")]).map(|directory| joined("-I", &directory)).collect()
}

fn library_flags(directory: &Path) -> Vec<OsString> {
    let search = joined("-L", directory);
    if directory.to_string_lossy().contains(',') {
        // `-Wl,` would split the path.
        vec![search, "-Xlinker".into(), joined("-rpath=", directory)]
    } else {
        vec![search, joined("-Wl,-rpath,", directory)]
    }
}

pub fn joined(flag: &str, path: &Path) -> OsString {
    [OsStr::new(flag), path.as_os_str()].into_iter().collect()
}

fn replaceable(name: &str, built_in: Vec<OsString>) -> Result<Vec<OsString>, String> {
    Ok(words_in(&format!("OSHMEM_{name}"))?.unwrap_or(built_in))
}

fn words_in(variable: &str) -> Result<Option<Vec<OsString>>, String> {
    match env::var(variable) {
        Ok(value) => match shlex::split(&value) {
            Some(words) => Ok(Some(words.into_iter().map(OsString::from).collect())),
            None => Err(format!("{variable}={value}: quote it as for a shell")),
        },
        Err(VarError::NotPresent) => Ok(None),
        Err(VarError::NotUnicode(value)) => Err(format!("{variable}={}: use UTF-8", value.display())),
    }
}
