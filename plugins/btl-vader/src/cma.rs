//! Cross-memory attach: one copy between two processes, by the kernel.
#![allow(unsafe_code)]

use mca_abi::{Dest, Source};
use nix::errno::Errno;

type Call = unsafe extern "C" fn(
    i32,
    *const libc::iovec,
    libc::c_ulong,
    *const libc::iovec,
    libc::c_ulong,
    libc::c_ulong,
) -> isize;

#[derive(Clone, Copy)]
pub struct Process(pub i32);

impl Process {
    pub fn read(self, dest: Dest<'_>, address: usize) -> nix::Result<()> {
        self.copy(libc::process_vm_readv, dest.source(), address)
    }

    pub fn write(self, address: usize, source: Source<'_>) -> nix::Result<()> {
        self.copy(libc::process_vm_writev, source, address)
    }

    /// Finds out whether both calls are allowed. A seccomp filter may forbid either alone.
    pub fn probe(self, address: usize) -> nix::Result<()> {
        self.read((&mut [0][..]).into(), address)?;
        // SAFETY: with no vectors, nothing is read or written.
        Errno::result(unsafe { libc::process_vm_writev(self.0, std::ptr::null(), 0, std::ptr::null(), 0, 0) })
            .map(drop)
    }

    /// One call moves at most 2 GiB.
    fn copy(self, call: Call, mut local: Source<'_>, mut address: usize) -> nix::Result<()> {
        while !local.is_empty() {
            let here = libc::iovec { iov_base: local.as_ptr().cast_mut().cast(), iov_len: local.len() };
            let there =
                libc::iovec { iov_base: std::ptr::without_provenance_mut(address), iov_len: local.len() };
            // SAFETY: `local` is valid for the call's direction, and the kernel checks the other end.
            let moved = Errno::result(unsafe { call(self.0, &here, 1, &there, 1, 0) })? as usize;
            (local, address) = (local.skip(moved), address + moved);
        }
        Ok(())
    }
}

/// Under Yama only an ancestor may attach. This admits the launcher's other descendants too, and
/// fails harmlessly where there is no Yama.
pub fn admit_siblings() {
    // SAFETY: the call takes only numbers.
    unsafe { libc::prctl(libc::PR_SET_PTRACER, libc::getppid() as libc::c_ulong, 0, 0, 0) };
}
