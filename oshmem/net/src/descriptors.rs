//! Opening and closing descriptors. Their limit is raised only at need, since `select` fails on high numbers.

use nix::sys::resource::{Resource, getrlimit, setrlimit};
use socket2::Socket;
use std::io;

/// Raises the soft limit by `more`, or as far as the hard one allows. False if it has not risen.
pub fn raise_descriptor_limit(more: u64) -> bool {
    getrlimit(Resource::RLIMIT_NOFILE).is_ok_and(|(soft, hard)| {
        soft < hard && setrlimit(Resource::RLIMIT_NOFILE, hard.min(soft.saturating_add(more)), hard).is_ok()
    })
}

/// Opens a descriptor, raising the limit if that is in the way.
pub(crate) fn with_room<T>(open: impl Fn() -> io::Result<T>) -> io::Result<T> {
    const STEP: u64 = 256;
    match open() {
        Err(error) if error.raw_os_error() == Some(libc::EMFILE) && raise_descriptor_limit(STEP) => open(),
        result => result,
    }
}

/// Closes a socket that has failed, unless the program has closed it first and may own the number.
pub fn discard(socket: Socket) {
    if socket.r#type().is_err() {
        std::mem::forget(socket);
    }
}

pub(crate) fn is_shortage(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE | libc::ENOBUFS | libc::ENOMEM))
}
