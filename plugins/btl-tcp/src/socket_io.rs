//! Sending from, and receiving into, memory that no Rust slice may cover.
#![allow(unsafe_code)]

use mca_abi::{Dest, Source};
use mca_net::Socket;
use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use std::{
    io, mem,
    os::fd::{AsRawFd, RawFd},
    ptr,
};

/// The most parts that one call sends.
const MAX_PARTS: usize = libc::UIO_MAXIOV as usize;

// A `Source` is `repr(C)`: an address, then a length.
const _: () = assert!(size_of::<Source>() == size_of::<libc::iovec>());

fn count(result: isize) -> io::Result<usize> {
    usize::try_from(result).map_err(|_| io::Error::last_os_error())
}

/// Sends a prefix of `parts` on a non-blocking socket.
pub fn send(socket: &Socket, parts: &[Source<'_>]) -> io::Result<usize> {
    let fd = socket.as_raw_fd();
    // SAFETY: each part is readable for its length and laid out as an iovec, which is only read.
    count(unsafe {
        if let [part] = parts {
            libc::send(fd, part.as_ptr().cast(), part.len(), libc::MSG_NOSIGNAL)
        } else {
            let mut message: libc::msghdr = mem::zeroed();
            message.msg_iov = parts.as_ptr().cast_mut().cast();
            message.msg_iovlen = parts.len().min(MAX_PARTS) as _;
            libc::sendmsg(fd, &message, libc::MSG_NOSIGNAL)
        }
    })
}

/// Receives from a non-blocking socket into `landing`, and what does not fit there into `rest`.
pub fn receive(socket: &Socket, landing: Dest<'_>, rest: &mut [u8]) -> io::Result<usize> {
    let fd = socket.as_raw_fd();
    // SAFETY: both regions are writable for their lengths.
    count(unsafe {
        if landing.is_empty() {
            libc::recv(fd, rest.as_mut_ptr().cast(), rest.len(), 0)
        } else {
            let parts = [landing, rest.into()]
                .map(|part| libc::iovec { iov_base: part.as_ptr().cast(), iov_len: part.len() });
            libc::readv(fd, parts.as_ptr(), 2)
        }
    })
}

/// Sends a prefix of a range of a file, whose pages the kernel keeps in place of a copy.
pub fn send_pages(socket: &Socket, file: RawFd, offset: usize, len: usize) -> io::Result<usize> {
    // `sendfile` has no flag against SIGPIPE, so one that it raises is held and then taken.
    let pipe = SigSet::from(Signal::SIGPIPE);
    let mask = pipe.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    // SAFETY: it writes only the offset.
    let sent = count(unsafe { libc::sendfile(socket.as_raw_fd(), file, &mut (offset as libc::off_t), len) });
    if !mask.contains(Signal::SIGPIPE) {
        if sent.as_ref().map_or(true, |&sent| sent < len) {
            // SAFETY: the set and the time are valid, and the signal's details may be left out.
            unsafe {
                libc::sigtimedwait(pipe.as_ref(), ptr::null_mut(), &libc::timespec { tv_sec: 0, tv_nsec: 0 })
            };
        }
        mask.thread_set_mask()?;
    }
    sent
}
