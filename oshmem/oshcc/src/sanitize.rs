//! The flags for `--sanitize`: ThreadSanitizer's hooks, with our library behind them.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::wrapper::{STATIC_LIBRARY, Wrapper, joined};

pub const FLAG: &str = "--sanitize";

/// The routines that the library has wrappers for, and that a compiler must therefore not expand.
const WRAPPED: [&str; 8] = ["memcpy", "memmove", "memset", "memcmp", "strlen", "strcpy", "strncpy", "munmap"];

/// Each of these would take the hooks, or the routines that they stand in front of, for itself.
pub fn refuse_rivals<'a>(mut arguments: impl Iterator<Item = &'a OsString>) -> Result<(), String> {
    let is_rival = |flag: &str| {
        let checkers = flag.strip_prefix("-fsanitize=").unwrap_or_default();
        flag == STATIC_LIBRARY
            || checkers.split(',').any(|name| ["thread", "address", "memory", "leak"].contains(&name))
    };
    match arguments.find(|argument| argument.to_str().is_some_and(is_rival)) {
        Some(rival) => Err(format!("{FLAG} cannot be combined with {}; drop one", rival.display())),
        None => Ok(()),
    }
}

impl Wrapper {
    pub fn sanitize(&mut self, prefix: &Path) {
        // `cc` and `mpicc` may be either. A compiler that cannot be run is reported when it is needed.
        let version = Command::new(&self.compiler[0])
            .args(&self.compiler[1..])
            .arg("--version")
            .env(crate::NESTED, "1")
            .output();
        if version.is_ok_and(|version| String::from_utf8_lossy(&version.stdout).contains("clang")) {
            let flags =
                ["-fsanitize=thread", "-fno-sanitize-link-runtime", "-fno-sanitize-thread-func-entry-exit"];
            self.compile.extend(flags.map(OsString::from));
        } else {
            self.compile.push(joined("-specs=", &prefix.join("lib/libshmem_sanitize.spec")));
        }
        // Link-time optimisation would lose the hooks, and a call in tail position its caller's line.
        self.compile.extend(["-g", "-fno-lto", "-fno-optimize-sibling-calls"].map(OsString::from));
        if !self.language.is_fortran() {
            self.compile.extend(["-DSHMEMX_NO_INLINE", "-U_FORTIFY_SOURCE"].map(OsString::from));
            self.compile.extend(WRAPPED.map(|name| format!("-fno-builtin-{name}").into()));
        }
        let wraps: String = WRAPPED.iter().map(|name| format!(",--wrap={name}")).collect();
        self.link.push(format!("-Wl{wraps}").into());
        self.link_first.push("-Wl,--push-state,--no-as-needed,-lshmem_sanitize,--pop-state".into());
        self.link_first.push(prefix.join("lib/libshmem_sanitize_nonshared.o").into());
    }
}
