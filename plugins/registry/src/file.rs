//! What a component's file tells before it is loaded.

use crate::Framework;
use elf::{ElfStream, ParseError, endian::NativeEndian};
use std::{fs::File, path::Path};

pub struct Found {
    pub is_on_demand: bool,
}

pub fn name_of(path: &Path) -> Option<(Framework, &str)> {
    let (framework, name) =
        path.file_name()?.to_str()?.strip_prefix("mca_")?.strip_suffix(".so")?.split_once('_')?;
    Some((Framework::named(framework)?, name))
}

/// The loader maps a file that was cut short without complaint, and then dies of SIGBUS. Linkers put
/// the section table last, so a file whose table can be read is whole.
pub fn inspect(path: &Path, framework: Framework, name: &str) -> Result<Found, String> {
    let has_section = |section: &str| -> Result<bool, ParseError> {
        let mut library = ElfStream::<NativeEndian, _>::open_stream(File::open(path)?)?;
        Ok(library.section_header_by_name(section)?.is_some())
    };
    has_section(&format!(".note.oshmem.on_demand.{framework}_{name}"))
        .map(|is_on_demand| Found { is_on_demand })
        .map_err(|error| format!("it is not a whole shared library: {error}"))
}
