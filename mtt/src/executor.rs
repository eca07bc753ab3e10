//! Runs a plan, section by section.

use std::time::Instant;

use anyhow::Result;

use crate::input::title::Title;
use crate::plan::scope::{Prepared, Scope};
use crate::plan::{Pass, Plan};
use crate::plugins::Action;
use crate::process::{Ending, interrupt};
use crate::report::{self, summary};
use crate::results::{Library, Outcome, Record, SectionResult, Tally};
use crate::run::session::Session;
use crate::run::step::{Legacy, Step};
use crate::run::work::{Transcript, Work};

/// Says whether the run was a success. Reporters run even after Ctrl-C or `--stop-on-fail`.
pub fn execute(plan: &Plan, session: &Session<'_>) -> Result<bool> {
    let mut last = None;
    for pass in &plan.passes {
        let walk = last.insert(Walk { session, pass, scope: plan.defaults.scope(&pass.ini) });
        if !walk.stages()? {
            break;
        }
    }
    // A Shell reporter may want to publish these files, so they come first.
    session.close();
    session.with_report(report::save_all)?;
    let mut reporters_passed = true;
    for title in &plan.reporters {
        if let Some(walk) = &mut last {
            reporters_passed &= walk.section(title)?.is_expected();
        }
    }
    let end = session.close();
    let success = end.success;
    session.record(Record::End(end))?;
    if !reporters_passed {
        session.with_report(report::save_all)?;
    }
    session.progress.say(&format!("\n{}", session.with_report(summary::summary)));
    Ok(success)
}

struct Walk<'a> {
    session: &'a Session<'a>,
    pass: &'a Pass,
    scope: Scope<'a>,
}

/// How a section ended, before that is written down.
#[derive(Default)]
struct Conclusion {
    legacy: Legacy,
    reason: Option<String>,
    library: Option<Library>,
    transcript: Transcript,
}

impl Conclusion {
    fn unrun(outcome: Outcome, reason: String) -> Self {
        Self { legacy: Legacy { outcome, ..Legacy::default() }, reason: Some(reason), ..Self::default() }
    }
}

impl Walk<'_> {
    /// Says whether the run should go on.
    fn stages(&mut self) -> Result<bool> {
        let mut go_on = true;
        for title in &self.pass.sections {
            if go_on && interrupt::received().is_none() {
                go_on = self.section(title)?.is_expected() || !self.session.cli.stop_on_fail;
            } else {
                self.scope.conclude(title, Legacy { outcome: Outcome::Skipped, ..Legacy::default() });
            }
        }
        Ok(go_on && interrupt::received().is_none())
    }

    fn section(&mut self, title: &Title) -> Result<Outcome> {
        let start = Instant::now();
        let (section, variant) = (title.to_string(), self.pass.variant.to_string());
        self.session.progress.section_began(&section);
        let prepared = self.scope.prepare(title);
        let Conclusion { mut legacy, mut reason, library, transcript } = match &prepared {
            Ok(prepared) => self.obstacle(&prepared.step).unwrap_or_else(|| self.perform(prepared)),
            Err(error) => Conclusion::unrun(Outcome::Failed, format!("{error:#}")),
        };
        let tally = self.session.tally(&section, &variant);
        if legacy.outcome == Outcome::Passed && tally.total > 0 {
            legacy.outcome = if tally.failures() > 0 { Outcome::TestsFailed } else { Outcome::Passed };
            reason = Some(summary::tally(&tally));
        }
        let outcome = legacy.outcome;
        let saving = prepared.map(|prepared| prepared.step.saving).unwrap_or_default();
        publish(&mut legacy, &section, &transcript, &tally);
        self.session.record_section(SectionResult {
            logs: self.session.save_logs(&section, &transcript.stdout, &transcript.stderr, saving)?,
            section,
            variant,
            outcome,
            reason,
            seconds: start.elapsed().as_millis() as f64 / 1e3,
            location: legacy.fields.get("location").cloned(),
            hash: legacy.fields.get("hash").cloned(),
            library,
            command: transcript.last_command,
        })?;
        self.scope.conclude(title, legacy);
        Ok(outcome)
    }

    /// A section that this one needs, and that did not pass.
    fn obstacle(&self, step: &Step) -> Option<Conclusion> {
        let needed = step.parent.iter().chain(&step.middleware).chain(&step.dependencies);
        let unmet = needed.map(|title| (title, self.scope.legacy(title).outcome));
        let (title, outcome) =
            unmet.filter(|&(_, it)| it != Outcome::Passed).min_by_key(|(_, it)| it.is_expected())?;
        let own = if outcome == Outcome::Skipped { Outcome::Skipped } else { Outcome::Blocked };
        Some(Conclusion::unrun(own, format!("[{title}] {outcome}")))
    }

    fn perform(&mut self, prepared: &Prepared) -> Conclusion {
        let Prepared { step, action, .. } = prepared;
        let env = self.scope.env.clone();
        let mut work =
            Work::new(self.session, &self.pass.variant, step, env, |title| self.scope.legacy(title));
        let (outcome, reason) = match attempt(action, &mut work) {
            Ok(true) if step.title.stage == "Reporter" => (Outcome::Passed, None),
            _ if interrupt::received().is_some() => (Outcome::Interrupted, None),
            Ok(true) => (Outcome::Passed, None),
            Ok(false) => (Outcome::Skipped, Some("run_if said no".to_owned())),
            Err(error) => (Outcome::Failed, Some(format!("{error:#}"))),
        };
        if outcome == Outcome::Passed {
            self.scope.adopt(prepared);
        }
        Conclusion {
            legacy: Legacy { outcome, ..work.legacy },
            reason,
            library: work.library,
            transcript: work.transcript,
        }
    }
}

/// Says whether `run_if` let the section run.
fn attempt(action: &Action, work: &mut Work<'_>) -> Result<bool> {
    let step = work.step;
    if let Some(condition) = &step.run_if {
        let dir = work.parent_dir.clone().map_or_else(std::env::current_dir, Ok)?;
        match work.execute(&work.job(condition, &dir)).ending {
            Ending::Exited(0) => {}
            Ending::NotStarted(why) => anyhow::bail!("run_if: {why}"),
            _ => return Ok(false),
        }
    }
    if let Action::Run(plugin) = action {
        work.enter_environment()?;
        plugin.run(work)?;
    }
    Ok(true)
}

/// Fills in what `${LOG:...}` can read.
fn publish(legacy: &mut Legacy, section: &str, transcript: &Transcript, tally: &Tally) {
    let location = legacy.location.as_ref().map(|dir| ("location", dir.display().to_string()));
    let fields = [
        ("section", section.to_owned()),
        ("status", u8::from(!legacy.outcome.is_expected()).to_string()),
        ("stdout", transcript.stdout.trim_end().to_owned()),
        ("stderr", transcript.stderr.trim_end().to_owned()),
        ("numTests", tally.total.to_string()),
        ("numPass", tally.passed.to_string()),
        ("numFail", tally.failed.to_string()),
        ("numSkip", tally.skipped.to_string()),
        ("numTimed", tally.timed_out.to_string()),
    ];
    legacy.fields.extend(fields.into_iter().chain(location).map(|(name, value)| (name.to_owned(), value)));
}
