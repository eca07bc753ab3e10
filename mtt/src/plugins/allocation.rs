//! `allocate_cmd` and `deallocate_cmd`.

use std::path::Path;

use anyhow::Result;

use crate::input::keys::Keys;
use crate::run::work::Work;

pub struct Allocation(Option<(Vec<String>, Vec<String>)>);

impl Allocation {
    pub fn read(keys: &mut Keys) -> Self {
        let (allocate, deallocate) = (keys.command("allocate_cmd"), keys.command("deallocate_cmd"));
        if allocate.is_some() != deallocate.is_some() {
            let given = if allocate.is_some() { "allocate_cmd" } else { "deallocate_cmd" };
            keys.fault(given, "allocate_cmd and deallocate_cmd go together; set both");
        }
        Self(allocate.zip(deallocate))
    }

    /// Runs `body` between the two commands. The nodes are given back after a failure or Ctrl-C too.
    pub fn around(
        &self,
        work: &mut Work<'_>,
        dir: &Path,
        body: impl FnOnce(&mut Work<'_>) -> Result<()>,
    ) -> Result<()> {
        let Some((allocate, deallocate)) = &self.0 else { return body(work) };
        work.succeed(&work.job(allocate, dir))?;
        let outcome = body(work);
        let mut job = work.job(deallocate, dir);
        job.survives_interrupt = true;
        outcome.and(work.succeed(&job).map(drop))
    }
}
