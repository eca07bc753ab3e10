//! The declarations of `shim.c`, and the loading of libfabric.
#![allow(unsafe_code)]

use std::{
    ffi::{CStr, CString, c_char, c_int, c_void},
    ops::RangeInclusive,
    sync::OnceLock,
};

/// A libfabric object or structure, which only the shim looks into.
pub type Opaque = *mut c_void;

pub const BATCH: usize = 16;
pub const CONTEXT_SIZE: usize = 64;
pub const FI_EAVAIL: c_int = 259;
pub const FI_ENOKEY: c_int = 266;
/// What libfabric is told of the job's size. rxm's completion queue has 256 entries for each PE, so this
/// asks a card for 2^22 at most. cxi sizes a queue of its own by it too, which should fill a page.
const UNIVERSE: RangeInclusive<u32> = 64..=16_000;

#[repr(C)]
pub struct Library {
    version: unsafe extern "C" fn() -> u32,
    getinfo: unsafe extern "C" fn(),
    pub dupinfo: unsafe extern "C" fn(Opaque) -> Opaque,
    pub freeinfo: unsafe extern "C" fn(Opaque),
    fabric: unsafe extern "C" fn(),
    strerror: unsafe extern "C" fn(c_int) -> *const c_char,
}

/// What an endpoint can do, the most first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C)]
pub enum Service {
    RmaAndAtomics,
    Rma,
    Messages,
    Anything,
}

#[repr(C)]
pub struct Request {
    pub provider: *const c_char,
    pub service: Service,
    pub spans_hosts: bool,
    pub wants_basic_keys: bool,
}

#[repr(C)]
pub struct Description {
    pub next: Opaque,
    pub provider: *const c_char,
    pub fabric: *const c_char,
    pub domain: *const c_char,
    pub traits: Traits,
}

/// What a provider reports of itself.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct Traits {
    pub longest_message: usize,
    pub longest_inject: usize,
    pub transmit_depth: usize,
    pub receive_depth: usize,
    pub most_endpoints: usize,
    pub needs_local_key: bool,
    /// Whether remote memory is named by its address, and not by its offset.
    pub uses_addresses: bool,
    pub pins_memory: bool,
    /// Whether writes and reads follow earlier writes, of any length.
    pub orders_transfers: bool,
    /// Whether sends do.
    pub orders_sends: bool,
}

/// A string is empty if the provider does not say.
#[repr(C)]
pub struct Nic {
    pub name: *const c_char,
    pub link_type: *const c_char,
    pub speed: usize,
    pub is_down: bool,
    pub pci_address: [c_char; 16],
    pub ip_address: [c_char; 48],
}

#[derive(Default)]
#[repr(C)]
pub struct Objects {
    pub info: Opaque,
    pub fabric: Opaque,
    pub domain: Opaque,
    pub av: Opaque,
    pub cq: Opaque,
    pub ep: Opaque,
}

