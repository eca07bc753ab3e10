//! The exported name of a routine that a tool can watch.
//!
//! It jumps to the routine's body. If a tool is attached it jumps to an observer instead, and adds
//! two arguments in floating-point registers, of which every routine has some to spare. The fronts
//! have a section of their own, by which the library tells them from a profiler's routines of the same names.

use oshmem_runtime::tool::{Element, Event, Operation, Site};
use std::{mem, ptr};

/// What an observer needs to know of a routine, since it serves many.
pub struct Routine {
    pub name: &'static str,
    pub body: unsafe extern "C" fn(),
    pub element: Element,
}

/// The return address and the [`Routine`], as a front passes them.
#[derive(Clone, Copy)]
pub struct Caller(pub f64, pub f64);

impl Caller {
    #[inline(always)]
    pub unsafe fn routine(self) -> &'static Routine {
        &*ptr::with_exposed_provenance(self.1.to_bits() as usize)
    }

    /// `F` is the body's type, but for what its pointers point at.
    #[inline(always)]
    pub unsafe fn body<F>(self) -> F {
        mem::transmute_copy(&self.routine().body)
    }

    #[inline(always)]
    pub unsafe fn event(self, operation: Operation) -> Event {
        Event { call: &self.routine().name, site: Site::Return(self.0.to_bits() as usize), operation }
    }
}

/// The numbers are those of the first two floating-point registers that the routine does not take.
macro_rules! front {
    ($export:ident, $body:path, $routine:path, $observer:path, $first:literal, $second:literal) => {
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        #[unsafe(link_section = "oshmem_fronts")]
        unsafe extern "C" fn $export() {
            #[cfg(target_arch = "x86_64")]
            std::arch::naked_asm!(
                ".p2align 4; .hidden {flag}, {routine}; .cfi_startproc",
                "cmp byte ptr [rip + {flag}], 0",
                "je {body}",
                concat!("movq xmm", $first, ", qword ptr [rsp]"),
                "lea r11, [rip + {routine}]",
                concat!("movq xmm", $second, ", r11"),
                "jmp {observer}",
                ".cfi_endproc",
                flag = sym oshmem_runtime::tool::IS_WATCHING,
                body = sym $body,
                routine = sym $routine,
                observer = sym $observer,
            );
            #[cfg(target_arch = "aarch64")]
            std::arch::naked_asm!(
                ".p2align 4; .hidden {flag}, {routine}; .cfi_startproc",
                "adrp x9, {flag}",
                "ldrb w9, [x9, :lo12:{flag}]",
                "cbnz w9, 2f",
                "b {body}",
                concat!("2: fmov d", $first, ", x30"),
                "adrp x9, {routine}",
                "add x9, x9, :lo12:{routine}",
                concat!("fmov d", $second, ", x9"),
                "b {observer}",
                ".cfi_endproc",
                flag = sym oshmem_runtime::tool::IS_WATCHING,
                body = sym $body,
                routine = sym $routine,
                observer = sym $observer,
            );
        }
    };
}

pub(crate) use front;
