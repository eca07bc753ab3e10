//! Memory that UCX has registered, and perhaps allocated.
#![allow(unsafe_code)]

use crate::{
    domain::Domain,
    library::{Outcome, call, ucp},
};
use mca_abi::Dest;
use spml::HEAP_ALIGNMENT;
use std::{ptr, sync::Arc};
use ucx_sys::*;

pub struct Region {
    domain: Arc<Domain>,
    handle: ucp_mem_h,
    pub memory: Dest<'static>,
}

// SAFETY: the handle is only read, and its context is locked by UCX.
unsafe impl Send for Region {}
// SAFETY: as for `Send`.
unsafe impl Sync for Region {}

impl Region {
    pub fn register(domain: &Arc<Domain>, memory: Dest<'static>, is_lazy: bool) -> Outcome<Self> {
        let handle = map(domain, memory.as_ptr(), memory.len(), is_lazy)?;
        Ok(Self { domain: domain.clone(), handle, memory })
    }

    /// Zeroed memory that is aligned as a heap must be.
    pub fn allocate(domain: &Arc<Domain>, len: usize, is_lazy: bool) -> Outcome<Self> {
        let handle = map(domain, ptr::null_mut(), len + HEAP_ALIGNMENT, is_lazy)?;
        let mut region = Self { domain: domain.clone(), handle, memory: Dest::EMPTY };
        let mut found =
            ucp_mem_attr_t { field_mask: UCP_MEM_ATTR_FIELD_ADDRESS.into(), ..Default::default() };
        // SAFETY: the allocation has room to be aligned, and lasts as long as the region.
        region.memory = unsafe {
            call!(ucp_mem_query(handle, &mut found))?;
            Dest::new(found.address.cast::<u8>().map_addr(|at| at.next_multiple_of(HEAP_ALIGNMENT)), len)
        };
        // New shared memory is zero, and is best left untouched. UCX's other methods include malloc.
        if !is_shared(region.memory.as_ptr().addr()) {
            region.memory.zero();
        }
        Ok(region)
    }

    pub fn packed_key(&self) -> Outcome<Vec<u8>> {
        let (mut buffer, mut len) = (ptr::null_mut(), 0);
        // SAFETY: the buffer holds `len` bytes until its release.
        unsafe {
            call!(ucp_rkey_pack(self.domain.handle, self.handle, &mut buffer, &mut len))?;
            let key = std::slice::from_raw_parts(buffer.cast::<u8>(), len).to_vec();
            ucp().ucp_rkey_buffer_release(buffer);
            Ok(key)
        }
    }
}

impl Drop for Region {
    fn drop(&mut self) {
        // SAFETY: regions are dropped after the job's last barrier, when no peer uses them.
        unsafe { ucp().ucp_mem_unmap(self.domain.handle, self.handle) };
    }
}

/// A null `address` asks UCX for the memory.
fn map(domain: &Domain, address: *mut u8, length: usize, is_lazy: bool) -> Outcome<ucp_mem_h> {
    let parameters = ucp_mem_map_params_t {
        field_mask: (UCP_MEM_MAP_PARAM_FIELD_ADDRESS
            | UCP_MEM_MAP_PARAM_FIELD_LENGTH
            | UCP_MEM_MAP_PARAM_FIELD_FLAGS)
            .into(),
        address: address.cast(),
        length,
        flags: if address.is_null() { UCP_MEM_MAP_ALLOCATE } else { 0 }
            | if is_lazy { UCP_MEM_MAP_NONBLOCK } else { 0 },
        ..Default::default()
    };
    let mut handle = ptr::null_mut();
    // SAFETY: a segment stays valid until the SPML, and so its regions, are released.
    unsafe { call!(ucp_mem_map(domain.handle, &parameters, &mut handle)) }.map(|()| handle)
}

fn is_shared(address: usize) -> bool {
    let maps = std::fs::read("/proc/self/maps").unwrap_or_default();
    let sharing = |line: &str| {
        let mut fields = line.split(['-', ' ']).map(|field| usize::from_str_radix(field, 16).ok());
        let range = fields.next()??..fields.next()??;
        range.contains(&address).then_some(line.split(' ').nth(1)?.ends_with('s'))
    };
    String::from_utf8_lossy(&maps).lines().find_map(sharing).unwrap_or(false)
}

pub fn host_memory() -> usize {
    // SAFETY: these only read constants of the system.
    unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) as usize * libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// A neighbour's memory would only bloat this PE's core file.
pub fn keep_out_of_core_dumps(memory: Dest<'_>) {
    // SAFETY: this advice changes no contents.
    unsafe { libc::madvise(memory.as_ptr().cast(), memory.len(), libc::MADV_DONTDUMP) };
}
