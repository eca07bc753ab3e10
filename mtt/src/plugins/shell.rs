//! Shell: one command. In a TestRun section it counts as one test.

use std::fs;
use std::time::Duration;

use anyhow::{Context, Result};

use super::allocation::Allocation;
use crate::input::keys::{Keys, boolean};
use crate::process::inquiry::Inquiry;
use crate::run::cases::{Case, Launch, Trial, run_cases};
use crate::run::work::{Plugin, Work};
use crate::verdict::judge::Expectation;

struct Shell {
    argv: Vec<String>,
    expectation: Expectation,
    limit: Option<Duration>,
    reruns: u32,
    asis_target: Option<String>,
    allocation: Allocation,
}

pub fn read(keys: &mut Keys) -> Box<dyn Plugin> {
    keys.require("command");
    let argv = match keys.flag("shell_mode").unwrap_or(false) {
        true => keys.text("command").map(|script| vec!["sh".to_owned(), "-c".to_owned(), script]),
        false => keys.command("command"),
    };
    // The stock client takes any value here for a yes, and its own samples give the test's name.
    let should_fail = keys.word("fail_test").is_some_and(|word| boolean(&word).unwrap_or(true));
    let expectation = match (should_fail, keys.status("fail_returncode")) {
        (false, _) => Expectation::Status(0),
        (true, None) => Expectation::Nonzero,
        (true, Some(status)) => Expectation::Status(status),
    };
    Box::new(Shell {
        argv: argv.unwrap_or_default(),
        expectation,
        limit: keys.seconds("timeout"),
        reruns: keys.count("rerun_failures").unwrap_or(0),
        asis_target: keys.word("asis_target"),
        allocation: Allocation::read(keys),
    })
}

impl Plugin for Shell {
    fn run(&self, work: &mut Work<'_>) -> Result<()> {
        let title = &work.step.title;
        let dir = work.parent_dir.clone().unwrap_or_else(|| match title.stage {
            "MiddlewareGet" | "TestGet" => work.own_dir(),
            _ => work.session.scratch().to_owned(),
        });
        work.legacy.location = Some(dir.clone());
        if title.as_is && dir.join(self.asis_target.as_deref().unwrap_or(".")).exists() {
            return Ok(());
        }
        fs::create_dir_all(&dir).with_context(|| format!("cannot create {}", dir.display()))?;
        let mut job = work.job(&self.argv, &dir);
        (job.limit, job.inquiry) = (self.limit, Some(Inquiry::Oshrun));
        self.allocation.around(work, &dir, |work| {
            if title.stage == "TestRun" {
                let name = title.name.clone().unwrap_or_else(|| title.to_string());
                let Self { expectation, reruns, .. } = *self;
                let launch = Launch::Run(Box::new(Trial {
                    job,
                    program: None,
                    expectation,
                    skip_status: None,
                    reruns,
                }));
                return run_cases(work, vec![Case { result: work.blank_result(name), launch }]);
            }
            work.expect(&job, self.expectation).map(drop)
        })
    }
}
