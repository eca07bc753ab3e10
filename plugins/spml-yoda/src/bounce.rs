//! Equal slots of memory that is registered once, for local buffers that are copied.
#![allow(unsafe_code)]

use crate::{connection::Module, limits::Limits};
use btl::{Btl, BtlHandle, LocalKey};
use mca_abi::Dest;
use std::sync::Mutex;

pub struct BouncePool {
    btl: BtlHandle<'static>,
    pub key: LocalKey,
    free: Mutex<Vec<Dest<'static>>>,
    slot_len: usize,
    _memory: Vec<u64>,
}

impl BouncePool {
    /// With buffering off, slots still carry atomics and what cannot be registered.
    pub fn slot_len(limits: &Limits) -> usize {
        limits.bounce_size.max(1024).next_multiple_of(64)
    }

    pub fn new(module: &Module, limits: &Limits) -> Self {
        let (slot_len, slots) = (Self::slot_len(limits), limits.bounce_buffers);
        let mut memory = vec![0u64; slot_len / 8 * slots];
        // SAFETY: the pool keeps the vector, and never touches it but through this region.
        let all = unsafe { Dest::new(memory.as_mut_ptr().cast(), slot_len * slots) };
        let key = match module.capabilities.needs_local_key {
            true => LocalKey::Registered(module.btl.register_local(all.source(), true)),
            false => LocalKey::NotNeeded,
        };
        let free = Mutex::new((0..slots).map(|index| all.part(index * slot_len, slot_len)).collect());
        Self { btl: module.btl, key, free, slot_len, _memory: memory }
    }

    pub fn take(&self, len: usize) -> Option<Dest<'static>> {
        self.free.lock().unwrap().pop().map(|slot| slot.part(0, len))
    }

    pub fn give_back(&self, used: Dest<'static>) {
        // SAFETY: what was used is the start of a slot.
        self.free.lock().unwrap().push(unsafe { Dest::new(used.as_ptr(), self.slot_len) });
    }
}

impl Drop for BouncePool {
    fn drop(&mut self) {
        if let LocalKey::Registered(handle) = self.key {
            self.btl.deregister_local(handle);
        }
    }
}
