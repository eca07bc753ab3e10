//! libucp, opened on first need and never closed.
#![allow(unsafe_code)]

use std::{ffi::CStr, fmt, ptr, sync::OnceLock};
use ucx_sys::{FILE, UCS_INPROGRESS, UCS_OK, Ucp, ucs_status_t};

const SONAME: &str = "libucp.so.0";

static LIBRARY: OnceLock<Ucp> = OnceLock::new();

/// The major and minor numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version(pub u32, pub u32);

impl Version {
    pub fn parse(text: &str) -> Self {
        let number = |place| text.split('.').nth(place).and_then(|part| part.parse().ok()).unwrap_or(0);
        Self(number(0), number(1))
    }
}

/// Opens the library, and returns its version.
pub fn load() -> Result<String, String> {
    if LIBRARY.get().is_none() {
        // SAFETY: the file is UCP, whose ABI has only grown under this name.
        let library = unsafe { Ucp::new(SONAME) }.map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            format!("cannot load UCX ({cause}); install UCX 1.13 or later, or add it to LD_LIBRARY_PATH")
        })?;
        LIBRARY.get_or_init(|| library);
    }
    // SAFETY: it returns a static C string.
    Ok(unsafe { CStr::from_ptr(ucp().ucp_get_version_string()) }.to_string_lossy().into_owned())
}

/// Whether btl `ofi` will find its library. It stays open, since that BTL is about to open it.
pub fn has_libfabric() -> bool {
    // SAFETY: the name is a C string, and libfabric starts nothing until it is called.
    !unsafe { libc::dlopen(c"libfabric.so.1".as_ptr(), libc::RTLD_LAZY) }.is_null()
}

#[inline]
pub fn ucp() -> &'static Ucp {
    LIBRARY.get().expect("open has loaded UCX")
}

/// What a call to UCX has answered, other than success.
#[derive(Clone, Copy, Debug)]
pub struct Failure {
    pub call: &'static str,
    pub status: ucs_status_t,
}

pub type Outcome<T = ()> = Result<T, Failure>;

#[inline]
pub fn check(call: &'static str, status: ucs_status_t) -> Outcome {
    if matches!(status, UCS_OK | UCS_INPROGRESS) { Ok(()) } else { Err(Failure { call, status }) }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // SAFETY: it returns a static C string for any status.
        let reason = unsafe { CStr::from_ptr(ucp().ucs_status_string(self.status)) };
        write!(f, "{} says \"{}\"", self.call, reason.to_string_lossy())
    }
}

/// Calls a UCP function that returns a status. It needs an `unsafe` block around it.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::library::check(stringify!($function), $crate::library::ucp().$function($($argument),*))
    };
}
pub(crate) use call;

/// UCP has no query for a setting, a context's transports or an endpoint's lanes, only functions that print them.
pub fn printed(print: impl FnOnce(*mut FILE)) -> String {
    let (mut text, mut len) = (ptr::null_mut(), 0);
    // SAFETY: closing the stream leaves a C string from malloc in `text`.
    unsafe {
        let stream = libc::open_memstream(&mut text, &mut len);
        assert!(!stream.is_null(), "there is memory for a stream");
        print(stream.cast());
        libc::fclose(stream);
        let printed = CStr::from_ptr(text).to_string_lossy().into_owned();
        libc::free(text.cast());
        printed
    }
}
