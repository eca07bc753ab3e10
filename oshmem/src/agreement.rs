//! How the members of a team find out that they are making the same call.

use crate::{Error, Result};
use oshmem_runtime::{
    Call, Team,
    collective::{Scope, consensus},
    tool::{Operation, Pattern, done, observe},
};
use std::fmt::Arguments;

/// Returns once every member has come here, and gives all the same answer.
#[track_caller]
pub fn agree(call: Call, team: Team, details: Arguments<'_>) -> Result<()> {
    let mine = format!("{call}({details})");
    let run = || {
        consensus(call, team, [mine.as_bytes(); 2].join(&0), |ours, theirs| {
            let (ours, theirs) = (extremes(ours), extremes(theirs));
            [ours[0].min(theirs[0]), ours[1].max(theirs[1])].join(&0)
        })
    };
    let record = observe(call, || Operation::meeting(Pattern::Sync, Scope::Team(team).into()), run, done);
    let [least, greatest] = extremes(&record).map(String::from_utf8_lossy);
    if least == greatest { Ok(()) } else { Err(Error::Disagreement(least.into(), greatest.into())) }
}

/// A record is the least and the greatest of the calls seen so far, with a zero between them.
fn extremes(record: &[u8]) -> [&[u8]; 2] {
    let middle = record.iter().position(|&byte| byte == 0).expect("every member is in `agree`");
    [&record[..middle], &record[middle + 1..]]
}
