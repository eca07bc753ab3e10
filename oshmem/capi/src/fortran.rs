//! The Fortran routines that have no C counterpart. `addr` is the address of a Cray pointer.

use oshmem_runtime::{
    Call, VENDOR, fatal,
    memory::{self, Pointee, Shortage},
};
use std::{ffi::c_char, fmt, iter, ptr};

/// Lengths count 32-bit words.
const WORD: usize = 4;

pub enum HeapError {
    Length(i32),
    Shortage(Shortage),
    OutsideHeap(*mut u8),
    AlreadyFree(*mut u8),
    InsideBlock(*mut u8),
}

impl fmt::Display for HeapError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (block, problem) = match self {
            Self::Length(length) => {
                return write!(out, "length is {length}; ask for 1 to {} words", i32::MAX);
            }
            Self::Shortage(shortage) => return shortage.fmt(out),
            Self::OutsideHeap(block) => (block, "is not in the symmetric heap"),
            Self::AlreadyFree(block) => (block, "is not allocated, or has been freed already"),
            Self::InsideBlock(block) => (block, "is not the start of its block"),
        };
        write!(out, "addr {:p} {problem}; pass a pointer that shpalloc has set", *block)
    }
}

/// The standard's code for an outcome, unless the program would rather abort.
pub fn code(call: Call, abort: i32, outcome: Result<i32, HeapError>) -> i32 {
    outcome.unwrap_or_else(|error| match error {
        _ if abort != 0 => fatal(call, error),
        HeapError::Length(_) => -1,
        HeapError::Shortage(_) => -2,
        HeapError::OutsideHeap(_) => -3,
        HeapError::AlreadyFree(_) => -4,
        HeapError::InsideBlock(_) => -5,
    })
}

pub fn bytes(length: i32) -> Result<usize, HeapError> {
    if length > 0 { Ok(length as usize * WORD) } else { Err(HeapError::Length(length)) }
}

fn checked_block(call: Call, block: *mut u8) -> Result<*mut u8, HeapError> {
    match memory::pointee(call, block) {
        Pointee::Block(_) => Ok(block),
        Pointee::OutsideHeap => Err(HeapError::OutsideHeap(block)),
        Pointee::Unallocated => Err(HeapError::AlreadyFree(block)),
        Pointee::InsideBlock => Err(HeapError::InsideBlock(block)),
    }
}

pub unsafe fn allocate(call: Call, addr: *mut *mut u8, length: i32) -> Result<i32, HeapError> {
    addr.write_unaligned(ptr::null_mut());
    let block = memory::try_allocate(call, bytes(length)?, memory::ALIGNMENT, false);
    addr.write_unaligned(block.map_err(HeapError::Shortage)?);
    Ok(0)
}

/// Returns 1 if the block has moved.
pub unsafe fn resize(call: Call, addr: *mut *mut u8, length: i32) -> Result<i32, HeapError> {
    let (len, old) = (bytes(length)?, checked_block(call, addr.read_unaligned())?);
    let new = memory::try_reallocate(call, old, len).map_err(HeapError::Shortage)?;
    addr.write_unaligned(new);
    Ok((new != old).into())
}

pub unsafe fn free(call: Call, addr: *mut *mut u8) -> Result<i32, HeapError> {
    memory::free(call, checked_block(call, addr.read_unaligned())?);
    Ok(0)
}

/// Cuts the name or pads it with blanks, as an assignment would.
pub unsafe fn name(name: *mut c_char, len: usize) {
    for (at, byte) in VENDOR.bytes().chain(iter::repeat(b' ')).take(len).enumerate() {
        name.add(at).write(byte as c_char);
    }
}