#[repr(C)]
pub struct Buffer {
    pub address: *const u8,
    pub len: usize,
    /// Null if the memory is not registered.
    pub region: Opaque,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Remote {
    pub peer: u64,
    pub address: u64,
    pub key: u64,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Completion {
    pub context: Opaque,
    pub len: usize,
}

#[repr(C)]
pub struct Fault {
    pub context: Opaque,
    pub error: c_int,
    pub words: [c_char; 256],
}

#[derive(Clone, Copy)]
#[repr(C)]
pub enum Access {
    LocalRead,
    LocalWrite,
    Remote,
}

impl Access {
    pub fn local(is_written: bool) -> Self {
        if is_written { Self::LocalWrite } else { Self::LocalRead }
    }
}

unsafe extern "C" {
    pub fn shim_offers(library: &Library, request: &Request) -> Opaque;
    pub fn shim_describe(info: Opaque) -> Description;
    pub fn shim_describe_nic(info: Opaque) -> Nic;
    pub fn shim_open(
        library: &Library,
        objects: &mut Objects,
        peers: usize,
        queue_size: usize,
        wants_descriptor: bool,
        step: &mut *const c_char,
    ) -> c_int;
    pub fn shim_close(object: Opaque) -> c_int;
    pub fn shim_descriptor(objects: &Objects) -> c_int;
    pub fn shim_try_wait(objects: &Objects) -> c_int;
    pub fn shim_name(objects: &Objects, name: *mut u8, len: &mut usize) -> c_int;
    pub fn shim_insert(objects: &Objects, name: *const u8, peer: &mut u64) -> c_int;
    pub fn shim_register(objects: &Objects, buffer: &mut Buffer, access: Access, key: u64) -> c_int;
    pub fn shim_key(region: Opaque) -> u64;
    pub fn shim_receive(objects: &Objects, buffer: &Buffer, context: Opaque) -> c_int;
    pub fn shim_send(objects: &Objects, buffer: &Buffer, peer: u64, context: Opaque) -> c_int;
    pub fn shim_inject(objects: &Objects, buffer: &Buffer, peer: u64) -> c_int;
    pub fn shim_write(objects: &Objects, local: &Buffer, remote: &Remote, context: Opaque) -> c_int;
    pub fn shim_read(objects: &Objects, local: &Buffer, remote: &Remote, context: Opaque) -> c_int;
    pub fn shim_has_atomic(objects: &Objects, op: u32, width: usize) -> bool;
    pub fn shim_atomic(
        objects: &Objects,
        op: u32,
        operands: &Buffer,
        result: &Buffer,
        remote: &Remote,
        context: Opaque,
    ) -> c_int;
    pub fn shim_poll(objects: &Objects, completions: &mut [Completion; BATCH]) -> c_int;
    pub fn shim_fault(objects: &Objects, fault: &mut Fault) -> c_int;
}

/// # Safety
/// `string` ends in a null.
pub unsafe fn text(string: *const c_char) -> String {
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(string) }.to_string_lossy().into_owned()
}

impl Library {
    /// Loads libfabric, for good.
    pub fn get(n_pes: u32) -> Result<&'static Self, String> {
        static LOADED: OnceLock<Result<Library, String>> = OnceLock::new();
        let explain = |error: libloading::Error| {
            let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
            format!("{cause}; install libfabric, or add its folder to LD_LIBRARY_PATH")
        };
        let load = || {
            set_defaults(n_pes);
            keeping_signals(Self::load).map_err(explain)
        };
        LOADED.get_or_init(load).as_ref().map_err(Clone::clone)
    }

    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each symbol is called only with the type that libfabric's headers give it, and the
        // library is never unloaded.
        unsafe {
            let library = Box::leak(Box::new(libloading::Library::new("libfabric.so.1")?));
            Ok(Self {
                version: *library.get("fi_version")?,
                getinfo: *library.get("fi_getinfo")?,
                dupinfo: *library.get("fi_dupinfo")?,
                freeinfo: *library.get("fi_freeinfo")?,
                fabric: *library.get("fi_fabric")?,
                strerror: *library.get("fi_strerror")?,
            })
        }
    }

    /// The major and minor version of the library that was loaded.
    pub fn version(&self) -> (u32, u32) {
        // SAFETY: it returns a constant.
        let version = unsafe { (self.version)() };
        (version >> 16, version & 0xffff)
    }

    /// libfabric's words for an error number of either sign.
    pub fn explain(&self, error: c_int) -> String {
        // SAFETY: it takes any number, and returns a static string.
        unsafe { text((self.strerror)(error.abs())) }
    }
}

/// Settings that the library takes only from the environment. The user's own stay.
fn set_defaults(n_pes: u32) {
    // Otherwise rxm sizes its completion queue for 1,024 peers: too long for some cards, and too short
    // for a larger job. A PE that connects to itself holds both ends.
    let connections = n_pes.saturating_add(1).clamp(*UNIVERSE.start(), *UNIVERSE.end());
    // `sockets` reads a header only when all of it has come. In a buffer of the usual size, the packet
    // that holds the first part can keep TCP's window shut for ever.
    for (name, value) in [(c"FI_UNIVERSE_SIZE", connections), (c"FI_SOCKETS_MAX_BUF_SZ", 4 << 20)] {
        let value = CString::new(value.to_string()).expect("digits are not null");
        // SAFETY: both are C strings, and this is done once. If it fails for want of memory, libfabric's default holds.
        unsafe { libc::setenv(name.as_ptr(), value.as_ptr(), 0) };
    }
}

/// PSM's libraries take over the fatal signals as they load, even on a host with no such card.
fn keeping_signals<R>(load: impl FnOnce() -> R) -> R {
    use libc::{SIGABRT, SIGBUS, SIGILL, SIGINT, SIGSEGV, SIGTERM, sigaction};
    // SAFETY: zeros are a valid `sigaction`, and each is put back just as it was read.
    unsafe {
        let before = [SIGABRT, SIGBUS, SIGILL, SIGINT, SIGSEGV, SIGTERM].map(|signal| {
            let mut action = std::mem::zeroed();
            sigaction(signal, std::ptr::null(), &mut action);
            (signal, action)
        });
        let loaded = load();
        for (signal, action) in before {
            sigaction(signal, &action, std::ptr::null_mut());
        }
        loaded
    }
}
