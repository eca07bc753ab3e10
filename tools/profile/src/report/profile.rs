//! `profile.json`, which the summary and the page show. docs/profiling.md describes its fields.

use crate::record::Kind;
use serde::Serialize;
use std::collections::BTreeMap;

/// Rises when a field goes or changes its meaning.
pub const FORMAT: u32 = 1;

#[derive(Serialize)]
pub struct Profile {
    pub format: u32,
    pub program: String,
    pub n_pes: u32,
    pub hosts: Vec<String>,
    pub stopped_by: Option<String>,
    pub missing_pes: Vec<u32>,
    pub seconds: f64,
    pub moving_share: f64,
    pub waiting_share: f64,
    pub imbalance: f64,
    pub busiest_pe: u32,
    pub pes: Vec<Pe>,
    pub traffic: Traffic,
    pub sites: Vec<Site>,
    pub sizes: Vec<Size>,
    pub algorithms: Vec<oshmem_tool::Algorithm>,
    pub advice: Vec<Advice>,
}

/// Times are means over the threads that called the library.
#[derive(Serialize)]
pub struct Pe {
    pub pe: u32,
    pub host: u32,
    pub group: usize,
    pub threads: u32,
    pub seconds: f64,
    pub moving_seconds: f64,
    pub waiting_seconds: f64,
}

/// A row for each group that calls, and a column for each that is the target.
#[derive(Serialize)]
pub struct Traffic {
    pub groups: Vec<String>,
    pub calls: Vec<Vec<u64>>,
    pub bytes: Vec<Vec<u64>>,
}

/// Counts and times are sums over all PEs and threads.
#[derive(Default, Serialize)]
pub struct Site {
    pub place: String,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub function: Option<String>,
    pub routine: String,
    pub kind: Kind,
    pub pes: u32,
    pub calls: u64,
    pub bytes: u64,
    pub seconds: f64,
    pub waiting_seconds: f64,
    pub share: f64,
    pub routes: BTreeMap<String, f64>,
}

#[derive(Serialize)]
pub struct Size {
    pub up_to: u64,
    pub puts: u64,
    pub gets: u64,
    pub atomics: u64,
    pub collectives: u64,
}

#[derive(Serialize)]
pub struct Advice {
    pub rule: &'static str,
    pub place: String,
    pub finding: String,
    pub remedy: String,
}
