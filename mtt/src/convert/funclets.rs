//! Works out a value as far as that needs no command. What is known only later becomes a reference.
//!
//! Results are in the new file's notation, in which a dollar is `$$`. A list gives one result for each choice.

use std::cell::Cell;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::source::{Section, Source};
use super::syntax::{DEPTH_LIMIT, Piece, Template, parse};
use crate::input::file::SIZE_LIMIT;
use crate::text::quoted;

pub const PE_COUNT: &str = "{np}";
pub const TEST: &str = "{test}";
pub const ARGUMENTS: &str = "{arguments}";
/// What the Perl client takes for the number of slots when it has no allocation.
pub const DEFAULT_SLOTS: u32 = 2;

const CHOICE_LIMIT: usize = 4096;
const WORK_LIMIT: usize = 64 << 20;
/// What a piece or a choice costs, however short it is.
const OVERHEAD: usize = 16;

/// The bytes that all values together have taken to work out.
#[derive(Default)]
pub struct Budget(Cell<usize>);

impl Budget {
    pub fn spend(&self, bytes: usize) -> Result<()> {
        self.0.set(self.0.get() + OVERHEAD + bytes);
        ensure!(
            self.0.get() <= WORK_LIMIT,
            "written out, the values pass the limit of 64 MiB; split the file"
        );
        Ok(())
    }
}

/// One MPI install section, with one of its sources.
pub struct Install {
    /// The title of its section in the new file, and the name in that.
    pub title: String,
    pub name: String,
    pub get_name: String,
    pub install_name: String,
    /// The reference to where it is installed.
    pub prefix: String,
    pub details: Option<String>,
}

/// What funclets can ask about.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    pub source: &'a Source,
    pub budget: &'a Budget,
    pub section: &'a Section,
    pub install: Option<&'a Install>,
    pub pes: Option<u32>,
    pub status: Option<u8>,
    /// Whether a shell will read the value, and can run `&shell()` when its time comes.
    pub is_script: bool,
    pub depth: usize,
}

/// Works out one value.
#[derive(Default)]
pub struct Evaluation {
    /// Whether it rests on [`DEFAULT_SLOTS`].
    pub has_guessed: bool,
}

impl Evaluation {
    pub fn text(&mut self, facts: Facts<'_>, text: &str) -> Result<Vec<String>> {
        facts.budget.spend(text.len())?;
        self.choices(facts, &parse(text)?)
    }

    pub fn choices(&mut self, mut facts: Facts<'_>, template: &Template) -> Result<Vec<String>> {
        facts.depth += 1;
        ensure!(facts.depth <= 2 * DEPTH_LIMIT, "references nest too deep; look for a cycle");
        let mut product = vec![String::new()];
        for piece in template {
            let tails = match piece {
                Piece::Text(text) => vec![literal(text)],
                Piece::Key(key, otherwise) => {
                    self.key(facts, key)?.unwrap_or_else(|| vec![literal(otherwise)])
                }
                Piece::Call(name, arguments) => self.call(facts, name, arguments)?,
            };
            facts.budget.spend(size(&tails) * product.len())?;
            if let [tail] = &tails[..] {
                product.iter_mut().for_each(|head| *head += tail);
            } else {
                ensure!(product.len() * tails.len() <= CHOICE_LIMIT, "more than {CHOICE_LIMIT} choices");
                facts.budget.spend(size(&product) * tails.len())?;
                product = product
                    .iter()
                    .flat_map(|head| tails.iter().map(move |tail| head.clone() + tail))
                    .collect();
            }
            ensure!(size(&product) <= SIZE_LIMIT, "the value grows past 1 MiB");
        }
        Ok(product)
    }

    fn key(&mut self, facts: Facts<'_>, key: &str) -> Result<Option<Vec<String>>> {
        let Some(entry) = facts.section.entries.get(key) else { return Ok(None) };
        let choices = self.text(facts, entry.value.trim())?;
        entry.is_covered.set(true);
        Ok(Some(choices))
    }

    /// A key of another section. One that is not there is empty.
    fn setting(&mut self, facts: Facts<'_>, title: &str, key: &str) -> Result<String> {
        let Some(section) = facts.source.section(title) else { return Ok(String::new()) };
        self.key(Facts { section, ..facts }, &key.to_lowercase())?.map_or(Ok(String::new()), single)
    }

    /// All the choices of all `arguments`.
    pub fn flattened(&mut self, facts: Facts<'_>, arguments: &[Template]) -> Result<Vec<String>> {
        let mut all = Vec::new();
        for argument in arguments {
            all.extend(self.choices(facts, argument)?);
            ensure!(all.len() <= CHOICE_LIMIT, "more than {CHOICE_LIMIT} choices");
        }
        Ok(all)
    }

    fn call(&mut self, facts: Facts<'_>, name: &str, arguments: &[Template]) -> Result<Vec<String>> {
        match (name, arguments) {
            ("perl", _) => bail!("&perl() is never run"),
            ("if", [condition, then, otherwise]) => {
                let is_met = is_true(&single(self.choices(facts, condition)?)?)?;
                return self.choices(facts, if is_met { then } else { otherwise });
            }
            _ => {}
        }
        let values = self.flattened(facts, arguments)?;
        Ok(match (name, &values[..]) {
            ("enumerate", _) => values,
            ("step" | "pow", _) => series(name, &numbers(&values)?)?,
            ("stringify", _) => vec![values.concat()],
            ("getenv", [variable]) => vec![format!("${{ENV:{}}}", known(variable)?)],
            ("get_ini_val", [title, key]) => vec![self.setting(facts, title, key)?],
            ("shell", [command]) if facts.is_script => vec![format!("$$({command})")],
            ("shell", _) => bail!("&shell() is converted only in a script"),
            (_, []) => vec![self.fact(facts, name)?],
            _ => vec![calculate(name, &values)?.to_string()],
        })
    }

