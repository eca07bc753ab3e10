//! The part of Portals 4 that is used here, and the loading of its library.
//!
//! The specification gives the names and the fields, but leaves widths, order and values to each
//! implementation. These are those of the reference library, `libportals.so.4`.
#![allow(unsafe_code)]

use std::{
    collections::HashMap,
    ffi::{c_int, c_uint, c_void},
    sync::OnceLock,
};

pub type Handle = u32;
pub type Status = c_int;

pub const OK: Status = 0;
pub const EQ_EMPTY: Status = 4;
pub const IGNORED: Status = 6;
pub const IN_USE: Status = 7;

pub const IFACE_DEFAULT: c_uint = u32::MAX;
pub const PID_ANY: u32 = 0xffff;
pub const RANK_ANY: u32 = u32::MAX;
pub const EQ_NONE: Handle = 0x3fff_ffff;
pub const CT_NONE: Handle = 0x5fff_ffff;

pub const NI_MATCHING: c_uint = 1;
pub const NI_NO_MATCHING: c_uint = 1 << 1;
pub const NI_LOGICAL: c_uint = 1 << 2;
pub const COHERENT_ATOMICS: c_uint = 1 << 2;

pub const LE_OP_PUT: c_uint = 1 << 1;
pub const LE_OP_GET: c_uint = 1 << 2;
pub const LE_EVENT_COMM_DISABLE: c_uint = 1 << 7;
pub const LE_EVENT_UNLINK_DISABLE: c_uint = 1 << 11;
pub const LE_EVENT_CT_COMM: c_uint = 1 << 12;
pub const MD_EVENT_CT_SEND: c_uint = 1 << 1;
pub const PRIORITY_LIST: u8 = 0;
pub const NO_ACK_REQ: u8 = 0;
pub const ACK_REQ: u8 = 1;

pub const MIN: u8 = 0;
pub const MAX: u8 = 1;
pub const SUM: u8 = 2;
pub const PROD: u8 = 3;
pub const BOR: u8 = 6;
pub const BAND: u8 = 7;
pub const BXOR: u8 = 9;
pub const SWAP: u8 = 10;
pub const CSWAP: u8 = 11;
pub const INT8: u8 = 0;
pub const UINT8: u8 = 1;
pub const INT16: u8 = 2;
pub const UINT16: u8 = 3;
pub const INT32: u8 = 4;
pub const UINT32: u8 = 5;
pub const FLOAT: u8 = 6;
pub const INT64: u8 = 7;
pub const UINT64: u8 = 8;
pub const DOUBLE: u8 = 9;

pub const EVENT_PUT: u8 = 2;
pub const EVENT_REPLY: u8 = 8;
pub const EVENT_SEND: u8 = 9;
pub const EVENT_ACK: u8 = 10;
pub const EVENT_LINK: u8 = 12;

pub const NI_OK: u8 = 0;
pub const NI_UNDELIVERABLE: u8 = 1;

pub fn check(call: &str, status: Status) -> Result<(), String> {
    if status == OK { Ok(()) } else { Err(format!("{call}: {}", status_name(status))) }
}

fn status_name(status: Status) -> String {
    let names = "OK ARG_INVALID CT_NONE_REACHED EQ_DROPPED EQ_EMPTY FAIL IGNORED IN_USE LIST_TOO_LONG NO_INIT \
        NO_SPACE PID_IN_USE PT_FULL PT_EQ_NEEDED PT_IN_USE";
    names.split(' ').nth(status as usize).map_or(format!("status {status}"), |name| format!("PTL_{name}"))
}

pub fn failure_name(failure: u8) -> String {
    let names = "OK UNDELIVERABLE DROPPED PT_DISABLED PERM_VIOLATION OP_VIOLATION NO_MATCH SEGV";
    names.split(' ').nth(failure.into()).map_or(format!("failure {failure}"), |name| format!("PTL_NI_{name}"))
}

/// A physical address. C's type is a union, in which a rank takes the place of `nid`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Process {
    pub nid: u32,
    pub pid: u32,
}

