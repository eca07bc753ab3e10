//! How the runtime finds a tool, or the reader of symbols.

use crate::{Event, Host, Tool, stack::Symbols};
use std::{
    any::TypeId,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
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

    pub fn linked(name: &str) -> Option<&'static Self> {
        inventory::iter::<&Self>().copied().find(|library| library.name == name)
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
