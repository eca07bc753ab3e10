//! `[Test run: name]`. Each of its groups of tests becomes a section, for each build.

use std::collections::HashSet;

use anyhow::{Context, Result, bail, ensure};
use regex_lite::Regex;
use shell_words::quote;

use super::builds::{Build, is_left_out, orphan};
use super::draft::Draft;
use super::exec::{Exec, execs};
use super::funclets::{DEFAULT_SLOTS, Evaluation, Facts, PE_COUNT, is_true, number, single};
use super::output::Output;
use super::source::Section;
use super::syntax::{Piece, parse};
use crate::input::keys::names;

const ALL_SLOTS: &str = "&env_max_procs()";
/// The Perl client's own.
const DEFAULT_TIMEOUT: i64 = 30;

pub fn test_runs(output: &mut Output<'_>, builds: &[Build<'_>]) -> Result<()> {
    for section in output.source.stage("test run") {
        let wanted = HashSet::<_>::from_iter(output.draft(section, None).names("test_build"));
        let is_wanted = |build: &&Build<'_>| wanted.contains("all") || wanted.contains(&build.old_name);
        let own: Vec<_> = builds.iter().filter(is_wanted).collect();
        let groups: Vec<_> = section
            .entries
            .keys()
            .filter_map(|key| key.strip_prefix("simple_")?.strip_suffix(":tests"))
            .collect();
        if own.is_empty() || groups.is_empty() {
            orphan(output, "TestRun", section, if own.is_empty() { "test_build" } else { "specify_module" })?;
        }
        for (build, name) in own.into_iter().flat_map(|build| groups.iter().map(move |name| (build, name))) {
            Group { section, build, name, all: &groups }.convert(output)?;
        }
    }
    Ok(())
}

/// The tests in `simple_NAME:tests`.
#[derive(Clone, Copy)]
struct Group<'a> {
    section: &'a Section,
    build: &'a Build<'a>,
    name: &'a str,
    all: &'a [&'a str],
}

enum Tests {
    Found { dirs: Vec<String>, pattern: Option<String> },
    Listed(Vec<String>),
}

