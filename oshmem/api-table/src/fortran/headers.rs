//! The Fortran headers. Statements keep to columns 7 to 72, so both source forms can include them.

use super::table::routines;
use crate::shape::Routine;

const SHMEM_FH: &str = include_str!("../../templates/shmem.fh");

/// Each header's path under `include/`, and its text.
pub fn headers() -> Vec<(String, String)> {
    let constants =
        SHMEM_FH.replace("@VERSION@", env!("CARGO_PKG_VERSION")).replace("@CONSTANTS@\n", &constants());
    let functions = include_str!("../../templates/shmem_functions.fh")
        .replace("@FUNCTIONS@\n", &routines().iter().filter_map(declaration).collect::<String>());
    let headers =
        [("shmem.fh", constants.clone()), ("mpp/shmem.fh", constants), ("shmem_functions.fh", functions)];
    headers.map(|(name, text)| (name.to_owned(), text)).into()
}

/// Those of `shmem.h`'s numbers that Fortran has.
fn constants() -> String {
    let constant = |line: &str| {
        let (name, value) = line.strip_prefix("#define SHMEM_")?.split_once(' ')?;
        let value = match name {
            // The same bytes, in default integers.
            "SYNC_SIZE" => format!("2 * {value}"),
            _ if ["_VERSION", "_LEN", "_SIZE", "SYNC_VALUE"].iter().any(|end| name.ends_with(end)) => {
                value.into()
            }
            _ if name.starts_with("CMP_") => value.into(),
            _ => return None,
        };
        let value = value.trim_end_matches('L');
        Some(format!("      integer SHMEM_{name}\n      parameter (SHMEM_{name} = {value})\n"))
    };
    include_str!("../../templates/shmem.h").lines().filter_map(constant).collect()
}

fn declaration(routine: &Routine) -> Option<String> {
    let result = match routine.c(&routine.result).as_str() {
        "void" => return None,
        _ if SHMEM_FH.contains(&format!("interface {}\n", routine.name)) => return None,
        "int" => "integer(kind=4)",
        "long" => "integer(kind=8)",
        "float" => "real(kind=4)",
        "double" => "real(kind=8)",
        other => panic!("{}: {other} has no Fortran spelling", routine.name),
    };
    Some(format!("      {result}, external :: {}\n", routine.name))
}
