//! A client of PMIx, through the site's own libpmix.
//!
//! The declarations follow `pmix.h` and `pmix_common.h`, and hold for versions 2 to 5. The library
//! counts its initializations, so an MPI in the same process can share it.
#![allow(unsafe_code)]

use super::{Greeted, Session, Store};
use crate::{Error, lock, process};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_LAZY};
use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::Mutex;
use std::{env, ptr};

const LIBRARY: &str = "libpmix.so.2";
const RANK_WILDCARD: u32 = u32::MAX - 1;
const SCOPE_GLOBAL: u8 = 3;
const TYPE_BOOL: u16 = 1;
const TYPE_STRING: u16 = 3;
const TYPE_UINT32: u16 = 14;

#[repr(C)]
#[derive(Clone, Copy)]
struct Proc {
    namespace: [u8; 256],
    rank: u32,
}

#[repr(C)]
union Data {
    flag: bool,
    number: u32,
    string: *mut c_char,
    largest: [usize; 3],
}

#[repr(C)]
struct Value {
    kind: u16,
    data: Data,
}

#[repr(C)]
struct Info {
    key: [u8; 512],
    flags: u32,
    value: Value,
}

const _: () = assert!(size_of::<Proc>() == 260 && size_of::<Value>() == 32 && size_of::<Info>() == 552);

pub struct Pmix {
    init: unsafe extern "C" fn(*mut Proc, *mut Info, usize) -> c_int,
    initialized: unsafe extern "C" fn() -> c_int,
    finalize: unsafe extern "C" fn(*const Info, usize) -> c_int,
    abort: unsafe extern "C" fn(c_int, *const c_char, *mut Proc, usize) -> c_int,
    put: unsafe extern "C" fn(u8, *const c_char, *mut Value) -> c_int,
    commit: unsafe extern "C" fn() -> c_int,
    fence: unsafe extern "C" fn(*const Proc, usize, *const Info, usize) -> c_int,
    get: unsafe extern "C" fn(*const Proc, *const c_char, *const Info, usize, *mut *mut Value) -> c_int,
    error_string: unsafe extern "C" fn(c_int) -> *const c_char,
    me: Proc,
    /// One of the library's counted initializations is ours.
    is_held: Mutex<bool>,
}

pub fn is_offered() -> bool {
    env::var_os("PMIX_NAMESPACE").is_some() && env::var_os("PMIX_RANK").is_some()
}

fn c_string(text: &str) -> Result<CString, Error> {
    CString::new(text).map_err(Error::trying("pass text to PMIx"))
}

impl Pmix {
    pub fn open() -> Result<Self, Error> {
        Self::load().map_err(|error| {
            let cause = std::error::Error::source(&error).map_or(error.to_string(), ToString::to_string);
            Error::Launcher(format!(
                "the launcher speaks PMIx, but its library cannot be loaded ({cause}); add the directory of \
                 {LIBRARY} to LD_LIBRARY_PATH"
            ))
        })
    }

    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: each field's type is that of its function in pmix.h, and the library is never unloaded.
        // It is global because its own components may look for its symbols there.
        unsafe {
            let library = Box::leak(Box::new(Library::open(Some(LIBRARY), RTLD_LAZY | RTLD_GLOBAL)?));
            Ok(Self {
                init: *library.get(c"PMIx_Init")?,
                initialized: *library.get(c"PMIx_Initialized")?,
                finalize: *library.get(c"PMIx_Finalize")?,
                abort: *library.get(c"PMIx_Abort")?,
                put: *library.get(c"PMIx_Put")?,
                commit: *library.get(c"PMIx_Commit")?,
                fence: *library.get(c"PMIx_Fence")?,
                get: *library.get(c"PMIx_Get")?,
                error_string: *library.get(c"PMIx_Error_string")?,
                me: Proc { namespace: [0; 256], rank: 0 },
                is_held: Mutex::new(false),
            })
        }
    }

    pub fn greet(mut self) -> Result<Greeted, Error> {
        // SAFETY: `me` is a pmix_proc_t to fill in, and no directives are given.
        let status = unsafe { (self.init)(&mut self.me, ptr::null_mut(), 0) };
        self.check("PMIx_Init", status)?;
        self.is_held = Mutex::new(true);
        let size = self.value(RANK_WILDCARD, "pmix.job.size", TYPE_UINT32)?;
        // SAFETY: the value's type was checked.
        let n_pes = unsafe { size.number };
        let pmix = Box::leak(Box::new(self));
        Ok(Greeted { pe: pmix.me.rank, n_pes, store: pmix, session: pmix })
    }

    fn check(&self, call: &str, status: c_int) -> Result<(), Error> {
        if status == 0 {
            return Ok(());
        }
        // SAFETY: every status has a static string.
        let cause = unsafe { CStr::from_ptr((self.error_string)(status)) }.to_string_lossy();
        Err(Error::Launcher(format!(
            "{call} failed with {cause}; check that the {LIBRARY} on LD_LIBRARY_PATH is the launcher's"
        )))
    }

    /// The caller owns whatever the data points to.
    fn value(&self, rank: u32, key: &str, kind: u16) -> Result<Data, Error> {
        let (owner, name, mut found) = (Proc { rank, ..self.me }, c_string(key)?, ptr::null_mut());
        // SAFETY: all pointers are valid for the call.
        let status = unsafe { (self.get)(&owner, name.as_ptr(), ptr::null(), 0, &mut found) };
        self.check(&format!("PMIx_Get of {key}"), status)?;
        // SAFETY: on success the library has stored a value from malloc, which is ours to free.
        let value = unsafe {
            let value = found.as_ref().map(|value| ptr::read(value));
            libc::free(found.cast());
            value
        };
        let data = value.filter(|value| value.kind == kind).map(|value| value.data);
        data.ok_or_else(|| Error::Launcher(format!("PMIx_Get of {key} gave a value of the wrong type")))
    }
}

