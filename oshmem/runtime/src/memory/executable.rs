//! The executable, as the loader has laid it out.
#![allow(unsafe_code)]

use libc::Elf64_Phdr;
use std::{ffi::c_void, ops::Range, ptr, slice};

const DT_STRTAB: usize = 5;
const DT_STRSZ: usize = 10;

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

pub struct Executable {
    bias: usize,
    headers: &'static [Elf64_Phdr],
}

impl Executable {
    pub fn find() -> Self {
        unsafe extern "C" fn first(info: *mut libc::dl_phdr_info, _: usize, found: *mut c_void) -> i32 {
            // SAFETY: the loader passes a valid record, whose headers stay until exit. `found` is the option below.
            unsafe {
                let headers = slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
                *found.cast() = Some(Executable { bias: (*info).dlpi_addr as usize, headers });
            }
            1
        }
        let mut found: Option<Self> = None;
        // SAFETY: the callback matches its argument.
        unsafe { libc::dl_iterate_phdr(Some(first), (&raw mut found).cast()) };
        found.expect("the first object is the executable")
    }

    fn of_type(&self, kind: u32) -> impl Iterator<Item = &Elf64_Phdr> {
        self.headers.iter().filter(move |header| header.p_type == kind)
    }

    fn at(&self, header: &Elf64_Phdr, offset: u64) -> usize {
        self.bias + (header.p_vaddr + offset) as usize
    }

    fn pages(&self, header: &Elf64_Phdr) -> Range<usize> {
        let page = page_size();
        self.at(header, 0) / page * page..self.at(header, header.p_memsz).next_multiple_of(page)
    }

    /// The writable segments, in order, without what RELRO has made read-only.
    pub fn stretches(&self) -> Vec<Stretch> {
        let page = page_size();
        let relro_end =
            self.of_type(libc::PT_GNU_RELRO).next().map_or(0, |relro| self.at(relro, relro.p_memsz));
        let stretch = |header| Stretch {
            addresses: self.pages(header).start.max(relro_end / page * page)..self.pages(header).end,
            zeros_from: self.at(header, header.p_filesz).next_multiple_of(page),
        };
        let writable = self.of_type(libc::PT_LOAD).filter(|header| header.p_flags & libc::PF_W != 0);
        writable.filter(|header| self.at(header, header.p_memsz) > relro_end).map(stretch).collect()
    }

    /// The pages of each read-only segment, and their protection.
    pub fn constants(&self) -> impl Iterator<Item = (Range<usize>, i32)> {
        self.of_type(libc::PT_LOAD).filter(|header| header.p_flags & libc::PF_W == 0).map(|header| {
            let execute = if header.p_flags & libc::PF_X == 0 { 0 } else { libc::PROT_EXEC };
            (self.pages(header), libc::PROT_READ | execute)
        })
    }

    /// The pages between one segment and the next.
    pub fn gaps(&self) -> impl Iterator<Item = Range<usize>> {
        let pairs = self.of_type(libc::PT_LOAD).zip(self.of_type(libc::PT_LOAD).skip(1));
        pairs
            .map(|(lower, upper)| self.pages(lower).end..self.pages(upper).start)
            .filter(|gap| !gap.is_empty())
    }

    pub fn contains(&self, address: usize) -> bool {
        self.of_type(libc::PT_LOAD).any(|header| self.pages(header).contains(&address))
    }

    /// Whether the C library is part of it.
    pub fn is_static(&self) -> bool {
        self.of_type(libc::PT_INTERP).next().is_none()
    }

    /// The names of the libraries and symbols that it is linked to.
    pub fn dynamic_names(&self) -> impl Iterator<Item = &'static [u8]> {
        let entries = self.of_type(libc::PT_DYNAMIC).next().map_or(&[][..], |header| {
            let count = header.p_memsz as usize / size_of::<[usize; 2]>();
            // SAFETY: the segment is mapped, and is pairs of a tag and a value.
            unsafe {
                slice::from_raw_parts(ptr::with_exposed_provenance::<[usize; 2]>(self.at(header, 0)), count)
            }
        });
        let value = |wanted| entries.iter().find_map(|&[tag, value]| (tag == wanted).then_some(value));
        let table = value(DT_STRTAB).zip(value(DT_STRSZ)).map_or(&[][..], |(address, len)| {
            // The loader has added the bias, unless the dynamic segment is read-only.
            let address = if address < self.bias { address + self.bias } else { address };
            // SAFETY: the table is mapped, and never changes.
            unsafe { slice::from_raw_parts(ptr::with_exposed_provenance(address), len) }
        });
        table.split(|&byte| byte == 0)
    }
}
