//! One libfabric endpoint, with its domain, addresses, completion queue and registered memory.
#![allow(unsafe_code)]

use crate::{
    backstop::Backstop,
    offer::Offer,
    sys::{self, Access, BATCH, Buffer, Completion, Objects, Opaque, Remote, text},
};
use btl::LocalHandle;
use mca_abi::{Atomic, AtomicOp, Dest, Source};
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};
use std::{collections::BTreeMap, ffi::c_int, os::fd::BorrowedFd, ptr};

/// Providers' addresses are far shorter.
const LONGEST_NAME: usize = 512;
const SHORTER_QUEUE: &str = "rxm's completion queue may be too long for the card, so lower FI_OFI_RXM_MSG_TX_SIZE \
                             and FI_OFI_RXM_MSG_RX_SIZE, or FI_UNIVERSE_SIZE";

pub struct Endpoint {
    pub offer: Offer,
    objects: Objects,
    has_doorbell: bool,
    /// With the key that was asked for. A provider that does not choose keys wants them to differ.
    regions: BTreeMap<LocalHandle, u64>,
    /// Those of closed regions. They are used again, because a provider's keys may be short.
    spare_keys: Vec<u64>,
}

// SAFETY: the domain is opened with FI_THREAD_DOMAIN, so any one thread at a time may use it.
unsafe impl Send for Endpoint {}

/// Memory, and its registration if it has one.
#[derive(Clone, Copy)]
pub struct Local {
    pub memory: Dest<'static>,
    pub handle: Option<LocalHandle>,
}

/// Something that completes through the queue.
pub enum Operation {
    Receive(Local),
    Send(Local, u64),
    Write(Local, Remote),
    Read(Local, Remote),
    Atomic { op: AtomicOp, operands: Local, result: Local, remote: Remote },
}

pub struct Fault {
    /// That of the operation, or null.
    pub context: Opaque,
    pub number: c_int,
    pub words: String,
}

fn region(handle: LocalHandle) -> Opaque {
    ptr::with_exposed_provenance_mut(handle.0 as usize)
}

impl Local {
    fn buffer(self) -> Buffer {
        let region = self.handle.map_or(ptr::null_mut(), region);
        Buffer { address: self.memory.as_ptr(), len: self.memory.len(), region }
    }

    /// Lays out an atomic's two words as the shim expects them.
    pub fn with_operands(self, atomic: &Atomic) -> Self {
        let width = atomic.width as usize;
        atomic.store_result(atomic.operand, self.memory.part(0, width));
        atomic.store_result(atomic.compare, self.memory.part(width, width));
        self
    }
}

/// What to do about a registration that failed with this error number, if the cause can be told.
fn registration_remedy(number: c_int, lock_limit: u64) -> Option<String> {
    match number {
        // Linux says EPERM if the limit is 0.
        libc::ENOMEM | libc::EPERM if lock_limit != RLIM_INFINITY => {
            Some(format!("raise ulimit -l from {}, or lower SHMEM_SYMMETRIC_SIZE", lock_limit >> 10))
        }
        libc::ENOMEM | libc::ENOSPC => {
            Some("the host or its card is full, so lower SHMEM_SYMMETRIC_SIZE".into())
        }
        libc::EFAULT => Some("part of it is read-only, or cannot be pinned".into()),
        _ => None,
    }
}

impl Fault {
    fn advise(mut self, remedy: Option<&str>) -> Self {
        self.words += &format!("; {}", remedy.unwrap_or("FI_LOG_LEVEL=warn may say more"));
        self
    }

    /// Whether it is what a peer's departure causes. `sockets` says ENOENT of a connection that has gone.
    pub fn is_disconnection(&self) -> bool {
        use libc::*;
        let of_connections = [ECONNABORTED, ECONNREFUSED, ECONNRESET, ENOTCONN, EPIPE, ESHUTDOWN, ETIMEDOUT];
        of_connections.contains(&self.number) || [ECANCELED, EHOSTUNREACH, EIO, ENOENT].contains(&self.number)
    }
}

