//! Tells AddressSanitizer and valgrind of the heap's blocks, if the program runs under one.
#![allow(unsafe_code)]

use mca_abi::Dest;
use std::{
    ffi::{CStr, c_void},
    mem::transmute,
};

/// Valgrind's client requests.
const IS_RUNNING: usize = 0x1001;
const ALLOCATED: usize = 0x1301;
const FREED: usize = 0x1302;
const NO_ACCESS: usize = 0x4d43_0000;
const DEFINED: usize = 0x4d43_0002;

type Marker = unsafe extern "C" fn(*mut u8, usize);

pub struct Checkers {
    /// AddressSanitizer's routines that poison memory and that clear it again.
    asan: Option<[Marker; 2]>,
}

/// Rotations that add up to nothing, which valgrind knows as a request. Without it the answer is 0.
fn ask_valgrind(request: usize, [a, b, c, d]: [usize; 4]) -> usize {
    let (arguments, mut answer) = ([request, a, b, c, d, 0], 0);
    // SAFETY: the instructions change no register but the flags.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!("rol rdi, 3; rol rdi, 13; rol rdi, 61; rol rdi, 51; xchg rbx, rbx", in("rax") &arguments, inout("rdx") answer);
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!(
            "ror x12, x12, #3; ror x12, x12, #13; ror x12, x12, #51; ror x12, x12, #61; orr x10, x10, x10",
            in("x4") &arguments,
            inout("x3") answer,
        );
    }
    answer
}

fn asan_routine(name: &CStr) -> Option<Marker> {
    // SAFETY: a routine of this name has this type, and null is `None`.
    unsafe { transmute::<*mut c_void, Option<Marker>>(libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr())) }
}

impl Checkers {
    pub fn find() -> Self {
        let both = |poison| Some([poison, asan_routine(c"__asan_unpoison_memory_region")?]);
        Self { asan: asan_routine(c"__asan_poison_memory_region").and_then(both) }
    }

    pub fn is_any() -> bool {
        Self::find().asan.is_some() || ask_valgrind(IS_RUNNING, [0; 4]) != 0
    }

    fn mark(&self, memory: Dest<'_>, is_usable: bool) {
        // SAFETY: the memory is the heap's.
        self.asan
            .inspect(|markers| unsafe { markers[usize::from(is_usable)](memory.as_ptr(), memory.len()) });
        ask_valgrind(
            if is_usable { DEFINED } else { NO_ACCESS },
            [memory.as_ptr().addr(), memory.len(), 0, 0],
        );
    }

    /// The first `len` bytes are the program's. They count as written, since other PEs write unseen.
    pub fn allocated(&self, block: Dest<'_>, len: usize) {
        ask_valgrind(ALLOCATED, [block.as_ptr().addr(), len, 0, 1]);
        self.mark(block.part(len, block.len() - len), false);
    }

    pub fn freed(&self, block: Dest<'_>) {
        ask_valgrind(FREED, [block.as_ptr().addr(), 0, 0, 0]);
        self.mark(block, false);
    }

    /// The allocator may use a freed block again.
    pub fn released(&self, block: Dest<'_>) {
        self.mark(block, true);
    }
}
