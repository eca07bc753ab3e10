//! libucp, opened on first need and never closed.
#![allow(unsafe_code)]

use std::{ffi::CStr, fmt, sync::OnceLock};
use ucx_sys::{UCS_INPROGRESS, UCS_OK, Ucp, ucs_status_t};

const FILE: &str = "libucp.so.0";

static LIBRARY: OnceLock<Ucp> = OnceLock::new();

/// Opens the library, and returns its version.
pub fn load() -> Result<String, String> {
    if LIBRARY.get().is_none() {
        // SAFETY: the file is UCP, whose ABI has only grown under this name.
        let library = unsafe { Ucp::new(FILE) }.map_err(|error| {
            let cause = std::error::Error::source(&error).unwrap_or(&error);
            format!("cannot load UCX ({cause}); install UCX 1.13 or later, or add it to LD_LIBRARY_PATH")
        })?;
        LIBRARY.get_or_init(|| library);
    }
    // SAFETY: it returns a static C string.
    Ok(unsafe { CStr::from_ptr(ucp().ucp_get_version_string()) }.to_string_lossy().into_owned())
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
