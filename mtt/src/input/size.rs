//! How large the files are with all that they abbreviate written out. A small file can stand for a vast one.

use std::ops::AddAssign;

use anyhow::{Result, ensure};

use super::ini::Entries;

const BYTE_LIMIT: usize = 32 << 20;
const SETTING_LIMIT: usize = 250_000;
/// What a key or a reference costs, however short it is.
const OVERHEAD: usize = 64;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub bytes: usize,
    /// Cells of matrices.
    pub settings: usize,
}

impl Size {
    pub fn of(entries: &Entries) -> Self {
        let bytes = entries.iter().map(|(key, entry)| OVERHEAD + key.len() + entry.value.len()).sum();
        Self { bytes, settings: 0 }
    }

    pub fn of_references(count: usize) -> Self {
        Self { bytes: OVERHEAD * count, settings: 0 }
    }

    pub fn check(self) -> Result<()> {
        ensure!(
            self.settings <= SETTING_LIMIT,
            "the matrices so far have more than {SETTING_LIMIT} cells in all; use fewer, or split the run"
        );
        ensure!(
            self.bytes <= BYTE_LIMIT,
            "with references, defaults, matrices and combinations written out, the files grow past the limit of \
             32 MiB; shorten the values, or split the run"
        );
        Ok(())
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, more: Self) {
        self.bytes += more.bytes;
        self.settings += more.settings;
    }
}