impl Process {
    pub fn rank(rank: u32) -> Self {
        Self { nid: rank, pid: 0 }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Limits {
    counts: [c_int; 8],
    pub max_triggered_ops: c_int,
    pub max_msg_size: u64,
    pub max_atomic_size: u64,
    pub max_fetch_atomic_size: u64,
    ordered_and_volatile_sizes: [u64; 3],
    pub features: c_uint,
}

#[repr(C)]
pub struct MemoryDescriptor {
    pub start: *const u8,
    pub length: u64,
    pub options: c_uint,
    pub eq: Handle,
    pub ct: Handle,
}

#[repr(C)]
pub struct ListEntry {
    pub start: *mut u8,
    pub length: u64,
    pub ct: Handle,
    pub uid: u32,
    pub options: c_uint,
}

#[repr(C)]
pub struct MatchEntry {
    pub start: *mut u8,
    pub length: u64,
    pub ct: Handle,
    pub uid: u32,
    pub options: c_uint,
    pub match_id: Process,
    pub match_bits: u64,
    pub ignore_bits: u64,
    pub min_free: u64,
}

#[derive(Default)]
#[repr(C)]
pub struct Count {
    pub success: u64,
    pub failure: u64,
}

#[derive(Default)]
#[repr(C)]
pub struct Event {
    start: usize,
    pub user_ptr: usize,
    pub hdr_data: u64,
    match_bits: u64,
    rlength: u64,
    pub mlength: u64,
    pub remote_offset: u64,
    initiator: Process,
    uid: u32,
    pt_index: u32,
    pub kind: u8,
    list: u8,
    pub failure: u8,
    atomic: [u8; 2],
}

const _: () = assert!(size_of::<Event>() == 80 && size_of::<Limits>() == 96 && size_of::<MatchEntry>() == 64);

macro_rules! library {
    ($($name:ident($($argument:ty),*) -> Status;)*) => {
        #[allow(non_snake_case)]
        pub struct Library {
            $(pub $name: unsafe extern "C" fn($($argument),*) -> Status,)*
        }

        impl Library {
            fn load() -> Result<Self, libloading::Error> {
                // SAFETY: the types are those of `portals4.h`, and the library is never unloaded.
                unsafe {
                    let library = Box::leak(Box::new(libloading::Library::new("libportals.so.4")?));
                    Ok(Self { $($name: *library.get(stringify!($name))?,)* })
                }
            }
        }
    };
}

library! {
    PtlInit() -> Status;
    PtlNIInit(c_uint, c_uint, u32, Option<&Limits>, &mut Limits, &mut Handle) -> Status;
    PtlNIFini(Handle) -> Status;
    PtlSetMap(Handle, u64, *const Process) -> Status;
    PtlGetMap(Handle, u64, *mut Process, &mut u64) -> Status;
    PtlGetUid(Handle, &mut u32) -> Status;
    PtlGetPhysId(Handle, &mut Process) -> Status;
    PtlEQAlloc(Handle, u64, &mut Handle) -> Status;
    PtlEQFree(Handle) -> Status;
    PtlEQGet(Handle, &mut Event) -> Status;
    PtlEQWait(Handle, &mut Event) -> Status;
    PtlPTAlloc(Handle, c_uint, Handle, u32, &mut u32) -> Status;
    PtlPTFree(Handle, u32) -> Status;
    PtlLEAppend(Handle, u32, &ListEntry, u8, usize, &mut Handle) -> Status;
    PtlLEUnlink(Handle) -> Status;
    PtlMDBind(Handle, &MemoryDescriptor, &mut Handle) -> Status;
    PtlMDRelease(Handle) -> Status;
    PtlPut(Handle, u64, u64, u8, Process, u32, u64, u64, usize, u64) -> Status;
    PtlGet(Handle, u64, u64, Process, u32, u64, u64, usize) -> Status;
    PtlFetchAtomic(Handle, u64, Handle, u64, u64, Process, u32, u64, u64, usize, u64, u8, u8) -> Status;
    PtlSwap(Handle, u64, Handle, u64, u64, Process, u32, u64, u64, usize, u64, *const c_void, u8, u8) -> Status;
    PtlAtomicSync() -> Status;
    PtlMEAppend(Handle, u32, &MatchEntry, u8, usize, &mut Handle) -> Status;
    PtlMEUnlink(Handle) -> Status;
    PtlCTAlloc(Handle, &mut Handle) -> Status;
    PtlCTFree(Handle) -> Status;
    PtlCTGet(Handle, &mut Count) -> Status;
    PtlCTCancelTriggered(Handle) -> Status;
    PtlTriggeredPut(Handle, u64, u64, u8, Process, u32, u64, u64, usize, u64, Handle, u64) -> Status;
    PtlTriggeredAtomic(Handle, u64, u64, u8, Process, u32, u64, u64, usize, u64, u8, u8, Handle, u64) -> Status;
}

impl Library {
    /// Loads and starts the library, for good: the reference one cannot start again after `PtlFini`.
    pub fn get() -> Result<&'static Self, String> {
        static LOADED: OnceLock<Result<Library, String>> = OnceLock::new();
        let load = || {
            // Without ummunotify, the reference library's cache misses that memory has been unmapped.
            // SAFETY: both are C strings. The library has no other way to be told, and this is done once.
            unsafe { libc::setenv(c"PTL_DISABLE_MEM_REG_CACHE".as_ptr(), c"1".as_ptr(), 0) };
            let library = Self::load().map_err(|error| {
                let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
                format!("{cause}; install Portals 4, or add its folder to LD_LIBRARY_PATH")
            })?;
            // SAFETY: it may be called at any time.
            check("PtlInit", unsafe { (library.PtlInit)() }).map(|()| library)
        };
        LOADED.get_or_init(load).as_ref().map_err(Clone::clone)
    }

    /// Gives a logical interface its map, before anything else is made on it. Returns each PE's rank.
    pub fn join(&self, ni: Handle, pes: &[Process]) -> Result<Vec<u32>, String> {
        // SAFETY: the length is the map's.
        match unsafe { (self.PtlSetMap)(ni, pes.len() as u64, pes.as_ptr()) } {
            IGNORED => self.find_ranks(ni, pes),
            status => check("PtlSetMap", status).map(|()| (0..pes.len() as u32).collect()),
        }
    }

    /// The launcher or an MPI has set the map, and its ranks need not be the PEs' numbers.
    fn find_ranks(&self, ni: Handle, pes: &[Process]) -> Result<Vec<u32>, String> {
        let get = |map: &mut [Process]| {
            let (room, mut len) = (map.len() as u64, 0);
            let start = if map.is_empty() { std::ptr::null_mut() } else { map.as_mut_ptr() };
            // SAFETY: there is that much room.
            check("PtlGetMap", unsafe { (self.PtlGetMap)(ni, room, start, &mut len) }).map(|()| len as usize)
        };
        let mut map = vec![Process::default(); get(&mut [])?];
        get(&mut map)?;
        let ranks: HashMap<_, _> = map.iter().zip(0..).collect();
        let missing =
            |pe| format!("PE {pe} is not in the map that another library gave Portals; use btl tcp or ofi");
        pes.iter().enumerate().map(|(pe, id)| ranks.get(id).copied().ok_or_else(|| missing(pe))).collect()
    }
}
