//! Section titles: `[ASIS Stage:name]`.

use std::fmt;

pub const DEFAULTS: &str = "MTTDefaults";

/// The stages, in the order in which they run.
pub const STAGES: [&str; 12] = [
    DEFAULTS,
    "BIOS",
    "Firmware",
    "Provision",
    "Profile",
    "MiddlewareGet",
    "MiddlewareBuild",
    "TestGet",
    "TestBuild",
    "LauncherDefaults",
    "TestRun",
    "Reporter",
];

#[derive(Clone, Debug)]
pub struct Title {
    /// The text between the brackets, by which the file's sections are looked up.
    pub written: String,
    pub stage: &'static str,
    pub name: Option<String>,
    pub as_is: bool,
}

impl Title {
    /// `None` if the title names no stage.
    pub fn parse(written: &str) -> Option<Self> {
        let (head, name) = match written.split_once(':') {
            Some((head, name)) => (head, Some(name.trim().to_owned())),
            None => (written, None),
        };
        let words: Vec<_> =
            head.split_whitespace().filter(|&word| !matches!(word, "ASIS" | "STOP")).collect();
        let stage = STAGES.into_iter().find(|&stage| words == [stage])?;
        Some(Self { written: written.to_owned(), stage, name, as_is: head.contains("ASIS") })
    }

    /// The usual spelling of a title that another section refers to.
    pub fn canonical(written: &str) -> String {
        Self::parse(written).map_or_else(|| written.to_owned(), |title| title.to_string())
    }

    pub fn rank(&self) -> Option<usize> {
        STAGES.iter().position(|&stage| stage == self.stage)
    }

    /// `Stage_name`: the section's directory in the scratch directory, and its name after `LOG:`.
    pub fn slug(&self) -> String {
        self.to_string().replace([':', '/'], "_")
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.name {
            Some(name) => write!(f, "{}:{name}", self.stage),
            None => f.write_str(self.stage),
        }
    }
}
