//! Finds the executable's global and static variables.
#![allow(unsafe_code)]

use super::{fork, remap};
use mca_abi::{Dest, Segment};
use std::{ffi::c_void, ops::Range, os::fd::AsRawFd};

pub struct Statics {
    pub segment: Segment,
    /// Why neighbours cannot map them, if they cannot.
    pub why_private: Option<String>,
}

/// Whole pages of writable data. The medium code model makes more than one such stretch.
#[derive(Clone)]
pub struct Stretch {
    pub addresses: Range<usize>,
    /// From here on the pages are `.bss`: zero until they are touched.
    pub zeros_from: usize,
}

pub fn page_size() -> usize {
    // SAFETY: the call takes only a number.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

impl Statics {
    pub fn find(may_remap: bool) -> Self {
        let stretches = writable_stretches();
        let (start, end) = (stretches[0].addresses.start, stretches[stretches.len() - 1].addresses.end);
        // SAFETY: the program's data is mapped until exit.
        let memory = unsafe { Dest::new(std::ptr::with_exposed_provenance_mut(start), end - start) };
        let private = Segment { memory, is_shareable: false, fd: -1 };
        if !may_remap {
            return Self { segment: private, why_private: Some("oshmem_remap_statics is off".into()) };
        }
        match remap::into_shared_memory(&stretches) {
            Ok(file) => {
                let segment = Segment { is_shareable: true, fd: file.as_raw_fd(), ..private };
                fork::keep_children_apart(file, stretches);
                Self { segment, why_private: None }
            }
            Err(error) => {
                Self { segment: private, why_private: Some(format!("they cannot be shared: {error}")) }
            }
        }
    }
}

/// The executable's writable segments, in order, without what RELRO has made read-only.
fn writable_stretches() -> Vec<Stretch> {
    unsafe extern "C" fn first(info: *mut libc::dl_phdr_info, _: usize, found: *mut c_void) -> i32 {
        // SAFETY: the loader passes a valid record, and `found` is the option below.
        unsafe { *found.cast() = Some(((*info).dlpi_addr as usize, (*info).dlpi_phdr, (*info).dlpi_phnum)) };
        1
    }
    let mut executable: Option<(usize, *const libc::Elf64_Phdr, u16)> = None;
    // SAFETY: the callback matches its argument, and the headers stay mapped until exit.
    let (bias, headers) = unsafe {
        libc::dl_iterate_phdr(Some(first), (&raw mut executable).cast());
        let (bias, headers, count) = executable.expect("the first object is the executable");
        (bias, std::slice::from_raw_parts(headers, count.into()))
    };
    let page = page_size();
    let at = |header: &libc::Elf64_Phdr, offset: u64| bias + (header.p_vaddr + offset) as usize;
    let relro_end = headers
        .iter()
        .find(|header| header.p_type == libc::PT_GNU_RELRO)
        .map_or(0, |relro| at(relro, relro.p_memsz));
    let writable =
        headers.iter().filter(|header| header.p_type == libc::PT_LOAD && header.p_flags & libc::PF_W != 0);
    let stretch = |header| Stretch {
        addresses: at(header, 0).max(relro_end) / page * page
            ..at(header, header.p_memsz).next_multiple_of(page),
        zeros_from: at(header, header.p_filesz).next_multiple_of(page),
    };
    writable.filter(|header| at(header, header.p_memsz) > relro_end).map(stretch).collect()
}
