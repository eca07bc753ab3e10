//! Finds programs as a shell would.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use nix::unistd::{AccessFlags, access};

use crate::environment::{Variables, absolute};
use crate::error::{Error, Result};
use crate::options::App;

/// The statuses that a shell gives.
pub const CANNOT_RUN: u8 = 126;
const NOT_FOUND: u8 = 127;

pub fn is_executable(path: &Path) -> bool {
    access(path, AccessFlags::X_OK).is_ok() && path.is_file()
}

/// Where a shell would find `name`.
pub fn on_path(name: &OsStr, variables: &Variables) -> Option<PathBuf> {
    if has_slash(name) {
        return Some(PathBuf::from(name)).filter(|path| is_executable(path));
    }
    let path = variables.get(OsStr::new("PATH")).map_or(OsStr::new("/usr/bin:/bin"), OsString::as_os_str);
    std::env::split_paths(path).map(|directory| directory.join(name)).find(|path| is_executable(path))
}

pub fn has_slash(name: &OsStr) -> bool {
    name.as_encoded_bytes().contains(&b'/')
}

/// The absolute path of `app`'s program. As with mpirun, a bare name may also be in the working directory.
pub fn locate(app: &App, variables: &Variables) -> Result<PathBuf> {
    let name = &app.command[0];
    let nearby: Vec<_> =
        app.directory.iter().map(|directory| directory.join(name)).chain([name.into()]).collect();
    let found = if has_slash(name) { None } else { on_path(name, variables) };
    if let Some(path) = found.or_else(|| nearby.iter().find(|path| is_executable(path)).cloned()) {
        return absolute(&path);
    }
    let (status, why) = if nearby.iter().any(|path| path.exists()) {
        (CANNOT_RUN, "it is not an executable file; check its permissions")
    } else if has_slash(name) {
        (NOT_FOUND, "there is no such file")
    } else {
        (NOT_FOUND, "it is neither on PATH nor in the working directory")
    };
    Err(Error { status, message: format!("cannot run '{}': {why}", name.display()) })
}
