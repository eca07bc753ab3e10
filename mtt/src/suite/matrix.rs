//! The PE counts in `np`, times the lines of `matrix`, of every `matrix_NAME` and of `test_args`.

use anyhow::{Result, ensure};
use indexmap::IndexSet;

use crate::input::keys::{Keys, assignment, names, shell_split, whole_number};
use crate::input::size::Size;
use crate::text::{describe, quoted};

const SETTING_LIMIT: usize = 4096;

pub struct Matrix {
    /// `None` leaves the count to the launcher.
    pub pe_counts: Vec<Option<u32>>,
    /// They are multiplied only when tests run.
    axes: Vec<Vec<Setting>>,
}

/// One line from each axis: variables for the launcher's environment, flags for its command line, and
/// arguments for the test.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setting {
    pub variables: Vec<(String, String)>,
    pub flags: Vec<String>,
    pub arguments: Vec<String>,
}

type LineReader = fn(&str) -> Result<Setting>;

impl Matrix {
    pub fn read(keys: &mut Keys) -> Self {
        let pe_counts = keys.parsed("np", pe_counts).unwrap_or_else(|| vec![None]);
        let more_axes = keys.names().into_iter().filter(|key| key.starts_with("matrix_"));
        let of_flags = ["matrix".to_owned()].into_iter().chain(more_axes);
        let readers = of_flags.map(|key| (key, Setting::parse as LineReader));
        let (mut axes, mut size) = (Vec::new(), Size { bytes: 0, settings: 1 });
        for (key, reader) in readers.chain([("test_args".to_owned(), Setting::of_arguments as LineReader)]) {
            axes.extend(keys.parsed_text(&key, |text| {
                let axis = axis(text, reader)?;
                let settings = size.settings * axis.len();
                ensure!(settings <= SETTING_LIMIT, "more than {SETTING_LIMIT} settings; use fewer");
                size = Size { bytes: size.bytes * axis.len() + text.len() * size.settings, settings };
                Ok(axis)
            }));
        }
        keys.size += Size { bytes: size.bytes * pe_counts.len(), settings: size.settings * pe_counts.len() };
        Self { pe_counts, axes }
    }

    /// The last axis varies fastest.
    pub fn settings(&self) -> impl Iterator<Item = Setting> {
        let count: usize = self.axes.iter().map(Vec::len).product();
        (0..count).map(move |index| {
            let (mut setting, mut stride) = (Setting::default(), count);
            for axis in &self.axes {
                stride /= axis.len();
                let Setting { variables, flags, arguments } = axis[index / stride % axis.len()].clone();
                setting.variables.extend(variables);
                setting.flags.extend(flags);
                setting.arguments.extend(arguments);
            }
            setting
        })
    }
}

fn pe_counts(text: &str) -> Result<Vec<Option<u32>>> {
    let counts: IndexSet<u32> = names(text).map(whole_number).collect::<Result<_>>()?;
    ensure!(!counts.is_empty() && !counts.contains(&0), "{} is not a list of counts above 0", quoted(text));
    Ok(counts.into_iter().map(Some).collect())
}

fn axis(text: &str, reader: LineReader) -> Result<Vec<Setting>> {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let choices: IndexSet<Setting> = lines.map(reader).collect::<Result<_>>()?;
    ensure!(!choices.is_empty(), "there is only a comment; give one line for each setting");
    Ok(choices.into_iter().collect())
}

impl Setting {
    pub fn of_flags(flags: Vec<String>) -> Self {
        Self { flags, ..Self::default() }
    }

    fn of_arguments(line: &str) -> Result<Self> {
        let arguments = if line == "default" { Vec::new() } else { shell_split(line)? };
        Ok(Self { arguments, ..Self::default() })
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
        Ok(Self { variables, flags, arguments: Vec::new() })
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
        factors.extend((!self.arguments.is_empty()).then(|| ("args".to_owned(), self.arguments.join(" "))));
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
