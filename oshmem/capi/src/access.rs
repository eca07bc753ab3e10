//! Puts, gets and atomics, from typed pointers to the runtime's bytes.

use oshmem_runtime::{
    Completion,
    access::{
        atomic::{self, AtomicOp, Word},
        ordering,
        rma::{self, Extent, Strided, Via},
    },
    fatal,
};

#[inline(always)]
pub fn extent<T>(count: usize) -> Extent {
    Extent { count, size: size_of::<T>() }
}

fn strided<T>([dest_stride, source_stride]: [isize; 2], [block, count]: [usize; 2]) -> Strided {
    Strided { size: size_of::<T>(), block, count, dest_stride, source_stride }
}

#[inline(always)]
pub unsafe fn put<T>(
    via: Via,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: i32,
    completion: Completion,
) {
    rma::put(via, dest.cast(), source.cast(), extent::<T>(count), pe, completion);
}

#[inline(always)]
pub unsafe fn get<T>(
    via: Via,
    dest: *mut T,
    source: *const T,
    count: usize,
    pe: i32,
    completion: Completion,
) {
    rma::get(via, dest.cast(), source.cast(), extent::<T>(count), pe, completion);
}

pub unsafe fn put_strided<T>(
    via: Via,
    dest: *mut T,
    source: *const T,
    strides: [isize; 2],
    blocks: [usize; 2],
    pe: i32,
) {
    rma::put_strided(via, dest.cast(), source.cast(), strided::<T>(strides, blocks), pe);
}

pub unsafe fn get_strided<T>(
    via: Via,
    dest: *mut T,
    source: *const T,
    strides: [isize; 2],
    blocks: [usize; 2],
    pe: i32,
) {
    rma::get_strided(via, dest.cast(), source.cast(), strided::<T>(strides, blocks), pe);
}

pub unsafe fn put_signal<T>(
    via: Via,
    dest: *mut T,
    source: *const T,
    count: usize,
    (word, value, op): (*mut u64, u64, i32),
    pe: i32,
    completion: Completion,
) {
    let op = match op {
        0 => AtomicOp::Swap,
        1 => AtomicOp::Add,
        _ => fatal(via.0, format_args!("sig_op is {op}; use SHMEM_SIGNAL_SET or SHMEM_SIGNAL_ADD")),
    };
    rma::put_signal(
        via,
        dest.cast(),
        source.cast(),
        extent::<T>(count),
        (word, u64::atomic(op, value, 0)),
        pe,
        completion,
    );
}

#[inline(always)]
pub unsafe fn post<T: Word>(via: Via, dest: *mut T, op: AtomicOp, operand: T, compare: T, pe: i32) {
    atomic::post(via, dest.cast(), T::atomic(op, operand, compare), pe);
}

#[inline(always)]
pub unsafe fn fetch<T: Word>(via: Via, dest: *const T, op: AtomicOp, operand: T, compare: T, pe: i32) -> T {
    atomic::fetch(via, dest, T::atomic(op, operand, compare), pe)
}

#[inline(always)]
pub unsafe fn fetch_into<T: Word>(
    via: Via,
    result: *mut T,
    dest: *const T,
    op: AtomicOp,
    operand: T,
    compare: T,
    pe: i32,
) {
    atomic::fetch_into(via, result, dest, T::atomic(op, operand, compare), pe);
}

pub unsafe fn quiet_pes(via: Via, pes: *const i32, count: usize) {
    match count {
        0 => {}
        _ if pes.is_null() => fatal(via.0, format_args!("target_pes is null, but npes is {count}")),
        _ => ordering::quiet_pes(via, std::slice::from_raw_parts(pes, count)),
    }
}
