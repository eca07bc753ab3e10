//! Stacks, and what their addresses are called. Taking a stack loads nothing; names need [`Symbols`].
#![allow(unsafe_code)]

use std::{
    ffi::{CStr, c_int, c_void},
    fmt, slice,
};

/// A place in a program or a library, which means the same to every PE.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    /// The file's path. Empty if the address is in none.
    pub module: String,
    /// The address that the linker gave it.
    pub offset: u64,
}

/// A function that is running, inlined or not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub function: Option<String>,
    /// The source file's path and the line, if there is debug information.
    pub source: Option<(String, u32)>,
    pub address: Address,
}

pub trait Symbols: Sync {
    /// At least one frame, and the innermost first.
    fn frames(&self, code: &Address) -> Vec<Frame>;

    /// The global or static variable that has `data` in it.
    fn variable(&self, data: &Address) -> Option<Variable>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// How far into the variable the address is.
    pub offset: u64,
    pub len: u64,
}

impl dyn Symbols {
    /// The frames of a stack that are the program's own, innermost first.
    pub fn program_frames(&self, stack: &[Address]) -> Vec<Frame> {
        let entry = stack.iter().rposition(Address::is_in_library).map_or(0, |index| index + 1);
        let frames = stack[entry..].iter().flat_map(|address| self.frames(address));
        let mut frames: Vec<_> = frames.filter(|frame| !frame.is_ours()).collect();
        if let Some(main) = frames.iter().position(Frame::is_main) {
            frames.truncate(main + 1);
        }
        frames
    }
}

/// Fills `stack` with this thread's code addresses, innermost first, and returns how many there are.
/// Each is inside its instruction. It allocates nothing, and sees through a signal's frame.
#[inline(never)]
pub fn trace(stack: &mut [usize]) -> usize {
    type Visit = extern "C" fn(*mut c_void, *mut c_void) -> c_int;
    unsafe extern "C" {
        fn _Unwind_Backtrace(visit: Visit, argument: *mut c_void) -> c_int;
        fn _Unwind_GetIPInfo(context: *mut c_void, is_interrupted: *mut c_int) -> usize;
    }
    extern "C" fn visit(context: *mut c_void, room: *mut c_void) -> c_int {
        const END_OF_STACK: c_int = 5;
        let mut is_interrupted = 0;
        // SAFETY: the unwinder passes its own context, and the argument given below.
        let (address, room) = unsafe {
            (_Unwind_GetIPInfo(context, &mut is_interrupted), &mut *room.cast::<slice::IterMut<'_, usize>>())
        };
        let is_real = address != 0 || is_interrupted != 0;
        let Some(place) = is_real.then(|| room.next()).flatten() else { return END_OF_STACK };
        *place = address - usize::from(is_interrupted == 0);
        0
    }
    let (len, mut room) = (stack.len(), stack.iter_mut());
    // SAFETY: `room` outlives the call.
    unsafe { _Unwind_Backtrace(visit, (&raw mut room).cast()) };
    len - room.len()
}

/// This thread's stack, innermost first.
pub fn capture() -> Vec<Address> {
    let mut stack = [0; 64];
    let depth = trace(&mut stack);
    stack[..depth].iter().map(|&address| Address::of(address)).collect()
}

impl Address {
    pub fn of(address: usize) -> Self {
        let Some((name, offset)) = locate(address) else {
            return Self { module: String::new(), offset: address as u64 };
        };
        let path = match name.to_string_lossy() {
            name if name.is_empty() => std::env::current_exe().unwrap_or_default(),
            name => std::path::absolute(&*name).unwrap_or_default(),
        };
        Self { module: path.to_string_lossy().into(), offset }
    }

    /// The call that returns to `address`.
    pub fn of_call(address: usize) -> Self {
        Self::of(address - 1)
    }

    fn is_in_library(&self) -> bool {
        file_name(&self.module).starts_with("libshmem.so")
            || file_name(&self.module).starts_with("liboshmem.so")
    }
}

/// The loader's name for the module that has `address`, which is empty for the program, and the
/// linker's address. It allocates nothing.
pub fn locate(address: usize) -> Option<(&'static CStr, u64)> {
    type Search = (u64, Option<(&'static CStr, u64)>);
    unsafe extern "C" fn visit(module: *mut libc::dl_phdr_info, _: usize, search: *mut c_void) -> c_int {
        // SAFETY: the loader describes a module that is loaded, and passes the argument given below.
        unsafe {
            let (module, (address, found)) = (&*module, &mut *search.cast::<Search>());
            let offset = address.wrapping_sub(module.dlpi_addr);
            let has_it = slice::from_raw_parts(module.dlpi_phdr, module.dlpi_phnum.into())
                .iter()
                .any(|part| part.p_type == libc::PT_LOAD && offset.wrapping_sub(part.p_vaddr) < part.p_memsz);
            *found = has_it.then(|| (CStr::from_ptr(module.dlpi_name), offset));
            has_it.into()
        }
    }
    let mut search: Search = (address as u64, None);
    // SAFETY: `search` outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(visit), (&raw mut search).cast()) };
    search.1
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

impl Frame {
    /// `file.c:12`, or the function if there is no debug information.
    pub fn place(&self) -> String {
        match (&self.source, &self.function) {
            (Some((file, line)), _) => format!("{}:{line}", file_name(file)),
            (None, Some(function)) => function.clone(),
            (None, None) => format!("{}+{:#x}", file_name(&self.address.module), self.address.offset),
        }
    }

    /// Whether it is the library's or Rust's, and has been linked or inlined into the program.
    fn is_ours(&self) -> bool {
        const CRATES: [&str; 10] = [
            "oshmem::",
            "oshmem_runtime::",
            "oshmem_launch::",
            "oshmem_tool::",
            "oshmem_profile::",
            "shmem::",
            "mca_",
            "core::",
            "std::",
            "alloc::",
        ];
        let function = self.function.as_deref().unwrap_or_default().trim_start_matches(['<', '&']);
        let file = self.source.as_ref().map_or("", |(file, _)| file);
        CRATES.iter().any(|name| function.starts_with(name))
            || file_name(file) == "shmem.h"
            || file.starts_with("/rustc/")
    }

    fn is_main(&self) -> bool {
        self.function.as_deref().is_some_and(|name| name == "main" || name.ends_with("::main"))
    }
}

/// `function at file.c:12`, or `function in libfoo.so`.
impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.function {
            Some(function) => out.write_str(function)?,
            None => write!(out, "{:#x}", self.address.offset)?,
        }
        match file_name(&self.address.module) {
            _ if self.source.is_some() => write!(out, " at {}", self.place()),
            "" => out.write_str(" in no file"),
            module => write!(out, " in {module}"),
        }
    }
}

/// Stands in where the reader of symbols is not installed.
pub struct NoSymbols;

impl Symbols for NoSymbols {
    fn frames(&self, code: &Address) -> Vec<Frame> {
        vec![Frame { address: code.clone(), ..Frame::default() }]
    }

    fn variable(&self, _: &Address) -> Option<Variable> {
        None
    }
}