impl Group<'_> {
    /// The group's own key of this name, or else the section's.
    fn key(&self, key: &str) -> String {
        let own = format!("simple_{}:{key}", self.name);
        if !self.section.entries.contains_key(&own) {
            return key.to_owned();
        }
        self.section.entries.get(key).inspect(|overridden| overridden.is_covered.set(true));
        own
    }

    fn convert(&self, output: &mut Output<'_>) -> Result<()> {
        let mut draft = output.draft(self.section, self.build.install);
        // Each group is weighed for each build, and against every other group.
        draft.charge(self.all.len())?;
        if is_left_out(&mut draft) || draft.flag(&self.key("do_not_run")) == Some(true) {
            return Ok(());
        }
        let details = self.details(&draft).map(|section| output.draft(section, self.build.install));
        let (execs, marks) = details.map_or((None, Vec::new()), |mut details| {
            let execs = details.take("exec", |evaluation, facts, text| {
                Ok(execs(&evaluation.text(Facts { is_script: true, ..facts }, text)?))
            });
            (execs.filter(|execs| !execs.is_empty()), details.marks)
        });
        let choices: Vec<_> = execs.as_ref().map_or(vec![None], |execs| execs.iter().map(Some).collect());
        for (&exec, number) in choices.iter().zip(1..) {
            let mut draft = output.draft(self.section, self.build.install);
            draft.marks = marks.clone();
            self.launcher(&mut draft, exec, output);
            self.tests(&mut draft);
            self.settings(&mut draft);
            self.verdicts(&mut draft);
            draft.common();
            let number = if choices.len() > 1 { number.to_string() } else { String::new() };
            let group = if self.all.len() > 1 { self.name } else { "" };
            output.add("TestRun", &[self.section.name(), group, self.build.suffix, &number], draft)?;
        }
        Ok(())
    }

    /// Those that the installation names, or else the first.
    fn details<'a>(&self, draft: &Draft<'a>) -> Option<&'a Section> {
        let source = draft.facts.source;
        match self.build.install.and_then(|install| install.details.as_ref()) {
            Some(name) => source.section(&format!("mpi details:{name}")),
            None => source.stage("mpi details").next(),
        }
    }

    fn launcher(&self, draft: &mut Draft<'_>, exec: Option<&Exec>, output: &mut Output<'_>) {
        draft.set("plugin", if let Some(Exec::Command { plugin, .. }) = exec { plugin } else { "OpenMPI" });
        draft.set("parent", &self.build.title);
        match exec {
            Some(Exec::Command { command, matrix, .. }) => {
                draft.set("command", command);
                draft.set_if("matrix", axis(matrix));
            }
            Some(Exec::Script(script)) => {
                draft.set("shell_mode", "true");
                draft.set("command", output.share(script.clone()));
            }
            None => draft.is_incomplete = true,
        }
    }

    fn tests(&self, draft: &mut Draft<'_>) {
        match draft.take(&self.key("tests"), tests) {
            Some(Tests::Found { dirs, pattern }) => {
                draft.set("test_dir", dirs.join(", "));
                draft.set_if("test_pattern", pattern);
            }
            Some(Tests::Listed(names)) => draft.set("test_list", names.join(", ")),
            None => draft.is_incomplete = true,
        }
        // An exclusive group takes its tests from those that are no more exclusive than itself.
        let rank =
            |group: Self, draft: &mut Draft<'_>| draft.value(&group.key("exclusive"), |it| number(&it));
        let own_rank = rank(*self, draft).unwrap_or(0);
        let mut taken = Vec::new();
        for other in self.all.iter().filter(|&&name| name != self.name).map(|name| Self { name, ..*self }) {
            if rank(other, draft).is_some_and(|rank| rank > 0 && rank >= own_rank) {
                match draft.take(&other.key("tests"), tests) {
                    Some(Tests::Listed(names)) => taken.extend(names),
                    _ => draft.mark(&other.key("exclusive"), "only tests that are named can be left out"),
                }
            }
        }
        draft.set_if("skip_tests", (!taken.is_empty()).then(|| taken.join(", ")));
    }

    /// PE counts, arguments, variables and the time limit.
    fn settings(&self, draft: &mut Draft<'_>) {
        let lines = draft.take(&self.key("argv"), |evaluation, facts, text| evaluation.text(facts, text));
        draft.set_if("test_args", axis(&lines.unwrap_or_default()));
        let variables = draft.variables();
        let words: Vec<_> =
            variables.iter().map(|(name, value)| format!("{name}={}", quote(value))).collect();
        draft.set_if("matrix_environment", axis(&[words.join(" ")]));

        let counts = self.pe_counts(draft);
        draft
            .set_if("np", counts.as_ref().map(|it| Vec::from_iter(it.iter().map(u32::to_string)).join(", ")));
        let limit = draft.take(&self.key("timeout"), |evaluation, facts, text| {
            evaluation.has_guessed = counts.is_none() && text.contains("&test_np(");
            // A section has one limit, so it is that of the slowest count.
            counts.unwrap_or(vec![DEFAULT_SLOTS]).into_iter().try_fold(0, |longest, pes| {
                Ok(seconds(&single(evaluation.text(Facts { pes: Some(pes), ..facts }, text)?)?)?.max(longest))
            })
        });
        draft.set("timeout", limit.unwrap_or(DEFAULT_TIMEOUT).to_string());
    }

    /// None leaves it to the launcher to fill every slot.
    fn pe_counts(&self, draft: &mut Draft<'_>) -> Option<Vec<u32>> {
        let counts = |evaluation: &mut Evaluation, facts: Facts<'_>, text: &str| {
            let count = |choice: &String| u32::try_from(number(choice)?).context("that is no count of PEs");
            evaluation.text(facts, text)?.iter().map(count).collect::<Result<Vec<_>>>()
        };
        let key = self.key("np");
        let is_needed =
            draft.keys.iter().any(|(key, value)| *key == "shell_mode" || value.contains(PE_COUNT));
        let mut evaluation = Evaluation::default();
        let slots = counts(&mut evaluation, draft.facts, ALL_SLOTS).ok();
        let is_open = evaluation.has_guessed && !is_needed;
        match draft.entry(&key) {
            Some(entry) if is_open && entry.value.trim() == ALL_SLOTS => entry.is_covered.set(true),
            Some(_) => return draft.take(&key, counts).or(slots),
            None => {}
        }
        slots.filter(|_| !is_open)
    }

    fn verdicts(&self, draft: &mut Draft<'_>) {
        let failure = draft.take(&self.key("pass"), |evaluation, facts, text| {
            Ok(match statuses(evaluation, facts, text)?[..] {
                [0] => None,
                [status] => Some(format!("*:{status}")),
                ref many @ [1, ..] if many.len() == 255 => Some("*".to_owned()),
                _ => bail!("a test can be expected to give one status, or any but 0"),
            })
        });
        draft.set_if("fail_tests", failure.flatten());
        let skipped = draft.take(&self.key("skipped"), |evaluation, facts, text| {
            Ok(match statuses(evaluation, facts, text)?[..] {
                [] => "none".to_owned(),
                [status] => status.to_string(),
                _ => bail!("only one status can mean that a test was skipped"),
            })
        });
        draft.set_if("skipped", skipped);
    }
}

