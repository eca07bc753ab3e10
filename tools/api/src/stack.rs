//! Stacks, and what their addresses are called. Taking a stack loads nothing; names need [`Symbols`].
#![allow(unsafe_code)]

use serde::{Deserialize, Serialize};
use std::{
    ffi::{CStr, c_int, c_void},
    fmt, slice,
};

/// A place in a program or a library, which means the same to every PE.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

impl dyn Symbols + '_ {
    /// The frames of a stack that are the program's own, innermost first.
    pub fn program_frames(&self, stack: &[Address]) -> Vec<Frame> {
        let entry = stack.iter().rposition(Address::is_in_library).map_or(0, |index| index + 1);
        let outside = stack[entry..].iter().filter(|address| !address.is_in("libc.so"));
        let frames = self.frames_to_main(outside);
        // What is inlined into a tool is the tool's, though its name may not say so.
        let calls = frames.chunk_by(|inner, outer| inner.address == outer.address);
        (calls.filter(|call| !call.last().is_some_and(Frame::is_of_tool)).flatten())
            .filter(|frame| !frame.is_ours() && frame.function.as_deref() != Some("_start"))
            .cloned()
            .collect()
    }

    /// Where the program has called the library.
    pub fn caller(&self, stack: &[Address]) -> Option<Frame> {
        self.program_frames(stack).into_iter().next()
    }

    /// `flag`, `flags+8` or `heap+0x40`, where the numbers count bytes.
    pub fn name_symmetric(&self, address: &Address) -> String {
        if address.module.is_empty() {
            return format!("heap+{:#x}", address.offset);
        }
        match self.variable(address) {
            None => format!("the static at {:#x}", address.offset),
            Some(Variable { name, offset: 0, .. }) => name,
            Some(Variable { name, offset, .. }) => format!("{name}+{offset}"),
        }
    }

    /// All frames but those that start the process.
    pub fn frames_to_main<'a>(&self, stack: impl IntoIterator<Item = &'a Address>) -> Vec<Frame> {
        let mut frames = Vec::new();
        for frame in stack.into_iter().flat_map(|address| self.frames(address)) {
            frames.push(frame);
            if frames.last().is_some_and(Frame::is_main) {
                break;
            }
        }
        frames
    }
}

/// Gives `visit` this thread's code addresses, innermost first, while it returns true. Each is inside
/// its instruction. It allocates nothing, and sees through a signal's frame.
#[inline(never)]
pub fn walk(mut visit: &mut dyn FnMut(usize) -> bool) {
    type Step = extern "C" fn(*mut c_void, *mut c_void) -> c_int;
    unsafe extern "C" {
        fn _Unwind_Backtrace(step: Step, argument: *mut c_void) -> c_int;
        fn _Unwind_GetIPInfo(context: *mut c_void, is_interrupted: *mut c_int) -> usize;
    }
    extern "C" fn step(context: *mut c_void, visit: *mut c_void) -> c_int {
        const END_OF_STACK: c_int = 5;
        let mut is_interrupted = 0;
        // SAFETY: the unwinder passes its own context, and the argument given below.
        let (address, visit) = unsafe {
            let address = _Unwind_GetIPInfo(context, &mut is_interrupted);
            (address, &mut *visit.cast::<&mut dyn FnMut(usize) -> bool>())
        };
        let inside = address.checked_sub(usize::from(is_interrupted == 0));
        if inside.is_some_and(visit) { 0 } else { END_OF_STACK }
    }
    // SAFETY: `visit` outlives the call.
    unsafe { _Unwind_Backtrace(step, (&raw mut visit).cast()) };
}

/// The most frames that are taken of any stack.
pub const DEPTH: usize = 64;

/// Fills `stack` with this thread's code addresses, and returns how many there are.
pub fn trace(stack: &mut [usize]) -> usize {
    let (len, mut room) = (stack.len(), stack.iter_mut());
    walk(&mut |address| room.next().map(|place| *place = address).is_some());
    len - room.len()
}

/// This thread's stack, innermost first.
pub fn capture() -> Vec<Address> {
    let mut stack = [0; DEPTH];
    let depth = trace(&mut stack);
    stack[..depth].iter().map(|&address| Address::of(address)).collect()
}

/// Enough of this thread's stack to tell who has called the library. It goes no further, because
/// the stacks of user-level threads may end in frames that crash the unwinder.
pub fn trace_to_caller() -> Vec<usize> {
    let is_in_program = |address| locate(address).is_some_and(|(module, _)| module.is_empty());
    let (is_linked_in, mut stack) = (is_in_program(trace_to_caller as *const () as usize), Vec::new());
    walk(&mut |address| {
        stack.push(address);
        stack.len() < DEPTH && (is_linked_in || !is_in_program(address))
    });
    stack
}

pub fn capture_to_caller() -> Vec<Address> {
    trace_to_caller().into_iter().map(Address::of).collect()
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

    /// One in the heap has no module, and counts from the heap's start.
    pub fn of_symmetric(address: usize, heap_start: usize) -> Self {
        match locate(address) {
            Some(_) => Self::of(address),
            None => Self { module: String::new(), offset: address.wrapping_sub(heap_start) as u64 },
        }
    }

    /// The call that returns to `address`.
    pub fn of_call(address: usize) -> Self {
        Self::of(address - 1)
    }

    fn is_in(&self, library: &str) -> bool {
        file_name(&self.module).starts_with(library)
    }

    fn is_in_library(&self) -> bool {
        self.is_in("libshmem.so") || self.is_in("liboshmem.so")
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

    /// `at file.c:12`, or `in function`.
    pub fn phrase(&self) -> String {
        format!("{} {}", if self.source.is_some() { "at" } else { "in" }, self.place())
    }

    /// Whether it is the library's or the language's, and has been linked or inlined into the program.
    pub fn is_ours(&self) -> bool {
        const CRATES: [&str; 7] =
            ["oshmem::", "oshmem_runtime::", "oshmem_launch::", "shmem::", "mca_", "core::", "alloc::"];
        // With line tables alone, an inlined function's name has no path.
        const FOLDERS: [&str; 3] = ["oshmem/src/", "oshmem/runtime/src/", "rustc/"];
        let function = self.path();
        let file = self.source.as_ref().map_or("", |(file, _)| file);
        // Only C++ has the parameters in a function's name.
        let is_rust =
            file.ends_with(".rs") || file.is_empty() && !function.trim_end_matches(" const").ends_with(')');
        let is_in = |folder: &&str| file.starts_with(folder) || file.contains(&format!("/{folder}"));
        is_rust && (CRATES.iter().any(|name| function.starts_with(name)) || FOLDERS.iter().any(is_in))
            || self.is_of_tool()
            || function.starts_with("std::")
            || ["shmem.h", "shmemx.h", "shmem_inline.h"].contains(&file_name(file))
    }

    fn is_of_tool(&self) -> bool {
        ["oshmem_tool::", "oshmem_profile::", "oshmem_sanitize::"]
            .iter()
            .any(|name| self.path().starts_with(name))
    }

    /// The function's name, from its crate or namespace on.
    fn path(&self) -> &str {
        self.function.as_deref().unwrap_or_default().trim_start_matches(['<', '&'])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crate_whose_name_ends_like_ours_is_the_programs() {
        let is_ours = |file: &str| Frame { source: Some((file.into(), 1)), ..Frame::default() }.is_ours();
        let files = ["oshmem/src/peer.rs", "/a/oshmem/src/peer.rs", "/a/hello-oshmem/src/main.rs"];
        assert_eq!(files.map(is_ours), [true, true, false]);
    }
}
