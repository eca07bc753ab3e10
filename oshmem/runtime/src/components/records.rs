//! The components' addresses and keys. A PE's record has an entry for each of its components, by name.
#![allow(unsafe_code)]

use crate::{fatal, mistake::latest_call};
use mca_abi::Pe;
use oshmem_launch::{Error, Job};
use std::sync::Mutex;

/// This PE's record, while its components are starting.
#[derive(Default)]
pub struct OwnRecord(Mutex<Vec<(String, Vec<u8>)>>);

impl OwnRecord {
    pub fn add(&self, component: &str, entry: &[u8]) {
        let mut entries = self.0.lock().unwrap();
        // A component is opened again if it must take another PE's settings.
        entries.retain(|(name, _)| name != component);
        entries.push((component.into(), entry.into()));
    }

    pub fn take(&self) -> Vec<u8> {
        postcard::to_allocvec(&std::mem::take(&mut *self.0.lock().unwrap())).expect("bytes can be encoded")
    }
}

/// The result is valid until the library starts again.
pub fn entry_of(job: &Job, pe: Pe, component: &str) -> Option<&'static [u8]> {
    let record = match job.record_of(pe.0) {
        Ok(record) => record,
        Err(Error::Unreachable(error)) if error.is_shortage => {
            fatal(latest_call(), format_args!("{error}; raise ulimit -n"))
        }
        Err(error) => job.lost(pe.0, &error.to_string()),
    };
    let entries: Vec<(&str, &[u8])> = postcard::from_bytes(&record).ok()?;
    let (_, entry) = entries.into_iter().find(|(name, _)| *name == component)?;
    // SAFETY: the job keeps the bytes until the next life shares its records, after every component's release.
    Some(unsafe { &*std::ptr::from_ref(entry) })
}