impl Endpoint {
    pub fn open(offer: Offer, peers: usize, queue_size: usize, wants_doorbell: bool) -> Result<Self, Fault> {
        let objects = Objects { info: offer.info, ..Objects::default() };
        let (has_doorbell, mut step) = (wants_doorbell && offer.may_have_doorbell(), c"".as_ptr());
        let mut new = Self { offer, objects, has_doorbell, regions: BTreeMap::new(), spare_keys: Vec::new() };
        // SAFETY: the offer outlives the objects, and `step` is left at a static string.
        let (step, status) = unsafe {
            let status = sys::shim_open(
                new.offer.library,
                &mut new.objects,
                peers,
                queue_size,
                has_doorbell,
                &mut step,
            );
            (text(step), status)
        };
        let may_be_the_queue =
            step == "fi_enable" && status == -libc::EINVAL && new.offer.is_rxm_over_verbs();
        new.check(&step, status).map_err(|fault| fault.advise(may_be_the_queue.then_some(SHORTER_QUEUE)))?;
        Ok(new)
    }

    fn check(&self, call: &str, status: c_int) -> Result<(), Fault> {
        if status >= 0 {
            return Ok(());
        }
        let words = format!("{call}: {} ({})", self.offer.library.explain(status), self.offer);
        Err(Fault { context: ptr::null_mut(), number: -status, words })
    }

    /// False means FI_EAGAIN.
    fn is_accepted(&self, call: &str, status: c_int) -> Result<bool, Fault> {
        if status == -libc::EAGAIN { Ok(false) } else { self.check(call, status).map(|()| true) }
    }

    pub fn name(&self) -> Result<Vec<u8>, Fault> {
        let (mut name, mut len) = ([0; LONGEST_NAME], LONGEST_NAME);
        // SAFETY: `len` is the room in `name`.
        self.check("fi_getname", unsafe { sys::shim_name(&self.objects, name.as_mut_ptr(), &mut len) })?;
        Ok(name[..len].to_vec())
    }

    /// Turns a peer's `name` into its address.
    pub fn insert(&mut self, name: &[u8]) -> Result<u64, Fault> {
        let (mut padded, mut peer) = ([0; LONGEST_NAME], 0);
        padded.iter_mut().zip(name).for_each(|(place, &byte)| *place = byte);
        // SAFETY: the provider reads one name of its own format, and none is longer than `padded`.
        self.check("fi_av_insert", unsafe { sys::shim_insert(&self.objects, padded.as_ptr(), &mut peer) })?;
        Ok(peer)
    }

    pub fn has_every_atomic(&self, width: u32) -> bool {
        // SAFETY: the shim's table has an entry for each operation.
        AtomicOp::ALL
            .iter()
            .all(|&op| unsafe { sys::shim_has_atomic(&self.objects, op as u32, width as usize) })
    }

    /// Returns the handle, and the key that peers need.
    pub fn register(&mut self, memory: Source<'_>, access: Access) -> Result<(LocalHandle, u64), Fault> {
        let mut buffer = Buffer { address: memory.as_ptr(), len: memory.len(), region: ptr::null_mut() };
        let wanted_key = self.spare_keys.pop().unwrap_or(self.regions.len() as u64 + 1);
        // SAFETY: registering touches no byte.
        let mut register = || unsafe { sys::shim_register(&self.objects, &mut buffer, access, wanted_key) };
        let mut status = register();
        // verbs' cache gives one key to every buffer within an entry. rxm refuses a key that is in its table of
        // targets for atomics, and takes it out as it does so. No local buffer needs its place there.
        if status == -sys::FI_ENOKEY && !matches!(access, Access::Remote) {
            status = register();
        }
        if let Err(fault) = self.check("fi_mr_reg", status) {
            self.spare_keys.push(wanted_key);
            let lock_limit = getrlimit(Resource::RLIMIT_MEMLOCK).map_or(RLIM_INFINITY, |(soft, _)| soft);
            return Err(fault.advise(registration_remedy(-status, lock_limit).as_deref()));
        }
        // SAFETY: the region has been made.
        let key = unsafe { sys::shim_key(buffer.region) };
        let handle = LocalHandle(buffer.region.expose_provenance() as u64);
        self.regions.insert(handle, wanted_key);
        Ok((handle, key))
    }

    pub fn deregister(&mut self, handle: LocalHandle) {
        if let Some(key) = self.regions.remove(&handle) {
            self.spare_keys.push(key);
            // SAFETY: it was open until now.
            unsafe { sys::shim_close(region(handle)) };
        }
    }