    fn fact(&mut self, facts: Facts<'_>, name: &str) -> Result<String> {
        let unknown = || anyhow!("&{name}() has no value here");
        let (install, status) = (facts.install.ok_or_else(unknown), facts.status.ok_or_else(unknown));
        Ok(match name {
            "test_np" => facts.pes.map_or(PE_COUNT.to_owned(), |pes| pes.to_string()),
            "test_executable" | "test_executable_abspath" => TEST.to_owned(),
            "test_argv" => ARGUMENTS.to_owned(),
            "test_prefix" | "test_prefix_pretty" => install?.prefix.clone(),
            "mpi_get_name" => literal(&install?.get_name),
            "mpi_install_name" => literal(&install?.install_name),
            "current_section" => literal(&facts.section.title),
            "scratch_root" => "${LOG:MTTDefaults.location}".to_owned(),
            "get_processor_count" => std::thread::available_parallelism()?.to_string(),
            "hostfile" | "hostlist" => self.setting(facts, "mtt", name)?,
            "have_hostfile" | "have_hostlist" => {
                u8::from(!self.setting(facts, "mtt", &name["have_".len()..])?.is_empty()).to_string()
            }
            "env_max_procs" => match self.setting(facts, "mtt", "max_np")? {
                most if most.is_empty() => {
                    self.has_guessed = true;
                    DEFAULT_SLOTS.to_string()
                }
                most => most,
            },
            "test_wifexited" | "cmd_wifexited" => status.map(|_| "1")?.to_owned(),
            "test_wifsignaled" | "cmd_wifsignaled" => status.map(|_| "0")?.to_owned(),
            "test_wexitstatus" | "cmd_wexitstatus" | "test_exit_status" => status?.to_string(),
            _ => bail!("&{name}() has no equivalent"),
        })
    }
}

fn calculate(name: &str, values: &[String]) -> Result<i64> {
    let truths = || values.iter().map(|value| is_true(value)).collect::<Result<Vec<_>>>();
    let fold = |join: fn(i64, i64) -> i64| Ok(numbers(values)?.into_iter().reduce(join).unwrap_or_default());
    let is_met = match (name, values) {
        ("max", _) => return fold(i64::max),
        ("min", _) => return fold(i64::min),
        ("sum", _) => return fold(i64::saturating_add),
        ("multiply", _) => return fold(i64::saturating_mul),
        ("and", _) => !truths()?.contains(&false),
        ("or", _) => truths()?.contains(&true),
        ("not", [value]) => !is_true(value)?,
        ("eq", [a, b]) => known(a)? == known(b)?,
        ("ne", [a, b]) => known(a)? != known(b)?,
        ("gt", [a, b]) => number(a)? > number(b)?,
        ("ge", [a, b]) => number(a)? >= number(b)?,
        ("lt", [a, b]) => number(a)? < number(b)?,
        ("le", [a, b]) => number(a)? <= number(b)?,
        _ => bail!("&{name}() has no equivalent"),
    };
    Ok(is_met.into())
}

fn series(name: &str, numbers: &[i64]) -> Result<Vec<String>> {
    let members: Box<dyn Iterator<Item = i64>> = match (name, numbers) {
        ("step", &[first, last]) => Box::new(first..=last),
        ("step", &[first, last, step @ (1..)]) => Box::new((first..=last).step_by(step.try_into()?)),
        ("pow", &[base, first @ 0..64, last @ 0..64]) => {
            Box::new((first..=last).map(move |power| base.saturating_pow(power as u32)))
        }
        _ => bail!("&{name}() has no equivalent with these arguments"),
    };
    Ok(members.take(CHOICE_LIMIT + 1).map(|member| member.to_string()).collect())
}

fn literal(text: &str) -> String {
    text.replace('$', "$$")
}

fn size(choices: &[String]) -> usize {
    choices.iter().map(|choice| OVERHEAD + choice.len()).sum()
}

pub fn single(choices: Vec<String>) -> Result<String> {
    let [only] = choices.try_into().ok().context("this takes one value, and not a list")?;
    Ok(only)
}

/// `value`, unless it holds something that only a run can fill in.
pub fn known(value: &str) -> Result<&str> {
    let is_open = value.split("$$").any(|part| part.contains('$'))
        || ["$$(", PE_COUNT, TEST, ARGUMENTS].iter().any(|it| value.contains(it));
    ensure!(!is_open, "{} is known only when the file runs", quoted(value));
    Ok(value)
}

pub fn is_true(value: &str) -> Result<bool> {
    Ok(!matches!(known(value)?.trim(), "" | "0"))
}

pub fn number(value: &str) -> Result<i64> {
    known(value)?.trim().parse().map_err(|_| anyhow!("{} is not a whole number", quoted(value)))
}

fn numbers(values: &[String]) -> Result<Vec<i64>> {
    values.iter().map(|value| number(value)).collect()
}
