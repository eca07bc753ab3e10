//! The PE counts in `np`, times the lines of `matrix` and of every `matrix_NAME`.

use anyhow::{Result, ensure};
use indexmap::IndexSet;

use crate::input::keys::{Keys, assignment, names, shell_split, whole_number};
use crate::text::{describe, quoted};

const SETTING_LIMIT: usize = 4096;

pub struct Matrix {
    /// `None` leaves the count to the launcher.
    pub pe_counts: Vec<Option<u32>>,
    pub settings: Vec<Setting>,
}

/// One line from each axis: variables for the launcher's environment, and flags for its command line.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    pub variables: Vec<(String, String)>,
    pub flags: Vec<String>,
}

impl Matrix {
    pub fn read(keys: &mut Keys) -> Self {
        let pe_counts = keys.parsed("np", pe_counts).unwrap_or_else(|| vec![None]);
        let more_axes = keys.names().into_iter().filter(|key| key.starts_with("matrix_"));
        let mut settings = vec![Setting::default()];
        for key in ["matrix".to_owned()].into_iter().chain(more_axes) {
            settings = keys.parsed_text(&key, |text| multiply(&settings, text)).unwrap_or(settings);
        }
        Self { pe_counts, settings }
    }
}

fn pe_counts(text: &str) -> Result<Vec<Option<u32>>> {
    let counts: IndexSet<u32> = names(text).map(whole_number).collect::<Result<_>>()?;
    ensure!(!counts.is_empty() && !counts.contains(&0), "{} is not a list of counts above 0", quoted(text));
    Ok(counts.into_iter().map(Some).collect())
}

fn multiply(settings: &[Setting], axis: &str) -> Result<Vec<Setting>> {
    let lines = axis.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let choices: IndexSet<Setting> = lines.map(Setting::parse).collect::<Result<_>>()?;
    ensure!(!choices.is_empty(), "there is only a comment; give one line of flags for each setting");
    ensure!(settings.len() * choices.len() <= SETTING_LIMIT, "more than {SETTING_LIMIT} settings; use fewer");
    let join = |base: &Setting, choice: &Setting| Setting {
        variables: [&base.variables[..], &choice.variables].concat(),
        flags: [&base.flags[..], &choice.flags].concat(),
    };
    Ok(settings.iter().flat_map(|base| choices.iter().map(move |choice| join(base, choice))).collect())
}

impl Setting {
    pub fn of_flags(flags: Vec<String>) -> Self {
        Self { variables: Vec::new(), flags }
    }

    fn parse(line: &str) -> Result<Self> {
        let mut words = shell_split(line)?;
        if words == ["default"] {
            return Ok(Self::default());
        }
        let flags = words.split_off(words.iter().take_while(|word| !word.starts_with('-')).count());
        let variables = words.iter().map(|word| assignment(word)).collect::<Result<_>>();
        let remedy = "a line is `default`, or any NAME=value words followed by the launcher's flags";
        let variables = variables.map_err(|error| anyhow::anyhow!("{error}; {remedy}"))?;
        for (at, flag) in flags.iter().enumerate().filter(|(_, flag)| is_mca(flag)) {
            ensure!(at + 2 < flags.len(), "{}: {flag} needs a name and a value", quoted(line));
        }
        Ok(Self { variables, flags })
    }

    /// The names and values that this setting gives: `-mca btl self,tcp` is `btl` and `self,tcp`.
    pub fn factors(&self) -> Vec<(String, String)> {
        let mut factors = self.variables.clone();
        let mut rest = &self.flags[..];
        while let [word, after @ ..] = rest {
            let (factor, used) = match after {
                [name, value, ..] if is_mca(word) => (Some((name.clone(), value.clone())), 2),
                [variable, ..] if word == "-x" => (Some(split_value(variable)), 1),
                _ if !word.starts_with('-') => (None, 0),
                [value, ..] if !value.starts_with('-') => (Some((word.clone(), value.clone())), 1),
                _ => (Some(split_value(word)), 0),
            };
            factors.extend(factor);
            rest = &after[used..];
        }
        factors
    }

    /// Empty for the default setting.
    pub fn label(&self) -> String {
        self.factors().iter().map(|(name, value)| describe(name, value)).collect::<Vec<_>>().join(" ")
    }
}

fn split_value(word: &str) -> (String, String) {
    assignment(word).unwrap_or_else(|_| (word.to_owned(), String::new()))
}

fn is_mca(word: &str) -> bool {
    matches!(word, "-mca" | "--mca" | "-gmca" | "--gmca")
}
