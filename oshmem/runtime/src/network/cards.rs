//! The components' addresses and keys. A peer's are fetched from it, all at once, on first use.
#![allow(unsafe_code)]

use crate::{fatal, mistake::latest_call};
use mca_abi::Pe;
use oshmem_launch::{Error, Job};
use std::{collections::HashMap, sync::Mutex};

/// A PE's cards are fields, each after its length: a component's name, its card, the next name...
#[derive(Default)]
pub struct Cards {
    own: Mutex<Vec<u8>>,
    fetched: Mutex<HashMap<Pe, Vec<u8>>>,
}

fn fields(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (len, rest) = bytes.split_first_chunk()?;
        bytes = rest;
        bytes.split_off(..u32::from_le_bytes(*len) as usize)
    })
}

impl Cards {
    pub fn add(&self, component: &str, card: &[u8]) {
        let mut own = self.own.lock().unwrap();
        for field in [component.as_bytes(), card] {
            own.extend((field.len() as u32).to_le_bytes().iter().chain(field));
        }
    }

    pub fn publish(&self, job: &Job) {
        let own = std::mem::take(&mut *self.own.lock().unwrap());
        self.fetched.lock().unwrap().insert(Pe(job.pe()), own.clone());
        job.publish(own);
    }

    /// The result is valid until `clear`.
    pub fn lookup(&self, job: &Job, pe: Pe, component: &str) -> Option<&'static [u8]> {
        let mut fetched = self.fetched.lock().unwrap();
        let fetch = || match job.card_of(pe.0) {
            Ok(cards) => cards,
            Err(Error::Unreachable(error)) if error.is_shortage => {
                fatal(latest_call(), format_args!("{error}; raise ulimit -n"))
            }
            Err(error) => job.lost(pe.0, &error.to_string()),
        };
        let mut fields = fields(fetched.entry(pe).or_insert_with(fetch));
        let (_, card) = std::iter::from_fn(|| fields.next().zip(fields.next()))
            .find(|(name, _)| *name == component.as_bytes())?;
        // SAFETY: the vector's bytes neither move nor change until `clear`, which follows every component's release.
        Some(unsafe { &*std::ptr::from_ref(card) })
    }

    pub fn clear(&self) {
        self.fetched.lock().unwrap().clear();
    }
}