impl Store for Pmix {
    fn put(&self, key: &str, value: &str) -> Result<(), Error> {
        let (key, text) = (c_string(key)?, c_string(value)?);
        let mut value = Value { kind: TYPE_STRING, data: Data { string: text.as_ptr().cast_mut() } };
        // SAFETY: the library copies the key and the value, and changes neither.
        self.check("PMIx_Put", unsafe { (self.put)(SCOPE_GLOBAL, key.as_ptr(), &mut value) })?;
        // SAFETY: it takes no arguments.
        self.check("PMIx_Commit", unsafe { (self.commit)() })
    }

    fn fence(&self) -> Result<(), Error> {
        const COLLECT: &[u8] = b"pmix.collect";
        let mut collect =
            Info { key: [0; 512], flags: 0, value: Value { kind: TYPE_BOOL, data: Data { flag: true } } };
        collect.key[..COLLECT.len()].copy_from_slice(COLLECT);
        // SAFETY: one process and one directive are passed, as stated.
        self.check("PMIx_Fence", unsafe {
            (self.fence)(&Proc { rank: RANK_WILDCARD, ..self.me }, 1, &collect, 1)
        })
    }

    fn get(&self, pe: u32, key: &str) -> Result<String, Error> {
        let data = self.value(pe, key, TYPE_STRING)?;
        // SAFETY: the value's type was checked, so this is null or a C string from malloc that we own.
        unsafe {
            let text =
                data.string.as_ref().map(|_| CStr::from_ptr(data.string).to_string_lossy().into_owned());
            libc::free(data.string.cast());
            Ok(text.unwrap_or_default())
        }
    }
}

impl Session for Pmix {
    fn is_open(&self) -> bool {
        let _not_finalizing = lock(&self.is_held);
        // SAFETY: it may be called at any time.
        unsafe { (self.initialized)() != 0 }
    }

    /// Open MPI 5 does not learn its own rank, and fails to start, if it finds PMIx initialized.
    fn make_way_for_mpi(&self) {
        if process::has_open_mpi_5() && !process::mpi_is_running() {
            self.finalize();
        }
    }

    /// Slurm takes 0 for no status at all, and gives that of its SIGKILL.
    fn keeps_status(&self, status: i32) -> bool {
        status != 0 || !env::var("PMIX_NAMESPACE").is_ok_and(|name| name.starts_with("slurm.pmix."))
    }

    fn finalize(&self) {
        let mut is_held = lock(&self.is_held);
        if std::mem::take(&mut *is_held) {
            // SAFETY: this balances the one PMIx_Init in `greet`.
            unsafe { (self.finalize)(ptr::null(), 0) };
        }
    }

    fn abort(&self, status: i32) {
        // SAFETY: no list of processes means the whole job.
        unsafe { (self.abort)(status, c"".as_ptr(), ptr::null_mut(), 0) };
    }
}
