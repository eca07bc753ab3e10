//! What `shmem_inline.h` reads. A change of layout takes a new symbol. One that has been released stays, with a closed table.

use oshmem_runtime::access::{
    deferral,
    inline_table::{INLINE_TABLE, InlineTable},
};

// The linker defines these for the section of the fronts, and would export them.
unsafe extern "C" {
    static __start_oshmem_fronts: u8;
    static __stop_oshmem_fronts: u8;
}

std::arch::global_asm!(".hidden __start_oshmem_fronts, __stop_oshmem_fronts");

#[repr(C)]
pub struct Inline {
    fronts: [&'static u8; 2],
    table: &'static InlineTable,
    begin_batch: extern "C" fn(),
}

#[unsafe(export_name = "shmem_inline_v2_")]
pub static INLINE: Inline = Inline {
    // SAFETY: only their addresses are used.
    fronts: unsafe { [&__start_oshmem_fronts, &__stop_oshmem_fronts] },
    table: &INLINE_TABLE,
    begin_batch: deferral::begin_batch,
};
