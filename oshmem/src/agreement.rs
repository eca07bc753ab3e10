//! How the members of a team find out that they are making the same call.

use crate::{Error, Result};
use oshmem_runtime::{
    Call, Team,
    collective::{Scope, consensus},
    tool::{Operation, done, observe},
};
use std::fmt::Arguments;

/// Returns once every member has come here, and gives all the same answer.
#[track_caller]
pub fn agree(call: Call, team: Team, details: Arguments<'_>) -> Result<()> {
    let run = || consensus(call, team, record(call, details), merge);
    verdict(&observe(call, || Operation::prelude(Scope::Team(team).into()), run, done))
}

pub fn record(call: Call, details: Arguments<'_>) -> Vec<u8> {
    [format!("{call}({details})").as_bytes(); 2].join(&0)
}

pub fn merge(ours: &[u8], theirs: &[u8]) -> Vec<u8> {
    let (ours, theirs) = (extremes(ours), extremes(theirs));
    [ours[0].min(theirs[0]), ours[1].max(theirs[1])].join(&0)
}

pub fn verdict(record: &[u8]) -> Result<()> {
    let [least, greatest] = extremes(record).map(String::from_utf8_lossy);
    if least == greatest { Ok(()) } else { Err(Error::Disagreement(least.into(), greatest.into())) }
}

/// A record is the least and the greatest of the calls seen so far, with a zero between them.
fn extremes(record: &[u8]) -> [&[u8]; 2] {
    let middle = record.iter().position(|&byte| byte == 0).expect("every member is in `agree`");
    [&record[..middle], &record[middle + 1..]]
}
