//! `long double`, which Rust cannot spell. `long_double.c` does its arithmetic and passes it by value.

use crate::{collectives::Reducible, seen::Seen};
use oshmem_runtime::{
    Call, Ctx,
    access::rma::{self, Via},
    collective::kernels::{Max, Min, Prod, Reduction, Sum},
    tool::{self, Class, Element, Event, Operation, Site},
};
use std::sync::atomic::Ordering;

/// Its storage, on both x86-64 and AArch64. It is not `Copy`, which keeps it from Rust's own kernels.
#[repr(C, align(16))]
pub struct LongDouble([u8; 16]);

/// Fortran's `REAL*16`, likewise.
#[repr(C, align(16))]
pub struct Quad([u8; 16]);

macro_rules! kernels {
    ($type:ty, $($operator:ty: $kernel:ident),*) => {$(
        impl Reducible<$operator> for $type {
            const REDUCTION: Reduction = {
                unsafe extern "C" {
                    fn $kernel(dest: *mut u8, left: *const u8, right: *const u8, count: usize);
                }
                // SAFETY: the kernel combines elements of this type.
                unsafe { Reduction::new(size_of::<Self>(), $kernel) }
            };
        }
    )*};
}

kernels!(LongDouble, Sum: oshmem_c_sum, Prod: oshmem_c_prod, Max: oshmem_c_max, Min: oshmem_c_min);
kernels!(Quad, Sum: oshmem_c_quad_sum, Prod: oshmem_c_quad_prod, Max: oshmem_c_quad_max, Min: oshmem_c_quad_min);

/// Exports a C function. A `cdylib` hides C's symbols, and a bare jump keeps every register as it was.
macro_rules! jump_to_c {
    ($export:ident, $target:ident) => {
        #[unsafe(no_mangle)]
        #[unsafe(naked)]
        #[unsafe(link_section = "oshmem_fronts")]
        unsafe extern "C" fn $export() {
            unsafe extern "C" {
                fn $target();
            }
            #[cfg(target_arch = "x86_64")]
            std::arch::naked_asm!("jmp {}", sym $target);
            #[cfg(target_arch = "aarch64")]
            std::arch::naked_asm!("b {}", sym $target);
        }
    };
}

pub(crate) use jump_to_c;

/// By whether the routine has a context, then whether it is a get.
const CALLS: [[Call; 2]; 2] =
    [[&"shmem_longdouble_p", &"shmem_longdouble_g"], [&"shmem_ctx_longdouble_p", &"shmem_ctx_longdouble_g"]];

/// Moves one element for the C functions.
unsafe extern "C" fn transfer(
    ctx: Option<&Ctx>,
    remote: *mut [u8; 16],
    local: &mut [u8; 16],
    pe: i32,
    is_get: bool,
    returns_to: usize,
) {
    let via = Via(CALLS[usize::from(ctx.is_some())][usize::from(is_get)], *ctx.unwrap_or(&Ctx::DEFAULT));
    let mut run = || {
        if is_get { *local = rma::get_one(via, remote, pe) } else { rma::put_one(via, remote, *local, pe) }
    };
    if !tool::IS_WATCHING.load(Ordering::Relaxed) {
        return run();
    }
    let one = Seen { ctx: via.1, element: Element { size: 16, class: Class::Other } }.one(remote.cast(), pe);
    let operation = if is_get { Operation::Get(one) } else { Operation::Put(one) };
    tool::around(&Event { call: via.0, site: Site::Return(returns_to), operation }, run, tool::done);
}

// `no_mangle` would add the name to the library's exports.
std::arch::global_asm!(
    ".pushsection .data.rel.ro.oshmem_transfer, \"aw\"",
    ".globl oshmem_transfer",
    ".hidden oshmem_transfer",
    ".balign 8",
    "oshmem_transfer: .quad {}",
    ".popsection",
    sym transfer,
);
