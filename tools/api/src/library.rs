//! How the runtime finds a tool, or the reader of symbols.
#![allow(unsafe_code)]

use crate::{
    Event, Host, Tool,
    stack::{Address, Frame, Symbols, Variable, locate},
};
use std::{
    any::TypeId,
    ffi::{CString, OsStr},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    os::unix::ffi::OsStrExt,
    path::PathBuf,
    ptr::NonNull,
    sync::OnceLock,
};

/// The one export of `lib/oshmem/tool_NAME.so`. A Rust program links the crate instead.
#[repr(C)]
pub struct Library {
    /// Nothing after this may be read unless its answer is the caller's own.
    pub build: extern "C" fn() -> u64,
    pub name: &'static str,
    pub provides: Provides,
}

pub enum Provides {
    /// Called once in a process, before the first `start`.
    Tool(fn(&'static dyn Host) -> &'static dyn Tool),
    Symbols(fn() -> &'static dyn Symbols),
}

inventory::collect!(&'static Library);

impl Library {
    /// Differs between compilers and between versions of this crate, as Rust's layouts may.
    pub extern "C" fn this_build() -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one((TypeId::of::<Event>(), size_of::<Event>()))
    }

    /// The path of a shared library that the program has been linked with, and that has this one in it.
    pub fn brought_by_program(name: &str) -> Option<PathBuf> {
        let symbol = CString::new(format!("oshmem_tool_{name}")).ok()?;
        // SAFETY: the name is a C string.
        let address = unsafe { libc::dlsym(libc::RTLD_DEFAULT, symbol.as_ptr()) };
        let (module, _) =
            locate(NonNull::new(address)?.addr().get()).filter(|(module, _)| !module.is_empty())?;
        Some(OsStr::from_bytes(module.to_bytes()).into())
    }

    /// The one that is linked into the program, or else the first in `folders`.
    pub fn open(name: &str, folders: &[PathBuf]) -> Result<&'static Provides, String> {
        if let Some(linked) = inventory::iter::<&Self>().find(|library| library.name == name) {
            return Ok(&linked.provides);
        }
        let file = format!("tool_{name}.so");
        let path = (Self::brought_by_program(name))
            .or_else(|| folders.iter().map(|folder| folder.join(&file)).find(|path| path.exists()))
            .ok_or_else(|| format!("{file} is in no folder of components; install the library again"))?;
        let unusable = |error| format!("{} cannot be loaded: {error}", path.display());
        // SAFETY: the file is part of the installation, and is never unloaded. Its build is checked first.
        let library = unsafe {
            let loaded = Box::leak(Box::new(libloading::Library::new(&path).map_err(unusable)?));
            &**loaded.get::<*const Self>(format!("oshmem_tool_{name}")).map_err(unusable)?
        };
        if (library.build)() != Self::this_build() {
            return Err(format!("{} is of another build; install it with the library", path.display()));
        }
        Ok(&library.provides)
    }
}

/// The reader of symbols, which is loaded for the first name that is needed. A message is worth more
/// without names than not at all, so it is no error if it cannot be.
#[derive(Default)]
pub struct LazySymbols {
    folders: Vec<PathBuf>,
    reader: OnceLock<Option<&'static dyn Symbols>>,
}

impl LazySymbols {
    pub fn new(folders: Vec<PathBuf>) -> Self {
        Self { folders, reader: OnceLock::new() }
    }

    fn reader(&self) -> Option<&dyn Symbols> {
        *self.reader.get_or_init(|| match Library::open("symbols", &self.folders) {
            Ok(Provides::Symbols(open)) => Some(open()),
            _ => None,
        })
    }
}

impl Symbols for LazySymbols {
    fn frames(&self, code: &Address) -> Vec<Frame> {
        let nameless = || vec![Frame { address: code.clone(), ..Frame::default() }];
        self.reader().map_or_else(nameless, |reader| reader.frames(code))
    }

    fn variable(&self, data: &Address) -> Option<Variable> {
        self.reader()?.variable(data)
    }
}

/// Makes a crate the [`Library`] of this name.
#[macro_export]
macro_rules! library {
    ($name:literal, $provides:expr) => {
        #[allow(unsafe_code)]
        #[unsafe(export_name = concat!("oshmem_tool_", $name))]
        static LIBRARY: $crate::Library =
            $crate::Library { build: $crate::Library::this_build, name: $name, provides: $provides };
        $crate::inventory::submit!(&LIBRARY);
    };
}
