//! Non-blocking collectives, from typed pointers to the runtime's bytes.

use crate::{access::extent, collectives::Reducible, give};
use oshmem_runtime::{
    Call, Team,
    collective::nonblocking::{Request, Start},
    fatal,
};

unsafe fn checked<'a>(call: Call, request: *mut Request) -> &'a mut Request {
    request.as_mut().unwrap_or_else(|| fatal(call, "request is null; pass the address of a shmemx_req_h"))
}

#[inline(always)]
pub unsafe fn start(
    call: Call,
    team: Team,
    request: *mut Request,
    begin: impl FnOnce(Start) -> Request,
) -> i32 {
    checked(call, request);
    give(call, request, begin(Start::new(call, team)));
    0
}

pub fn sync(start: Start) -> Request {
    start.sync()
}

pub unsafe fn broadcast<T>(start: Start, dest: *mut T, source: *const T, count: usize, root: i32) -> Request {
    start.broadcast(dest.cast(), source.cast(), extent::<T>(count), root)
}

pub unsafe fn fcollect<T>(start: Start, dest: *mut T, source: *const T, count: usize) -> Request {
    start.fcollect(dest.cast(), source.cast(), extent::<T>(count))
}

pub unsafe fn alltoall<T>(start: Start, dest: *mut T, source: *const T, count: usize) -> Request {
    start.alltoall(dest.cast(), source.cast(), extent::<T>(count))
}

pub unsafe fn reduce<T: Reducible<O>, O>(
    start: Start,
    dest: *mut T,
    source: *const T,
    count: usize,
) -> Request {
    start.reduce(dest.cast(), source.cast(), count, &T::REDUCTION)
}

pub unsafe fn finish(call: Call, request: *mut Request, waits: bool) -> i32 {
    let request = checked(call, request);
    let is_complete = request.finish(call, waits);
    if is_complete {
        *request = Request::INVALID;
    }
    (!is_complete).into()
}