    /// The provider owns `context` and the operation's memory until `poll` gives the context back.
    pub fn post(&mut self, operation: &Operation, context: Dest<'static>) -> Result<bool, Fault> {
        let (objects, context) = (&self.objects, context.part(0, sys::CONTEXT_SIZE).as_ptr().cast());
        // SAFETY: all the memory is valid until completion, or until the endpoint is closed.
        let (call, status) = unsafe {
            match operation {
                Operation::Receive(local) => {
                    ("fi_recv", sys::shim_receive(objects, &local.buffer(), context))
                }
                Operation::Send(local, to) => {
                    ("fi_send", sys::shim_send(objects, &local.buffer(), *to, context))
                }
                Operation::Write(local, to) => {
                    ("fi_writemsg", sys::shim_write(objects, &local.buffer(), to, context))
                }
                Operation::Read(local, from) => {
                    ("fi_read", sys::shim_read(objects, &local.buffer(), from, context))
                }
                Operation::Atomic { op, operands, result, remote } => (
                    "fi_fetch_atomicmsg",
                    sys::shim_atomic(
                        objects,
                        *op as u32,
                        &operands.buffer(),
                        &result.buffer(),
                        remote,
                        context,
                    ),
                ),
            }
        };
        self.is_accepted(call, status)
    }

    /// A short send that has no completion.
    pub fn inject(&mut self, message: Local, peer: u64) -> Result<bool, Fault> {
        // SAFETY: the message is copied during the call.
        self.is_accepted("fi_inject", unsafe { sys::shim_inject(&self.objects, &message.buffer(), peer) })
    }

    /// Drives the provider, and returns how many `completions` it has filled.
    pub fn poll(&mut self, completions: &mut [Completion; BATCH]) -> Result<usize, Fault> {
        // SAFETY: the shim fills at most BATCH.
        let count = unsafe { sys::shim_poll(&self.objects, completions) };
        if count != -sys::FI_EAVAIL {
            return self.is_accepted("fi_cq_read", count).map(|_| count.max(0) as usize);
        }
        let mut fault = sys::Fault { context: ptr::null_mut(), error: 0, words: [0; 256] };
        // SAFETY: the shim ends the words with a null.
        let (status, detail) =
            unsafe { (sys::shim_fault(&self.objects, &mut fault), text(fault.words.as_ptr())) };
        if !self.is_accepted("fi_cq_readerr", status)? {
            return Ok(0);
        }
        let cause = self.offer.library.explain(fault.error);
        let words = format!("an operation failed: {cause}: {detail} ({})", self.offer);
        Err(Fault { context: fault.context, number: fault.error.abs(), words })
    }

    /// The descriptor that shows work, once `may_sleep` has said yes.
    pub fn doorbell(&self) -> Option<i32> {
        // SAFETY: the queue is open.
        self.has_doorbell.then(|| unsafe { sys::shim_descriptor(&self.objects) }).filter(|&fd| fd >= 0)
    }

    /// `None` if the provider's own doorbell is enough.
    pub fn backstop(&self) -> Result<Option<Backstop>, Fault> {
        let Some(fd) = self.doorbell().filter(|_| self.offer.may_oversleep()) else { return Ok(None) };
        // SAFETY: the queue, which owns the descriptor, is open.
        Backstop::around(unsafe { BorrowedFd::borrow_raw(fd) }).map(Some).map_err(|error| Fault {
            context: ptr::null_mut(),
            number: error as c_int,
            words: format!("cannot make a timer: {error}; raise ulimit -n"),
        })
    }

    /// `None` if the provider cannot tell.
    pub fn may_sleep(&mut self) -> Option<bool> {
        // SAFETY: the queue is open.
        self.is_accepted("fi_trywait", unsafe { sys::shim_try_wait(&self.objects) }).ok()
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        let Objects { fabric, domain, av, cq, ep, .. } = self.objects;
        // SAFETY: each is open or null, and is closed once, after those that use it.
        unsafe {
            // Closing the endpoint ends its operations, but some providers refuse while memory is bound to it.
            let still_open = if sys::shim_close(ep) == -libc::EBUSY { ep } else { ptr::null_mut() };
            for object in self.regions.keys().copied().map(region).chain([still_open, cq, av, domain, fabric])
            {
                sys::shim_close(object);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lock_limit_is_blamed_only_if_there_is_one_and_memory_was_refused() {
        let blames =
            |number, limit| registration_remedy(number, limit).is_some_and(|it| it.contains("ulimit"));
        assert!(blames(libc::ENOMEM, 65536) && blames(libc::EPERM, 0));
        assert!(
            !blames(libc::ENOMEM, RLIM_INFINITY) && !blames(libc::EFAULT, 0) && !blames(sys::FI_ENOKEY, 0)
        );
    }
}