fn tests(evaluation: &mut Evaluation, facts: Facts<'_>, text: &str) -> Result<Tests> {
    let found = |dirs: &[String], pattern| {
        ensure!(dirs.iter().all(|dir| names(dir).count() == 1), "a directory's name has a blank or a comma");
        Ok(Tests::Found { dirs: dirs.to_vec(), pattern })
    };
    facts.budget.spend(text.len())?;
    let template = parse(text)?;
    match &template[..] {
        [Piece::Call(name, dirs)] if name == "find_executables" => {
            found(&evaluation.flattened(facts, dirs)?, None)
        }
        [Piece::Call(name, arguments)] if name == "find_executables_regexp" => {
            let arguments = evaluation.flattened(facts, arguments)?;
            let (pattern, dirs) = arguments.split_first().context("there is no pattern")?;
            Regex::new(&pattern.replace("$$", "$"))?;
            found(dirs, Some(pattern.clone()))
        }
        _ => {
            let list = evaluation.choices(facts, &template)?.join(" ");
            let listed: Vec<_> = names(&list).map(|name| name.trim_start_matches("./").to_owned()).collect();
            ensure!(!listed.is_empty(), "it names no test");
            Ok(Tests::Listed(listed))
        }
    }
}

/// The exit statuses for which a condition holds.
fn statuses(evaluation: &mut Evaluation, facts: Facts<'_>, condition: &str) -> Result<Vec<u8>> {
    facts.budget.spend(condition.len())?;
    let (condition, mut statuses) = (parse(condition)?, Vec::new());
    for status in 0..=u8::MAX {
        if is_true(&single(evaluation.choices(Facts { status: Some(status), ..facts }, &condition)?)?)? {
            statuses.push(status);
        }
    }
    Ok(statuses)
}

/// `90`, `1:30` or `00:01:30`. The Perl client's -1 for no limit is our 0.
fn seconds(text: &str) -> Result<i64> {
    text.split(':').try_fold(0i64, |total, part| Ok(total.saturating_mul(60).saturating_add(number(part)?)))
}

/// The lines of a matrix, unless they add nothing.
fn axis(lines: &[String]) -> Option<String> {
    let line =
        |line: &String| if line.trim().is_empty() { "default".into() } else { line.replace('\n', " ") };
    lines.iter().any(|it| !it.trim().is_empty()).then(|| Vec::from_iter(lines.iter().map(line)).join("\n"))
}
